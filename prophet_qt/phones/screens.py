"""What a phone is shown. A seat's screen is made from its Snapshot, and never from the game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.phones.messages import digest
from prophet_qt.phones.seating import Seating
from prophet_qt.play.snapshot import Cause, Snapshot

Json = dict[str, Any]


@dataclass(frozen=True)
class Style:
    """The desktop's choices that phones follow."""

    suits: str
    pack: str  # changes whenever `art` does
    felt: tuple[str, str]  # the colours of its middle and its edge
    arrange: Callable[[tuple[Card, ...], Suit | None], tuple[Card, ...]]  # a hand, given the trump
    art: Callable[[str], Json]  # all pictures as SVG, given a language


def question(snapshot: Snapshot, salt: str) -> str:
    """Names what a seat is being asked. Unlike a revision it outlasts a restart, so a resent move counts once."""
    view = snapshot.view
    return digest(repr((salt, snapshot.number, snapshot.step, view.seat, view.hand, view.foreheads, view.board.moves)))


def waiting(style: Style) -> Json:
    return {"type": "waiting", "style": _style(style)}


def lobby(lineup: Lineup, seating: Seating, asking_for: str | None, style: Style) -> Json:
    people = [
        {"person": person, "taken": seating.is_taken(person), **_face(lineup, seat)}
        for person, seat in seating.places.items()
    ]
    return {"type": "lobby", "style": _style(style), "people": people, "asking": asking_for}


def table(snapshot: Snapshot, seat: int, style: Style) -> Json:
    view, board = snapshot.view, snapshot.view.board
    lying = board.tricks[-1] if snapshot.trick_lies and board.tricks else board.trick
    return {
        "type": "table",
        "style": _style(style),
        "you": seat,
        "step": snapshot.step.name.lower(),
        "undone": snapshot.cause is Cause.UNDONE,
        "round": snapshot.number,
        "rounds": len(snapshot.lineup.hand_sizes),
        "cards": board.cards,
        "trump": board.trump,
        "turned": _code(board.turned),
        "dealer": board.dealer,
        "turn": board.turn,
        "bidding": board.bidding,
        "forehead": board.forehead,
        "players": _players(snapshot),
        "trick": _trick(lying),
        "lastTrick": _trick(board.tricks[-1]) if board.tricks else None,
        "hand": _codes(style.arrange(view.hand, board.trump)),
        "foreheads": _codes(view.foreheads),
        "legal": [_code(move) if isinstance(move, Card) else move for move in view.legal_moves()],
        "sheet": _sheet(snapshot.sheet),
    }


def _style(style: Style) -> Json:
    return {"suits": style.suits, "pack": style.pack, "felt": style.felt}


def _face(lineup: Lineup, seat: int) -> Json:
    player = lineup.players[seat]
    return {"name": player.name, "avatar": lineup.avatar(seat), "computer": not player.is_person}


def _players(snapshot: Snapshot) -> list[Json]:
    board, lineup = snapshot.view.board, snapshot.lineup
    standings = {each.seat: each for each in snapshot.sheet.standings()}
    return [
        {
            **_face(lineup, seat),
            "standIn": player.stand_in is not None,
            "out": seat in board.out,
            "connected": snapshot.phones.get(seat),
            "bid": board.bids[seat],
            "won": board.won(seat),
            "total": snapshot.sheet.totals[seat],
            "place": standings[seat].place if seat in standings else len(standings) + 1,
        }
        for seat, player in enumerate(lineup.players)
    ]


def _trick(trick: Trick) -> Json:
    return {"plays": [(seat, str(card)) for seat, card in trick.plays], "best": trick.best and trick.winner}


def _sheet(sheet: Scoresheet) -> list[Json]:
    """Each score is bid, tricks, points and total."""
    return [{"round": line.number, "cards": line.cards, "scores": line.scores} for line in sheet.finished_lines]


def _code(card: Card | None) -> str | None:
    return str(card) if card else None


def _codes(cards: Iterable[Card | None]) -> list[str | None]:
    return [_code(card) for card in cards]

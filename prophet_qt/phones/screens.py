"""What a phone is shown of a game. It is made from one Snapshot, and never from the game.

Call these inside `speaking_to(style.reader(phone.language))`.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from prophet_qt.engine.board import Board, Trick
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Score, Scoresheet
from prophet_qt.phones import agreement, wording
from prophet_qt.phones.messages import digest
from prophet_qt.play.expressions import expression
from prophet_qt.play.snapshot import Snapshot, Step
from prophet_qt.text import how_to_play, narration, words
from prophet_qt.text.language import Reader, reader, tr
from prophet_qt.text.names import shortened

Json = dict[str, Any]

_MOVING = (Step.BID, Step.PLAY, Step.THINK, Step.FORCED)
_NARROW, _WIDE = 28, 38  # for a name, in thirds of an average letter: among eight on the smallest phone, and with room
_SECRET_BYTES = 2400  # more than thirteen cards take, with their names, in any language


@dataclass(frozen=True)
class Style:
    """The desktop's choices that phones follow."""

    suits: str  # `art` changes with it
    large_indices: bool
    felt: tuple[str, str]  # the colours of its middle and its edge
    arrange: Callable[[tuple[Card, ...], Suit | None], tuple[Card, ...]]  # a hand, given the trump
    art: Callable[[str], dict[str, str]]  # all pictures as SVG by name, given a language

    def reader(self, language: str) -> Reader:
        return Reader(language, german_suits=self.suits == "german")


class GoingOn(NamedTuple):
    """A wait that ends when everybody has said so."""

    ready: bool  # this phone has
    missing: list[int]  # the seats whose word is waited for


def question(snapshot: Snapshot, salt: str) -> str:
    """Names what a seat is being asked. Unlike a revision it outlasts a restart, so a resent move counts once."""
    view = snapshot.view
    return digest(repr((salt, snapshot.number, snapshot.step, view.seat, view.hand, view.foreheads, view.board.moves)))


def style(chosen: Style) -> Json:
    return {"suits": chosen.suits, "largeIndices": chosen.large_indices, "felt": chosen.felt}


def face(lineup: Lineup, seat: int) -> Json:
    player = lineup.players[seat]
    return {"name": player.name, "avatar": lineup.avatar(seat), "computer": not player.is_person}


def rules(lineup: Lineup) -> list[Json]:
    return _rules(lineup, reader())


def rounds(sheet: Scoresheet) -> list[Json]:
    def cell(score: Score) -> Json:
        return {"points": score.points, "hit": score.hit, "text": tr("{won} of {bid}", won=score.tricks, bid=score.bid)}

    return [
        {"round": line.number, "scores": [score and cell(score) for score in line.scores]}
        for line in sheet.finished_lines
    ]


def table(snapshot: Snapshot, chosen: Style, question: str, going_on: GoingOn | None = None) -> Json:
    board, asked = snapshot.view.board, wording.is_asked(snapshot)
    return {
        "type": "table",
        "style": style(chosen),
        "question": question,
        "you": snapshot.seat,
        "asked": asked,
        "alert": question if asked or _holds_up_the_others(snapshot, going_on) else None,
        "goingOn": going_on and _going_on(snapshot, going_on),
        "step": snapshot.step.name.lower(),
        "round": snapshot.number,
        "cards": board.cards,
        "trump": board.trump,
        "turned": _code(board.turned),
        "turn": board.turn,
        "bidding": board.bidding,
        "forehead": board.forehead,
        "heading": _heading(snapshot),
        "prompt": wording.prompt(snapshot)._asdict(),
        "news": wording.news(snapshot),
        "players": _players(snapshot),
        "trick": _trick(_lying(snapshot)),
        "lastTrick": _trick(board.tricks[-1]) if board.tricks else None,
        "sheet": rounds(snapshot.sheet),
        "rules": rules(snapshot.lineup),
        **_secrets(snapshot, chosen),
    }


def _secrets(snapshot: Snapshot, chosen: Style) -> Json:
    """All that depends on cards which not everybody sees. It is always equally long, since a listener sees lengths."""
    view, board = snapshot.view, snapshot.view.board
    legal = view.legal_moves() if wording.is_asked(snapshot) else ()
    secrets = {
        "hand": _codes(chosen.arrange(view.hand, board.trump)),
        "foreheads": _codes(view.foreheads),
        "names": {str(card): words.card_name(card) for card in (*view.hand, *view.foreheads) if card},
        "legal": [str(move) if isinstance(move, Card) else move for move in legal],
        "confirmations": {str(move): wording.confirmation(move) for move in legal},
        "whyNotCard": wording.objection(snapshot, view.hand),
        "whyNotBid": wording.objection(snapshot, tuple(range(board.cards + 1))) if board.bidding else "",
    }
    return secrets | {"filling": " " * (_SECRET_BYTES - len(json.dumps(secrets, separators=(",", ":"))))}


def _holds_up_the_others(snapshot: Snapshot, going_on: GoingOn | None) -> bool:
    """Were all phones called at the end of a round, nobody would listen for their own any more."""
    if not going_on or snapshot.seat not in going_on.missing:
        return False
    phones = sum(snapshot.phones.get(seat, False) for seat in agreement.asked(snapshot))
    return len(going_on.missing) < max(phones, 2)


def _going_on(snapshot: Snapshot, going_on: GoingOn) -> Json:
    text = wording.waiting_for(snapshot, going_on.missing) if going_on.ready else wording.going_on(snapshot)
    return going_on._asdict() | {"text": text}


def _heading(snapshot: Snapshot) -> Json:
    board, count = snapshot.view.board, len(snapshot.lineup.hand_sizes)
    bids = tr("{bids}/{cards} bid", bids=board.bid_total, cards=board.cards)
    return {
        "round": tr("Round {number}/{rounds}", number=snapshot.number, rounds=count),
        "detail": bids if board.moves else words.cards_text(board.cards),
        "trump": words.trump_text(board.trump),
        "turned": board.turned and tr("Turned up: {card}", card=words.card_name(board.turned)),
        "spoken": narration.deal(snapshot.lineup, snapshot.number, board),
    }


def _players(snapshot: Snapshot) -> list[Json]:
    board, lineup, totals = snapshot.view.board, snapshot.lineup, snapshot.sheet.totals
    labels, wide_labels = _labels(lineup.names, _NARROW), _labels(lineup.names, _WIDE)
    places = {each.seat: each.place for each in snapshot.sheet.standings()}
    return [
        {
            **face(lineup, seat),
            "label": labels[seat],
            "wideLabel": wide_labels[seat],
            "expression": expression(board, seat, snapshot.trick_lies),
            "standIn": player.stand_in is not None,
            "out": seat in board.out,
            "connected": snapshot.phones.get(seat),
            "onTurn": seat == board.turn and snapshot.step in _MOVING,
            "bid": board.bids[seat],
            "won": board.won(seat),
            "total": totals[seat],
            "place": places.get(seat),
            "points": words.points_text(totals[seat]),
            "tag": _tag(snapshot, seat),
            "progress": _progress(snapshot, seat),
        }
        for seat, player in enumerate(lineup.players)
    ]


@lru_cache(maxsize=4)
def _labels(names: tuple[str, ...], width: int) -> list[str]:
    return shortened(names, lambda name: sum(map(_width, name)) <= width)


def _width(letter: str) -> int:
    if letter in "fijlrtI. ":
        return 2
    return 4 if letter in "mwMW…" or east_asian_width(letter) == "W" else 3


def _tag(snapshot: Snapshot, seat: int) -> str:
    board, plays = snapshot.view.board, _lying(snapshot).plays
    if snapshot.phones.get(seat) is False and not snapshot.lineup.players[seat].stand_in:
        return tr("Offline")
    if plays and plays[0][0] == seat and not snapshot.trick_lies:
        return tr("Led")
    if board.forehead:  # whose suit counts matters more than who has dealt
        return tr("Leads") if not plays and seat == board.order[0] else ""
    return tr("Dealer") if board.bidding and seat == board.dealer else ""


def _progress(snapshot: Snapshot, seat: int) -> Json:
    """How a seat's bid is getting on. `state` is "open", "met" or "missed"."""
    board = snapshot.view.board
    bid, won = board.bids[seat], board.won(seat)
    if seat in board.out or bid is None:
        return {"text": tr("Sits out") if seat in board.out else "", "state": "open"}
    if board.bidding:
        return {"text": tr("Bids {bid}", bid=bid), "state": "open"}
    if score := wording.fresh_score(snapshot, seat):
        return {"text": words.signed(score.points) if score.points else "+0", "state": _state(board, seat)}
    return {"text": tr("{won} of {bid}", won=won, bid=bid), "state": _state(board, seat)}


def _state(board: Board, seat: int) -> str:
    need = board.need(seat)
    if not 0 <= need <= board.cards - len(board.tricks):
        return "missed"
    return "open" if need or (board.forehead and not board.finished) else "met"


def _lying(snapshot: Snapshot) -> Trick:
    board = snapshot.view.board
    trick = board.tricks[-1] if snapshot.trick_lies and board.tricks else board.trick
    return Trick(trick.plays) if snapshot.step is Step.TURN_OVER else trick  # the winner is not named yet


def _trick(trick: Trick) -> Json:
    plays = [(seat, str(card), words.card_name(card)) for seat, card in trick.plays]
    return {"plays": plays, "best": trick.best and trick.winner}


@lru_cache(maxsize=4)
def _rules(lineup: Lineup, _: Reader) -> list[Json]:
    """The examples are left out, but for the pack's order, which its text points to."""
    return [
        {
            "heading": each.heading,
            "text": each.text,
            "ranks": " < ".join(words.rank_name(card.rank) for card, caption in each.cards if card and not caption),
        }
        for each in how_to_play.the_game(lineup)
    ]


def _code(card: Card | None) -> str | None:
    return str(card) if card else None


def _codes(cards: Iterable[Card | None]) -> list[str | None]:
    return [_code(card) for card in cards]

"""Consecutive hints as a player meets them, for a reader to judge: python -m prophet_qt.lab.hints

A pupil follows the hints through whole games. Each hint is written out with its position, once in each language.
The report holds the marks and the readings against the real cards.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean

from prophet_qt.bots.levels import choose
from prophet_qt.coach import certain
from prophet_qt.coach.hints import Hint, hint
from prophet_qt.coach.marks import Mark
from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View
from prophet_qt.lab.analysed import PUPIL, lineup_of
from prophet_qt.text import words
from prophet_qt.text.language import LANGUAGES, Reader, speaking_to
from prophet_qt.ui.table.advice import mark_names

_TABLES = (("casual", "strong"), ("beginner", "casual", "strong"), ("casual", "casual"))
_SIGNS = dict(zip("CSHD", "♣♠♥♦", strict=True))
_HEADING = """\
Prophet is a game of the Oh Hell kind: 32 cards, 7 8 9 10 J Q K A. Follow suit; if you cannot, you must trump if you
can. Nobody has to beat a card. The dealer bids first and leads first. An exact bid scores 10, and each trick 1.
In a round of one card each player sees everybody's card but their own. Choices between equal cards are left out.
The card turned up and the rest of the pack are out of play. A hint is all that is listed: lit cards, marks on the
cards (a danger may win or lose), notes beside the rivals, and one sentence.
"""


@dataclass(frozen=True)
class Given:
    view: View
    names: tuple[str, ...]
    hint: Hint
    state: Round  # with the real cards
    end: Board


def given(seed: int) -> Iterator[Given]:
    """Game after game."""
    for number in count(seed):
        lineup = lineup_of((PUPIL, *_TABLES[number % len(_TABLES)]), Rules())
        lineup = replace(lineup, first_dealer=Random(number).randrange(lineup.seats))
        game, hints = Game.start(lineup, number), []
        while not game.finished:
            game = game.dealt() if game.round.board.finished else game
            view = game.view(seat := game.round.board.turn)
            if not certain.is_real_choice(view):
                move = Random(number).choice(game.round.legal_moves())
            elif level := lineup.players[seat].level:
                move = choose(view, level, seed=1)
            else:
                hints.append((view, found := hint(view, lineup.names), game.round))
                move = found.prospects[0].move
            if (game := game.after(move)).round.board.finished:
                yield from (Given(view, lineup.names, found, state, game.round.board) for view, found, state in hints)
                hints = []


def _short(move: Move) -> str:
    return str(move)[1].replace("T", "10") + _SIGNS[move.suit.value] if isinstance(move, Card) else str(move)


def _cards(moves: Iterable[Move]) -> str:
    return " ".join(map(_short, moves))


def described(each: Given, language: str) -> str:
    view, board, found = each.view, each.view.board, each.hint
    names = ["You" if seat == view.seat else name for seat, name in enumerate(each.names)]

    def trick(plays: Iterable[tuple[int, Card]]) -> str:
        return ", ".join(f"{names[seat]} {_short(card)}" for seat, card in plays)

    def player(seat: int) -> str:
        bid = "has not bid" if board.bids[seat] is None else f"bid {board.bids[seat]}, won {board.won(seat)}"
        head = f", shows {_short(card)}" if view.foreheads and (card := view.foreheads[seat]) else ""
        return f"{names[seat]} ({(view.totals or ())[seat]} points{head}) {bid}"

    assert board.turned
    lines = [
        f"{board.cards} card(s) each, {len(view.coming or ())} round(s) to come. "
        f"Turned up for trump: {_short(board.turned)}.",
        "In order of bidding: " + "; ".join(map(player, board.order)),
        *(f"Trick {number}: {trick(one.plays)}" for number, one in enumerate(board.tricks, start=1)),
    ]
    if not board.bidding:
        lines.append(f"This trick: {trick(board.trick.plays) or 'you lead'}")
    if view.hand:
        allowed = "" if board.bidding else f" (allowed: {_cards(view.legal_moves())})"
        lines.append(f"Your hand: {_cards(view.hand)}{allowed}")
    lines.append(f"HINT lights up: {'a bid of ' if board.bidding else ''}{_cards(found.advised)}")
    marked = {mark: [card for card in view.hand if found.marks.get(card) is mark] for mark in Mark}
    if found.marks:
        with speaking_to(Reader(language)):
            legend = mark_names()
        lines.append(
            "  marks: " + "; ".join(f"{legend[mark]} {_cards(cards)}" for mark, cards in marked.items() if cards)
        )
    lines += [f"  beside {names[seat]}: {words.say_in(language, note)}" for seat, note in found.notes.items()]
    lines.append(f"  says: {words.say_in(language, found.reason)}")
    likeliest = sorted((one for one in found.prospects if one.chance or not board.bidding), key=lambda one: -one.chance)
    chances = ", ".join(
        f"{_short(one.move)}: {one.chance:.0%}" + f" for {one.points:.1f} points" * board.bidding for one in likeliest
    )
    return "\n".join([*lines, f"  (a click away, the chance of making your bid: {chances})"])


def report(hints: list[Given]) -> None:
    came_true = defaultdict(list)
    for each in hints:
        winners = {trick.best[1] for trick in each.end.tricks if trick.best}
        for card, mark in each.hint.marks.items():
            came_true[f"cards marked {mark}, won"].append(card in winners)
        for seat, told in each.hint.readings.items():
            for reading in (one for one in told if one.cards):
                kind = "certain readings, true" if reading.is_certain else "readings with 'probably', true"
                came_true[kind].append(reading.holds(each.state.hand(seat)))
    print(f"{len(hints)} hints, {sum(each.hint.is_toss_up for each in hints)} of them toss-ups")
    for kind, results in sorted(came_true.items()):
        print(f"{len(results)} {kind}: {fmean(results):.0%}")
    for language in LANGUAGES:
        print(
            f"longest in {language}: {max(len(words.say_in(language, each.hint.reason)) for each in hints)} characters"
        )
    template, times = Counter(each.hint.reason.template for each in hints).most_common(1)[0]
    print(f"most often, {times} times: {template}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--folder", type=Path, default=Path("checkpoints"), help="for hints-en.txt and hints-de.txt")
    args = parser.parse_args()
    hints = list(islice(given(args.seed), args.hints))
    args.folder.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        texts = (f"#{number}\n{described(each, language)}\n" for number, each in enumerate(hints, start=1))
        (args.folder / f"hints-{language}.txt").write_text("\n".join([_HEADING, *texts]), encoding="utf-8")
    report(hints)


if __name__ == "__main__":
    main()

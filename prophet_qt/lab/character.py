"""Do styles show, and does knowing the standings win games? python -m prophet_qt.lab.character SUITE

What is compared meets the same deals. Results are appended to a checkpoint, as in `strength`.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from statistics import fmean

from prophet_qt.bots.levels import choose
from prophet_qt.cli.arena import Match, interval
from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Move
from prophet_qt.engine.players import LEVELS, STYLES
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View
from prophet_qt.lab.checkpoints import collected

Figures = dict[str, float]
_SEATS, _LAST_ROUNDS, _CLOSE = 3, (3, 2, 1), 10
_remembered_choice = lru_cache(maxsize=4096)(choose)  # the runs of one deal share most of their positions


def _played(state: Round, seat: int, player: Callable[[View], Move], others: str) -> Board:
    while not state.board.finished:
        legal, view = state.legal_moves(), state.view(state.board.turn)
        if len(legal) == 1:
            state = state.after(legal[0])
        else:
            state = state.after(player(view) if view.seat == seat else _remembered_choice(view, others))
    return state.board


def _points(board: Board) -> list[int]:
    return [board.rules.points(bid or 0, board.won(seat), board.cards) for seat, bid in enumerate(board.bids)]


def _style_figures(level: str, others: str, seed: int, number: int) -> Figures:
    """One deal from every seat, in every style."""
    start, figures = Match(level, others, Rules(), _SEATS, tuple(range(2, 11)), seed).deal(number), {}
    for style in STYLES:
        boards = [_played(start, seat, partial(choose, level=level, style=style), others) for seat in range(_SEATS)]
        leads, misses = [], []
        for seat, board in enumerate(boards):
            points, rivals = _points(board), [other for other in range(_SEATS) if other != seat]
            leads.append(points[seat] - fmean(points[other] for other in rivals))
            misses += [board.need(other) != 0 for other in rivals]
        figures[f"{style} margin"], figures[f"{style} misses"] = fmean(leads), 100 * fmean(misses)
        figures[f"{style} bid"] = fmean(board.bids[seat] or 0 for seat, board in enumerate(boards))
    return figures | {"cards": start.board.cards}


def styles(level: str, deals: int, seed: int, folder: Path, against: str | None = None) -> None:
    others = against or LEVELS[max(0, LEVELS.index(level) - 1)]
    results = collected(
        folder / f"styles-{level}-{others}-{seed}.jsonl", partial(_style_figures, level, others, seed), deals
    )
    print(f"== {level} against {others}, {len(results)} deals from every seat")
    for style in STYLES:
        print(f"{style}: margin {interval([each[f'{style} margin'] for each in results])}")
    bids = [each["bold bid"] - each["cautious bid"] for each in results if each["cards"] >= 5]
    print(f"bold bids {interval(bids or [0])} tricks more than cautious, with five cards or more")
    misses = [each["spoiler misses"] - each["balanced misses"] for each in results]
    print(f"of 100 bids, the others miss {interval(misses)} more against the spoiler than against balanced")


def _share_of_win(level: str, seed: int, number: int, informed: bool) -> float:
    """The last rounds of a game from close scores, against two experts who are blind to the standings."""
    rng, seat = Random(f"standings {seed} {number}"), number % _SEATS
    totals = [rng.randint(0, _CLOSE) for _ in range(_SEATS)]
    for index, cards in enumerate(_LAST_ROUNDS):

        def player(view: View, before: tuple[int, ...] = tuple(totals), index: int = index) -> Move:
            known = replace(view, totals=before, coming=_LAST_ROUNDS[index + 1 :])
            return _remembered_choice(known if informed else view, level)

        board = _played(Round.shuffled(Rules(), index, index % _SEATS, _SEATS, cards, rng), seat, player, "expert")
        totals = [total + points for total, points in zip(totals, _points(board), strict=True)]
    return 1 / totals.count(max(totals)) if totals[seat] == max(totals) else 0


def standings(level: str, games: int, seed: int, folder: Path) -> None:
    def both(number: int) -> Figures:
        return {name: 100 * _share_of_win(level, seed, number, name == "informed") for name in ("blind", "informed")}

    results = collected(folder / f"standings-{level}-{seed}.jsonl", both, games)
    blind, informed = (fmean(each[name] for each in results) for name in ("blind", "informed"))
    print(f"== {level}, {len(results)} endings: wins {informed:.1f}% with the standings and {blind:.1f}% without")
    print(f"gain {interval([each['informed'] - each['blind'] for each in results])} games in 100")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=("styles", "standings"))
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--against", choices=LEVELS, help="for styles; default: the level below")
    parser.add_argument("--deals", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()
    if args.suite == "styles":
        styles(args.level, args.deals, args.seed, args.checkpoints, args.against)
    else:
        standings(args.level, args.deals, args.seed, args.checkpoints)


if __name__ == "__main__":
    main()

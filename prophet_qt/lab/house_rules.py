"""The expert against `casual` under every scoring and pack on offer: python -m prophet_qt.lab.house_rules

All rules get a few deals in turn, so a run that is stopped early still covers them all.
"""

import argparse
import os
from collections.abc import Iterator

from prophet_qt.cli import arena
from prophet_qt.cli.arena import Match
from prophet_qt.engine.rules import PACKS, ROMANIAN_SEATS, Rules
from prophet_qt.text import scorings

_TURN = 18  # deals


def _tables() -> Iterator[tuple[str, Rules, int]]:
    for kind in scorings.known():
        yield kind.name, Rules(scoring=kind.with_numbers(kind.usual)), 3
    for deck in PACKS:
        if deck != Rules().deck:
            yield f"{deck} cards", Rules(deck), 3
    for seats in ROMANIAN_SEATS:
        yield f"Romanian whist, {seats} seats", Rules.preset("romanian", seats), seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=90)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    matches = {
        title: Match("expert", "casual", rules, seats, tuple(range(2, rules.largest_hand(seats) + 1)), args.seed)
        for title, rules, seats in _tables()
    }
    margins: dict[str, list[float]] = {title: [] for title in matches}
    for first in range(0, args.deals, _TURN):
        numbers = range(first, min(first + _TURN, args.deals))
        print(f"== Points per round after {numbers.stop} deals from every seat, with 95% intervals")
        for title, match in matches.items():
            margins[title] += [result.margin for result in arena.play(match, numbers, args.jobs)]
            print(f"{title}: {arena.interval(margins[title])}", flush=True)


if __name__ == "__main__":
    main()

"""The strength benchmarks: python -m prophet_qt.lab.strength SUITE

Each deal's result is appended to a checkpoint, so a run that is stopped carries on, and a run with more deals
adds to it. Delete the checkpoints after changing a player.
"""

import argparse
import json
import os
import statistics
import zlib
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import pairwise
from pathlib import Path

from prophet_qt.cli import arena
from prophet_qt.cli.arena import Match, Result
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import LEVELS, Player
from prophet_qt.engine.rules import SEATS, Rules
from prophet_qt.engine.scoring import Scoring
from prophet_qt.play import computers

_HOUSE_RULES = {
    "no must_trump": Rules(must_trump=False),
    "hook": Rules(hook=True),
    "rotating trump": Rules(trump="rotating"),
    "52 cards": Rules(deck=52),
    **{scoring: Rules(scoring=scoring) for scoring in ("exact", "penalty", "squares", "tens")},
}
_FORMULAS = {  # for a bid made, and for a bid missed, with t tricks and d off
    "5 + t / -d": Scoring(bonus=5, per_trick=1, per_off=-1),
    "10 + 3t / -3d": Scoring(bonus=10, per_trick=3, per_off=-3),
    "10 + 2t / -2d": Scoring(bonus=10, per_trick=2, per_off=-2),
    "5 + t / 0": Scoring(bonus=5, per_trick=1),
    "10 + 2t / t": Scoring(bonus=10, per_trick=2, miss_per_trick=1),
    "5 + 5t / -5d": Scoring(bonus=5, per_trick=5, per_off=-5),
    "10 + t*t / -10d": Scoring(bonus=10, per_trick_squared=1, per_off=-10),
    "10 + t / -10 - d": Scoring(bonus=10, per_trick=1, miss=-10, per_off=-1),
}


def _match(player: str, opponent: str, rules: Rules, seats: int, seed: int) -> Match:
    return Match(player, opponent, rules, seats, tuple(range(2, rules.largest_hand(seats) + 1)), seed)


def _tables() -> list[tuple[str, Rules, int]]:
    return [
        *((f"{seats} seats", Rules(), seats) for seats in SEATS),
        *((name, rules, 3) for name, rules in _HOUSE_RULES.items()),
        ("Oh Hell preset", Rules.preset("oh_hell", 4), 4),
    ]


def _matches(suite: str, seed: int) -> Iterator[tuple[str, Match]]:
    if suite == "levels":
        for name, rules, seats in _tables():
            for weaker, stronger in pairwise(LEVELS):
                yield f"{name}, {stronger}", _match(stronger, weaker, rules, seats, seed)
    elif suite == "tables":
        for name, seats in (("prophet", 3), ("prophet", 4), ("prophet", 6), ("oh_hell", 4)):
            yield f"{name}, {seats} seats", _match("expert", "casual", Rules.preset(name, seats), seats, seed)
    elif suite == "formulas":
        for name, formula in _FORMULAS.items():
            yield name, _match("expert", "casual", Rules(scoring=formula), 3, seed)
    elif suite.startswith("everywhere:"):
        for name, rules, seats in _tables():
            yield name, _match("expert", suite.partition(":")[2], rules, seats, seed)
    elif suite == "openspiel":
        from prophet_qt.lab import openspiel

        match = _match("expert", openspiel.NAME, Rules.preset("stiche_raten", 3), 3, seed)
        yield "10 cards", replace(match, sizes=(10,), recruit=openspiel.recruit)
        yield "2 to 10 cards", replace(match, recruit=openspiel.recruit)
    else:
        yield suite, _match("expert", suite, Rules(), 3, seed)


def _results(match: Match, deals: int, jobs: int, folder: Path) -> list[Result]:
    identity = (match.player, match.opponent, match.rules, match.seats, match.sizes, match.seed)
    path = folder / f"match-{zlib.crc32(repr(identity).encode()):08x}.jsonl"
    with path.open("a+") as file:
        file.seek(0)
        results = [Result(**json.loads(line)) for line in file]
        for result in arena.play(match, range(len(results), deals), jobs):
            results.append(result)
            print(json.dumps(asdict(result)), file=file, flush=True)
    return results[:deals]


def play_game(levels: list[str], seed: int) -> Game:
    """A whole game by the default rules."""
    players = tuple(Player(f"{level} {seat}", level) for seat, level in enumerate(levels))
    return computers.played_out(Game.start(Lineup(Rules(), players, seed % len(players)), seed))


def _whole_games(games: int, seed: int) -> None:
    totals = [play_game(["expert", "casual", "casual"], seed + n).scoresheet().totals for n in range(games)]
    wins = sum(own > max(others) for own, *others in totals)
    leads = [own - statistics.fmean(others) for own, *others in totals]
    print(f"expert wins {wins} of {games} games outright against two casual; lead {arena.interval(leads)} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "suite",
        help="levels, tables, formulas, openspiel, games, an arena OPPONENT for the expert, or everywhere:OPPONENT",
    )
    parser.add_argument("--only", default="", help="run only the matches whose title holds this text")
    parser.add_argument("--deals", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()
    if args.suite == "games":
        _whole_games(args.deals, args.seed)
        return
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    for title, match in _matches(args.suite, args.seed):
        if args.only in title:
            results = _results(match, args.deals, args.jobs, args.checkpoints)
            print(f"== {title}\n{arena.report(match, results)}", flush=True)


if __name__ == "__main__":
    main()

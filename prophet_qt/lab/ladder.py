"""How steep is the ladder? python -m prophet_qt.lab.ladder

A computer takes the person's seat on each rung. Games are appended to a checkpoint, as in `strength`.
"""

import argparse
import zlib
from functools import partial
from pathlib import Path
from statistics import fmean

from prophet_qt.engine.players import LEVELS, Player
from prophet_qt.lab.checkpoints import collected
from prophet_qt.play import computers
from prophet_qt.study.ladder import MOST_STARS, stars_won
from prophet_qt.study.rungs import RUNGS, Rung


def _stars(rung: Rung, level: str, seed: int, number: int) -> int:
    return stars_won(rung, computers.played_out(rung.deal(Player("Climber", level), seed * 100_000 + number)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rungs", type=int, nargs="+", choices=range(1, len(RUNGS) + 1), metavar="NUMBER")
    parser.add_argument("--level", choices=LEVELS, default="casual")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()
    for number in args.rungs or range(1, len(RUNGS) + 1):
        rung = RUNGS[number - 1]
        table = zlib.crc32(repr((rung.rules, rung.rivals, rung.head_start, rung.exact_bids)).encode())
        name = f"ladder-{table:08x}-{args.level}-{args.seed}.jsonl"
        stars = collected(args.checkpoints / name, partial(_stars, rung, args.level, args.seed), args.games)
        won, two, three = (fmean(each > least for each in stars) for least in range(MOST_STARS))
        error = 196 * (won * (1 - won) / len(stars)) ** 0.5
        print(
            f"{number}. {rung.title}: wins {won:.0%} ±{error:.0f}, two stars {two:.0%}, three {three:.0%}", flush=True
        )


if __name__ == "__main__":
    main()

"""Do the coach's chances and grades mean something? python -m prophet_qt.lab.grades

A pupil follows the hints through whole games, and the chance stated at each decision must be the rate at which the
bid is then made. In games between the four levels, the loss per decision must rank them. Each analysed game is a
checkpoint: delete them after changing a player or the analysis.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from prophet_qt.coach import judge
from prophet_qt.coach.rating import RECENT_GAMES, GameGrade, Skill
from prophet_qt.engine.players import LEVELS
from prophet_qt.lab.analysed import PUPIL, Decision, analysed

_COMPANY = (
    ("beginner", "casual"),
    ("casual", "strong"),
    ("beginner", "strong"),
    ("casual", "casual"),
    (PUPIL, "expert"),
)
_BANDS, _DRAWS = 5, 500


def calibration(decisions: Sequence[Decision]) -> None:
    print(f"{len(decisions)} decisions of the pupil: {_gap(decisions)}")
    banded = defaultdict(list)
    for each in decisions:
        banded[min(int(_BANDS * each.verdict.played.chance), _BANDS - 1)].append(each)
    for band, among in sorted(banded.items()):
        print(f"  {band / _BANDS:.0%} to {(band + 1) / _BANDS:.0%}: {len(among)} decisions, {_gap(among)}")


def _gap(decisions: Sequence[Decision]) -> str:
    """The decisions of one round share its result, so the interval counts rounds."""
    stated = [each.verdict.played.chance for each in decisions]
    made = [each.end.need(each.verdict.view.board.turn) == 0 for each in decisions]
    gap, by_round = fmean(stated) - fmean(made), defaultdict[int, float](float)
    for each, chance, is_made in zip(decisions, stated, made, strict=True):
        by_round[id(each.end)] += chance - is_made - gap
    noise = 1.96 * sum(each**2 for each in by_round.values()) ** 0.5 / len(decisions)
    return f"stated {fmean(stated):.1%}, made {fmean(made):.1%} ±{noise:.1%}"


def _grade(decisions: Iterable[Decision]) -> GameGrade:
    losses = [each.verdict.loss / judge.classic_point(each.verdict.view.board) for each in decisions]
    return GameGrade(len(losses), sum(losses), sum(loss**2 for loss in losses))


def ranking(games: Sequence[Sequence[Decision]]) -> None:
    for level in LEVELS:
        own = [mine for game in games if (mine := [each for each in game if each.player == level])]
        grades, slips = list(map(_grade, own)), [bool(each.verdict.grade) for game in own for each in game]
        whole = _grade(each for game in own for each in game)
        spread = 1.96 * stdev(each.loss_per_decision for each in grades) / len(grades) ** 0.5
        print(
            f"{level}: {whole.decisions} decisions, {whole.loss_per_decision:.2f} ±{spread:.2f} lost in each, "
            f"{fmean(slips):.1%} slips; {_first_figures(level, grades)}"
        )


def _first_figures(level: str, grades: Sequence[GameGrade]) -> str:
    """When a figure first appears, for games drawn with replacement, and how often it names the level then."""
    rng, firsts = Random(0), []
    for _ in range(_DRAWS):
        drawn = rng.choices(grades, k=RECENT_GAMES)
        firsts.append(next(filter(None, (Skill.of(drawn[:count]) for count in range(len(drawn)))), None))
    shown = [each for each in firsts if each]
    return (
        f"a figure after {fmean(each.games for each in shown):.1f} games in {len(shown) / _DRAWS:.0%} of the draws, "
        f"naming the level in {fmean(each.level == level for each in shown):.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupil-games", type=int, default=100, help="for the chances")
    parser.add_argument("--games", type=int, default=24, help="between the levels, for the grades")
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()
    if args.pupil_games:
        seeds = range(args.seed, args.seed + args.pupil_games)
        games = [analysed((PUPIL, *_COMPANY[seed % len(_COMPANY)]), [PUPIL], seed, args.checkpoints) for seed in seeds]
        calibration([decision for each in games for decision in each.decisions])
        for place, company in enumerate(_COMPANY):
            among = [
                each
                for seed, game in zip(seeds, games, strict=True)
                if seed % len(_COMPANY) == place
                for each in game.decisions
            ]
            if among:
                print(f"  against {' and '.join(company)}: {len(among)} decisions, {_gap(among)}")
    if args.games:
        tables, seeds = list(combinations(LEVELS, 3)), range(args.seed, args.seed + args.games)
        games = [analysed(tables[seed % len(tables)], LEVELS, seed, args.checkpoints) for seed in seeds]
        ranking([each.decisions for each in games])
        print(f"analysing one seat's game: {fmean(each.seconds for each in games) / 3:.1f} s of CPU")


if __name__ == "__main__":
    main()

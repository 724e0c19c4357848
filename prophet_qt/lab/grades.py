"""Do the review's grades mean something? python -m prophet_qt.lab.grades

Reviews whole games between the four levels. The loss per decision must rank the levels, the expert's own moves must
pass, and the chance that the analysis gave a bid must be the rate at which such bids are made. Each analysed game is
a checkpoint: delete them after changing a player or the analysis.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

from prophet_qt.bots.analysis import analyse
from prophet_qt.bots.levels import choose
from prophet_qt.cli.arena import Match, interval
from prophet_qt.coach.grading import grade_reviews
from prophet_qt.coach.rating import GameGrade, Skill
from prophet_qt.engine.players import LEVELS
from prophet_qt.engine.rules import Rules
from prophet_qt.lab import analysed
from prophet_qt.lab.analysed import Analysed

_GAMES_EACH, _DRAWS = 5, 2000
Chances = list[tuple[float, bool]]  # as stated, and whether the bid was made


def _skill(grades: Sequence[GameGrade]) -> Skill:
    skill = Skill.of(grades)
    assert skill
    return skill


def ranking(games: Iterable[Analysed]) -> dict[str, list[GameGrade]]:
    grades: dict[str, list[GameGrade]] = {level: [] for level in LEVELS}
    seconds: list[float] = []
    chances: dict[bool, Chances] = {True: [], False: []}
    for each in games:
        seconds += each.seconds.values()
        for seat, reviews in each.reviews.items():
            grades[each.level(seat)].append(grade_reviews(reviews))
        for verdict, played in each.decisions():
            if each.level(seat := verdict.view.board.turn) == "expert":
                chances[verdict.view.board.bidding].append((verdict.played.chance, played.board.need(seat) == 0))
    for level, own in grades.items():
        if own:
            _print_level(level, own)
    print(f"reviewing a game: mean {statistics.fmean(seconds):.1f} s of CPU, longest {max(seconds):.1f} s")
    for bidding, stated in chances.items():
        print("the expert's own", "bids:" if bidding else "cards:")
        _print_bands(stated, bands=5)
    return grades


def _print_level(level: str, grades: list[GameGrade]) -> None:
    decisions, slips = sum(each.decisions for each in grades), sum(len(each.slips) for each in grades)
    losses = [each.loss_per_decision for each in grades]
    spread = f" ±{1.96 * statistics.stdev(losses) / len(losses) ** 0.5:.3f}" if len(losses) > 1 else ""
    print(
        f"{level}: {sum(each.loss for each in grades) / decisions:.3f}{spread} points lost per decision, "
        f"{interval([each.loss for each in grades])} per game; {slips} slips in {decisions} decisions "
        f"({slips / decisions:.2%}), over {len(grades)} games"
    )


def ordering(grades: dict[str, list[GameGrade]]) -> None:
    """How often five games each put the levels in order, and how often the interval holds the level's own figure."""
    if (fewest := min(map(len, grades.values()))) < _GAMES_EACH:
        return
    rng = Random(0)
    starts = range(0, fewest - _GAMES_EACH + 1, _GAMES_EACH)
    apart = [[_skill(own[start : start + _GAMES_EACH]) for own in grades.values()] for start in starts]
    drawn = [[_skill(rng.choices(own, k=_GAMES_EACH)) for own in grades.values()] for _ in range(_DRAWS)]
    for title, tables in (("sets that share no game", apart), ("sets drawn with replacement", drawn)):
        ordered = sum(all(low.figure < high.figure for low, high in pairwise(skills)) for skills in tables)
        print(f"{_GAMES_EACH} games each: in order in {ordered} of {len(tables)} {title}")
    for index, (level, own) in enumerate(grades.items()):
        whole = GameGrade(sum(each.decisions for each in own), sum(each.loss for each in own), 0.0).figure
        skills = [each[index] for each in drawn]
        print(
            f"{level}: figure {whole}; from {_GAMES_EACH} games its interval is "
            f"{statistics.fmean(each.high - each.low for each in skills):.0f} wide and holds it "
            f"{statistics.fmean(each.low <= whole <= each.high for each in skills):.0%} of the time; "
            f"the level is named {statistics.fmean(each.level == level for each in skills):.0%} of the time"
        )


def _print_bands(chances: Chances, bands: int) -> None:
    banded = defaultdict(list)
    for chance, made in chances:
        banded[min(int(bands * chance), bands - 1)].append((chance, made))
    for band, moves in sorted(banded.items()):
        stated, rate = (statistics.fmean(column) for column in zip(*moves, strict=True))
        noise = 1.96 * (rate * (1 - rate) / len(moves)) ** 0.5
        span = f"{band / bands:.0%} to {(band + 1) / bands:.0%}"
        print(f"  {span}: {len(moves)} moves, stated {stated:.1%}, made {rate:.1%} ±{noise:.1%}")


def calibration(rounds: int, seed: int, player: str) -> None:
    """The player makes the hinted bid or, every third round, the runner-up, against changing company."""
    match, chances = Match("", "", Rules(), 3, tuple(range(1, 11)), seed), []
    for number in range(rounds):
        state, seat, chance = match.deal(number), number // 3 % 3, 0.0
        company = ("casual", "strong", "beginner", "strong")[number // 10 % 4]
        while not state.board.finished:
            legal, turn = state.legal_moves(), state.board.turn
            if turn == seat and state.board.bidding:
                prospect = analyse(state.view(seat))[number % 3 == 0]
                move, chance = prospect.move, prospect.chance
            else:
                move = legal[0] if len(legal) == 1 else choose(state.view(turn), player if turn == seat else company)
            state = state.after(move)
        chances.append((chance, state.board.need(seat) == 0))
    _print_bands(chances, bands=10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="by the default rules")
    parser.add_argument("--other-games", type=int, default=0, help="by other rules")
    parser.add_argument("--rounds", type=int, default=2400, help="single ones, for the chances of bids")
    parser.add_argument("--player", choices=LEVELS, default="expert", help="who plays the cards after the bid")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()
    if args.games:
        ordering(ranking(analysed.default_games(args.games, args.seed, args.checkpoints)))
    if args.other_games:
        print("== by other rules")
        ranking(analysed.other_games(args.other_games, args.seed, args.checkpoints))
    calibration(args.rounds, args.seed, args.player)


if __name__ == "__main__":
    main()

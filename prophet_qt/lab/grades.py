"""Do the review's grades mean something? python -m prophet_qt.lab.grades

Reviews whole games between the four levels. Points lost must rank the levels, and the chance that the analysis
gave a bid must be the rate at which such bids are made.
"""

import argparse
import statistics
import time
from collections import defaultdict
from itertools import combinations

from prophet_qt.bots.analysis import analyse
from prophet_qt.bots.levels import choose
from prophet_qt.cli.arena import Match, interval
from prophet_qt.coach.review import Split, review
from prophet_qt.engine.players import LEVELS
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.strength import play_game


def ranking(games: int, seed: int) -> None:
    lost, seconds = defaultdict(list), []
    tables = list(combinations(LEVELS, 3))
    for number in range(games):
        levels = list(tables[number % len(tables)])
        game = play_game(levels, seed + number)
        for seat, level in enumerate(levels):
            started = time.process_time()
            lost[level].append(-Split.of(list(review(enumerate(game.rounds), seat))).skill)
            seconds.append(time.process_time() - started)
    for level in LEVELS:
        print(f"{level}: {interval(lost[level])} points lost per game, over {len(lost[level])} games")
    print(f"reviewing a game: mean {statistics.fmean(seconds):.1f} s, longest {max(seconds):.1f} s")


def calibration(rounds: int, seed: int, player: str) -> None:
    """The player makes the hinted bid or, every third round, the runner-up, against changing company."""
    match, bands = Match("", "", Rules(), 3, tuple(range(1, 11)), seed), defaultdict(list)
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
        bands[min(int(10 * chance), 9)].append((chance, state.board.need(seat) == 0))
    for band, bids in sorted(bands.items()):
        stated, made = (statistics.fmean(column) for column in zip(*bids, strict=True))
        noise = 1.96 * (made * (1 - made) / len(bids)) ** 0.5
        print(f"{10 * band}% to {10 * band + 10}%: {len(bids)} bids, stated {stated:.1%}, made {made:.1%} ±{noise:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=2400)
    parser.add_argument("--player", choices=LEVELS, default="expert", help="who plays the cards after the bid")
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    if args.games:
        ranking(args.games, args.seed)
    calibration(args.rounds, args.seed, args.player)


if __name__ == "__main__":
    main()

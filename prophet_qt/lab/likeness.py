"""How often does each level play the card that a person played? python -m prophet_qt.lab.likeness GAME"""

import argparse
from pathlib import Path
from statistics import fmean

from prophet_qt.bots.levels import choose
from prophet_qt.engine.game import Game
from prophet_qt.engine.players import LEVELS
from prophet_qt.storage import gamefile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path, help="a played game")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    args = parser.parse_args()
    game = gamefile.load(args.game).game
    if not isinstance(game, Game):
        parser.error("a score pad holds no cards")
    positions = [
        (game.rewound(index, count).view(seat), card)
        for index, state in enumerate(game.rounds)
        for count, (seat, card) in enumerate(state.board.moves)
        if count >= len(state.board.order) and seat in game.lineup.people
    ]
    free = [(view, card) for view, card in positions if len(view.legal_moves()) > 1]
    if not free:
        parser.error("no person had a choice of cards")
    print(f"{len(free)} free cards; by chance {fmean(1 / len(view.legal_moves()) for view, _ in free):.0%}")
    for level in args.levels:
        share = fmean(choose(view, level) == card for view, card in free)
        print(f"{level} {share:.0%} ±{196 * (share * (1 - share) / len(free)) ** 0.5:.0f}", flush=True)


if __name__ == "__main__":
    main()

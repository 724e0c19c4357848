"""What does the expert gain by knowing its rivals? python -m prophet_qt.lab.acquaintance OPPONENT

It plays each game twice against two copies of OPPONENT, an arena player: once with the finished rounds in its View,
and once without. The opponents never get them. Games are appended to a checkpoint, as in `strength`.
"""

import argparse
import time
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Any

from prophet_qt.bots.levels import choose
from prophet_qt.cli.arena import interval
from prophet_qt.cli.contestants import decider
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View
from prophet_qt.lab.checkpoints import collected

_SEATS = 3
_RULES = Rules(hands=(*range(2, 11), *range(9, 1, -1)))  # the usual game without its two forehead rounds


@dataclass
class Outcome:
    margins: list[float]  # by round
    bids_made: int = 0
    moves: int = 0  # with a choice
    seconds: float = 0.0  # of processor time, for those


def play_game(opponent: Callable[[View], Move], seed: int, number: int, remembers: bool) -> Outcome:
    players = tuple(Player(f"Seat {seat}", "expert") for seat in range(_SEATS))
    game, own = Game.start(Lineup(_RULES, players, 0), seed * 100_000 + number), number % _SEATS
    outcome = Outcome([])
    while not game.finished:
        if game.round.board.finished:
            game = game.dealt()
        legal, view = game.round.legal_moves(), game.view(game.round.board.turn)
        if len(legal) == 1:
            move = legal[0]
        elif view.seat == own:
            started = time.process_time()
            move = choose(view if remembers else replace(view, past=()), "expert")
            outcome.moves, outcome.seconds = outcome.moves + 1, outcome.seconds + time.process_time() - started
        else:  # without the standings, too, so that it answers the same position alike in both games
            move = opponent(game.round.view(view.seat))
        game = game.after(move)
    for board in (each.board for each in game.rounds):
        points = [board.rules.points(bid or 0, board.won(seat), board.cards) for seat, bid in enumerate(board.bids)]
        outcome.margins.append(points.pop(own) - fmean(points))
        outcome.bids_made += board.need(own) == 0
    return outcome


def report(strangers: list[Outcome], acquainted: list[Outcome]) -> str:
    lines = []
    for title, games in (("without past", strangers), ("with past", acquainted)):
        made = sum(game.bids_made for game in games) / sum(len(game.margins) for game in games)
        pace = 1000 * sum(game.seconds for game in games) / sum(game.moves for game in games)
        margin = interval([fmean(game.margins) for game in games])
        lines.append(f"{title}: margin {margin}, {made:.1%} of bids made, {pace:.1f} ms per move")
    gains = [fmean(b.margins) - fmean(a.margins) for a, b in zip(strangers, acquainted, strict=True)]
    return "\n".join([*lines, f"gain {interval(gains)} points per round (95% interval over {len(gains)} games)"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent")
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()
    opponent = lru_cache(maxsize=1024)(decider(args.opponent, args.seed))
    path = args.checkpoints / f"acquaintance-{zlib.crc32(args.opponent.encode()):08x}-{args.seed}.jsonl"

    def both(number: int) -> list[dict[str, Any]]:
        return [asdict(play_game(opponent, args.seed, number, remembers)) for remembers in (False, True)]

    pairs = collected(path, both, args.games)
    print(report(*([Outcome(**pair[side]) for pair in pairs] for side in (0, 1))))


if __name__ == "__main__":
    main()

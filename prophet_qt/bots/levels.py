"""The four levels. Each is a function of a View, a style and a seed, and of nothing else."""

from dataclasses import replace

import numpy as np

from prophet_qt.bots import forehead, novice, styles
from prophet_qt.bots.aim import Aim
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.bots.habits import Habit
from prophet_qt.bots.search.endgame import undominated
from prophet_qt.bots.searchers import expert_move, strong_move
from prophet_qt.bots.seeding import random_source
from prophet_qt.bots.sense import sensible_moves
from prophet_qt.bots.simulation.choices import Choices, chances
from prophet_qt.bots.simulation.position import Position
from prophet_qt.bots.styles import Style
from prophet_qt.engine.cards import Move
from prophet_qt.engine.view import View

_CASUAL = Habit(listens=0.15, plans=0.4, doubt=0.15, focus=60)
_CASUAL_ENDING = 45_000
_FOREHEAD_DEPTH = {"casual": 0, "strong": 1, "expert": 2}


def choose(
    view: View, level: str, seed: int = 0, checkpoint: Checkpoint = never_cancelled, style: str = "balanced"
) -> Move:
    legal = view.legal_moves()
    if len(legal) == 1:
        return legal[0]
    view, manner = view.compact(), styles.BY_NAME[style]
    if level in ("beginner", "casual"):  # they have no eye for the standings
        view = replace(view, totals=None, coming=None)
    if level != "expert":  # which alone gets to know its rivals
        view = replace(view, past=())
    if view.board.forehead:
        return novice.hunch(view) if level == "beginner" else _forehead_bid(view, _FOREHEAD_DEPTH[level], manner)
    if level == "beginner":
        return _beginner_move(view, manner, random_source(view, seed))
    if level == "casual":
        return _casual_move(view, manner, random_source(view, seed))
    return {"strong": strong_move, "expert": expert_move}[level](view, manner, seed, checkpoint)


def _forehead_bid(view: View, depth: int, style: Style) -> int:
    price = style.price_of_daring(view.board.cards) * Aim(view).stake
    return max(forehead.outlooks(view, depth), key=lambda each: (each.hopeful, each.worth + price * each.bid)).bid


def _beginner_move(view: View, style: Style, rng: np.random.Generator) -> Move:
    if not view.board.bidding:
        return novice.card(view, style)
    position = Position(view)
    return _by_habit(position, style.bend(novice.BIDDING), position.stand_ins(view.legal_moves()), rng)


def _casual_move(view: View, style: Style, rng: np.random.Generator) -> Move:
    position = Position(view)
    codes = position.stand_ins(view.legal_moves())
    sound = undominated(position, Aim(view), sorted(set(codes.values())), _CASUAL_ENDING, rng)
    codes = {move: code for move, code in codes.items() if code in sound}
    sensible = {move: codes[move] for move in sensible_moves(view) if move in codes}
    return _by_habit(position, style.bend(_CASUAL), sensible or codes, rng)


def _by_habit(position: Position, habit: Habit, allowed: dict[Move, int], rng: np.random.Generator) -> Move:
    choices = Choices.of(position.now)
    scores = dict(zip(choices.moves[:, 0].tolist(), habit.scores(position.now, choices)[:, 0], strict=True))
    moves = {code: move for move, code in allowed.items()}
    odds = chances(np.array([scores[code] for code in moves]))
    return list(moves.values())[rng.choice(len(moves), p=odds)]

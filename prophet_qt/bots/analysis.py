"""What each legal move is worth, judged from one seat's View."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.bots.forehead import chance_to_win
from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.search.playouts import MADE, MARGIN, POINTS, Effort, Search, standard_error
from prophet_qt.bots.seeding import random_source
from prophet_qt.bots.sense import sensible_moves
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.cards import Move
from prophet_qt.engine.view import View

_EFFORT = Effort(reading=6_000, playing=30_000)


@dataclass(frozen=True)
class Prospect:
    move: Move
    points: float  # expected own points for the round
    chance: float  # of making the bid
    error: float  # the standard error of `points`
    loss: float  # expected points given up, against the best move
    loss_error: float  # the standard error of `loss`


def analyse(view: View, seed: int = 0, checkpoint: Checkpoint = never_cancelled) -> list[Prospect]:
    """A prospect for every legal move, the best first."""
    if view.board.forehead:
        return forehead_prospects(view, depth=2)
    position, legal, sensible = Position(view), view.legal_moves(), sensible_moves(view)
    choices = Choices.of(position.now)
    stand_ins = [int(choices.at(choices.column_of(position.code(move)))[0]) for move in legal]
    tried, which = np.unique(stand_ins, return_inverse=True)
    search = Search(position, shipped_network(), _EFFORT, random_source(view, seed), checkpoint)
    outcomes = search.outcomes(tried, int(np.clip(search.playouts // len(tried), 96, 600)))[:, which]
    points, lead = outcomes[POINTS].mean(axis=1), outcomes[MARGIN].mean(axis=1)
    # Own points decide. Among moves that the sample cannot tell apart, the one worst for the others is best.
    candidates = [index for index, move in enumerate(legal) if move in sensible]
    richest = max(candidates, key=lambda index: points[index])
    tied = points[richest] - points <= standard_error(outcomes[POINTS, richest] - outcomes[POINTS])
    best = max(candidates, key=lambda index: (tied[index], lead[index]))
    prospects = [
        Prospect(
            move,
            points=float(points[index]),
            chance=float(outcomes[MADE, index].mean()),
            error=float(standard_error(outcomes[POINTS, index])),
            loss=max(0.0, float(points[best] - points[index])),
            loss_error=float(standard_error(outcomes[POINTS, best] - outcomes[POINTS, index])),
        )
        for index, move in enumerate(legal)
    ]
    return sorted(prospects, key=lambda prospect: (prospect.move != legal[best], prospect.loss))


def forehead_prospects(view: View, depth: int) -> list[Prospect]:
    """Enumerated, not sampled, so without sampling error."""
    board = view.board
    win = chance_to_win(view, depth)
    points = {b: win * board.rules.points(b, 1) + (1 - win) * board.rules.points(b, 0) for b in board.legal_bids()}
    return [
        Prospect(bid, points[bid], win if bid else 1 - win, 0.0, max(points.values()) - points[bid], 0.0)
        for bid in sorted(points, key=lambda bid: -points[bid])
    ]

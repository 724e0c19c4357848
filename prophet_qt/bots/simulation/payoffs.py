"""A scoring formula as numbers to compute with. Nothing here assumes that making the bid pays best."""

from functools import lru_cache

import numpy as np

from prophet_qt.bots.simulation.bits import Floats
from prophet_qt.engine.scoring import Scoring


@lru_cache(maxsize=256)
def points_table(formula: Scoring, cards: int) -> Floats:
    """Points by bid and tricks."""
    counts = range(cards + 1)
    return np.array([[formula.points(bid, tricks, cards) for tricks in counts] for bid in counts], np.float32)


@lru_cache(maxsize=256)
def stake(formula: Scoring, cards: int) -> float:
    """The points between a good round and a bad one, and never 0. It is 12 under the classic scoring."""
    usual = [formula.points(bid, tricks, cards) for bid in range(3) for tricks in range(3)]
    return float(max(usual) - min(usual)) or 1.0


def margins(points: Floats) -> Floats:
    """Each seat's points minus the mean of the others'. Seats are the first axis."""
    seats = len(points)
    leads: Floats = (seats * points - points.sum(axis=0)) / np.float32(seats - 1)
    return leads

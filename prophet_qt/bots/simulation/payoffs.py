"""The table of points as numbers to compute with. Nothing here assumes that making the bid pays best."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from prophet_qt.bots.simulation.bits import Floats
from prophet_qt.engine.rules import Rules


class Outline(NamedTuple):
    """The shape of a table of points in a few numbers. It is exact for the nine numbers, and a fit for a formula."""

    bonus: float
    per_trick: float
    zero_extra: float  # for an exact bid of 0
    per_trick_squared: float
    miss: float
    miss_per_trick: float
    per_off: float
    per_off_squared: float


@lru_cache(maxsize=256)
def points_table(rules: Rules, cards: int) -> Floats:
    """Points by bid and tricks."""
    return np.array(rules.points_table(cards), np.float32)


@lru_cache(maxsize=256)
def stake(rules: Rules, cards: int) -> float:
    """The points between a good round and a bad one, and never 0. It is 12 under the classic scoring."""
    return float(np.ptp(points_table(rules, cards)[:3, :3])) or 1.0


@lru_cache(maxsize=256)
def outline(rules: Rules, cards: int) -> Outline:
    """Low bids and near misses weigh most, being the usual ones. A term that a small table cannot tell stays 0."""
    bid, tricks = np.indices((cards + 1, cards + 1)).reshape(2, -1)
    off = np.abs(bid - tricks)
    made, missed = off == 0, off > 0
    terms = [made, made * tricks, made * (bid == 0), made * tricks**2, missed, missed * tricks, off, off**2]
    weights = 0.8**bid * 0.5**off
    columns = (np.array(terms) * weights).T
    told: list[int] = []
    for term in range(len(terms)):
        if np.linalg.matrix_rank(columns[:, [*told, term]]) > len(told):
            told.append(term)
    numbers = np.zeros(len(terms))
    numbers[told] = np.linalg.lstsq(columns[:, told], points_table(rules, cards).ravel() * weights)[0]
    return Outline(*numbers.round(4).tolist())


def margins(points: Floats) -> Floats:
    """Each seat's points minus the mean of the others'. Seats are the first axis."""
    seats = len(points)
    leads: Floats = (seats * points - points.sum(axis=0)) / np.float32(seats - 1)
    return leads

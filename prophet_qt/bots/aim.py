"""What a bot plays for: the game if it knows the standings, and otherwise its lead in this round."""

from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from prophet_qt.bots.simulation.bits import Bools, Floats
from prophet_qt.bots.simulation.payoffs import margins, points_table, stake
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View

Values = NDArray[np.float64]

# Beside a won game, which counts 1. So the place decides only among like chances, and the lead among like places.
_PLACE, _LEAD = 0.03, 0.0003
_LAST_ROUND_BLUR = 0.02  # points: far less than one, so that only a tie shares the win
_LOGISTIC_WIDTH = 0.78  # of the curve that stands in for the difference of two normal totals, per unit of spread


class Aim:
    """All points are by seat in bidding order, along the first axis. The View must be compact."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        board, rules = view.board, view.board.rules
        self.seat = board.order.index(view.seat)
        self.stake = stake(rules, board.cards)
        self._totals: Values | None = None
        if view.totals is not None and view.coming is not None:
            self._totals = np.array([*(view.totals[seat] for seat in board.order), *view.absent_totals], np.float64)
        self.knows_standings = self._totals is not None
        self.last_round = self.knows_standings and not view.coming
        spread = sum(_variance(rules, board.seats, cards) for cards in view.coming or ()) ** 0.5
        self._blur = max(_LOGISTIC_WIDTH * spread, _LAST_ROUND_BLUR)

    def lead(self, points: Floats) -> Floats:
        lead: Floats = margins(points)[self.seat]
        return lead

    def value(self, points: Floats) -> Values:
        """Higher is better, in no particular unit."""
        lead = self.lead(points).astype(np.float64)
        if not self.knows_standings:
            return lead
        odds = self._odds_against(points)
        place: Values = (1 / (1 + odds)).mean(axis=0)
        return self._win_chance(odds) + _PLACE * place + _LEAD * lead / self.stake

    def worth(self, points: Floats, weights: Values | None = None) -> Values:
        """The value of all the results of one decision, in points: stretched to vary as much as the lead does."""
        value = self.value(points)
        if not self.knows_standings:
            return value
        (mean_value, value_spread), (mean_lead, lead_spread) = (
            _mean_and_spread(each, weights) for each in (value, self.lead(points))
        )
        # The lead may stay the same whichever rival scores, and yet the game may turn on it.
        spread = max(lead_spread, *(_mean_and_spread(each, weights)[1] / 2 for each in points))
        return mean_lead + (value - mean_value) * spread / max(value_spread, 1e-9)

    def win_chance(self, points: Floats) -> Values:
        """An estimate that takes all players for equally good. A shared win counts in part. Needs the standings."""
        return self._win_chance(self._odds_against(points))

    def wins(self, points: Floats) -> Bools:
        """Whether nobody is ahead after these points. Needs the standings."""
        wins: Bools = self._gaps(points).max(axis=0) <= 0
        return wins

    def _gaps(self, points: Floats) -> Values:
        """How far each rival is ahead, those who sit out included."""
        assert self._totals is not None
        totals = np.zeros((len(self._totals), *points.shape[1:]))
        totals[: len(points)] = points
        totals += self._totals.reshape(-1, *[1] * (points.ndim - 1))
        gaps: Values = np.delete(totals, self.seat, axis=0) - totals[self.seat]
        return gaps

    def _odds_against(self, points: Floats) -> Values:
        odds: Values = np.exp(np.clip(self._gaps(points) / self._blur, -50, 50))
        return odds

    @staticmethod
    def _win_chance(odds_against: Values) -> Values:
        chance: Values = 1 / (1 + odds_against.sum(axis=0))
        return chance


def _mean_and_spread(samples: Floats | Values, weights: Values | None) -> tuple[float, float]:
    exact = samples.astype(np.float64)
    mean = float(np.average(exact, weights=weights))
    return mean, float(np.average((exact - mean) ** 2, weights=weights)) ** 0.5


@lru_cache(maxsize=256)
def _variance(rules: Rules, seats: int, cards: int) -> float:
    """Of one player's points in a round, if tricks fall at random and a missed bid is off by one."""
    tricks = np.arange(cards + 1)
    taken = np.array([comb(cards, each) * (seats - 1) ** (cards - each) for each in range(cards + 1)], np.float64)
    made = 0.85 if cards == 1 else 0.65
    off_by_one = np.abs(tricks[:, None] - tricks) == 1
    bid_given_tricks = made * np.eye(cards + 1) + (1 - made) * off_by_one / off_by_one.sum(axis=0)
    return _mean_and_spread(points_table(rules, cards), bid_given_tricks * taken)[1] ** 2

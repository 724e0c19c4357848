"""The one measure behind grades, toss-ups and ratings."""

from functools import lru_cache
from statistics import fmean

from prophet_qt.bots.analysis import Prospect
from prophet_qt.bots.simulation.payoffs import stake
from prophet_qt.engine.board import Board
from prophet_qt.engine.rules import Rules

LIMITS = (0.4, 1.3, 3.0)  # the loss, in classic points, at which an inaccuracy, a mistake and a blunder start
_STANDARD_ERRORS = 2.0
# In classic points. The deals of one sample are related, so a loss varies by this much more than its error says.
_HIDDEN_ERROR = 0.2


def classic_point(board: Board) -> float:
    """How many points of this round's scoring weigh as much as one of the classic scoring."""
    return _price_of_a_miss(board.rules, board.cards) / _price_of_a_miss(Rules(), board.cards)


def severity(board: Board, prospect: Prospect) -> int:
    """How many of the LIMITS a move's loss reaches. Nobody is blamed for a gap that another sample might not show."""
    point = classic_point(board)
    if prospect.loss <= _STANDARD_ERRORS * (prospect.loss_error + _HIDDEN_ERROR * point):
        return 0
    return sum(prospect.loss >= limit * point for limit in LIMITS)


def is_toss_up(board: Board, one: Prospect, other: Prospect) -> bool:
    """Stricter than being no slip: a hint may prefer a move without faulting the other."""
    trifle = LIMITS[0] * classic_point(board)
    return all(each.loss <= max(_STANDARD_ERRORS * each.loss_error, trifle) for each in (one, other))


@lru_cache(maxsize=256)
def _price_of_a_miss(rules: Rules, cards: int) -> float:
    """By one trick, for the usual bids. The stake steps in where a family's formula hardly minds a miss."""
    table = rules.points_table(cards)
    misses = [miss for miss in ((0, 1), (1, 0), (1, 2), (2, 1), (2, 3)) if max(miss) <= cards]
    price = fmean(abs(table[bid][bid] - table[bid][tricks]) for bid, tricks in misses)
    return max(price, stake(rules, cards) / 2)

"""The one measure behind hints, grades and ratings.

The expert will give up its own bid to spoil another. The coach teaches making one's own: it neither advises such a
sacrifice nor faults anybody for passing it by, unless the game hangs on it.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from statistics import fmean

from prophet_qt.bots.analysis import Prospect
from prophet_qt.bots.sense import making_pays
from prophet_qt.bots.simulation.payoffs import stake
from prophet_qt.engine.board import Board
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View

LIMITS = (0.4, 1.3, 3.0)  # the loss, in classic points, at which an inaccuracy, a mistake and a blunder start
_STANDARD_ERRORS = 2.0
# In classic points. The deals of one sample are related, so a loss varies by this much more than its error says.
_HIDDEN_ERROR = 0.2
_SAME_CHANCE = 0.02
_TRIFLE = 0.15  # in classic points
_LAST_ROUNDS = 3


def classic_point(board: Board) -> float:
    """How many points of this round's scoring weigh as much as one of the classic scoring."""
    return _price_of_a_miss(board.rules, board.cards) / _price_of_a_miss(Rules(), board.cards)


def trifle(view: View) -> float:
    """Points that are not worth a word."""
    return _TRIFLE * classic_point(view.board)


def advised(view: View, prospects: Sequence[Prospect]) -> Prospect:
    """The expert's favourite among the moves that do about the most for one's own bid."""
    # One bid may pay more than another that is safer. Among cards, only a strange scoring does that.
    by_points = view.board.bidding or not making_pays(view)
    enough = max(each.points for each in prospects) - trifle(view) if by_points else inf
    sound = next(each for each in prospects if each.points >= enough or _is_safest(view, prospects, each))
    return prospects[0] if throws_game_away(view, prospects, sound) else sound


def as_good(view: View, prospects: Sequence[Prospect]) -> list[Prospect]:
    """The advised move, and then those that a hint might name just as well."""
    best = advised(view, prospects)
    close = (
        each
        for each in prospects
        if max(each.loss - best.loss, best.points - each.points) <= trifle(view) and best.chance - each.chance <= 0.01
    )
    return [best, *(each for each in close if each is not best and not throws_game_away(view, prospects, each))]


def throws_game_away(view: View, prospects: Sequence[Prospect], played: Prospect) -> bool:
    """In the last rounds: whether the move gives up much of the chance to win, or nearly all of a small one."""
    best, own = prospects[0].win_chance, played.win_chance
    if view.coming is None or len(view.coming) >= _LAST_ROUNDS or best is None or own is None:
        return False
    return is_clear(view.board, played.loss, played) and (best - own >= 0.15 or (best - own >= 0.05 and best > 3 * own))


def loss(view: View, prospects: Sequence[Prospect], played: Prospect) -> float:
    """In the game's points: what a move gives up both in its own score and in the expert's eyes."""
    if throws_game_away(view, prospects, played):
        return played.loss
    if played.chance and _is_safest(view, prospects, played):
        return 0.0
    best = advised(view, prospects)
    return max(0.0, min(played.loss - best.loss, best.points - played.points))


def severity(view: View, prospects: Sequence[Prospect], played: Prospect) -> int:
    """How many of the LIMITS a move's loss reaches."""
    lost, point = loss(view, prospects, played), classic_point(view.board)
    return sum(lost >= limit * point for limit in LIMITS) if is_clear(view.board, lost, played) else 0


def is_clear(board: Board, gap: float, played: Prospect) -> bool:
    """Nobody is blamed for a gap that another sample might not show."""
    return gap > _STANDARD_ERRORS * (played.loss_error + _HIDDEN_ERROR * classic_point(board))


def _is_safest(view: View, prospects: Sequence[Prospect], one: Prospect) -> bool:
    return making_pays(view) and one.chance >= max(each.chance for each in prospects) - _SAME_CHANCE


@lru_cache(maxsize=256)
def _price_of_a_miss(rules: Rules, cards: int) -> float:
    """By one trick, for the usual bids. The stake steps in where a family's formula hardly minds a miss."""
    table = rules.points_table(cards)
    misses = [miss for miss in ((0, 1), (1, 0), (1, 2), (2, 1), (2, 3)) if max(miss) <= cards]
    price = fmean(abs(table[bid][bid] - table[bid][tricks]) for bid, tricks in misses)
    return max(price, stake(rules, cards) / 2)

"""Two moves side by side. Every reason is found in such a pair, and so tells the two apart."""

from enum import Enum, auto
from functools import cached_property
from statistics import fmean

from prophet_qt.bots.analysis import Analysis, Prospect
from prophet_qt.bots.sense import making_pays
from prophet_qt.coach import _judge
from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.trial import End, Trial
from prophet_qt.engine.view import View

_SAFER = 0.02  # a gain in the chance of making the bid that says why a move is better
_MORE_TRICKS = 0.05
_DEALS = 240  # enough for "2 times in 3"


class Want(Enum):
    """What the chosen move gets the player, beside the rejected one."""

    MORE = auto()
    FEWER = auto()


class Contrast:
    def __init__(self, view: View, analysis: Analysis, chosen: Prospect, rejected: Prospect) -> None:
        self.view, self.board, self.seat = view, view.board, view.board.turn
        self.chosen, self.rejected, self._analysis = chosen, rejected, analysis
        # Where the own chance does not decide, the cause may be small, and shows only in all the deals.
        self._deals = _DEALS if self.is_safer and self.own_gain > 0 else None

    @cached_property
    def taken(self) -> Trial:
        """The chosen move in the simulated deals. A forehead bid has none."""
        return Trial(self.view, self.chosen.move, self._analysis.playouts(self.chosen.move, self._deals))

    @cached_property
    def instead(self) -> Trial:
        """The rejected move in the same deals."""
        return Trial(self.view, self.rejected.move, self._analysis.playouts(self.rejected.move, self._deals))

    @property
    def need(self) -> int:
        return self.board.need(self.seat)

    @property
    def own_gain(self) -> float:
        return self.chosen.points - self.rejected.points

    @property
    def is_toss_up(self) -> bool:
        return _judge.is_toss_up(self.board, self.chosen, self.rejected)

    @property
    def is_safer(self) -> bool:
        return self.chosen.chance - self.rejected.chance >= _SAFER and making_pays(self.view)

    @cached_property
    def damage(self) -> dict[int, float]:
        """The points that each rival loses by the chosen move."""
        return {seat: self.instead.points(seat) - self.taken.points(seat) for seat in reading.rivals(self.view)}

    @property
    def is_for_the_others(self) -> bool:
        """Whether the move does more by what it costs the others, or for the standings, than by its own points."""
        if self.own_gain <= 0 or self.board.forehead:
            return self.own_gain <= 0
        point = _judge.classic_point(self.board)
        if not self.is_safer and self.own_gain < _judge.LIMITS[0] * point / 2:
            return True
        return self.own_gain < min(fmean(self.damage.values()), point)

    @cached_property
    def avoids(self) -> End:
        """The way of missing the bid that the rejected move adds most to."""
        return max((End.OVER, End.SHORT), key=lambda end: self.instead.ends(end).share - self.taken.ends(end).share)

    @cached_property
    def want(self) -> Want | None:
        if self.is_safer:
            return Want.FEWER if self.avoids is End.OVER else Want.MORE
        if making_pays(self.view) and self.chosen.chance > _SAFER:
            if self.need in (0, len(self.view.hand)):
                return Want.MORE if self.need else Want.FEWER
            return None
        more = self.taken.tricks(self.seat) - self.instead.tricks(self.seat)
        if self.own_gain <= 0 or abs(more) < _MORE_TRICKS:
            return None
        return Want.MORE if more > 0 else Want.FEWER

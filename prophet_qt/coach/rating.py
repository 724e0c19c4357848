"""How well a person plays: the grade of one game, and the skill that a run of grades shows. Needs no NumPy."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, pairwise
from statistics import fmean

from prophet_qt.engine.cards import Move
from prophet_qt.engine.message import Message

LADDER = {"beginner": 25, "casual": 50, "strong": 75, "expert": 100}  # the skill figure of each level
RECENT_GAMES = 100  # no figure looks further back, however short they are
_RECENT_DECISIONS = 700  # the figure rests on the latest games that hold so many, or on more if it needs them
_FEWEST_DECISIONS = 150  # the spread of fewer says too little about the interval
_RUNG = 25
_LOSS_OF_LEVEL = {"beginner": 0.69, "casual": 0.52, "strong": 0.27, "expert": 0.02}  # per decision, from lab.grades
_TREND_GAMES = 5
_INTERVAL = 1.96
# A few clean decisions prove little: each figure's spread includes one mistake that has yet to happen.
_UNSEEN_MISTAKE = 2.0


class SlipKind(StrEnum):
    OVERBID = "overbid"
    UNDERBID = "underbid"
    FOREHEAD = "forehead"
    TOO_MANY = "too_many"
    TOO_FEW = "too_few"
    RIVALS = "rivals"

    @property
    def label(self) -> Message:
        return {
            SlipKind.OVERBID: Message("Bidding too high"),
            SlipKind.UNDERBID: Message("Bidding too low"),
            SlipKind.FOREHEAD: Message("Misreading forehead rounds"),
            SlipKind.TOO_MANY: Message("Taking unwanted tricks"),
            SlipKind.TOO_FEW: Message("Letting needed tricks go"),
            SlipKind.RIVALS: Message("Overlooking the standings"),
        }[self]

    @property
    def advice(self) -> Message:
        return {
            SlipKind.OVERBID: Message("Count a high card only if it will win before its suit can be trumped."),
            SlipKind.UNDERBID: Message("Count small trumps too, and high cards that have no low card beside them."),
            SlipKind.FOREHEAD: Message("The others have seen your card. Ask yourself what made them bid as they did."),
            SlipKind.TOO_MANY: Message("Shed spare winners under higher cards, and keep a low card as your exit."),
            SlipKind.TOO_FEW: Message("Take the tricks that you need before somebody runs out of the suit."),
            SlipKind.RIVALS: Message(
                "In the last rounds, look at the score: a safe bid is no use if it loses the game."
            ),
        }[self]


@dataclass(frozen=True)
class Slip:
    """`game.rewound(round_index, moves_before)` is the position."""

    round_index: int
    moves_before: int
    move: Move
    better: Move
    kind: SlipKind
    cost: float  # in classic points


@dataclass(frozen=True)
class GameGrade:
    """One seat's play in one game. All is in points of the classic scoring, whatever the game's own."""

    decisions: int  # those with a real choice
    loss: float  # over all of them, the gaps too small for a slip included
    squared_loss: float  # the sum of each decision's square, for the uncertainty
    slips: tuple[Slip, ...] = ()  # the dearest first

    @property
    def loss_per_decision(self) -> float:
        return self.loss / self.decisions if self.decisions else 0.0

    @property
    def loss_by_kind(self) -> dict[SlipKind, float]:
        return _by_kind(self.slips)


@dataclass(frozen=True)
class Skill:
    figure: int  # from 0 to 100, on the LADDER
    low: int  # the 95% interval
    high: int
    games: int  # that the figure rests on
    loss_per_decision: float
    trend: int | None  # the figure of the latest games less that of as many before them; None before four games
    trend_is_clear: bool  # more than chance would bring
    costliest: SlipKind | None
    costliest_share: float  # of the cost of all slips

    @classmethod
    def of(cls, grades: Sequence[GameGrade]) -> "Skill | None":
        """From a person's grades, the oldest first. None until the interval is too narrow to hold two levels."""
        judged = [grade for grade in grades if grade.decisions][-RECENT_GAMES:]
        later = list(accumulate(grade.decisions for grade in reversed(judged)))
        if not later or later[-1] < _FEWEST_DECISIONS:
            return None
        for count in range(min(1 + bisect_left(later, _RECENT_DECISIONS), len(judged)), len(judged) + 1):
            loss, error = _loss_and_error(recent := judged[-count:])
            low, high = _figure(loss + _INTERVAL * error), _figure(loss - _INTERVAL * error)
            if high - low < _RUNG:
                break
        else:
            return None
        trend, trend_is_clear = _trend(judged)
        costs = _by_kind(slip for grade in recent for slip in grade.slips)
        costliest = next(iter(costs), None)
        return cls(
            figure=_figure(loss),
            low=low,
            high=high,
            games=len(recent),
            loss_per_decision=loss,
            trend=trend,
            trend_is_clear=trend_is_clear,
            costliest=costliest,
            costliest_share=costs[costliest] / sum(costs.values()) if costliest else 0.0,
        )

    @property
    def level(self) -> str:
        """The nearest of the four, and so the opponents that fit."""
        return _nearest_level(self.figure)

    def better_opponents(self, levels: Sequence[str]) -> str | None:
        """The level to suggest in place of these computers, once it is clear that they no longer fit."""
        if not levels:
            return None
        present = _nearest_level(fmean(LADDER[level] for level in levels))
        fits = LADDER[_nearest_level(self.low)] <= LADDER[present] <= LADDER[_nearest_level(self.high)]
        return None if fits else self.level


def _nearest_level(figure: float) -> str:
    return min(LADDER, key=lambda level: abs(LADDER[level] - figure))


def _figure(loss: float) -> int:
    """Straight lines from rung to rung. Below the beginner the figure falls towards 0."""
    rungs = [(_LOSS_OF_LEVEL[level], figure) for level, figure in LADDER.items()]
    if loss >= rungs[0][0]:
        return round(rungs[0][1] * (rungs[0][0] / loss) ** 2)
    for (more_loss, lower), (less_loss, upper) in pairwise(rungs):
        if loss >= less_loss:
            return round(lower + (upper - lower) * (more_loss - loss) / (more_loss - less_loss))
    return rungs[-1][1]


def _loss_and_error(grades: Sequence[GameGrade]) -> tuple[float, float]:
    """The loss per decision, and its standard error."""
    decisions = sum(grade.decisions for grade in grades)
    mean = sum(grade.loss for grade in grades) / decisions
    spread = max(0.0, sum(grade.squared_loss for grade in grades) - decisions * mean**2)
    return mean, math.sqrt(spread + _UNSEEN_MISTAKE**2) / decisions


def _trend(grades: Sequence[GameGrade]) -> tuple[int | None, bool]:
    count = min(_TREND_GAMES, len(grades) // 2)
    if count < 2:
        return None, False
    (now, error), (before, error_before) = map(_loss_and_error, (grades[-count:], grades[-2 * count : -count]))
    change = _figure(now) - _figure(before)
    return change, change != 0 and abs(now - before) > _INTERVAL * math.hypot(error, error_before)


def _by_kind(slips: Iterable[Slip]) -> dict[SlipKind, float]:
    """The dearest first."""
    costs: dict[SlipKind, float] = {}
    for slip in slips:
        costs[slip.kind] = costs.get(slip.kind, 0.0) + slip.cost
    return dict(sorted(costs.items(), key=lambda item: -item[1]))

"""What a bid is worth. However a scoring is written, it is worked out once into a table, which everything reads."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from typing import Any

from prophet_qt.engine.message import Message, ProphetError, excerpt

LARGEST_POINTS = 1000

PointsTable = tuple[tuple[int, ...], ...]  # by bid and tricks, for one size of hand


class FormulaError(ProphetError):
    def __init__(self, cause: Message, made: bool) -> None:
        super().__init__(
            Message("The formula for an exact bid: {cause}", cause=cause)
            if made
            else Message("The formula for a missed bid: {cause}", cause=cause)
        )
        self.made = made


@dataclass(frozen=True)
class Formula:
    """One formula for an exact bid, and one for a miss."""

    made: str
    missed: str

    def __post_init__(self) -> None:
        from prophet_qt.engine import _formulas  # the evaluator is loaded only by those who use a formula

        _formulas.read(self.made, made=True)
        _formulas.read(self.missed, made=False)

    def points(self, bid: int, tricks: int, cards: int) -> int:
        from prophet_qt.engine import _formulas

        return _formulas.read(self.made if bid == tricks else self.missed, made=bid == tricks)(bid, tricks, cards)

    def as_mapping(self) -> dict[str, str]:
        return asdict(self)


@dataclass(frozen=True)
class Scoring:
    """The commonest formulas, as nine numbers."""

    bonus: int = 0
    per_trick: int = 0
    per_trick_squared: int = 0
    zero_bonus: int | None = None  # None is `bonus`
    zero_per_card: int = 0
    miss: int = 0
    miss_per_trick: int = 0
    per_off: int = 0
    per_off_squared: int = 0

    def __post_init__(self) -> None:
        for key, value in asdict(self).items():
            if key == "zero_bonus" and value is None:
                continue
            if type(value) is not int or abs(value) > LARGEST_POINTS:
                raise ProphetError(
                    Message(
                        "The scoring's {key} must be a whole number from −{limit} to {limit}, not {value}.",
                        key=key,
                        limit=LARGEST_POINTS,
                        value=excerpt(value),
                    )
                )

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "Scoring":
        numbers = {key.strip().lower(): _as_number(value) for key, value in values.items()}
        for key in numbers.keys() - SCORING_KEYS:
            raise ProphetError(Message("The scoring has no number called {key}.", key=excerpt(key)))
        return cls(**numbers)

    def as_mapping(self) -> dict[str, int]:
        """The numbers that differ from their defaults."""
        return {each.name: value for each in fields(self) if (value := getattr(self, each.name)) != each.default}

    def points(self, bid: int, tricks: int, cards: int) -> int:
        if off := abs(bid - tricks):
            return self.miss + self.miss_per_trick * tricks + self.per_off * off + self.per_off_squared * off**2
        if bid == 0:
            return (self.bonus if self.zero_bonus is None else self.zero_bonus) + self.zero_per_card * cards
        return self.bonus + self.per_trick * tricks + self.per_trick_squared * tricks**2


def _as_number(value: Any) -> Any:
    """A whole number in quotes is that number."""
    return int(value) if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,18}\s*", value) else value


SCORING_KEYS = tuple(each.name for each in fields(Scoring))
FORMULA_KEYS = tuple(each.name for each in fields(Formula))
NAMED_SCORINGS = {
    "classic": Scoring(bonus=10, per_trick=1, miss_per_trick=1),
    "exact": Scoring(bonus=10, per_trick=1),
    "penalty": Scoring(bonus=10, per_trick=1, per_off=-1),
    "squares": Scoring(bonus=10, per_trick_squared=1, per_off_squared=-1),
    "tens": Scoring(bonus=20, per_trick=10, per_off=-10),
}

AnyScoring = str | Scoring | Formula


def spelled_out(scoring: AnyScoring) -> Scoring | Formula:
    return NAMED_SCORINGS[scoring] if isinstance(scoring, str) else scoring


def read_scoring(values: Mapping[str, Any]) -> Scoring | Formula:
    by_key = {key.strip().lower(): value for key, value in values.items()}
    if by_key.keys().isdisjoint(FORMULA_KEYS):
        return Scoring.from_mapping(by_key)
    if by_key.keys() != set(FORMULA_KEYS):
        raise ProphetError(Message("A scoring by formula has “made” and “missed”, and no numbers beside them."))
    return Formula(**{key: str(value) if type(value) in (int, float) else value for key, value in by_key.items()})


@lru_cache(maxsize=1024)
def points_table(scoring: AnyScoring, cards: int) -> PointsTable:
    """Raises ProphetError, with the bid, if a formula gives no whole number somewhere."""
    points, counts = spelled_out(scoring).points, range(cards + 1)
    return tuple(tuple(points(bid, tricks, cards) for tricks in counts) for bid in counts)

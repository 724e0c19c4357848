"""What a bid is worth, as numbers. The named scorings are presets of them."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from prophet_qt.engine.message import Message, ProphetError, excerpt

LARGEST_POINTS = 1000


@dataclass(frozen=True)
class Scoring:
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

    def score(self, bid: int, tricks: int, cards: int) -> tuple[int, int]:
        """The bonus for an exact bid, and the points for the tricks or for the miss."""
        if off := abs(bid - tricks):
            return 0, self.miss + self.miss_per_trick * tricks + self.per_off * off + self.per_off_squared * off**2
        if bid == 0:
            bonus = self.bonus if self.zero_bonus is None else self.zero_bonus
            return bonus + self.zero_per_card * cards, 0
        return self.bonus, self.per_trick * tricks + self.per_trick_squared * tricks**2

    def points(self, bid: int, tricks: int, cards: int) -> int:
        return sum(self.score(bid, tricks, cards))


def _as_number(value: Any) -> Any:
    """A whole number in quotes is that number."""
    return int(value) if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,18}\s*", value) else value


SCORING_KEYS = tuple(each.name for each in fields(Scoring))
NAMED_SCORINGS = {
    "classic": Scoring(bonus=10, per_trick=1, miss_per_trick=1),
    "exact": Scoring(bonus=10, per_trick=1),
    "penalty": Scoring(bonus=10, per_trick=1, per_off=-1),
    "squares": Scoring(bonus=10, per_trick_squared=1, per_off_squared=-1),
    "tens": Scoring(bonus=20, per_trick=10, per_off=-10),
}

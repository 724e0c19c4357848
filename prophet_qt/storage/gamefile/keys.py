"""Which keys each level of a saved game has, in each version of the format."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from prophet_qt.engine.rules import RULE_KEYS
from prophet_qt.engine.scoring import FORMULA_KEYS, SCORING_KEYS
from prophet_qt.storage import reading
from prophet_qt.storage.gamefile.saved import Keys

FORMAT, VERSION = "prophet-game", 3
FLAGS = ("aids", "used_undo", "used_hints", "practice")  # always written
MARKS = ("typed_deal", "used_memory")  # written when true
CARDS = ("hands", "turned", "plays")
AVATARS = range(1000)
UNREAD = "unread"  # holds the keys of an older file whose names have a meaning now


class Level(NamedTuple):
    """An older file may hold any other key for a purpose of its own, even one that has a meaning now."""

    first: tuple[str, ...]  # of version 1
    second: tuple[str, ...] = ()
    third: tuple[str, ...] = ()
    harmless: Mapping[str, Callable[[Any], bool]] = {}  # of version 2; in version 1 they are ours if the value fits

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.first, *self.second, *self.third, *self.harmless)

    def since(self, key: str) -> int:
        """The first version in which one of our keys may stand."""
        return 3 if key in self.third else 2 if key in self.second else 1

    def reads(self, key: str, value: Any, version: int) -> bool:
        key = key.lower()
        if version == 1 and key in self.harmless:
            return self.harmless[key](value)
        return key in self.names and self.since(key) <= version

    def split(self, values: Keys, version: int) -> tuple[Keys, Keys]:
        """The keys that are read, in lower case, and the others."""
        others = {key: value for key, value in values.items() if not self.reads(key, value, version)}
        known = {key: value for key, value in values.items() if key not in others}
        return reading.in_any_case(known, self.names), others

    def joined(self, known: Keys, others: Keys) -> Keys:
        """Foreign keys that would now be taken for ours are set aside."""
        aside = {key: value for key, value in others.items() if key.lower() in self.names}
        rest = {key: value for key, value in others.items() if key not in aside}
        if not aside:
            return known | rest
        earlier = rest.pop(UNREAD, {})
        return known | rest | {UNREAD: (earlier if isinstance(earlier, dict) else {UNREAD: earlier}) | aside}


def _is_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(each is None or type(each) is int for each in value)


def is_day(value: Any) -> bool:
    try:
        date.fromisoformat(value.strip())
    except (AttributeError, ValueError):
        return False
    return True


def is_by_round(value: Any) -> bool:
    return isinstance(value, dict) and all(
        number.isdecimal() and len(number) < 3 and int(number) > 0 and isinstance(keys, dict)
        for number, keys in value.items()
    )


TOP = Level(
    first=("format", "version", "kind", "rules", "players", "first_dealer", "rounds", "seed", "started", *FLAGS),
    second=("ended",),
    third=("id", "hinted", "sharing"),
    harmless={"daily": is_day, "undone_rounds": is_by_round}
    | dict.fromkeys(MARKS, lambda value: str(value).strip().lower() in ("true", "false")),
)
RULES = Level(RULE_KEYS)
SCORING = Level(SCORING_KEYS, third=FORMULA_KEYS)
PLAYER = Level(
    first=("name", "level"),
    second=("style", "stand_in", "away", "start"),
    third=("id", "before"),
    harmless={"avatar": lambda value: str(value).strip() in map(str, AVATARS)},
)
PLAYED_ROUND = Level(
    first=(*CARDS, "bids"),
    second=("out", "dealer", "adjust"),
    third=("circle",),
    harmless={"stand_in_moves": _is_numbers},
)
PAD_ROUND = Level(
    first=("bids", "tricks"),
    second=("out", "dealer", "adjust", "void", "trump"),
    third=("circle", "as_played", "reasons"),
    harmless={"counted": _is_numbers},
)

"""The user's preferences, and their form as JSON."""

from dataclasses import dataclass, field, fields
from typing import Any

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.rules import Rules
from prophet_qt.storage import reading
from prophet_qt.storage.formats.house_rules import read_rules

# How people share one screen: a curtain for every move, none where there is only one card to play, or none at all.
SHARINGS = ("curtain", "only_card", "open")
Document = dict[str, Any]
OPTIONS = {
    "sharing": SHARINGS,
    "language": ("system", "en", "de"),
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate", "lagoon", "plum", "bronze"),
    "card_back": ("night", "forest", "frost", "sun"),
    "suits": ("french", "four_colour", "german"),
    "pace": ("leisurely", "normal", "brisk", "instant"),
    "hand_order": ("trumps_right", "trumps_left", "fixed"),
    "separator": ("system", ",", ";"),
    "layout": ("sheet", "long"),
}
_RANGES = {"text_size": range(100, 201)}
# Release 2 wrote under these keys what release 1 could not read.
_WIDER_KEYS = {"rules": "rules_2"}


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    theme: str = "system"
    felt: str = "green"
    card_back: str = "night"
    suits: str = "french"
    text_size: int = 100  # per cent
    large_indices: bool = False
    pace: str = "normal"
    hand_order: str = "trumps_right"
    high_first: bool = False
    confirm_tricks: bool = False
    play_forced: bool = True
    sound: bool = True
    remarks: bool = True  # of the computer players
    tutor: bool = False
    card_memory: bool = False
    tips: bool = True  # for whoever has not chosen
    separator: str = "system"
    layout: str = "sheet"
    rules: Rules = field(default_factory=Rules)
    pad_rules: Rules | None = None  # None follows `rules`
    short_game: bool = False  # the length last chosen
    aids: bool = True
    shared_aids: bool = False  # the same, for pass-and-play
    sharing: str = "curtain"  # as last set up
    geometry: str = ""  # in Qt's own encoding
    show_sheet: bool = True
    sheet_width: int = 0  # 0 fits it to the number of players


_DEFAULTS = {each.name: getattr(Settings(), each.name) for each in fields(Settings)}
KEYS = (*_DEFAULTS, *_WIDER_KEYS.values())


def read(document: Document) -> Settings:
    # Both keys stand only if release 1 has written its own since.
    given = {key: document[wider] for key, wider in _WIDER_KEYS.items() if wider in document} | document
    return Settings(**{key: read_value(key, given[key]) for key in _DEFAULTS if key in given})


def read_value(key: str, value: Any) -> Any:
    key = key.removesuffix("_2")
    if key == "pad_rules" and value is None:
        return None
    if key in ("rules", "pad_rules"):
        return read_rules(value)
    if key in _RANGES:
        return reading.number_in(value, key, _RANGES[key])
    if isinstance(_DEFAULTS[key], bool):
        return reading.flag(value, key)
    if isinstance(_DEFAULTS[key], int):
        return min(max(reading.number(value, key), 0), 10_000)
    if key not in OPTIONS:
        return _printable(value, key)
    if (option := reading.text(value, key).lower()) in OPTIONS[key]:
        return option
    raise ProphetError(Message("The setting {key} cannot be {value}.", key=key, value=excerpt(value)))


def completed(document: Document, earlier: Document) -> Document:
    """With the settings that only `earlier` has."""
    given = {key.removesuffix("_2") for key in document}
    return {key: value for key, value in earlier.items() if key.removesuffix("_2") not in given} | document


def put(document: Document, key: str, value: Any) -> None:
    document.pop(_WIDER_KEYS.get(key, ""), None)
    document[key] = value.as_mapping() if isinstance(value, Rules) else value


def _printable(value: Any, key: str) -> str:
    if "\0" in (text := reading.text(value, key)):
        raise ProphetError(Message("The setting {key} cannot be {value}.", key=key, value=excerpt(value)))
    return text

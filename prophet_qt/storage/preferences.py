"""The user's preferences, and their form as JSON."""

from dataclasses import dataclass, field, fields
from typing import Any

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import PAD_SEATS, SEATS, Rules
from prophet_qt.storage import reading
from prophet_qt.storage.gamefile.lineup import read_players, read_rules, write_players
from prophet_qt.storage.people import Family, Person, read_family, write_family

Document = dict[str, Any]
OPTIONS = {
    "language": ("system", "en", "de"),
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "suits": ("french", "four_colour", "german"),
    "pace": ("leisurely", "normal", "brisk", "instant"),
    "hand_order": ("trumps_right", "trumps_left", "fixed"),
    "separator": ("system", ",", ";"),
    "layout": ("sheet", "long"),
}
TABLES = {"players": SEATS, "together_players": SEATS, "pad_players": PAD_SEATS}
_RANGES = {"text_size": range(100, 201)}
# Release 2 wrote under these keys what release 1 could not read.
_WIDER_KEYS = {"rules": "rules_2", "pad_players": "pad_players_2"}


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    theme: str = "system"
    felt: str = "green"
    suits: str = "french"
    text_size: int = 100  # per cent
    large_indices: bool = False
    pace: str = "normal"
    hand_order: str = "trumps_right"
    high_first: bool = False
    confirm_tricks: bool = False
    play_forced: bool = True
    sound: bool = True
    tutor: bool = False
    card_memory: bool = False
    tips: bool = True  # for somebody new; each Person has their own
    tips_seen: tuple[str, ...] = ()  # by everybody, before each Person had their own
    separator: str = "system"
    layout: str = "sheet"
    players: tuple[Player, ...] = ()
    together_players: tuple[Player, ...] = ()  # when several people play
    pad_players: tuple[Player, ...] = ()
    rules: Rules = field(default_factory=Rules)
    pad_rules: Rules | None = None  # None follows `rules`
    named_rules: tuple[tuple[str, Rules], ...] = ()
    short_game: bool = False  # the length last chosen
    lesson: int = 0  # the course opens with this one, counted from 0
    aids: bool = True
    shared_aids: bool = False  # the same, for pass-and-play
    geometry: str = ""  # in Qt's own encoding
    show_sheet: bool = True
    sheet_width: int = 0  # 0 fits it to the number of players
    current: str = ""  # the game to carry on at the next start
    elsewhere: tuple[str, ...] = ()  # games saved outside the app's folder
    people: Family = field(default_factory=Family)  # changed through the SettingsStore's methods
    history_sorted: bool = False  # the people of the history are among `people`


_DEFAULTS = {each.name: getattr(Settings(), each.name) for each in fields(Settings)}
KEYS = (*_DEFAULTS, *_WIDER_KEYS.values())


def read(document: Document) -> Settings:
    # Both keys stand only if release 1 has written its own since.
    given = {key: document[wider] for key, wider in _WIDER_KEYS.items() if wider in document} | document
    values = {key: read_value(key, given[key]) for key in _DEFAULTS if key in given}
    if "people" not in values:
        tips, seen = values.get("tips", True), values.get("tips_seen", ())
        players = (*values.get("players", ()), *values.get("pad_players", ()))
        people = (Person(each.name, tips=tips, tips_seen=seen) for each in players if each.is_person)
        values["people"] = Family().with_newcomers(people)
    return Settings(**values)


def read_value(key: str, value: Any) -> Any:
    key = key.removesuffix("_2")
    if key in TABLES:
        return _read_table(key, value, TABLES[key])
    if key == "pad_rules" and value is None:
        return None
    if key in ("rules", "pad_rules"):
        return read_rules(value)
    if key == "named_rules":
        entries = map(reading.in_lower_case, reading.objects(value, key))
        return tuple((_printable(each.get("name"), "name"), read_rules(each.get("rules"))) for each in entries)
    if key == "people":
        return read_family(value)
    if key in _RANGES:
        return reading.number_in(value, key, _RANGES[key])
    if isinstance(_DEFAULTS[key], bool):
        return reading.flag(value, key)
    if isinstance(_DEFAULTS[key], int):
        return min(max(reading.number(value, key), 0), 10_000)
    if isinstance(_DEFAULTS[key], tuple):
        return tuple(_printable(each, key) for each in reading.items(value, key))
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
    if key in _WIDER_KEYS:
        document.pop(_WIDER_KEYS[key], None)
    if key in TABLES:
        document[key] = write_players(value)
    elif key in ("rules", "pad_rules"):
        document[key] = value and value.as_mapping()
    elif key == "named_rules":
        document[key] = [{"name": name, "rules": rules.as_mapping()} for name, rules in value]
    elif key == "people":
        document[key] = write_family(value)
    else:
        document[key] = list(value) if isinstance(value, tuple) else value


def _read_table(key: str, value: Any, seats: range) -> tuple[Player, ...]:
    players = read_players(value)
    if players and len(players) not in seats:
        raise ProphetError(
            Message(
                "The setting {key} lists 2 to {most} players, not {found}.",
                key=key,
                most=max(seats),
                found=len(players),
            )
        )
    return players


def _printable(value: Any, key: str) -> str:
    if "\0" in (text := reading.text(value, key)):
        raise ProphetError(Message("The setting {key} cannot be {value}.", key=key, value=excerpt(value)))
    return text

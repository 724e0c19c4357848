"""The user's preferences, in one JSON file."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.storage import folders, gamefile, reading
from prophet_qt.storage.writing import WriteError, locked, write_atomically

FORMAT, VERSION = "prophet-settings", 1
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


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    theme: str = "system"
    felt: str = "green"
    suits: str = "french"
    pace: str = "normal"
    hand_order: str = "trumps_right"
    high_first: bool = False
    confirm_tricks: bool = False
    play_forced: bool = False
    sound: bool = True
    tutor: bool = False
    card_memory: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    separator: str = "system"
    layout: str = "sheet"
    players: tuple[Player, ...] = ()
    pad_players: tuple[Player, ...] = ()
    rules: Rules = field(default_factory=Rules)
    aids: bool = True
    shared_aids: bool = False  # the same, for pass-and-play
    geometry: str = ""  # in Qt's own encoding
    show_sheet: bool = True
    sheet_width: int = 0  # 0 fits it to the number of players
    current: str = ""  # the game to carry on at the next start
    elsewhere: tuple[str, ...] = ()  # games saved outside the app's folder


_DEFAULTS = {each.name: getattr(Settings(), each.name) for each in fields(Settings)}


def _read_value(key: str, value: Any) -> Any:
    if key in ("players", "pad_players"):
        players = gamefile.read_players(value)
        if players:
            Rules().check_seats(len(players))
        return players
    if key == "rules":
        return gamefile.read_rules(value)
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


def _printable(value: Any, key: str) -> str:
    if "\0" in (text := reading.text(value, key)):
        raise ProphetError(Message("The setting {key} cannot be {value}.", key=key, value=excerpt(value)))
    return text


def _write_value(value: Any) -> Any:
    if isinstance(value, tuple) and value and isinstance(value[0], Player):
        return gamefile.write_players(value)
    return value.as_mapping() if isinstance(value, Rules) else value


class SettingsStore:
    """Writes only what was changed here, so that two copies of the app keep each other's changes."""

    def __init__(self) -> None:
        self.path: Path = folders.config() / "settings.json"
        self.problems: list[Message] = []  # for the user; whoever shows them empties the list
        self._unsaved: dict[str, Any] = {}
        self._failing = False
        self.values = Settings()
        try:
            document, damaged = self._read()
        except ProphetError as error:
            self.problems.append(error.message)
            self._failing = True
            return
        self.values = Settings(**{key: _read_value(key, document[key]) for key in _DEFAULTS if key in document})
        if damaged:
            with suppress(WriteError):
                self._write(document)

    def update(self, **changes: Any) -> None:
        self._unsaved |= {key: value for key, value in changes.items() if value != getattr(self.values, key)}
        self.values = replace(self.values, **changes)
        if not self._unsaved:
            return
        try:
            with locked(self.path.parent):
                self._write(self._read()[0] | {key: _write_value(v) for key, v in self._unsaved.items()})
        except ProphetError as error:
            if not self._failing:
                self.problems.append(error.message)
            self._failing = True
        else:
            self._unsaved, self._failing = {}, False

    def _write(self, document: dict[str, Any]) -> None:
        text = json.dumps({"format": FORMAT, "version": VERSION} | document, indent=1, ensure_ascii=False)
        write_atomically(self.path, (text + "\n").encode(errors="backslashreplace"))

    def _read(self) -> tuple[dict[str, Any], bool]:
        """What can be used of the file, and whether it was damaged and set aside."""
        document: dict[str, Any] = {}
        if not self.path.exists():
            return document, False
        try:
            with reading.within(str(self.path)):
                document = reading.check_format(reading.parse(reading.read_bytes(self.path)), FORMAT, VERSION)
                _drop_bad_values(document)
        except (reading.NewerVersionError, reading.UnreadableError):
            raise
        except ProphetError as error:
            notice = folders.set_aside(self.path, error)
            if self.path.exists():  # it could not be moved, so it must not be overwritten
                raise
            self.problems.append(notice)
            return document, True
        return document, False


def _drop_bad_values(document: dict[str, Any]) -> None:
    """Keep the good values, then raise the first error."""
    errors = []
    for key in [key for key in document if key in _DEFAULTS]:
        try:
            _read_value(key, document[key])
        except ProphetError as error:
            errors.append(error)
            del document[key]
    if errors:
        raise errors[0]

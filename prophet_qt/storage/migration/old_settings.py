"""What `settings.json` held besides preferences: people, saved rules, the course, tables and games in play."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.storage import folders, reading
from prophet_qt.storage.book import Book, company, people, progress, saved_rules
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.formats.house_rules import read_rules
from prophet_qt.storage.gamefile.keys import AVATARS
from prophet_qt.storage.gamefile.lineup import read_players
from prophet_qt.storage.migration.skipping import Skipped

_Value = TypeVar("_Value")
_Entry = dict[str, Any]
_TABLES: dict[str, company.Kind] = {"players": "alone", "together_players": "together", "pad_players": "pad"}
_LESSONS = 10


class OldSettings:
    def __init__(self, skipped: Skipped) -> None:
        self._path, self._skipped = folders.config() / "settings.json", skipped
        self._document: _Entry = {}
        with suppress(ProphetError):
            self._document = _parse(self._path.with_name("settings-last-good.json"))
        with skipped.if_bad(self._path):
            if reading.is_there(self._path):
                ours = _parse(self._path)
                self._document = {"people": self._document.get("people")} | ours  # release 1 knows none
        self._document = {"pad_players": self._document.get("pad_players_2")} | self._document
        self._tips_seen = self._texts(self._document, "tips_seen")
        self.current = self._value(self._document, "current", _read_path)
        self.elsewhere = self._each(self._document, "elsewhere", _read_path)
        self._tables = {kind: self._each(self._document, key, _read_player) for key, kind in _TABLES.items()}

    def move_people(self, book: Book) -> None:
        for entry in self._each(self._document, "people", _read_entry):
            with self._skipped.if_bad(self._path):
                person = self._person(entry)
                person = people.named(book, person.name) or people.add(book, person)
                for name, until in self._each(entry, "former", _read_former_name):
                    people.add_former_name(book, person.id, name, until)

    def newcomer(self, book: Book, name: str) -> Person:
        """In release 1 the tips that had been seen were everybody's."""
        return people.add(book, Person(name, people.free_avatar(book), tips_seen=self._tips_seen))

    def move_the_rest(self, book: Book) -> None:
        for kind, players in self._tables.items():
            for player in players:
                if player.is_person and not people.named(book, player.name):
                    self.newcomer(book, player.name)
            if len(players) > 1:
                company.keep(book, kind, players)
        self._move_lessons(book)
        ours = saved_rules.by_name(book)
        for entry in self._each(self._document, "named_rules", _read_entry):
            with self._skipped.if_bad(self._path):
                if (name := _read_name(entry.get("name"))) not in ours:
                    saved_rules.put(book, name, read_rules(entry.get("rules")))

    def _move_lessons(self, book: Book) -> None:
        """Release 2 had one learner, and noted their next lesson, counted from 0. So it wrote 0 only after the last."""
        if (coming := self._value(self._document, "lesson", reading.number)) is not None:
            name = "Ich" if self._document.get("language") == "de" else "Me"
            learner = company.usual_person(book) or people.named(book, name) or self.newcomer(book, name)
            for index in range(min(coming or _LESSONS, _LESSONS)):
                progress.note(book, learner.id, f"lesson {index + 1}")

    def _person(self, entry: _Entry) -> Person:
        return Person(
            reading.text(entry.get("name"), "name"),
            avatar=self._value(entry, "avatar", lambda value, key: reading.number_in(value, key, AVATARS)),
            tips=self._value(entry, "tips", reading.flag),
            tips_seen=self._texts(entry, "tips_seen"),
            hints=self._value(entry, "hints", reading.flag),
        )

    def _value(self, entry: _Entry, key: str, read: Callable[[Any, str], _Value]) -> _Value | None:
        with self._skipped.if_bad(self._path):
            if entry.get(key) is not None:
                return read(entry[key], key)
        return None

    def _each(self, entry: _Entry, key: str, read: Callable[[Any, str], _Value | None]) -> list[_Value]:
        values = (self._value({key: each}, key, read) for each in self._value(entry, key, reading.items) or ())
        return [each for each in values if each is not None]

    def _texts(self, entry: _Entry, key: str) -> tuple[str, ...]:
        return tuple(self._each(entry, key, reading.text))


def _parse(path: Path) -> _Entry:
    document = reading.check_format(reading.parse(reading.read_bytes(path)), "prophet-settings", 1)
    return {key.lower(): value for key, value in document.items()}


def _read_entry(value: Any, key: str) -> _Entry:
    return reading.in_lower_case(reading.mapping(value, key))


def _read_name(value: Any) -> str:
    """Half a character could not be stored."""
    return reading.text(value, "name").encode(errors="replace").decode()


def _read_former_name(value: Any, key: str) -> tuple[str, str]:
    entry = _read_entry(value, key)
    return _read_name(entry.get("name")), reading.moment(entry.get("until"), "until")


def _read_player(value: Any, key: str) -> Player:
    return replace(read_players([_read_entry(value, key) | {"id": None}])[0], away=False)


def _read_path(value: Any, key: str) -> Path | None:
    text = reading.text(value, key)
    return Path(text) if text and "\0" not in text else None

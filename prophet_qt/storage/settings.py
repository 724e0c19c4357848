"""The preferences and the people, in memory at once and on disk a moment later."""

import logging
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player, name_key
from prophet_qt.storage import folders, preferences
from prophet_qt.storage.gamefile import now
from prophet_qt.storage.opening import open_book
from prophet_qt.storage.people import Family, Person
from prophet_qt.storage.preferences import OPTIONS, Document, Settings
from prophet_qt.storage.settingsfile import SettingsFile, StuckError, misspellings

__all__ = ["OPTIONS", "Person", "Settings", "SettingsStore"]

_Edit = Callable[[Family], Family]
_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prophet-settings")  # Python waits for it at exit


class SettingsStore:
    """Any thread may call it, and none waits for the disk. Only what was changed here is written."""

    def __init__(self) -> None:
        self.flush()
        self.path: Path = folders.config() / "settings.json"
        self.problems: list[Message] = []  # for the user; whoever shows them empties the list
        self.book = open_book(self.problems)
        self._file = SettingsFile(self.path, self.problems.append)
        self._lock = threading.RLock()
        self._unsaved: dict[str, Any] = {}
        self._unsaved_edits: list[_Edit] = []
        self._queued = self._failing = False
        try:
            document = self._file.read()
        except ProphetError as error:
            document = error.usable if isinstance(error, StuckError) else {}
            self._fail(error)
        else:
            self.problems += misspellings(document)
            if document:
                _writer.submit(self._file.keep_copy, document)
        self.values = preferences.read(document)

    @staticmethod
    def flush() -> None:
        """Wait until every change so far has been handed to the disk."""
        _writer.submit(lambda: None).result()

    def update(self, **changes: Any) -> None:
        with self._lock:
            self._unsaved |= {key: value for key, value in changes.items() if value != getattr(self.values, key)}
            self.values = replace(self.values, **changes)
            self._save_soon()

    def people(self) -> tuple[Person, ...]:
        """In the order of the alphabet."""
        return tuple(sorted(self.values.people.people, key=lambda person: person.key))

    def person(self, name: str, when: str | None = None) -> Person:
        """Who goes by this name, or did in a game begun at `when`. A stranger has the defaults."""
        return self.values.people.find(name, when) or Person(name, tips=self.values.tips)

    def update_person(self, name: str, **changes: Any) -> None:
        """A stranger becomes known."""
        person = self.person(name)

        def edit(family: Family) -> Family:
            family = family.with_newcomers([person])
            return family.with_person(replace(family.named(person.name) or person, **changes))

        self._edit(edit)

    def meet(self, players: Iterable[Player], when: str | None = None) -> None:
        """The people among the players of a game begun at `when`, or now, become known."""
        family = self.values.people
        strangers = [
            Person(each.name, avatar=each.avatar, tips=self.values.tips)
            for each in players
            if each.is_person and not (family.named(each.name) if when is None else family.find(each.name, when))
        ]
        self.add_people(strangers)

    def add_people(self, people: list[Person]) -> None:
        """Those who are known already stay as they are."""
        self._edit(lambda family: family.with_newcomers(people))

    def rename_person(self, old: str, new: str) -> None:
        """Raises ProphetError if the name is taken, or is no name."""
        moment = now()
        self._edit(lambda family: family.renamed(old, new, moment))
        self._reseat(old, new)

    def merge_people(self, name: str, into: str) -> None:
        moment = now()
        self._edit(lambda family: family.merged(name, into, moment))
        self._reseat(name, into)

    def forget_person(self, name: str) -> None:
        self._edit(lambda family: family.without(name))

    def _reseat(self, old: str, new: str) -> None:
        """The tables that the next game starts from get the new name, unless that would seat it twice."""
        person = self.person(new)
        for setting in preferences.TABLES:
            players: tuple[Player, ...] = getattr(self.values, setting)
            renamed = [
                replace(each, name=person.name) if each.is_person and name_key(each.name) == name_key(old) else each
                for each in players
            ]
            once = tuple({name_key(each.name): each for each in renamed}.values())
            self.update(**{setting: once if len(once) > 1 else ()})

    def _edit(self, edit: _Edit) -> None:
        with self._lock:
            family = edit(self.values.people)
            if family != self.values.people:
                self.values = replace(self.values, people=family)
                self._unsaved_edits.append(edit)
                self._save_soon()

    def _save_soon(self) -> None:
        if (self._unsaved or self._unsaved_edits) and not self._queued:
            self._queued = True
            _writer.submit(self._save)

    def _save(self) -> None:
        with self._lock:
            changes, edits = self._unsaved, self._unsaved_edits
            self._unsaved, self._unsaved_edits, self._queued = {}, [], False
        try:
            self._file.change(lambda document: _apply(document, changes, edits))
        except ProphetError as error:
            with self._lock:
                self._unsaved, self._unsaved_edits = changes | self._unsaved, edits + self._unsaved_edits
            self._fail(error)
        except Exception:  # nobody waits for this thread, so it would go unseen
            logging.getLogger(__name__).exception("The settings could not be saved")
        else:
            self._failing = False

    def _fail(self, error: ProphetError) -> None:
        if not self._failing:
            self.problems.append(error.message)
        self._failing = True


def _apply(document: Document, changes: dict[str, Any], edits: list[_Edit]) -> None:
    family = preferences.read(document).people
    for edit in edits:
        with suppress(ProphetError):  # another copy of the app has changed that person meanwhile
            family = edit(family)
    for key, value in ({"people": family} | changes).items():
        preferences.put(document, key, value)

"""The preferences, in memory at once and on disk a moment later."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, preferences
from prophet_qt.storage.opening import open_book
from prophet_qt.storage.preferences import OPTIONS, Document, Settings
from prophet_qt.storage.settingsfile import SettingsFile, StuckError, misspellings

__all__ = ["OPTIONS", "Settings", "SettingsStore"]

_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prophet-settings")  # Python waits for it at exit


class SettingsStore:
    """Any thread may call it, and none waits for the disk. Only what was changed here is written.

    It also hands the book to whoever has the settings.
    """

    def __init__(self, progress: Callable[[int, int], object] = lambda done, total: None) -> None:
        """`progress` is for the games of an earlier release, which move in now."""
        self.flush()
        self.path: Path = folders.config() / "settings.json"
        self.problems: list[Message] = []  # for the user; whoever shows them empties the list
        self.book = open_book(self.problems, progress)
        self._file = SettingsFile(self.path, self.problems.append)
        self._lock = threading.RLock()
        self._unsaved: dict[str, Any] = {}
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

    @contextmanager
    def noting_refusals(self) -> Iterator[None]:
        """For a change to the book that must not hold up the game."""
        try:
            yield
        except ProphetError as error:
            self._fail(error)

    def _save_soon(self) -> None:
        if self._unsaved and not self._queued:
            self._queued = True
            _writer.submit(self._save)

    def _save(self) -> None:
        with self._lock:
            changes, self._unsaved, self._queued = self._unsaved, {}, False
        try:
            self._file.change(lambda document: _apply(document, changes))
        except ProphetError as error:
            with self._lock:
                self._unsaved = changes | self._unsaved
            self._fail(error)
        except Exception:  # nobody waits for this thread, so it would go unseen
            logging.getLogger(__name__).exception("The settings could not be saved")
        else:
            self._failing = False

    def _fail(self, error: ProphetError) -> None:
        if not self._failing:
            self.problems.append(error.message)
        self._failing = True


def _apply(document: Document, changes: dict[str, Any]) -> None:
    for key, value in changes.items():
        preferences.put(document, key, value)

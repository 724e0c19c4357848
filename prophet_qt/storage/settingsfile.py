"""The settings on disk, with the last good copy beside them."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.storage import folders, preferences, reading
from prophet_qt.storage.locks import locked
from prophet_qt.storage.preferences import Document
from prophet_qt.storage.writing import WriteError, write_atomically, writing

FORMAT, VERSION = "prophet-settings", 1
_NOW_IN_THE_BOOK = ("people", "players", "together_players", "pad_players", "pad_players_2", "named_rules", "tips_seen")


class SettingsFile:
    def __init__(self, path: Path, tell: Callable[[Message], object]) -> None:
        self.path, self._tell = path, tell
        self._last_good = path.with_name("settings-last-good.json")

    def read(self) -> Document:
        """A damaged file is set aside; it or a missing one is mended from the last good copy.

        Raises ProphetError if it must be left alone.
        """
        document: Document = {}
        if not self.path.exists():
            return self._bring_back()
        try:
            with reading.within(str(self.path)):
                document = _parse(self.path)
                if errors := _drop_bad_values(document):
                    raise errors[0]
        except (reading.NewerVersionError, reading.UnreadableError):
            raise
        except ProphetError as error:
            return self._mend(document, error)
        return document

    def change(self, edit: Callable[[Document], object]) -> None:
        """Edit the file as it is now, so that two copies of the app keep each other's changes."""
        with writing(self.path), locked(self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            document = self.read()
            edit(document)
            self._write(document)

    def keep_copy(self, document: Document) -> None:
        with suppress(ProphetError):
            if _parse(self._last_good) == document:
                return
        with suppress(WriteError):
            write_atomically(self._last_good, _encode(document))

    def _write(self, document: Document) -> None:
        write_atomically(self.path, _encode(document))
        self.keep_copy(document)

    def _bring_back(self) -> Document:
        if earlier := self._earlier():
            with suppress(WriteError):
                self._write(earlier)
                self._tell(Message("{path} was missing. The last good settings are back.", path=str(self.path)))
        return earlier

    def _earlier(self) -> Document:
        earlier: Document = {}
        with suppress(ProphetError):
            earlier = _parse(self._last_good)
            _drop_bad_values(earlier)
        return earlier

    def _mend(self, readable: Document, error: ProphetError) -> Document:
        notice = folders.set_aside(self.path, error)
        if earlier := self._earlier():
            notice = Message("{cause} What could not be read is taken from the last good settings.", cause=notice)
        document = preferences.completed(readable, earlier)
        if self.path.exists():
            raise StuckError(notice, document)
        self._tell(notice)
        with suppress(WriteError):
            self._write(document)
        return document


class StuckError(ProphetError):
    """The damaged file could not be moved, so it must not be overwritten."""

    def __init__(self, message: Message, usable: Document) -> None:
        super().__init__(message)
        self.usable = usable


def misspellings(document: Document) -> list[Message]:
    """Other unknown keys are most likely a later release's, and are kept without a word."""
    strays = [key for key in document if key.lower() not in (*preferences.KEYS, *_NOW_IN_THE_BOOK)]
    return [
        Message(
            "The settings have the unknown key {key}. Did you mean {meant}?", key=excerpt(key), meant=excerpt(meant)
        )
        for key in strays[:50]
        if (meant := reading.likely_spelling(key, preferences.KEYS))
    ]


def _parse(path: Path) -> Document:
    data = reading.read_bytes(path)
    is_as_we_write_it = data.startswith(b'{\n "') and data.isascii()  # the start then does without the decoder
    found = reading.parse_text(data.decode()) if is_as_we_write_it else reading.parse(data)
    document = reading.check_format(found, FORMAT, VERSION)
    del document["format"], document["version"]
    return reading.in_any_case(document, preferences.KEYS)


def _encode(document: Document) -> bytes:
    document = {"format": FORMAT, "version": VERSION} | document
    for text in (json.dumps(document, indent=1, ensure_ascii=False), json.dumps(document, separators=(",", ":"))):
        if len(data := (text + "\n").encode(errors="backslashreplace")) <= reading.LARGEST_FILE:
            return data
    raise WriteError(Message("The settings are not saved: they would exceed the limit of 1 MB."))


def _drop_bad_values(document: Document) -> list[ProphetError]:
    errors = []
    for key in [key for key in document if key in preferences.KEYS]:
        try:
            preferences.read_value(key, document[key])
        except ProphetError as error:
            errors.append(error)
            del document[key]
    return errors

"""A folder of small versioned JSON files, one for each record, so that two copies of the app never undo each other."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, reading
from prophet_qt.storage.locks import patiently
from prophet_qt.storage.reading import NewerVersionError, UnreadableError
from prophet_qt.storage.writing import write_atomically, writing

_Record = TypeVar("_Record")
Document = dict[str, Any]
VERSION = 1


@dataclass(frozen=True)
class Shelf(Generic[_Record]):
    """A damaged file is set aside. What the user should hear of is added to `problems`."""

    folder_name: str
    format: str
    read: Callable[[Document], _Record]
    write: Callable[[_Record], Document]

    @property
    def folder(self) -> Path:
        return folders.data() / "study" / self.folder_name

    def path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def keys(self) -> list[str]:
        """In reverse order of the alphabet, which is the newest first for keys that begin with a date."""
        return sorted((path.stem for path in self.folder.glob("*.json")), reverse=True)

    def get(self, key: str, problems: list[Message]) -> _Record | None:
        """Raises ProphetError for a file that may be in order but cannot be used, so that nobody overwrites it."""
        path = self.path(key)
        if not path.exists():
            return None
        try:
            with reading.within(str(path)):
                document = reading.check_format(reading.parse(reading.read_bytes(path)), self.format, VERSION)
                return self.read(reading.in_lower_case(document))
        except (NewerVersionError, UnreadableError):
            raise
        except ProphetError as error:
            problems.append(folders.set_aside(path, error))
            return None

    def items(self, problems: list[Message], prefix: str = "") -> Iterator[tuple[str, _Record]]:
        """All that can be used, in the order of `keys`."""
        for key in filter(lambda key: key.startswith(prefix), self.keys()):
            try:
                record = self.get(key, problems)
            except ProphetError as error:
                problems.append(error.message)
            else:
                if record is not None:
                    yield key, record

    def put(self, key: str, record: _Record) -> None:
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        document = {"format": self.format, "version": VERSION} | self.write(record)
        write_atomically(self.path(key), (json.dumps(document, ensure_ascii=False) + "\n").encode())

    def remove(self, key: str) -> None:
        with writing(self.path(key)):
            patiently(lambda: self.path(key).unlink(missing_ok=True))

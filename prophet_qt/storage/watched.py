"""A file together with what we last saw in it, so that nobody else's work is overwritten."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from prophet_qt.engine.message import Message
from prophet_qt.storage.locks import patiently
from prophet_qt.storage.writing import WriteError, write_atomically, writing


class Found(Enum):
    SAME = auto()
    CHANGED = auto()
    GONE = auto()


@dataclass
class WatchedFile:
    path: Path
    content: bytes = b""

    def inspect(self) -> Found:
        """Raises WriteError if it cannot be read just now, which says nothing about its content."""
        with writing(self.path):
            try:
                content = patiently(self._read)
            except (FileNotFoundError, NotADirectoryError):
                return Found.GONE
        return Found.SAME if content == self.content else Found.CHANGED

    def write(self, content: bytes) -> None:
        write_atomically(self.path, content)
        self.content = content

    def move(self, target: Path) -> None:
        with writing(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            self.path = patiently(lambda: self.path.replace(target))

    def discard(self) -> None:
        """Remove it, unless somebody else has written to it."""
        with suppress(WriteError, OSError):
            if self.inspect() is Found.SAME:
                patiently(self.path.unlink)

    def conflict(self) -> Message:
        return Message("{path} was changed by another window or program, and stays as it is.", path=str(self.path))

    def _read(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(len(self.content) + 1)

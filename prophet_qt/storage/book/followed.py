"""The user's file that follows a game, with what we last saw in it, so that nobody else's work is overwritten."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.book import games
from prophet_qt.storage.book.database import Book
from prophet_qt.storage.locks import patiently
from prophet_qt.storage.reading import LARGEST_FILE
from prophet_qt.storage.writing import WriteError, write_atomically, writing


class ChangedFileError(ProphetError):
    """Somebody else has written to the file."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass
class FollowedFile:
    path: Path
    digests: set[str] = field(default_factory=set)  # of what it holds, unless somebody else has changed it
    behind: bool = False  # it lacks the latest moves

    def is_unchanged(self) -> bool:
        """Raises WriteError if it is missing or cannot be read just now, which says nothing about its content."""
        with writing(self.path):
            try:
                return digest(patiently(self._read)) in self.digests
            except (FileNotFoundError, NotADirectoryError):
                raise WriteError(Message("{path} is no longer there.", path=str(self.path))) from None

    def catch_up(self, content: bytes) -> None:
        """Raises WriteError or ChangedFileError."""
        if not self.is_unchanged():
            raise ChangedFileError(
                Message("{path} was changed by another window or program, and stays as it is.", path=str(self.path))
            )
        if self.behind:
            self.write(content)

    def write(self, content: bytes) -> None:
        write_atomically(self.path, content)
        self.digests, self.behind = {digest(content)}, False

    def _read(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)


def real(path: Path) -> Path:
    """One name for a file, by whichever links it is reached."""
    return Path(os.path.realpath(path))


def game_at(book: Book, path: Path) -> str | None:
    game_id: str | None = book.value("SELECT game FROM local_files WHERE path = ?", _as_text(path))
    return game_id


def of(book: Book, game_id: str) -> FollowedFile | None:
    """It may also hold the game as the book has it: a kill can come between writing it and noting that."""
    with book.reading():
        rows = book.rows("SELECT path, digests, behind FROM local_files WHERE game = ?", game_id)
        if not rows:
            return None
        path, digests, behind = rows[0]
        latest = {digest((games.stored(book, game_id) or "").encode())} if behind else set()
    return FollowedFile(Path(json.loads(path)), {*digests.split(), *latest}, bool(behind))


def put(book: Book, game_id: str, file: FollowedFile) -> None:
    """A game has one file, and a file has one game."""
    with book.transaction():
        book.run("DELETE FROM local_files WHERE game = ? OR path = ?", game_id, _as_text(file.path))
        state = {"digests": " ".join(file.digests), "behind": file.behind}
        book.put("local_files", {"game": game_id, "path": _as_text(file.path)} | state)


def drop(book: Book, game_id: str, path: Path) -> None:
    book.run("DELETE FROM local_files WHERE game = ? AND path = ?", game_id, _as_text(path))


def _as_text(path: Path) -> str:
    return json.dumps(str(real(path)))

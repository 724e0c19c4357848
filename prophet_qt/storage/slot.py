"""The file that a game in progress is saved to after every move."""

from contextlib import suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, gamefile, history, reading
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.writing import WriteError, locked, write_atomically


class Slot:
    """Never overwrites what somebody else wrote: if the file has changed, the game goes on in a new one."""

    def __init__(self, path: Path | None = None, content: bytes = b"") -> None:
        self.path = path
        self._content = content  # what we last read or wrote
        self._history_copy: Slot | None = None

    @classmethod
    def open(cls, path: Path) -> tuple["Slot", SavedGame]:
        with reading.within(str(path)):
            content = reading.read_bytes(path)
            return cls(path.absolute(), content), gamefile.decode(content)

    @property
    def is_ours(self) -> bool:
        """Whether the file is in the app's own folders, not one that the user chose."""
        return self.path is None or self.path.parent in (folders.unfinished(), folders.history())

    def awaits_archiving(self, saved: SavedGame) -> bool:
        """Whether the app was stopped between a game's last move and its move to the history."""
        return saved.game.finished and self.path is not None and self.path.parent == folders.unfinished()

    def save(self, saved: SavedGame) -> Message | None:
        """Raises WriteError. Returns a notice if the game had to move to another file."""
        if self.is_ours:
            with locked(folders.data()):
                return self._save_ours(saved)
        if saved.game.finished:
            self._history_copy = self._history_copy or Slot(history.find(self._content), self._content)
            self._history_copy.save(saved)
        try:
            with locked(folders.data()):
                if self.path and not self._changed_elsewhere():
                    self._write(self.path, saved)
                    return None
            cause = self._conflict()
        except WriteError as error:
            cause = error.message
        rescue = (self._history_copy if saved.game.finished else None) or Slot()
        rescue.save(saved)
        self.path, self._content = rescue.path, rescue._content
        return _moved(cause, self.path)

    def save_as(self, path: Path, saved: SavedGame) -> None:
        """From now on save to `path`. An unfinished game leaves the app's own folder, so it is listed once."""
        left = self.path if self.is_ours and not self._changed_elsewhere() else None
        if saved.game.finished and left:
            self._history_copy = Slot(left, self._content)
        self._write(path.absolute(), saved)
        if left and left != self.path and left.parent == folders.unfinished():
            with suppress(OSError):
                left.unlink()

    def _save_ours(self, saved: SavedGame) -> Message | None:
        conflict = self._conflict() if self._changed_elsewhere() else None
        path = self.path if self.path and not conflict else _new_path(folders.unfinished())
        path.parent.mkdir(parents=True, exist_ok=True)
        self._write(path, saved)
        if saved.game.finished:
            if path.parent != folders.history():
                folders.history().mkdir(exist_ok=True)
                path = self.path = path.replace(_new_path(folders.history()))
            history.note(path, saved)
        return conflict and _moved(conflict, self.path)

    def _write(self, path: Path, saved: SavedGame) -> None:
        content = gamefile.encode(saved)
        write_atomically(path, content)
        self.path, self._content = path, content

    def _changed_elsewhere(self) -> bool:
        try:
            return bool(self.path and self.path.exists() and reading.read_bytes(self.path) != self._content)
        except ProphetError:
            return True

    def _conflict(self) -> Message:
        return Message("{path} was changed by another window or program, and stays as it is.", path=str(self.path))


def _new_path(folder: Path) -> Path:
    return folder / (folders.fresh_name() + gamefile.SUFFIX)


def _moved(cause: Message, path: Path | None) -> Message:
    return Message("{cause} This game is now saved as {path}.", cause=cause, path=str(path))

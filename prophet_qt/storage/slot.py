"""Where a game in progress is saved after every move: in the app's own folders, or in a file that the user chose."""

from contextlib import suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import archive, folders, gamefile, history, library, reading
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.locks import locked
from prophet_qt.storage.watched import Found, WatchedFile
from prophet_qt.storage.writing import WriteError, write_atomically, writing


class Slot:
    """Never overwrites what somebody else wrote: if the file has changed, the game goes on in a new one."""

    def __init__(self) -> None:
        self.notices: list[Message] = []  # for the user; whoever shows them empties the list
        self._own: WatchedFile | None = None  # among the unfinished games or in the history
        self._chosen: WatchedFile | None = None
        self._last: SavedGame | None = None  # as it was last read or written
        self._shared = False  # another window may have this game too
        self._behind = False  # the chosen file could not be written, and `_own` stands in for it
        self._owes_history = False  # the chosen file's game is finished, and not in the history yet
        self._told_of_no_copy = False

    @classmethod
    def open(cls, path: Path) -> tuple["Slot", SavedGame]:
        """If the file is missing and we have a copy of it, that is opened."""
        source = library.source(path)
        with reading.within(str(path)):
            content = reading.read_bytes(source)
            saved = gamefile.decode(content)
        slot = cls()
        slot._last, slot._shared = saved, True
        if ours := library.as_ours(path):
            slot._own = WatchedFile(ours, content)
            return slot, saved
        slot._chosen = WatchedFile(path.absolute(), content)
        if source != path:
            slot.notices.append(
                Message("{path} is missing. The game goes on from the copy that Prophet has kept.", path=str(path))
            )
        elif saved.game.finished:
            slot._owes_history = library.is_there(library.spare(path))  # the app was stopped before it got that far
        else:
            with suppress(WriteError):
                slot._write_spare(content)
        return slot, saved

    @property
    def path(self) -> Path | None:
        """The file that holds the game's latest state."""
        file = self._own if self.is_ours else self._chosen
        return file.path if file else None

    @property
    def is_ours(self) -> bool:
        """Whether that file is in the app's own folders, not one that the user chose."""
        return self._chosen is None or self._behind

    def is_misplaced(self, saved: SavedGame) -> bool:
        """Whether a finished game has yet to enter the history, or an unfinished one to leave it."""
        return self._owes_history or (self._own is not None and _is_archived(self._own) != saved.game.finished)

    def save(self, saved: SavedGame) -> None:
        """Raises WriteError if the game could be written nowhere."""
        content = gamefile.encode(saved)
        with locked(folders.data()):
            if self._was_deleted(saved):
                return
            if self._chosen:
                self._save_chosen(self._chosen, saved, content)
            else:
                self._save_own(saved, content)
        self._last = saved

    def save_as(self, path: Path, saved: SavedGame) -> None:
        """From now on save to `path`. An unfinished game leaves the app's own folder, so it is listed once."""
        content, ours = gamefile.encode(saved), library.as_ours(path)
        target = WatchedFile(ours or path.absolute())
        with locked(folders.data()):
            target.write(content)
            self._discard_spare()
            self._behind = False
            if ours:
                if self._own and not _is_same_file(self._own.path, ours):
                    self._own.discard()
                self._own, self._chosen = target, None
                self._save_own(saved, content)
            else:
                self._chosen = target
                self._keep_copy(saved, content)
        self._last = saved

    def leave(self, cause: Message, saved: SavedGame) -> None:
        """Let the file stay as it is, and go on in a new one of our own."""
        self._discard_spare()
        self._own, self._chosen, self._last, self._behind = None, None, None, False
        self.save(saved)
        self._tell_of_move(cause)

    def _was_deleted(self, saved: SavedGame) -> bool:
        """A mark or a name alone does not bring a deleted game back. A move does, or it would be lost."""
        return self._has_not_moved(saved) and self.path is not None and not library.is_there(self.path)

    def _has_not_moved(self, saved: SavedGame) -> bool:
        return self._last is not None and archive.is_same_play(self._last.game, saved.game)

    def _save_chosen(self, chosen: WatchedFile, saved: SavedGame, content: bytes) -> None:
        try:
            found = chosen.inspect()
            if found is Found.GONE:
                raise WriteError(Message("{path} is no longer there.", path=str(chosen.path)))
            if found is Found.SAME:
                chosen.write(content)
        except WriteError as error:
            self._stand_in(error.message, saved, content)
            return
        if found is Found.CHANGED:
            self._find_history_copy()
            self._save_own(saved, content)
            self._discard_spare()
            self._chosen, self._behind = None, False
            self._tell_of_move(chosen.conflict())
            return
        if self._behind:
            self.notices.append(Message("The game is saved in {path} again.", path=str(chosen.path)))
        self._behind = False
        self._keep_copy(saved, content)

    def _stand_in(self, cause: Message, saved: SavedGame, content: bytes) -> None:
        if saved.game.finished and self._has_not_moved(saved) and not self._owes_history:
            return  # only a mark has changed, which is no reason to put the game into the history
        self._find_history_copy()
        try:
            self._save_own(saved, content)
        except WriteError:
            raise WriteError(cause) from None
        self._discard_spare()
        if not self._behind:
            self.notices.append(
                Message(
                    "{cause} The game is safe in Prophet's own folder, and your file is tried again after every move.",
                    cause=cause,
                )
            )
        self._behind = True

    def _keep_copy(self, saved: SavedGame, content: bytes) -> None:
        """Beside the user's file: a spare while the game goes on, and its entry in the history once it is over."""
        try:
            self._find_history_copy()
            if not saved.game.finished:
                self._owes_history = False
                if self._own:
                    self._own.discard()
                self._own = None
                self._write_spare(content)
                return
            self._owes_history |= not (self._last and self._last.game.finished)
            if self._owes_history or (self._own and self._own.inspect() is not Found.GONE):
                self._save_own(saved, content)
            self._discard_spare()
        except WriteError as error:
            if not self._told_of_no_copy or saved.game.finished:
                self.notices.append(
                    Message("Your file is saved, but Prophet could not keep its own copy. {cause}", cause=error.message)
                )
            self._told_of_no_copy = True

    def _find_history_copy(self) -> None:
        if self._own is None and self._last and self._last.game.finished:
            with suppress(ProphetError):
                if path := archive.find(self._last, gamefile.encode(self._last)):
                    self._own = WatchedFile(path, reading.read_bytes(path))

    def _save_own(self, saved: SavedGame, content: bytes) -> None:
        left, finished = self._own, saved.game.finished
        found = left.inspect() if left else Found.GONE
        own = left if found is Found.SAME else None
        self._shared |= self._chosen is not None or left is not own
        if finished and self._shared and not (own and _is_archived(own)) and (twin := archive.find(saved)):
            if own:
                own.discard()
            self._own, self._owes_history = WatchedFile(twin, content), False
            return
        if own is None:
            own = WatchedFile(library.new_path())
            with writing(folders.unfinished()):
                folders.unfinished().mkdir(parents=True, exist_ok=True)
        elif _is_archived(own) and not finished:
            own.move(library.new_path())
        own.write(content)
        self._own = own
        if finished:
            if not _is_archived(own):
                own.move(archive.new_path(saved, own.path.stem))
            history.note(own.path, saved)
        self._owes_history = False
        if left and found is Found.CHANGED:
            self._tell_of_move(left.conflict())

    def _write_spare(self, content: bytes) -> None:
        assert self._chosen
        path = library.spare(self._chosen.path)
        if WatchedFile(path, content).inspect() is not Found.SAME:
            with writing(path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)

    def _discard_spare(self) -> None:
        if self._chosen:
            with suppress(OSError):
                library.spare(self._chosen.path).unlink()

    def _tell_of_move(self, cause: Message) -> None:
        path = self._own.path if self._own else None
        self.notices.append(Message("{cause} This game is now saved as {path}.", cause=cause, path=str(path)))


def _is_archived(file: WatchedFile) -> bool:
    return file.path.parent == folders.history()


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False

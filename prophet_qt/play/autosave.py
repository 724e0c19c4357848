"""Save after every change, and keep going when the disk will not."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import archive, gamefile, library
from prophet_qt.storage.gamefile import SavedGame, TooLargeError
from prophet_qt.storage.gamefile.saved import Unknown
from prophet_qt.storage.people import Family
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.storage.slot import Slot
from prophet_qt.storage.writing import WriteError


class Autosave:
    def __init__(self, saved: SavedGame, slot: Slot) -> None:
        self.saved, self.slot = saved, slot
        self.failing = False
        self.notices: list[Message] = slot.notices  # for the user; whoever shows them empties the list
        self._wanted = True  # whether the game is to be saved at all

    @classmethod
    def fresh(cls, saved: SavedGame) -> "Autosave":
        """Not written yet: the keeper does that when it starts."""
        return cls(saved, Slot())

    @classmethod
    def nowhere(cls, saved: SavedGame) -> "Autosave":
        """Never written, unless the user saves it under a name."""
        autosave = cls.fresh(saved)
        autosave._wanted = False
        return autosave

    @classmethod
    def new(cls, saved: SavedGame) -> "Autosave":
        """Written at once."""
        autosave = cls.fresh(saved)
        autosave.save()
        return autosave

    @classmethod
    def open(cls, path: Path, family: Family | None = None) -> "Autosave":
        """With a `family`, people have today's names. The file gets them only when there is something to save."""
        slot, saved = Slot.open(path)
        if family:
            saved = replace(saved, game=family.with_todays_names(saved.game, saved.started))
        autosave = cls(saved, slot)
        autosave.notices.extend(gamefile.remarks(saved))
        if slot.is_misplaced(saved):
            autosave.save()
        return autosave

    def change(self, **changes: Any) -> None:
        changed = replace(self.saved, **changes)
        if changed != self.saved:
            self.saved = changed
            self.save()

    def save(self) -> None:
        if not self._wanted:
            return
        try:
            self._save()
        except WriteError as error:
            if not self.failing:
                self.notices.append(
                    Message("{cause} You can play on: Prophet tries again after every move.", cause=error.message)
                )
            self.failing = True
        else:
            self.failing = False

    def save_as(self, path: Path) -> None:
        self.slot.save_as(path, self.saved)
        self.failing, self._wanted = False, True

    def _save(self) -> None:
        try:
            self.slot.save(self.saved)
        except TooLargeError as error:
            self.saved = replace(self.saved, foreign={}, unknown=Unknown())
            cause = Message("{cause} They stay in {path}.", cause=error.message, path=str(self.slot.path))
            self.slot.leave(cause, self.saved)


def first_game(store: SettingsStore, wanted: Path | None = None) -> tuple[Autosave | None, list[Message]]:
    """The game that was asked for, or else the one that was on the table last time, and what stood in the way."""
    candidates, problems = [wanted] if wanted else [], []
    if store.values.current and (last := Path(store.values.current)) != wanted:
        if library.is_there(library.source(last)):
            candidates.append(last)
        elif not archive.has_received(last):
            problems.append(Message("The game that was on the table last time is missing: {path}", path=str(last)))
            store.update(current="")
    for path in candidates:
        try:
            return Autosave.open(path, store.values.people), problems
        except ProphetError as error:
            problems.append(library.report(path, error))
    return None, problems

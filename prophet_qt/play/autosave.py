"""Save after every change, and keep going when the disk will not."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.message import Message
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.slot import Slot
from prophet_qt.storage.writing import WriteError


class Autosave:
    def __init__(self, saved: SavedGame, slot: Slot) -> None:
        self.saved, self.slot = saved, slot
        self.failing = False
        self._wanted = True  # whether the game is to be saved at all
        self.notices: list[Message] = []  # for the user; whoever shows them empties the list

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
        autosave = cls(saved, Slot())
        autosave.save()
        return autosave

    @classmethod
    def open(cls, path: Path) -> "Autosave":
        slot, saved = Slot.open(path)
        autosave = cls(saved, slot)
        if slot.awaits_archiving(saved):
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
            if notice := self.slot.save(self.saved):
                self.notices.append(notice)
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

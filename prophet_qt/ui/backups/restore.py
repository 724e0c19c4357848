"""Choosing the backup to go back to."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.backups import dated, file
from prophet_qt.storage.backups.file import About
from prophet_qt.text import championship, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import files, messages
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.tiles import Tile
from prophet_qt.ui.common.widgets import Button, label, wish_size
from prophet_qt.ui.history.game_list import when


def contents(about: About) -> str:
    return f"{championship.games_text(about.games)} · {tr('%n person(s)', None, about.people)}"


class Restore(Dialog):
    def __init__(self, parent: QWidget, restore: Callable[[Path], object]) -> None:
        super().__init__(parent, tr("Restore a backup"))
        self._restore = restore
        self.tiles: list[Tile] = []
        for path in dated.newest_first():
            with suppress(ProphetError):
                about = file.about(path)
                self.tiles.append(Tile(when(about.made), contents(about), partial(self._ask, path), beside=True))
        text = tr("Prophet has kept these by itself:") if self.tiles else tr("Prophet has kept none by itself yet.")
        self.column.addWidget(label(text, wrap=True))
        for tile in self.tiles:
            self.column.addWidget(tile)
        self.column.addStretch()
        self.add_buttons("", Button(tr("Choose a file…"), lambda: files.ask_open_backup(self, file.SUFFIX, self._ask)))
        wish_size(self, 480, 180)

    def _ask(self, path: Path) -> None:
        def restore() -> None:
            self.accept()
            self._restore(path)

        try:
            about = file.about(path)
        except ProphetError as error:
            self.complain(words.say(error.message))
            return
        question = tr("Go back to {time}?", time=when(about.made))
        text = tr(
            "Games, people and settings will be as in this backup ({contents}). What you have now is backed up first,"
            " so you can return to it.",
            contents=contents(about),
        )
        messages.ask_first(self, question, text, tr("Restore"), restore)

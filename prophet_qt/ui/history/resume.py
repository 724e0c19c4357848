"""The unfinished games."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from prophet_qt.storage.book import Book, history, removals
from prophet_qt.study import contests
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.widgets import Button, wish_size
from prophet_qt.ui.history.game_list import GameList
from prophet_qt.ui.history.taking_back import TakingBack


class Resume(Dialog):
    def __init__(self, parent: QWidget, book: Book, on_table: str, resume: Callable[[str], None]) -> None:
        super().__init__(parent, tr("Unfinished games"))
        self._book, self._on_table, self._resume = book, on_table, resume
        self.games = GameList(tr("Unfinished games"))
        self.games.activated.connect(self.accept)
        self.delete = Button(tr("Delete"), self._delete)
        self.column.addWidget(self.games)
        self.taking_back = TakingBack(self, book, tr("Deleted games…"), removals.GAME)
        self._go = self.add_buttons(tr("Continue"), self.delete, self.taking_back.earlier)
        self.games.selectionModel().currentChanged.connect(self._enable)
        self.taking_back.changed.connect(self._fill)
        self.taking_back.offer()
        wish_size(self, 760, 420)

    def _fill(self) -> None:
        listing = history.Listing(self._book, history.unfinished(self._book).ids, contests.entry)
        self.games.fill(listing, tr("There is no unfinished game."))
        self.games.setFocus()
        self._enable()

    def _enable(self) -> None:
        chosen = self.games.chosen
        self._go.setEnabled(chosen is not None)
        self.delete.setEnabled(chosen is not None and chosen.id != self._on_table)  # its next move would save it again

    def accept(self) -> None:
        if (chosen := self.games.chosen) and self.isVisible():
            super().accept()
            self._resume(chosen.id)

    def _delete(self) -> None:
        if chosen := self.games.chosen:
            self.taking_back.attempt(lambda: removals.delete_game(self._book, chosen.id))

"""Finished games, and the statistics drawn from them."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book import games, history, people, removals
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import contests
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, Dialog
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, wish_size
from prophet_qt.ui.export.dialog import Export
from prophet_qt.ui.history.game_list import GameList
from prophet_qt.ui.history.people import People
from prophet_qt.ui.history.statistics import Statistics
from prophet_qt.ui.history.taking_back import TakingBack


class History(Dialog):
    """Each tab reads the book when it comes into view."""

    def __init__(
        self, parent: QWidget, store: SettingsStore, reopen: Callable[[str], None], review: Callable[[SavedGame], None]
    ) -> None:
        super().__init__(parent, tr("History and statistics"))
        self._store, self._book, self._reopen = store, store.book, reopen
        self._show_review = review
        self.games = GameList(tr("Finished games"))
        self.games.activated.connect(self._open)
        self.games.selectionModel().currentChanged.connect(self._enable)
        self.whose = Choice([("", "")], "", self._list_games)
        self.whose.setAccessibleName(tr("Whose games"))
        self.whose.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.whose.setMinimumContentsLength(12)
        self.buttons = {
            "open": Button(tr("Open"), self._open),
            "review": Button(tr("Review"), self._review),
            "export": Button(tr("Export CSV…"), self._export),
            "delete": Button(tr("Delete"), self._delete),
            "all": Button(tr("Export all games…"), lambda: Export.of_history(self, store).open()),
        }
        column = QVBoxLayout(listed := QWidget())
        column.setContentsMargins(0, 10, 0, 0)
        column.addWidget(self.games, 1)
        column.addWidget(Flow(*self.buttons.values()))
        self.statistics = Statistics(store)
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(listed, tr("Games"))
        self.tabs.addTab(Scroller(self.statistics), tr("Statistics"))
        self.tabs.setCornerWidget(self.whose)
        self.tabs.currentChanged.connect(self._refresh)
        self.column.addWidget(self.tabs)
        self.taking_back = TakingBack(self, store.book, tr("Deleted games…"), removals.GAME)
        self.add_buttons("", Button(tr("People…"), self._edit_people), self.taking_back.earlier)
        wish_size(self, 880, 640)
        self.taking_back.changed.connect(self._refresh)
        self.taking_back.offer()
        self.games.setFocus()

    def _refresh(self) -> None:
        self.whose.hide()
        (self._refresh_games, self.statistics.refresh)[self.tabs.currentIndex()]()

    def _refresh_games(self) -> None:
        known = [(each.id, each.name) for each in people.everybody(self._book)]
        self.whose.fill([("", tr("Everybody's games")), *known], self.whose.value)
        self.whose.setVisible(len(known) > 1)
        self._list_games()

    def _list_games(self) -> None:
        listing = history.Listing(self._book, history.finished(self._book, self.whose.value).ids, contests.entry)
        self.games.fill(listing, tr("Finished games will be listed here."))
        self._enable()

    def _enable(self) -> None:
        kind = entry.kind if (entry := self.games.chosen) else ""
        for name, button in self.buttons.items():
            needs = {"review": ("played",), "open": ("played", "pad"), "export": ("played", "pad")}.get(name)
            button.setEnabled(kind in needs if needs else entry is not None)

    def _edit_people(self) -> None:
        dialog = People(self, self._store)
        dialog.finished.connect(self._refresh)
        dialog.open()

    def _open(self) -> None:
        if (entry := self.games.chosen) and entry.kind != "paper" and self.isVisible():
            self.accept()
            self._reopen(entry.id)

    def _chosen_game(self) -> SavedGame | None:
        try:
            return games.load(self._book, entry.id) if (entry := self.games.chosen) else None
        except ProphetError as error:
            self.complain(words.say(error.message))
            return None

    def _review(self) -> None:
        if saved := self._chosen_game():
            self.accept()
            self._show_review(saved)

    def _export(self) -> None:
        if saved := self._chosen_game():
            Export.of_game(self, self._store, saved).open()

    def _delete(self) -> None:
        if entry := self.games.chosen:
            self.taking_back.attempt(lambda: removals.delete_game(self._book, entry.id))
            self.games.setFocus()

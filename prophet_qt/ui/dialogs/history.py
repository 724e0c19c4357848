"""Finished games, and the statistics drawn from them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QTabWidget, QVBoxLayout, QWidget

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import gamefile, history, library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.history import Entry
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.widgets import Button, label, row, wish_size
from prophet_qt.ui.dialogs import messages
from prophet_qt.ui.dialogs.base import Dialog
from prophet_qt.ui.dialogs.export import Export
from prophet_qt.ui.dialogs.listing import Listing
from prophet_qt.ui.dialogs.statistics import Statistics
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


def _cells(entry: Entry) -> tuple[str, ...]:
    marks = {
        tr("score pad"): not entry.trumps,
        tr("practice"): entry.practice,
        tr("with undo"): entry.used_undo,
        tr("with hints"): entry.used_hints,
    }
    result = words.totals_text([player["name"] for player in entry.players], entry.totals)
    return (
        words.date_text(entry.date),
        result,
        str(len(entry.cards)),
        ", ".join(m for m, on in marks.items() if on),
    )


class History(Dialog):
    def __init__(
        self,
        parent: QWidget,
        store: SettingsStore,
        reopen: Callable[[Path], None],
        start: Callable[[SavedGame], None],
        notice: Callable[[Message], None],
    ) -> None:
        super().__init__(parent, tr("History and statistics"))
        self._store, self._reopen, self._start, self._notice = store, reopen, start, notice
        columns = {tr("Started"): 150, tr("Result"): 0, tr("Rounds"): 75, tr("Notes"): 200}
        self.games = Listing(tr("Finished games"), columns, _cells)
        self.games.activated.connect(self._open)
        self.games.selectionModel().currentChanged.connect(self._enable)
        self.buttons = {
            "open": Button(tr("Open"), self._open),
            "review": Button(tr("Review…"), self._review),
            "export": Button(tr("Export CSV…"), self._export),
            "delete": Button(tr("Delete"), self._ask_delete),
            "all": Button(tr("Export all games…"), self._export_all),
        }
        self._empty = label(tr("Finished games will be listed here."), "muted")
        self._progress = QProgressBar()
        self._progress.setAccessibleName(tr("Reading games"))
        games = QWidget()
        column = QVBoxLayout(games)
        for widget in (self.games, self._empty, self._progress):
            column.addWidget(widget)
        *each, everything = self.buttons.values()
        column.addLayout(row(*each, None, everything))
        self.statistics = Statistics()
        self.tabs = QTabWidget()
        self.tabs.addTab(games, tr("Games"))
        self.tabs.addTab(self.statistics, tr("Statistics"))
        self.column.addWidget(self.tabs)
        self.add_buttons()
        wish_size(self, 900, 580)
        self._progress.hide()
        self._show([])
        self._empty.hide()
        worker = Worker(self)
        self.finished.connect(worker.cancel)
        worker.start(self._read, self._listed)

    def _read(self, job: Job) -> history.Listing:
        def progress(done: int, total: int) -> None:
            job.checkpoint()
            if done % 20 == 19:
                job.post(self._show_progress, done, total)

        return history.listing(progress)

    def _show_progress(self, done: int, total: int) -> None:
        self._progress.setMaximum(total)
        self._progress.setValue(done)
        self._progress.show()

    def _listed(self, listing: history.Listing) -> None:
        self._progress.hide()
        self._show(listing.entries)
        for problem in listing.problems:
            self._notice(problem)

    def _show(self, entries: list[Entry]) -> None:
        self.games.fill(entries)
        self.statistics.present(entries)
        self._empty.setVisible(not entries)
        self._enable()

    def _enable(self) -> None:
        entry = self.games.chosen
        for name, button in self.buttons.items():
            button.setEnabled(bool(entry and (name != "review" or entry.trumps)))

    def _open(self) -> None:
        if (entry := self.games.chosen) and self.isVisible():
            self.accept()
            self._reopen(entry.path)

    def _review(self) -> None:
        from prophet_qt.ui.study.review import Review

        def practise(saved: SavedGame) -> None:
            self.accept()
            self._start(saved)

        path = self.games.chosen.path
        try:
            game = gamefile.load(path).game
        except ProphetError as error:
            messages.warn(self, tr("The game could not be opened."), words.say(library.report(path, error)))
            return
        if isinstance(game, Game):
            Review(self, game, practise).open()

    def _export(self) -> None:
        Export.of_sheet(self, self._store, self.games.chosen.scoresheet()).open()

    def _export_all(self) -> None:
        Export.of_history(self, self._store, self.games.items).open()

    def _ask_delete(self) -> None:
        chosen = self.games.chosen
        rest = [entry for entry in self.games.items if entry is not chosen]
        messages.confirm_delete(self, chosen.path, " · ".join(_cells(chosen)[:2]), lambda: self._show(rest))

"""Finished games, and the statistics drawn from them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QTabWidget, QVBoxLayout, QWidget

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import gamefile, history, library
from prophet_qt.storage.entry import Entry, Finisher
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.storage.statistics import Record, is_together, records
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import messages
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, wish_size
from prophet_qt.ui.export.dialog import Export
from prophet_qt.ui.history.game_list import Face, GameList, Summary, when
from prophet_qt.ui.history.people import People
from prophet_qt.ui.history.ranking import Ranking
from prophet_qt.ui.history.statistics import Statistics


def _notes(entry: Entry) -> list[str]:
    marks = {
        tr("%n round(s)", None, entry.rounds): True,
        tr("ended early"): entry.ended,
        tr("score pad"): entry.is_pad,
        tr("deal of the day"): bool(entry.daily),
        tr("practice"): entry.practice,
        tr("second ending, not counted"): entry.repeat,
        tr("chosen deal"): entry.typed_deal,
        tr("with undo"): "undo" in entry.assisted,
        tr("with hints"): "hints" in entry.assisted,
        tr("with card memory"): "memory" in entry.assisted,
    }
    return [mark for mark, applies in marks.items() if applies]


class History(Dialog):
    def __init__(
        self,
        parent: QWidget,
        store: SettingsStore,
        reopen: Callable[[Path], None],
        notice: Callable[[Message], None],
    ) -> None:
        super().__init__(parent, tr("History and statistics"))
        self._store, self._reopen, self._notice = store, reopen, notice
        self.games = GameList(tr("Finished games"), self._summary)
        self.games.activated.connect(self._open)
        self.games.selectionModel().currentChanged.connect(self._enable)
        self.buttons = {
            "open": Button(tr("Open"), self._open),
            "review": Button(tr("Review…"), self._review),
            "export": Button(tr("Export CSV…"), self._export),
            "delete": Button(tr("Delete"), self._ask_delete),
            "all": Button(tr("Export all games…"), self._export_all),
        }
        self._progress = QProgressBar()
        self._progress.setAccessibleName(tr("Reading games"))
        column = QVBoxLayout(games := QWidget())
        column.setContentsMargins(0, 10, 0, 0)
        column.addWidget(self.games, 1)
        column.addWidget(Flow(*self.buttons.values()))
        self.ranking, self.statistics = Ranking(), Statistics(store)
        self.ranking.picked.connect(self._show_person)
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(games, tr("Games"))
        self.tabs.addTab(self.ranking, tr("Family"))
        self.tabs.addTab(Scroller(self.statistics), tr("Statistics"))
        self.column.addWidget(self._progress)
        self.column.addWidget(self.tabs)
        self.add_buttons("", Button(tr("People…"), self._edit_people))
        wish_size(self, 880, 640)
        self._progress.hide()
        self._enable()
        self.games.setFocus()
        self._worker = Worker(self)
        self.finished.connect(self._worker.cancel)
        self._worker.start(self._read, self._listed)

    def _summary(self, entry: Entry) -> Summary:
        return Summary(when(entry.date), _notes(entry), [self._face(entry, each) for each in entry.finishers])

    def _face(self, entry: Entry, finisher: Finisher) -> Face:
        face = Face(finisher.name, finisher.avatar, finisher.level is not None, finisher.total, finisher.place == 1)
        if face.computer or not (person := self._store.values.people.find(face.name, entry.started)):
            return face
        return face._replace(name=person.name, avatar=face.avatar if person.avatar is None else person.avatar)

    def _read(self, job: Job) -> history.Listing:
        def progress(done: int, total: int) -> None:
            job.checkpoint()
            if done % 20 == 19:
                job.post(self._show_progress, done, total)

        listing = history.listing(progress)
        history.meet_people(self._store, listing.entries)
        return listing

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
        self.games.fill(entries, tr("Finished games will be listed here."))
        self._enable()
        self._worker.start(lambda _: self._count(entries), self._counted)

    def _count(self, entries: list[Entry]) -> tuple[dict[str, Record], dict[str, Record]]:
        family = self._store.values.people
        return records(entries, family), records(filter(is_together, entries), family)

    def _counted(self, figures: tuple[dict[str, Record], dict[str, Record]]) -> None:
        everybody, together = figures
        self.ranking.present(everybody, together)
        self.statistics.present(everybody)

    def _enable(self) -> None:
        entry = self.games.chosen
        for button in self.buttons.values():
            button.setEnabled(entry is not None)
        self.buttons["review"].setEnabled(entry is not None and not entry.is_pad)
        self.buttons["all"].setEnabled(any(each.counts for each in self.games.items))

    def _show_person(self, name: str) -> None:
        self.tabs.setCurrentIndex(2)
        self.statistics.choose(name)

    def _edit_people(self) -> None:
        people = People(self, self._store)
        people.finished.connect(lambda: self._worker.start(self._read, self._listed))
        people.open()

    def _open(self) -> None:
        if (entry := self.games.chosen) and self.isVisible():
            self.accept()
            self._reopen(entry.path)

    def _review(self) -> None:
        path = self.games.chosen.path
        try:
            saved = gamefile.load(path)
        except ProphetError as error:
            messages.warn(self, tr("The game could not be opened."), words.say(library.report(path, error)))
            return
        if isinstance(saved.game, Game):
            from prophet_qt.ui.study.review import Review  # with the coach, which the list does not need

            Review(self, self._store, saved).open()

    def _export(self) -> None:
        Export.of_sheet(self, self._store, self.games.chosen.scoresheet(self._store.values.people)).open()

    def _export_all(self) -> None:
        Export.of_history(self, self._store, self.games.items).open()

    def _ask_delete(self) -> None:
        chosen = self.games.chosen
        rest = history.in_order(entry for entry in self.games.items if entry is not chosen)
        messages.confirm_delete(self, chosen.path, str(self._summary(chosen)), lambda: self._show(rest))

"""Grades finished games in the background. There is one for each window, and it stops with the window's workers."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import daily
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.widgets import main_window
from prophet_qt.ui.study import judging

if TYPE_CHECKING:
    from prophet_qt.study.marking import Report

PAUSE_MS = 1500  # the last trick, or the first screen, has the processor to itself for so long


class Grader(QObject):
    """It knows the outcome for one game, `saved`. When that is done, it grades whatever else is waiting."""

    changed = Signal()

    def __init__(self, window: QWidget, store: SettingsStore) -> None:
        super().__init__(window)
        self._window, self._store, self._worker = window, store, Worker(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._start)
        self._forget(None)

    @classmethod
    def of(cls, widget: QWidget, store: SettingsStore) -> "Grader":
        """That of the main window which `widget` belongs to."""
        window = main_window(widget)
        return window.findChild(cls) or cls(window, store)

    def catch_up(self) -> None:
        if self.saved is None:
            self._pause.start(2 * PAUSE_MS)

    def grade(self, saved: SavedGame, at_once: bool = False) -> None:
        if saved != self.saved:
            self._worker.cancel()
            self._forget(saved)
            self._pause.start(PAUSE_MS)
        if at_once and self._pause.isActive():
            self._pause.stop()
            self._start()

    def _forget(self, saved: SavedGame | None) -> None:
        self.saved = saved
        self.report: Report | None = None
        self.attempt: daily.Attempt | None = None  # if the game is somebody's first try at a deal of the day
        self.problem: Message | None = None
        self.progress = 0.0

    def _start(self) -> None:
        if not self._window.isVisible():  # it was closed during the pause
            return
        if self.saved:
            self._worker.start(partial(self._work, self.saved), self._reported, self._failed)
        else:
            self._catch_up()

    def _work(self, saved: SavedGame, job: Job) -> "Report":
        job.post(self._settled, daily.settle(self._store.book, saved, job.checkpoint))
        return judging.report(saved, self._store, partial(job.post, self._progressed), job)

    def _catch_up(self) -> None:
        self._worker.start(partial(judging.catch_up, self._store), lambda _: None)

    def _settled(self, attempt: daily.Attempt | None) -> None:
        self.attempt = attempt
        self.changed.emit()

    def _progressed(self, done: int, total: int) -> None:
        self.progress = done / total
        self.changed.emit()

    def _reported(self, report: "Report") -> None:
        self.report = report
        self.changed.emit()
        self._catch_up()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.problem = error.message
        self.changed.emit()

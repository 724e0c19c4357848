"""What the window does for the book by itself: moving an earlier release's games in, and the dated backups."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog

from prophet_qt.engine.message import Message
from prophet_qt.storage import opening
from prophet_qt.storage.book import Book
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.style.look import look

FIRST_BACKUP_MS, NEXT_BACKUP_MS = 10_000, 3_600_000  # and the last when Prophet is quit
_QUICK_TO_MOVE = 100  # games


def open_store() -> SettingsStore:
    """Years of games take a while to move in, and there is no window yet."""
    shown: list[QProgressDialog] = []

    def progress(done: int, total: int) -> None:
        if total > _QUICK_TO_MOVE and not shown:
            shown.append(_moving_in(total))
        for dialog in shown:
            dialog.setValue(done)

    store = SettingsStore(progress)
    for dialog in shown:
        dialog.reset()
    return store


def _moving_in(total: int) -> QProgressDialog:
    from prophet_qt.storage import preferences
    from prophet_qt.storage.backups import settings

    look.apply(preferences.read(settings.chosen()))
    dialog = QProgressDialog(tr("Prophet is taking over your games. This happens only once."), "", 0, total)
    dialog.setCancelButton(None)
    dialog.setWindowTitle("Prophet")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)  # which makes `setValue` paint it
    dialog.setMinimumDuration(0)
    return dialog


class DatedBackups(QObject):
    def __init__(self, window: QObject, book: Book, notices: Notices) -> None:
        super().__init__(window)
        self._book, self._notices, self._worker = book, notices, Worker(self)
        QTimer.singleShot(FIRST_BACKUP_MS, self, self.keep)

    def keep(self) -> None:
        self._worker.start(lambda _: opening.look_after(self._book), self._tell)

    def _tell(self, news: list[Message]) -> None:
        for each in news:
            self._notices.add(each, once=True)
        QTimer.singleShot(NEXT_BACKUP_MS, self, self.keep)

"""What the window does for the book by itself: moving an earlier release's games in, backing up and mending."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog

from prophet_qt.engine.message import Message
from prophet_qt.storage import opening
from prophet_qt.storage.book import Book
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Worker, relayed
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import style_sheet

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
    dialog.setStyleSheet(style_sheet(look.theme, look.text_scale))
    dialog.setCancelButton(None)
    dialog.setWindowTitle("Prophet")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)  # which makes `setValue` paint it
    dialog.setMinimumDuration(0)
    return dialog


class Safekeeper(QObject):
    """Keeps the dated backups, and mends a book whose damage the start was too quick to see."""

    mended = Signal()

    def __init__(self, window: QObject, book: Book, notices: Notices) -> None:
        super().__init__(window)
        self._book, self._notices, self._worker, self._mender = book, notices, Worker(self), Worker(self)
        self._is_mending = False
        book.on_damage = relayed(self, self._mend)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._keep)
        self._timer.start(FIRST_BACKUP_MS)

    def _keep(self) -> None:
        self._is_mending = False
        self._worker.start(lambda _: opening.look_after(self._book), self._tell)

    def _mend(self) -> None:
        """Once until the next backup, or a disk that refuses would have it tried without end."""

        def done(news: list[Message]) -> None:
            self._tell(news)
            self.mended.emit()

        if not self._is_mending:
            self._is_mending = True
            self._mender.start(lambda _: opening.mended(self._book), done)

    def _tell(self, news: list[Message]) -> None:
        for each in news:
            self._notices.add(each, once=True)
        self._timer.start(NEXT_BACKUP_MS)

"""An unexpected error goes to the log, and the player is told where the game is."""

import logging
import sys
import threading
import traceback
from pathlib import Path
from types import TracebackType
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from prophet_qt.storage import errorlog, folders
from prophet_qt.storage.book import DamagedBookError
from prophet_qt.text.language import tr
from prophet_qt.ui.style import translators

_told: set[object] = set()


@runtime_checkable
class HoldsAGame(Protocol):
    def whereabouts(self) -> tuple[Path | None, bool]:
        """The open game's file, and whether saving it is failing."""


def install() -> None:
    sys.excepthook = report
    threading.excepthook = lambda raised: report(raised.exc_type, raised.exc_value or raised.exc_type(), None)
    logging.getLogger("prophet_qt").addHandler(_ToTheLog(logging.ERROR))


class _ToTheLog(logging.Handler):
    """For errors that the game survives, such as a computer player's. The player gets a notice of their own."""

    def emit(self, record: logging.LogRecord) -> None:
        errorlog.write(self.format(record))


def report(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
    """An error that repeats is told once: one in painting would come back as soon as its box was closed."""
    if (origin := _origin(error)) in _told:
        return
    _told.add(origin)
    log = _record(error)
    if isinstance(error, DamagedBookError):
        return  # the window mends the book, and says so
    if threading.current_thread() is not threading.main_thread():
        return  # only that one may make widgets
    for window in QApplication.topLevelWidgets():
        if isinstance(window, HoldsAGame) and window.isVisible() and not window.findChild(QMessageBox, "crash"):
            _box(window, tr("Prophet ran into an unexpected error."), _where_the_game_is(window), log).open()


def failed_start(error: Exception) -> None:
    """Qt runs, but the window could not be made. Waits until the message is closed."""
    log = _record(error)
    translators.install("system")
    _box(None, tr("Prophet cannot start."), traceback.format_exception_only(error)[-1].strip(), log).exec()


def _origin(error: BaseException) -> object:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return type(error), *places[-1:]


def _record(error: BaseException) -> Path | None:
    details = "".join(traceback.format_exception(error))
    print(details, file=sys.stderr)
    return errorlog.write(details)


def _where_the_game_is(window: HoldsAGame) -> str:
    path, failing = window.whereabouts()
    if failing:
        return tr("Your latest moves are not saved. Use “Save as…” to keep them somewhere else.")
    if path:
        return tr("Your game is saved as {path}.", path=str(path))
    return tr("Your games are saved in {path}.", path=str(folders.data()))


def _box(parent: QWidget | None, headline: str, text: str, log: Path | None) -> QMessageBox:
    """Made here, since the error may lie in the dialogs."""
    paragraphs = [headline, text]
    if log:
        paragraphs.append(tr("The details are in {path}.", path=str(log)))
    box = QMessageBox(QMessageBox.Icon.Warning, "Prophet", "", parent=parent)
    box.setObjectName("crash")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(paragraphs))
    box.setAccessibleDescription(box.text())
    return box

"""`prophet-qt [GAME]`. Qt is imported only inside the functions, so that a start without it can say why."""

import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from prophet_qt.ui.shell import arguments, launch

if TYPE_CHECKING:
    from prophet_qt.storage.book import Book
    from prophet_qt.ui.shell.window import Window


def open_window(path: Path | None) -> "Window":
    from PySide6.QtWidgets import QApplication

    from prophet_qt.ui.shell import overrides
    from prophet_qt.ui.shell.window import Window

    overrides.make_safe()
    QApplication.setApplicationName("prophet-qt")
    QApplication.setDesktopFileName("prophet-qt")
    sys.setswitchinterval(0.001)  # so that a thinking bot hands the interpreter back within a frame
    window = Window(path)
    window.show()
    return window


def main() -> int:
    wanted = arguments.parse(sys.argv[1:])
    gc.disable()  # starting makes many objects and next to no garbage
    try:
        app = launch.application()
    except launch.LaunchError as error:
        launch.give_up(str(error))
        return 1
    from prophet_qt.ui.shell import crashes

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved already
    crashes.install()
    try:
        window = open_window(wanted.game)
        app.file_opened.connect(window.open)
        if wanted.phones:
            window.open_phones(wanted.phones.address, wanted.phones.port)
    except Exception as error:
        crashes.failed_start(error)
        return 1
    gc.freeze()
    gc.enable()
    try:
        return app.exec()
    finally:
        _back_up(window.store.book)
        del window


def _back_up(book: "Book") -> None:
    """What stands in the way, the next start meets again and tells."""
    from prophet_qt.engine.message import ProphetError
    from prophet_qt.storage.backups import dated, soundness

    with suppress(ProphetError, *soundness.SIGNS_OF_DAMAGE):
        dated.keep(book)

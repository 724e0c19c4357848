"""An unexpected error goes to the log, and the player is told where the game is."""

import sys
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMessageBox

from prophet_qt.storage import folders
from prophet_qt.ui.text.language import tr

_LARGEST_LOG = 1 << 20


def install() -> None:
    sys.excepthook = report


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    import traceback

    from prophet_qt.ui.dialogs import messages
    from prophet_qt.ui.shell.window import Window

    details = "".join(traceback.format_exception(kind, error, trace))
    print(details, file=sys.stderr)
    log, lines = folders.logs() / "errors.log", []
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now().isoformat(timespec='seconds')}\n{details}\n")
        lines.append(tr("The details are in {path}.", path=str(log)))

    window = next((w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()), None)
    if window and window.findChild(QMessageBox, "crash"):
        return  # an error in painting would otherwise open a dialog for each frame
    path = window.autosave.slot.path if window and window.autosave else None
    if path:
        lines.insert(0, tr("Your game is saved as {path}.", path=str(path)))
    else:
        lines.insert(0, tr("Your games are saved in {path}.", path=str(folders.data())))
    box = messages.warn(window, tr("Prophet ran into an unexpected error."), "\n\n".join(lines))
    box.setObjectName("crash")
    if window is None:
        box.exec()

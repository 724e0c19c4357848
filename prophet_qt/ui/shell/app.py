"""`prophet-qt [GAME]`"""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from prophet_qt.ui.shell import launch

if TYPE_CHECKING:
    from prophet_qt.ui.shell.window import Window


def _game_path(arguments: list[str]) -> Path | None:
    if not arguments:  # the usual start need not pay for argparse
        return None
    import argparse

    parser = argparse.ArgumentParser(prog="prophet-qt", description="Prophet, the card game.", allow_abbrev=False)
    parser.add_argument("game", metavar="GAME", nargs="?", type=Path, help="a saved game to open")
    path: Path | None = parser.parse_args(arguments).game
    return path


def open_window(path: Path | None) -> "Window":
    from PySide6.QtGui import QPixmapCache
    from PySide6.QtWidgets import QApplication

    from prophet_qt.ui.shell.window import Window

    QApplication.setApplicationName("prophet-qt")
    QApplication.setDesktopFileName("prophet-qt")
    QApplication.setStyle("Fusion")  # the one style that takes our colours on every system
    QPixmapCache.setCacheLimit(24 * 1024)
    sys.setswitchinterval(0.001)  # so that a thinking bot hands the interpreter back within a frame
    window = Window(path)
    window.show()
    return window


def main() -> int:
    path = _game_path(sys.argv[1:])
    gc.disable()  # starting makes many objects and next to no garbage
    try:
        app = launch.application()
    except launch.LaunchError as error:
        print(f"Prophet cannot start: {error}", file=sys.stderr)
        return 1
    import signal

    from prophet_qt.ui.shell import crashes

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved already
    crashes.install()
    window = open_window(path)
    gc.freeze()
    gc.enable()
    try:
        return app.exec()
    finally:
        del window

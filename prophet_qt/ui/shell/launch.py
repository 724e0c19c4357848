"""Start Qt, or say what is really missing. Left alone, Qt blames xcb-cursor for everything, and aborts."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_ADVICE = "Install the system package that provides it."


class LaunchError(Exception):
    pass


def application() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise LaunchError(f"{error}. {_ADVICE}") from None

    platform = os.environ.get("QT_QPA_PLATFORM")
    if sys.platform == "linux" and not (platform or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise LaunchError("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.")

    said: list[str] = []

    def listen(kind: QtMsgType, _: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
            print(f"Prophet cannot start: {_diagnosis(said) or text}", file=sys.stderr, flush=True)
            os._exit(1)
        said.append(text)

    qInstallMessageHandler(listen)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    for text in said:
        print(text, file=sys.stderr)
    return app


def _diagnosis(said: list[str]) -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    if sys.platform == "linux" and os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb":
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        try:
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
        except OSError as error:
            return f"a system library is missing ({error}). {_ADVICE}"
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        return f"the display {display} cannot be reached." if display else "there is no display: DISPLAY is not set."
    return " ".join(said)

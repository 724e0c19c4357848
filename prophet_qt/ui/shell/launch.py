"""Start Qt, or say what is really missing. Left alone, Qt blames xcb-cursor for everything, and aborts."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prophet_qt.ui.shell.application import Application

if sys.platform == "linux":
    _ADVICE = "Install the system package that provides it."
else:
    _ADVICE = "Installing Prophet again may help. Your games are kept."
_WARNING_ICON = 0x30
_M_ARENA_MAX = -8


class LaunchError(Exception):
    pass


def share_one_heap() -> None:
    """Linux gives threads heaps of their own, and each keeps the 10 MB of a search. Call it before any starts."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def application() -> "Application":
    share_one_heap()
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler

        from prophet_qt.ui.shell.application import Application
    except ImportError as error:
        raise LaunchError(f"{str(error).rstrip('.')}. {_ADVICE}") from None

    platform = os.environ.get("QT_QPA_PLATFORM")
    if sys.platform == "linux" and not (platform or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise LaunchError("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.")

    said: list[str] = []

    def listen(kind: QtMsgType, _: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
            give_up(_diagnosis(said) or text)
            os._exit(1)
        said.append(text)

    qInstallMessageHandler(listen)
    app = Application()
    qInstallMessageHandler(None)
    for text in said:
        print(text, file=sys.stderr)
    return app


def give_up(reason: str) -> None:
    """Tell the terminal, the log and, where there is no terminal, the screen. Without Qt there is no translation."""
    from prophet_qt.storage import errorlog

    text = f"Prophet cannot start: {reason}"
    print(text, file=sys.stderr, flush=True)
    if log := errorlog.write(text):
        text += f"\n\nThis is also in {log}."
    show_without_qt(text)


def show_without_qt(text: str) -> None:
    import ctypes
    import subprocess

    if sys.platform == "win32" and not sys.stderr:
        ctypes.windll.user32.MessageBoxW(None, text, "Prophet", _WARNING_ICON)
    elif sys.platform == "darwin" and os.getppid() == 1:  # started from Finder
        script = 'on run words_given\ndisplay alert "Prophet" message (item 1 of words_given)\nend run'
        subprocess.call(["/usr/bin/osascript", "-e", script, text])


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

"""Telling a screen reader what has happened."""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_AFTER_FOCUS = 120  # milliseconds: a reader breaks off whatever it is saying when the focus moves
_AT_START = 1500  # and needs a moment to find a new window


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
    else:
        _herald().say(text)


class _Herald(QObject):
    """Debian 12's Orca ignores announcements, but it reads a new name of the active window. The title stays."""

    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._waiting: list[str] = []
        self._delay = _AT_START
        self._renamed: QWidget | None = None
        app.focusWindowChanged.connect(self._restore_name)

    def say(self, text: str) -> None:
        if not self._waiting:
            QTimer.singleShot(self._delay, self, self._rename)
            self._delay = _AFTER_FOCUS
        self._waiting.append(text)

    def _rename(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        if QAccessible.isActive() and (window := QApplication.activeWindow()):
            self._renamed = window
            window.setAccessibleName(text + " " if text == window.accessibleName() else text)  # only a change is read

    def _restore_name(self) -> None:
        """Only once the window is left, or its title would be read as news."""
        if self._renamed and isValid(self._renamed):
            self._renamed.setAccessibleName("")
        self._renamed = None


_herald = cache(_Herald)

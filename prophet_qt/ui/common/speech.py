"""Telling a screen reader what has happened."""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_AFTER_FOCUS = 120  # milliseconds: a reader breaks off whatever it is saying when the focus moves


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
    elif QAccessible.isActive():
        _describer().say(text)


class _Describer(QObject):
    """Debian 12's Orca ignores announcements. Every Orca reads a new description of whatever has the focus."""

    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._waiting: list[str] = []
        self._borrowed: tuple[QWidget, str, str] | None = None  # the widget, its own description and ours
        app.focusChanged.connect(lambda: QTimer.singleShot(0, self, self._give_back))

    def say(self, text: str) -> None:
        if not self._waiting:
            QTimer.singleShot(_AFTER_FOCUS, self, self._describe)
        self._waiting.append(text)

    def _describe(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        if widget := QApplication.focusWidget() or QApplication.activeWindow():
            self._give_back()
            own = self._borrowed[1] if self._borrowed else widget.accessibleDescription()
            if text == widget.accessibleDescription():  # only a change is read
                text += " "
            self._borrowed = widget, own, text
            widget.setAccessibleDescription(text)

    def _give_back(self) -> None:
        """Only once the focus has left, or the widget's own description would be read as news."""
        if self._borrowed and self._borrowed[0] is not QApplication.focusWidget():
            (widget, own, ours), self._borrowed = self._borrowed, None
            if isValid(widget) and widget.accessibleDescription() == ours:
                widget.setAccessibleDescription(own)


_describer = cache(_Describer)

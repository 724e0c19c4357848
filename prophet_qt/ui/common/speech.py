"""Telling a screen reader what has happened."""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

# Milliseconds. Orca drops what comes before it has caught up with the focus, and needs a moment to find a new window.
_SOON, _AFTER_FOCUS, _AT_START = 100, 700, 1500


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
    else:
        _describer().say(text)


class _Describer(QObject):
    """Debian 12's Orca ignores announcements, but it reads a new description of whatever has the focus."""

    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._waiting: list[str] = []
        self._borrowed: tuple[QWidget, str, str] | None = None  # the widget, its own description and ours
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._describe)
        self._timer.start(_AT_START)
        app.focusChanged.connect(self._follow_focus)

    def say(self, text: str) -> None:
        if QAccessible.isActive() or self._timer.isActive():
            self._waiting.append(text)
            if not self._timer.isActive():
                self._timer.start(_SOON)

    def _follow_focus(self) -> None:
        if QAccessible.isActive():
            self._timer.start(max(_AFTER_FOCUS, self._timer.remainingTime()))
            QTimer.singleShot(0, self, self._give_back)

    def _describe(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        widget = QApplication.focusWidget() or QApplication.activeWindow()
        if text and widget and QAccessible.isActive():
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

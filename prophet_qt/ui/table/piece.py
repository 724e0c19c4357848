"""The base of the table's painted buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from prophet_qt.ui.common.widgets import ENTER


def set_keyboard_play(widget: QWidget, on: bool) -> None:
    widget.window().setProperty("keyboard_play", on)


def set_name(widget: QWidget, name: str) -> None:
    """Only if it changes: a screen reader drops speech when many events pile up."""
    if name != widget.accessibleName():
        widget.setAccessibleName(name)


def show_or_hide(widget: QWidget, visible: bool) -> None:
    """Qt would pass the focus of a vanishing widget on to a card, which the next Enter would then play."""
    if not visible and widget.hasFocus():
        holder = widget.parentWidget()
        while holder and not holder.focusPolicy() & Qt.FocusPolicy.ClickFocus:
            holder = holder.parentWidget()
        (holder or widget.window()).setFocus()
    widget.setVisible(visible)


class Piece(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not leave a piece chosen for the next Enter

    def offer(self, offered: bool) -> None:
        show_or_hide(self, offered)

    @property
    def shows_focus(self) -> bool:
        """Someone who plays with the mouse would take a focus ring for advice."""
        return self.hasFocus() and bool(self.window().property("keyboard_play"))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            set_keyboard_play(self, True)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        set_keyboard_play(self, True)
        self.update()
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            event.ignore()  # the table moves the focus
        elif not event.isAutoRepeat():
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        set_keyboard_play(self, False)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has counted; by now another piece may lie under the pointer."""
        event.accept()

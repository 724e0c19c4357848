"""The base of the table's painted buttons."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from prophet_qt.ui.widgets import ENTER


class Piece(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def shows_focus(self) -> bool:
        """Someone who plays with the mouse would take a focus ring for advice."""
        return self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            event.ignore()  # the table moves the focus
        elif not event.isAutoRepeat():
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has counted; by now another piece may lie under the pointer."""
        event.accept()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, False)
        return super().event(event)

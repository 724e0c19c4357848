"""A panel that lies on the table and grows with it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from prophet_qt.ui.common.widgets import Button, row
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import tint
from prophet_qt.ui.style.theme import style_sheet


class Overlay(QWidget):
    def __init__(self, name: str, least_width: int = 380) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.panel = QFrame(self)
        self.panel.setObjectName("card")
        self.column = QVBoxLayout(self.panel)
        self.buttons: list[Button] = []
        self._least_width, self._scale = least_width, 0.0

    def add_buttons(self, *buttons: Button) -> None:
        """The first of all is the one that Return presses."""
        self.buttons += buttons
        self.column.addLayout(row(None, *buttons, None))

    def fit(self, area: QRect, unit: float) -> None:
        self.setGeometry(area)
        scale = round(max(unit, 0.9), 1)
        while True:
            self._rescale(scale)
            width = min(max(self.panel.sizeHint().width(), round(self._least_width * scale)), area.width() - 24)
            height = max(self.panel.heightForWidth(width), self.panel.minimumSizeHint().height())
            fits = height <= area.height() - 12 and self.panel.minimumSizeHint().width() <= width
            if fits or scale < 0.75:
                break
            scale -= 0.1
        self.panel.setGeometry((area.width() - width) // 2, (area.height() - height) // 2, width, height)

    def _rescale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.column.setContentsMargins(*(round(scale * edge) for edge in (24, 16, 24, 18)))
            self.column.setSpacing(round(8 * scale))
            self.setStyleSheet(style_sheet(look.theme, scale))
            for child in self.findChildren(QWidget):
                child.ensurePolished()
                child.updateGeometry()
            self.column.activate()

    def take_focus(self) -> None:
        self.buttons[0].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint("black", 115))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()

"""A player's face and name in a panel. They take their size from the panel's text."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from prophet_qt.engine.lineup import Lineup
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import ElidedLabel
from prophet_qt.ui.style.painting import LEFT, smooth
from prophet_qt.ui.table.scene import Face


def figure(text: str, kind: str = "") -> QLabel:
    """A number. It cannot wrap, which makes it much cheaper to lay out than other labels."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    result.setObjectName(kind)
    return result


class Portrait(QLabel):
    def __init__(self, lineup: Lineup, seat: int, ems: float = 1.75) -> None:
        super().__init__()
        self._face, self._ems = Face.of(lineup, seat), ems
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = round(self._ems * self.fontInfo().pixelSize())
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            pixmaps.draw_avatar(painter, QRectF(self.rect()), *self._face)


class Name(ElidedLabel):
    """Shortened, when it must be, so that it differs from the other players' names."""

    def __init__(self, lineup: Lineup, seat: int, kind: str = "") -> None:
        super().__init__(lineup.names[seat], kind)
        self._names, self._seat = lineup.names, seat

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        shown = short_names(self._names, self.font(), 8 * hint.height())[self._seat]
        return QSize(self.fontMetrics().horizontalAdvance(shown) + 3, hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = short_names(self._names, self.font(), self.width() + 1)[self._seat]
        with QPainter(self) as painter:
            painter.drawText(self.rect(), LEFT | Qt.AlignmentFlag.AlignAbsolute, shown)

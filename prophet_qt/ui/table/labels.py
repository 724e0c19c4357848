"""A player's face, name and crown in a panel. They take their size from the panel's text."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from prophet_qt.engine.lineup import Lineup
from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import ElidedLabel
from prophet_qt.ui.style.painting import LEFT, inset, smooth
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.scene import Face


def figure(text: str, kind: str = "") -> QLabel:
    """A number. It cannot wrap, which makes it much cheaper to lay out than other labels."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    result.setObjectName(kind)
    return result


class _Picture(QLabel):
    def __init__(self, ems: float) -> None:
        super().__init__()
        self._ems = ems
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = round(self._ems * self.fontInfo().pixelSize())
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Portrait(_Picture):
    def __init__(self, lineup: Lineup, seat: int, ems: float = 1.75) -> None:
        super().__init__(ems)
        self._face = Face.of(lineup, seat)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            pixmaps.draw_avatar(painter, QRectF(self.rect()), *self._face)


class Crown(_Picture):
    def __init__(self) -> None:
        super().__init__(1.4)
        self.setAccessibleName(tr("in the lead"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            marks.crown(painter, inset(QRectF(self.rect()), 1))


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

"""The button in the table's lower right corner."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPaintEvent

from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.style.painting import inset, pen, rounded, smooth, tint
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT
from prophet_qt.ui.table.wrapping import write_fitted

_PLAIN = "#e4dfd0"


class CornerButton(Button):
    """Its place is fixed, so its words wrap and shrink. A wait shows as gold that fills it from the left."""

    def __init__(self, words: str, action: Callable[[], object], note: str = "", plain: bool = False) -> None:
        super().__init__(words, action)
        self._words, self._note, self._plain, self._scale = words, note, plain, 1.0
        self.setAccessibleDescription(note)
        self._filling = QVariantAnimation(self)
        self._filling.setStartValue(0.0)
        self._filling.setEndValue(1.0)
        self._filling.valueChanged.connect(self._repaint)

    def place(self, rect: QRectF, scale: float) -> None:
        self._scale = scale
        self.setGeometry(rect.toRect())

    def fill_up(self, left: int, whole: int) -> None:
        """So many milliseconds are left of the whole wait."""
        self._filling.stop()
        if left:
            self._filling.setDuration(whole)
            self._filling.start()
            self._filling.setCurrentTime(whole - left)
        self.update()

    @property
    def fullness(self) -> float:
        if self._filling.state() == QVariantAnimation.State.Running:
            return self._filling.currentTime() / self._filling.duration()
        return 1

    def sizeHint(self) -> QSize:
        return self.size()

    def _repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        t, rect, fullness = self._scale, inset(QRectF(self.rect()), 1.5), self.fullness
        radius = min(10 * t, rect.height() / 4)
        with smooth(self) as painter:
            rounded(painter, rect, radius, CREAM if self._plain and self.underMouse() else _PLAIN)
            if not self._plain:
                painter.setClipRect(QRectF(0, 0, fullness * self.width(), self.height()))
                rounded(painter, rect, radius, "#ffd76e" if self.underMouse() and fullness == 1 else GOLD)
                painter.setClipping(False)
            rounded(painter, rect, radius, None, pen(NIGHT, 2.5) if self.hasFocus() else pen(tint(NIGHT, 60), 1))
            room = rect.adjusted(4 * t, 2, -4 * t, -2)
            if self._note:
                note = room.adjusted(0, 0.42 * room.height(), 0, 0)
                write_fitted(painter, note, self._note, 12 * t, NIGHT)
                room.setBottom(note.top())
            ink = tint(NIGHT, 255 if fullness == 1 else 175)
            write_fitted(painter, room, self._words, 15 * t, ink, bold=not self._plain)

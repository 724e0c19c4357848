"""The button in the table's lower right corner."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPaintEvent

from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.style.painting import inset, pen, rounded, smooth, tint
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT
from prophet_qt.ui.table.wrapping import write_fitted

_WAITING = "#d9d5c8"
_WARMING = 250  # milliseconds


class CornerButton(Button):
    """Its place is fixed, so its words wrap and shrink. It is grey until it is ready, and then warms to gold."""

    def __init__(self, words: str, action: Callable[[], object], note: str = "") -> None:
        super().__init__(words, action)
        self._words, self._note, self._scale = words, note, 1.0
        self.setAccessibleDescription(note)
        self.ready = True
        self._warming = QVariantAnimation(self)
        self._warming.setStartValue(0.0)
        self._warming.setEndValue(1.0)
        self._warming.setDuration(_WARMING)
        self._warming.valueChanged.connect(self._repaint)

    def place(self, rect: QRectF, scale: float) -> None:
        self._scale = scale
        self.setGeometry(rect.toRect())

    def show_ready(self, ready: bool) -> None:
        if ready != self.ready:
            self.ready = ready
            self._warming.stop()
            if ready:
                self._warming.start()
            self.update()

    def sizeHint(self) -> QSize:
        return self.size()

    def _repaint(self) -> None:
        self.update()

    @property
    def _warmth(self) -> float:
        if self._warming.state() == QVariantAnimation.State.Running:
            return self._warming.currentTime() / _WARMING
        return 1 if self.ready else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        t, rect = self._scale, inset(QRectF(self.rect()), 1.5)
        with smooth(self) as painter:
            rounded(painter, rect, 10 * t, _WAITING)
            gold = tint("#ffd76e" if self.underMouse() else GOLD, round(255 * self._warmth))
            rounded(painter, rect, 10 * t, gold, pen(NIGHT, 2.5) if self.hasFocus() else pen(CREAM, 1))
            room = rect.adjusted(4 * t, 2 * t, -4 * t, -2 * t)
            if self._note:
                note = room.adjusted(0, 0.42 * room.height(), 0, 0)
                write_fitted(painter, note, self._note, 12 * t, NIGHT)
                room.setBottom(note.top())
            write_fitted(painter, room, self._words, 15 * t, tint(NIGHT, 255 if self.ready else 175), bold=True)

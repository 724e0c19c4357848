"""The line above the hand: whose turn it is, why a card is refused, a hint or a tip."""

from enum import Enum

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.style.painting import inset, pen, pill, rounded, sign, smooth, tint
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT, OVER, PLATE
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.table.wrapping import fitted, write_fitted
from prophet_qt.ui.text.language import tr


class Tone(Enum):
    """Ground and ink."""

    PLAIN = (PLATE, CREAM)
    ASKING = (CREAM, NIGHT)
    REFUSAL = (OVER, NIGHT)
    HINT = (GOLD, NIGHT)
    TIP = ("#fff0b8", NIGHT)


class _Dismiss(Piece):
    def paintEvent(self, event: QPaintEvent) -> None:
        rect = inset(QRectF(self.rect()), 2)
        with smooth(self) as painter:
            pill(
                painter,
                rect,
                tint(NIGHT, 30),
                pen(NIGHT, 2) if self.shows_focus or self.underMouse() else None,
            )
            sign(painter, inset(rect, 0.3 * rect.width()), "cross", NIGHT)


class Caption(QWidget):
    dismissed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.tone = "", Tone.PLAIN
        self._room, self._scale, self.font_size = QRectF(), 1.0, 16.0
        self._words = QRectF()
        self.dismiss = _Dismiss(self)
        self.dismiss.setAccessibleName(tr("Close the tip"))
        self.dismiss.clicked.connect(self.dismissed)

    def place(self, room: QRectF, scale: float) -> None:
        if (room, scale) != (self._room, self._scale):
            self._room, self._scale = room, scale
            self.say(self.text, self.tone)

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.text, self.tone = text, tone
        self.setAccessibleName(text)
        room, pad = self._room, min(14 * self._scale, self._room.height() / 4)
        button = min(30 * self._scale, room.height() - 8) if tone is Tone.TIP else 0
        space = room.adjusted(pad, 2, -pad - button, -2)
        self.font_size, needed = fitted(text, space, 16 * self._scale)
        height = min(room.height(), max(needed.height() + pad, button + 4))
        bubble = QRectF(0, 0, min(room.width(), needed.width() + 4 + 2 * pad + button), height)
        bubble.moveCenter(room.center())
        self.setGeometry(bubble.toRect())
        self._words = QRectF(pad - 1, 0, bubble.width() - 2 * pad - button + 2, height)
        self.dismiss.setGeometry(
            QRectF(bubble.width() - button - pad / 3, (height - button) / 2, button, button).toRect()
        )
        self.dismiss.offer(tone is Tone.TIP)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground, ink = self.tone.value
        with smooth(self) as painter:
            radius = min(16 * self._scale, self.height() / 2)
            rounded(painter, QRectF(self.rect()), radius, tint(ground, 170 if ground == PLATE else 255))
            write_fitted(painter, self._words, self.text, self.font_size, ink)

"""The line above the hand: whose turn it is, why a card is refused, a hint or a tip."""

from enum import Enum

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.style.painting import CENTRE, font, inset, pen, pill, rounded, sign, smooth, tint
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT, OVER, PLATE
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.text.language import tr

_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap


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
        self._room, self._unit, self._size = QRectF(), 1.0, 16.0
        self._words = QRectF()
        self.dismiss = _Dismiss(self)
        self.dismiss.setAccessibleName(tr("Close the tip"))
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.dismiss.clicked.connect(self.dismissed)

    def place(self, room: QRectF, unit: float) -> None:
        if (room, unit) != (self._room, self._unit):
            self._room, self._unit = room, unit
            self.say(self.text, self.tone)

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.text, self.tone = text, tone
        self.setAccessibleName(text)
        u, room = self._unit, self._room
        button = 32 * u * (tone is Tone.TIP)
        space = room.adjusted(16 * u, 3 * u, -16 * u - button, -3 * u)
        for size in (16, 15, 14, 13, 12, 11):
            self._size = size * u
            needed = QFontMetricsF(font(self._size)).boundingRect(space, _WRAPPED, text)
            if needed.height() <= space.height():
                break
        width, height = needed.width() + 4 * u, min(room.height(), needed.height() + 12 * u)
        bubble = QRectF(0, 0, min(room.width(), width + 28 * u + button), height)
        bubble.moveCenter(room.center())
        self.setGeometry(bubble.toRect())
        self._words = QRectF(14 * u, 0, bubble.width() - 28 * u - button, height)
        self.dismiss.setGeometry(QRectF(bubble.width() - 37 * u, height / 2 - 15 * u, 30 * u, 30 * u).toRect())
        self.dismiss.setVisible(tone is Tone.TIP)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground, ink = self.tone.value
        with smooth(self) as painter:
            rounded(painter, QRectF(self.rect()), 16 * self._unit, tint(ground, 150 if ground == PLATE else 255))
            painter.setFont(font(self._size))
            painter.setPen(QColor(ink))
            painter.drawText(self._words, _WRAPPED, self.text)

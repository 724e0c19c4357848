"""The line above the hand: whose turn it is, why a card is refused, a hint or a tip."""

from enum import Enum

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common.pixmaps import Picture
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, sign, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, GOLD, NIGHT, OVER, PLATE
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.table.wrapping import fitted, paged, write_fitted


class Tone(Enum):
    """Ground and ink."""

    PLAIN = (PLATE, CREAM)
    ASKING = (CREAM, NIGHT)
    REFUSAL = (OVER, NIGHT)
    HINT = (GOLD, NIGHT)
    TIP = ("#fff0b8", NIGHT)


class _Knob(Piece):
    def __init__(self, parent: QWidget, name: str, mark: str) -> None:
        super().__init__(parent)
        self._mark = mark
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = inset(QRectF(self.rect()), 2)
        with smooth(self) as painter:
            pill(painter, rect, CREAM, pen(NIGHT, 2.5 if self.shows_focus or self.underMouse() else 0.7))
            if self._mark == "%":
                write(painter, rect, "%", 0.62 * rect.width(), NIGHT, bold=True)
            else:
                sign(painter, square(rect.center(), 0.44 * rect.width()), self._mark, NIGHT)


class Caption(QWidget):
    """Long text shrinks, but only so far: beyond that it is shown a page at a time."""

    dismissed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.tone = "", Tone.PLAIN
        self.pages, self.page, self.font_size = [""], 0, 16
        self._room, self._scale, self._words = QRectF(), 1.0, QRectF()
        self._picture = Picture()
        self.dismiss = _Knob(self, tr("Close the tip"), "cross")
        self.dismiss.clicked.connect(self.dismissed)
        self.more = _Knob(self, tr("Read on"), "right")
        self.more.clicked.connect(self._turn_page)
        self.numbers = _Knob(self, tr("Show or hide the numbers"), "%")
        self._has_numbers = False
        self.hide()

    def offer_numbers(self, offered: bool) -> None:
        if offered != self._has_numbers:
            self._has_numbers = offered
            self._set_type()

    def place(self, room: QRectF, scale: float) -> None:
        if (room, scale) != (self._room, self._scale):
            self._room, self._scale = room, scale
            self._set_type()

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        if (text, tone) != (self.text, self.tone):
            self.text, self.tone = text, tone
            self.setAccessibleName(text)
            self._set_type()

    def _set_type(self) -> None:
        room, pad = self._room, min(14 * self._scale, self._room.height() / 4)
        side = min(30 * self._scale, room.height() - 8)
        knobs = [self.dismiss] if self.tone is Tone.TIP else [self.numbers] if self._has_numbers else []
        space = room.adjusted(pad, 2, -pad - len(knobs) * side, -2)
        self.font_size, needed = fitted(self.text, space, 16 * self._scale)
        self.pages, self.page = [self.text], 0
        least = round(min(11 * look.text_scale, 14 * self._scale))
        if self.font_size < least:
            knobs.append(self.more)
            self.font_size, needed = least, space.adjusted(0, 0, -side, 0)
            self.pages = paged(self.text, needed, least)
        height = min(room.height(), max(needed.height() + pad, side + 4))
        bubble = QRectF(0, 0, min(room.width(), needed.width() + 4 + 2 * pad + len(knobs) * side), height)
        bubble.moveCenter(room.center())
        self.setGeometry(bubble.toRect())
        self._words = QRectF(pad - 1, 0, bubble.width() - 2 * pad - len(knobs) * side + 2, height)
        for count, knob in enumerate(knobs, start=1):
            knob.setGeometry(QRectF(bubble.width() - count * side - pad / 3, (height - side) / 2, side, side).toRect())
        for knob in (self.dismiss, self.more, self.numbers):
            knob.offer(knob in knobs)
        self.setVisible(bool(self.text))
        self.update()

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.pages)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.pages[self.page], self.tone, self.font_size, self._words, self._scale
        self._picture.draw(self, shown, self._paint)

    def _paint(self, painter: QPainter) -> None:
        ground, ink = self.tone.value
        radius = min(16 * self._scale, self.height() / 2)
        rounded(painter, QRectF(self.rect()), radius, tint(ground, 170 if ground == PLATE else 255))
        write_fitted(painter, self._words, self.pages[self.page], self.font_size, ink)

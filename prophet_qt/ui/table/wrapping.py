"""Painted text that wraps, and then shrinks until all of it is in its place."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from prophet_qt.ui.style.painting import CENTRE, Colour, font

_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap
_BROKEN = CENTRE | Qt.TextFlag.TextWrapAnywhere  # for a name that is longer than the line
_SMALLEST = 8


def fitted(text: str, room: QRectF, size: float, bold: bool = False) -> tuple[int, QRectF]:
    """The largest font size up to `size` at which `text` fits, and the room that it then takes."""
    for pixels in range(max(round(size), _SMALLEST), _SMALLEST - 1, -1):
        needed = QFontMetricsF(font(pixels, bold)).boundingRect(room, _WRAPPED, text)
        if needed.height() <= room.height() and needed.width() <= room.width():
            break
    return pixels, needed


def write_fitted(painter: QPainter, room: QRectF, text: str, size: float, colour: Colour, bold: bool = False) -> None:
    pixels, needed = fitted(text, room, size, bold)
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(room, _WRAPPED if needed.width() <= room.width() else _BROKEN, text)

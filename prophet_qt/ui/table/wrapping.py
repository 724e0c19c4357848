"""Painted text that wraps, and then shrinks until all of it is in its place."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from prophet_qt.text import words
from prophet_qt.ui.style.painting import CENTRE, Colour, font

_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap
_SMALLEST = 8


def fitted(text: str, room: QRectF, size: float, bold: bool = False) -> tuple[int, QRectF]:
    """The largest font size up to `size` at which `text` fits, and the room that it then takes."""
    for pixels in range(max(round(size), _SMALLEST), _SMALLEST - 1, -1):
        needed = QFontMetricsF(font(pixels, bold)).boundingRect(room, _WRAPPED, text)
        if needed.height() <= room.height() and needed.width() <= room.width():
            break
    return pixels, needed


def paged(text: str, room: QRectF, size: int) -> list[str]:
    """`text` in parts that each fit at this size."""
    metrics, pages = QFontMetricsF(font(size)), [""]
    for word in text.split():
        longer = f"{pages[-1]} {word}".strip()
        if pages[-1] and metrics.boundingRect(room, _WRAPPED, longer + " …").height() > room.height():
            pages[-1] += " …"
            pages.append(word)
        else:
            pages[-1] = longer
    return pages


def write_fitted(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: float,
    colour: Colour,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """A word that is longer than the line, such as a name, is broken."""
    pixels, needed = fitted(text, room, size, bold)
    wrapping = Qt.TextFlag.TextWordWrap if needed.width() <= room.width() else Qt.TextFlag.TextWrapAnywhere
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(room, align | Qt.AlignmentFlag.AlignAbsolute | wrapping, text)


def percent_within(share: float, width: float, size: float) -> str:
    """Without its sign if 100% would be too wide, so that figures side by side look alike."""
    has_room = QFontMetricsF(font(size, True)).horizontalAdvance(words.percent(1)) <= width
    return words.percent(share) if has_room else str(round(100 * share))

"""Small strokes that the custom-painted widgets share."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
Colour = str | QColor


def smooth(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def tint(colour: Colour, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def font(size: float, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(1, round(size)))
    result.setBold(bold)
    return result


def least_size(size: float) -> int:
    """Below this, `write` cuts its text off."""
    return max(min(round(size), 10), round(0.75 * round(size)))


@lru_cache(maxsize=512)
def _fitted(text: str, width: int, size: int, bold: bool) -> tuple[int, str]:
    """Shrink by up to a quarter, then elide."""
    smallest = least_size(size)
    while size > smallest and QFontMetricsF(font(size, bold)).horizontalAdvance(text) > width:
        size -= 1
    return size, QFontMetricsF(font(size, bold)).elidedText(text, Qt.TextElideMode.ElideRight, width + 1)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: Colour,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line of plain text that stays inside the width of `rect`."""
    pixels, shown = _fitted(text, int(rect.width()), round(size), bold)
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextDontClip, shown)


def write_wrapped(painter: QPainter, rect: QRectF, text: str, size: float, colour: Colour) -> None:
    """All of `text`, on as many lines and as small as it takes."""
    flags = CENTRE | Qt.TextFlag.TextWordWrap
    while size > 3 and not rect.contains(QFontMetricsF(font(size, True)).boundingRect(rect, flags, text)):
        size -= 1
    painter.setFont(font(size, True))
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, text)


def pen(colour: Colour, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def rounded(painter: QPainter, rect: QRectF, radius: float, fill: Colour | None, edge: QPen | None = None) -> None:
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def pill(painter: QPainter, rect: QRectF, fill: Colour | None, edge: QPen | None = None) -> None:
    rounded(painter, rect, rect.height() / 2, fill, edge)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


_SIGNS = {
    "tick": (((0.1, 0.55), (0.4, 0.85), (0.92, 0.18)),),
    "cross": (((0.17, 0.17), (0.83, 0.83)), ((0.83, 0.17), (0.17, 0.83))),
    "down": (((0.15, 0.52), (0.5, 0.88), (0.85, 0.52)), ((0.5, 0.1), (0.5, 0.85))),
    "alert": (((0.5, 0.05), (0.5, 0.58)), ((0.5, 0.93), (0.5, 0.94))),
    "right": (((0.52, 0.15), (0.88, 0.5), (0.52, 0.85)), ((0.1, 0.5), (0.85, 0.5))),
    "up": (((0.15, 0.48), (0.5, 0.12), (0.85, 0.48)), ((0.5, 0.15), (0.5, 0.9))),
}


def sign(painter: QPainter, rect: QRectF, name: str, colour: Colour) -> None:
    """A mark drawn with strokes, since fonts may lack it."""
    painter.setPen(pen(colour, rect.width() * 0.19))
    for stroke in _SIGNS[name]:
        painter.drawPolyline([rect.topLeft() + QPointF(x, y) * rect.width() for x, y in stroke])

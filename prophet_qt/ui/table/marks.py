"""The small signs that cards and faces wear. They are drawn with strokes, since fonts may lack them."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from prophet_qt.ui.style.painting import inset, pen, pill, rounded, sign, square
from prophet_qt.ui.style.theme import CREAM, GOLD, MET, NIGHT, OVER

_GOLD_EDGE, _OUTLINE = "#7a5200", "#2a2238"
_WORTHS = {
    "sure": ("#17753a", CREAM, "tick"),
    "likely": ("#1559c7", CREAM, "up"),
    "danger": ("#ff9c2e", NIGHT, "alert"),
    "loser": ("#5b6070", CREAM, "down"),
}
_CROWN = ((0.12, 0.82), (0, 0.24), (0.3, 0.5), (0.5, 0.1), (0.7, 0.5), (1, 0.24), (0.88, 0.82))


def _gilded(painter: QPainter, points: list[QPointF], edge: float) -> None:
    painter.setPen(pen(_GOLD_EDGE, edge))
    painter.setBrush(QColor(GOLD))
    painter.drawPolygon(QPolygonF(points))


def star(painter: QPainter, rect: QRectF) -> None:
    """A trump."""
    radius = rect.width() / 2
    rays = [QPointF(math.sin(k * math.pi / 5), -math.cos(k * math.pi / 5)) * (0.48 if k % 2 else 1) for k in range(10)]
    _gilded(painter, [rect.center() + ray * radius for ray in rays], 0.14 * radius)


def crowned(painter: QPainter, head: QRectF) -> None:
    """The leader's crown, on a round face. It rises above `head` by a quarter of it."""
    side = 0.52 * head.width()
    crown(painter, square(QPointF(head.center().x(), head.top() - 0.06 * side), side))


def crown(painter: QPainter, rect: QRectF) -> None:
    side, corner = rect.width(), rect.topLeft()
    _gilded(painter, [corner + QPointF(x, y) * side for x, y in _CROWN], 0.055 * side)
    pill(painter, square(corner + QPointF(0.5, 0.62) * side, 0.17 * side), "#d32b39")


def winner(painter: QPainter, card: QRectF) -> None:
    width = card.width()
    centre = card.topRight() + QPointF(-0.13, 0.13) * width
    pill(painter, square(centre, 0.28 * width), GOLD, pen(NIGHT, 0.012 * width))
    sign(painter, square(centre, 0.15 * width), "tick", NIGHT)


def worth(painter: QPainter, rect: QRectF, mark: str) -> None:
    """What a coach makes of a card: one of `advice.mark_names`."""
    ground, ink, name = _WORTHS[mark]
    pill(painter, rect, ground, pen(CREAM, 0.07 * rect.width()))
    sign(painter, inset(rect, 0.24 * rect.width()), name, ink)


def speech(painter: QPainter, body: QRectF, mouth: QPointF, fill: str) -> None:
    """A bubble, with a short tail towards the speaker."""
    radius = body.height() / 2 if body.width() <= body.height() else min(body.height() / 2, 0.4 * body.height() ** 0.9)
    core = inset(body, radius)
    root = QPointF(min(max(mouth.x(), core.left()), core.right()), min(max(mouth.y(), core.top()), core.bottom()))
    outline = QPainterPath()
    outline.addRoundedRect(body, radius, radius)
    if not body.contains(mouth):
        way = (mouth - root) / math.hypot(*(mouth - root).toTuple()) * radius
        across = QPointF(-way.y(), way.x()) * 0.6
        tail = QPainterPath()
        tail.addPolygon(QPolygonF([root + across, root + way * 1.5, root - across]))
        outline = outline.united(tail)
    painter.setPen(pen(NIGHT, max(1, 0.07 * radius)))
    painter.setBrush(QColor(fill))
    painter.drawPath(outline)


def paw(painter: QPainter, card: QRectF, fur: str) -> None:
    """On the edge of a card that is held up, just where the figure behind it has its paw."""
    u = card.width() / 70
    centre = card.bottomRight() + QPointF(-0.5, -18) * u
    pill(painter, square(centre, 15.2 * u), fur, pen(_OUTLINE, 2.4 * u))
    painter.setPen(pen(_OUTLINE, 1.5 * u))
    for finger in (-2.4, 2.4):
        painter.drawLine(centre + QPointF(-7, finger) * u, centre + QPointF(-2.6, finger) * u)


def unknown(painter: QPainter, card: QRectF) -> None:
    """A question mark, on the one card that its owner must guess."""
    u, centre = card.width() / 70, card.center()
    pill(painter, square(centre, 46 * u), GOLD, pen(NIGHT, 2 * u))
    hook = QPainterPath(centre + QPointF(-8, -7) * u)
    hook.cubicTo(*(centre + QPointF(x, y) * u for x, y in ((-7, -17), (9, -16), (8, -6))))
    hook.cubicTo(*(centre + QPointF(x, y) * u for x, y in ((7.5, -1), (0, -1), (0, 5))))
    painter.strokePath(hook, pen(NIGHT, 5.4 * u))
    pill(painter, square(centre + QPointF(0, 13.5 * u), 6.6 * u), NIGHT)


def phone(painter: QPainter, rect: QRectF, connected: bool) -> None:
    side = rect.width()
    pill(painter, rect, MET if connected else OVER, pen(NIGHT, 0.05 * side))
    body = rect.adjusted(0.31 * side, 0.18 * side, -0.31 * side, -0.18 * side)
    rounded(painter, body, 0.07 * side, NIGHT)
    rounded(painter, body.adjusted(0.06 * side, 0.07 * side, -0.06 * side, -0.13 * side), 0, CREAM)
    if not connected:
        slash = inset(rect, 0.17 * side)
        for colour, width in ((OVER, 0.22), ("#a51d25", 0.11)):
            painter.setPen(pen(colour, width * side))
            painter.drawLine(slash.bottomLeft(), slash.topRight())


def eye(painter: QPainter, rect: QRectF) -> None:
    side, centre = rect.width(), rect.center()
    pill(painter, rect, GOLD)
    lids = QPainterPath(centre - QPointF(0.38 * side, 0))
    lids.quadTo(centre - QPointF(0, 0.46 * side), centre + QPointF(0.38 * side, 0))
    lids.quadTo(centre + QPointF(0, 0.46 * side), centre - QPointF(0.38 * side, 0))
    painter.setPen(pen(NIGHT, 0.045 * side))
    painter.setBrush(QColor("white"))
    painter.drawPath(lids)
    pill(painter, square(centre, 0.32 * side), NIGHT)
    pill(painter, square(centre + QPointF(0.05, -0.05) * side, 0.1 * side), "white")

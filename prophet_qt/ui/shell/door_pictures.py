"""The pictures on the first screen's doors. Each is laid out on a stage of 200 by 130 and scaled to its room."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from prophet_qt.engine.cards import Card
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.style.painting import inset, pen, rounded, square, tint, write
from prophet_qt.ui.style.theme import GOLD, LIGHT, NIGHT

_WIDTH, _HEIGHT = 200, 130


class _Stage:
    def __init__(self, painter: QPainter, room: QRectF) -> None:
        self._painter = painter
        self.unit = min(room.width() / _WIDTH, room.height() / _HEIGHT)
        self.centre = room.center()

    def rect(self, x: float, y: float, width: float, height: float) -> QRectF:
        """Round a point that is measured from the middle."""
        unit = self.unit
        return QRectF(x * unit, y * unit, width * unit, height * unit).translated(
            self.centre - QPointF(width, height) * unit / 2
        )

    def card(self, code: str | None, x: float, y: float, width: float, angle: float) -> None:
        card = Card.parse(code) if code else None
        pixmaps.draw_card(self._painter, self.rect(x, y, width, width * CARD_RATIO), card, angle)

    def face(self, avatar: int, x: float, y: float, side: float, computer: bool = False) -> None:
        pixmaps.draw_avatar(self._painter, self.rect(x, y, side, side), avatar, computer)


def alone(painter: QPainter, room: QRectF) -> None:
    stage = _Stage(painter, room)
    stage.face(1, -74, -38, 48, computer=True)
    stage.face(2, 74, -38, 48, computer=True)
    stage.card("DQ", -32, 16, 60, -14)
    stage.card("SK", 0, 8, 60, 0)
    stage.card("HA", 32, 16, 60, 14)


def together(painter: QPainter, room: QRectF) -> None:
    stage = _Stage(painter, room)
    for avatar, x, y in ((4, -54, -36), (5, 0, -42), (6, 54, -36)):
        stage.face(avatar, x, y, 46)
    rounded(painter, stage.rect(0, 22, 112, 72), 7 * stage.unit, NIGHT)
    rounded(painter, stage.rect(0, 21, 102, 60), 3 * stage.unit, LIGHT.accent)
    rounded(painter, stage.rect(0, 59, 140, 8), 4 * stage.unit, NIGHT)
    for code, x, angle in (("SA", -17, -10), ("DK", 0, 0), ("C9", 17, 10)):
        stage.card(code, x, 22, 29, angle)


def on_phones(painter: QPainter, room: QRectF) -> None:
    stage = _Stage(painter, room)
    for avatar, x, y in ((0, -62, -34), (1, 62, -34), (2, -68, 30), (3, 68, 30)):
        stage.face(avatar, x, y, 54)
    rounded(painter, stage.rect(0, 0, 64, 116), 11 * stage.unit, NIGHT)
    rounded(painter, stage.rect(0, 0, 56, 104), 7 * stage.unit, LIGHT.accent)
    stage.card(None, 0, -28, 22, 0)
    stage.card("CJ", -7, 21, 31, -9)
    stage.card("HK", 7, 22, 31, 9)


def keeping_score(painter: QPainter, room: QRectF) -> None:
    stage = _Stage(painter, room)
    stage.card(None, -66, 12, 52, -16)
    stage.card("S10", -50, 10, 52, -5)
    painter.translate(stage.centre)
    painter.rotate(4)
    painter.scale(stage.unit, stage.unit)
    sheet = QRectF(-32, -57, 104, 114)
    rounded(painter, inset(sheet, -1.5).translated(0, 1.5), 6, tint("black", 45))
    rounded(painter, sheet, 5, "white")
    rounded(painter, QRectF(-32, -57, 104, 15), 5, LIGHT.bad)
    for row, totals in enumerate(((11, 10, 0), (23, 11, 10), (24, 23, 21), (36, 25, 31))):
        top = -38 + 23 * row
        painter.setPen(pen(LIGHT.line, 1))
        painter.drawLine(QPointF(-26, top + 21), QPointF(66, top + 21))
        for column, total in enumerate(totals):
            write(painter, QRectF(-27 + 32 * column, top, 30, 21), str(total), 13, LIGHT.series[6], bold=True)
    painter.setPen(pen(LIGHT.bad, 1.6))
    painter.setBrush(tint(GOLD, 50))
    painter.drawEllipse(square(QPointF(-12, 41.5), 25))
    painter.translate(74, 40)
    painter.rotate(12)
    rounded(painter, QRectF(-4, -84, 8, 14), 3, LIGHT.bad)
    rounded(painter, QRectF(-4, -76, 8, 70), 0, GOLD)
    for colour, half_width, base in ((LIGHT.line, 4, -6), (NIGHT, 1.6, 2.4)):
        painter.setBrush(tint(colour, 255))
        painter.drawPolygon([QPointF(-half_width, base), QPointF(half_width, base), QPointF(0, 8)])

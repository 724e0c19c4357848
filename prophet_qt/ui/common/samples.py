"""Small pictures of a felt and of a card back, to choose them by."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from prophet_qt.ui.art import CARD_RATIO, paint_back
from prophet_qt.ui.style.painting import pen
from prophet_qt.ui.style.theme import FELTS


def paint_felt(felt: str, painter: QPainter, room: QRectF) -> None:
    glow = QRadialGradient(room.center(), room.width())
    glow.setColorAt(0.15, QColor(FELTS[felt][0]))
    glow.setColorAt(1, QColor(FELTS[felt][1]))
    painter.setPen(pen(FELTS[felt][1], 0))
    painter.setBrush(glow)
    painter.drawRoundedRect(room, 7, 7)


def paint_card_back(back: str, painter: QPainter, room: QRectF) -> None:
    card = QRectF(0, 0, room.height() / CARD_RATIO, room.height())
    card.moveCenter(room.center())
    paint_back(painter, card, back)

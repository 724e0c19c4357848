"""Cards and avatars baked at the screen's own resolution, with shadow and tilt, so that a frame only copies."""

import math
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Card
from prophet_qt.play.expressions import Expression
from prophet_qt.ui.art import CARD_RATIO, CORNER, paint_avatar, paint_back, paint_face, paint_figure
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, rounded, smooth, tint


def keep_enough_for(table: QWidget) -> None:
    """A round's cards, in all their sizes, take about three times the pixels of the table."""
    kilobytes = 4 * table.width() * table.height() * table.devicePixelRatioF() ** 2 / 1024
    QPixmapCache.setCacheLimit(round(3 * kilobytes))


def baked(key: str, size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    key, pixmap = f"{key} {size.width()} {size.height()} {ratio}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _painted(size, ratio, paint)
        QPixmapCache.insert(key, pixmap)
    return pixmap


class Picture:
    """A widget's painting, kept until what it shows changes, and merely copied while cards fly over it."""

    def __init__(self) -> None:
        self._pixmap = QPixmap()
        self._shown: object = None

    def bake(self, widget: QWidget, shown: object, paint: Callable[[QPainter], None]) -> QPixmap:
        size, ratio = widget.size(), widget.devicePixelRatioF()
        if self._shown is None:  # a discarded table's Python objects can wait many games for the collector
            widget.destroyed.connect(self._release)
        if (shown := (shown, size, ratio, look.deck)) != self._shown:
            self._shown, self._pixmap = shown, _painted(QSizeF(size), ratio, paint)
        return self._pixmap

    def _release(self) -> None:
        self._pixmap = QPixmap()

    def draw(self, widget: QWidget, shown: object, paint: Callable[[QPainter], None]) -> None:
        pixmap = self.bake(widget, shown, paint)
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, pixmap)


def _painted(size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth(pixmap) as painter:
        paint(painter)
    return pixmap


def margin(width: float, angle: float) -> int:
    """The room round a card for its shadow and its tilt."""
    return math.ceil(width * (0.05 + 0.013 * abs(angle)))


def card_pixmap(card: Card | None, width: int, ratio: float, angle: float = 0, large: bool = False) -> QPixmap:
    """None is the back. With `large` it has a large index, whatever the settings say."""
    deck = replace(look.deck, large=True) if large else look.deck
    room, height = margin(width, angle), round(width * CARD_RATIO)

    def paint(painter: QPainter) -> None:
        painter.translate(room + width / 2, room + height / 2)
        painter.rotate(angle)
        rect = QRectF(-width / 2, -height / 2, width, height)
        for spread in (0.032, 0.02, 0.008):
            shadow = inset(rect, -spread * width).translated(0, 0.014 * width)
            rounded(painter, shadow, (CORNER + spread) * width, tint("black", 26))
        if card:
            paint_face(painter, rect, card, deck)
        else:
            paint_back(painter, rect, look.back)

    return baked(f"card {card or look.back} {deck} {angle}", QSizeF(width + 2 * room, height + 2 * room), ratio, paint)


def draw_card(painter: QPainter, rect: QRectF, card: Card | None, angle: float = 0) -> None:
    width = round(rect.width())
    room = margin(width, angle)
    corner = QPointF(round(rect.left()) - room, round(rect.top()) - room)
    painter.drawPixmap(corner, card_pixmap(card, width, painter.device().devicePixelRatioF(), angle))


def draw_slot(painter: QPainter, rect: QRectF) -> None:
    """The shade on the felt where a card is still to come."""

    def paint(canvas: QPainter) -> None:
        shade = inset(QRectF(QPointF(), rect.size()), 0.03 * rect.width())
        rounded(canvas, shade, CORNER * rect.width(), tint("black", 24))

    pixmap = baked("slot", rect.size(), painter.device().devicePixelRatioF(), paint)
    painter.drawPixmap(rect.topLeft().toPoint(), pixmap)


def draw_avatar(
    painter: QPainter, rect: QRectF, avatar: int, computer: bool, expression: Expression = Expression.WAITING
) -> None:
    side = round(rect.width())
    pixmap = baked(
        f"avatar {avatar} {computer} {expression}",
        QSizeF(side, side),
        painter.device().devicePixelRatioF(),
        lambda canvas: paint_avatar(canvas, QRectF(0, 0, side, side), avatar, computer, expression),
    )
    painter.drawPixmap(rect.topLeft().toPoint(), pixmap)


def draw_figure(
    painter: QPainter, rect: QRectF, avatar: int, computer: bool, expression: Expression, holding: bool
) -> None:
    box = QRectF(QPointF(), rect.size())
    pixmap = baked(
        f"figure {avatar} {computer} {expression} {holding}",
        rect.size(),
        painter.device().devicePixelRatioF(),
        lambda canvas: paint_figure(canvas, box, avatar, computer, expression, holding),
    )
    painter.drawPixmap(rect.topLeft().toPoint(), pixmap)

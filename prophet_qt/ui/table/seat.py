"""A player's place: avatar, name, total, and tricks against the bid."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, sign, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, MET, NIGHT, OVER, SHORT
from prophet_qt.ui.style.theme import PLATE as PLATE_COLOUR
from prophet_qt.ui.table import pixmaps
from prophet_qt.ui.table.geometry import AVATAR, PLATE, TUCK
from prophet_qt.ui.table.plaque import Plaque
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


class Seat(Plaque):
    def __init__(self, parent: QWidget, seat: int) -> None:
        super().__init__(parent)
        self.seat = seat

    def present(self, scene: Scene, unit: float) -> None:
        super().present(scene, unit)
        self.setToolTip(tooltip(self.accessibleName()))

    @property
    def _active(self) -> bool:
        return self.scene.board.turn == self.seat and (self.scene.resting or not self.scene.board.finished)

    def describe(self) -> str:
        board, player = self.scene.board, self.scene.lineup.players[self.seat]
        bid = board.bids[self.seat]
        parts = [player.name, *[words.level_name(player.level)] * (not player.is_person)]
        parts += [tr("Dealer")] * (board.dealer == self.seat) + [tr("to move")] * self._active
        if bid is not None:
            parts.append(tr("bid {bid}, took {tricks}", bid=bid, tricks=board.won(self.seat)))
        return words.listed([*parts, words.points_text(self.scene.totals[self.seat])])

    def details(self) -> object:
        board, scene = self.scene.board, self.scene
        return board.held(self.seat), board.bidding, board.forehead, scene.bottom, scene.view.seat is None

    def paint(self, painter: QPainter) -> None:
        u, board, player = self.unit, self.scene.board, self.scene.lineup.players[self.seat]
        plate = inset(QRectF(0, self.height() - PLATE * u, self.width(), PLATE * u), u)
        head = square(QPointF(plate.center().x(), plate.top() + (TUCK - AVATAR / 2) * u), (AVATAR - 2) * u)
        if self.scene.place(self.seat):
            self._paint_backs(painter, head)
        fill = GOLD if self._active else tint(PLATE_COLOUR, 215)
        rounded(painter, plate, 11 * u, fill, pen(CREAM if self._active else tint(CREAM, 40), 1.2 * u))
        if self._active:
            pill(painter, inset(head, -3.5 * u), GOLD)
        pixmaps.draw_avatar(painter, head, self.seat, not player.is_person)
        if board.forehead:
            _paint_headband(painter, head)
        name = QRectF(plate.left() + 5 * u, plate.top() + 5 * u, plate.width() - 10 * u, 19 * u)
        write(painter, name, player.name, 14 * u, NIGHT if self._active else CREAM, bold=True)
        half = min(plate.width() / 2 - 4 * u, 52 * u)
        self._paint_bid(painter, QRectF(plate.center().x() - half, plate.bottom() - 25 * u, 2 * half, 21 * u))
        self._paint_chips(painter, head)

    def _paint_backs(self, painter: QPainter, head: QRectF) -> None:
        board, width = self.scene.board, 30 * self.unit
        count = 0 if board.forehead and self.scene.view.seat is not None else board.held(self.seat)
        if not count:
            return
        spread = min(15.0, (110 if self.width() > 125 * self.unit else 56) / max(count - 1, 1))

        def fan(canvas: QPainter) -> None:
            canvas.translate(head.center() + QPointF(0, 4 * self.unit))
            canvas.rotate(-(count - 1) / 2 * spread)
            for _ in range(count):
                pixmaps.draw_card(canvas, QRectF(-width / 2, -52 * self.unit, width, width * CARD_RATIO), None)
                canvas.rotate(spread)

        key = f"fan {count} {self.unit}"
        painter.drawPixmap(0, 0, pixmaps.baked(key, QSizeF(self.size()), self.devicePixelRatioF(), fan))

    def _paint_bid(self, painter: QPainter, rect: QRectF) -> None:
        u, board = self.unit, self.scene.board
        bid, need = board.bids[self.seat], board.need(self.seat)
        if bid is None:
            level = self.scene.lineup.players[self.seat].level
            write(
                painter,
                rect,
                words.level_name(level) if level else "…",
                12 * u,
                NIGHT if self._active else DIM,
            )
            return
        mark = None if board.bidding or need > 0 else "cross" if need else "tick"
        pill(painter, rect, {None: SHORT, "tick": MET, "cross": OVER}[mark], pen(tint(NIGHT, 90), u))
        if mark:
            sign(painter, square(QPointF(rect.left() + 13 * u, rect.center().y()), 10 * u), mark, NIGHT)
            rect = rect.adjusted(15 * u, 0, 0, 0)
        if board.bidding:
            text = tr("Bid: {bid}", bid=bid)
        else:
            text = tr("{tricks} of {bid}", tricks=board.won(self.seat), bid=bid)
        write(painter, inset(rect, 3 * u), text, 14 * u, NIGHT, bold=True)

    def _paint_chips(self, painter: QPainter, head: QRectF) -> None:
        u, top = self.unit, head.bottom() - 27 * self.unit
        room = min(head.left() + 8 * u, 54 * u) - u
        total = QRectF(0, top, min(room, 38 * u), 19 * u)
        total.moveLeft(min(head.right() - 3 * u, self.width() - total.width() - u))
        pill(painter, total, PLATE_COLOUR, pen(tint(CREAM, 70), u))
        write(painter, inset(total, u), words.minus(self.scene.totals[self.seat]), 12 * u, CREAM, bold=True)
        if self.scene.board.dealer == self.seat:
            chip = QRectF(0, top, room if room > 38 * u else 20 * u, 19 * u)
            chip.moveRight(max(head.left() + 4 * u, chip.width() + u))
            pill(painter, chip, CREAM, pen(NIGHT, u))
            word = tr("Dealer")
            write(painter, inset(chip, 2 * u), word if room > 38 * u else word[0], 11 * u, NIGHT, bold=True)


def _paint_headband(painter: QPainter, head: QRectF) -> None:
    skull = QPainterPath()
    skull.addEllipse(inset(head, -head.width() * 0.02))
    band = QPainterPath()
    band.addRect(head.adjusted(-9, head.height() * 0.17, 9, -head.height() * 0.7))
    painter.setPen(pen(NIGHT, head.width() * 0.02))
    painter.setBrush(tint("#d32b39", 255))
    painter.drawPath(skull.intersected(band))

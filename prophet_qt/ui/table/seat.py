"""A player's place: face, name, points, and tricks against the bid."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.painting import font, inset, pen, pill, rounded, sign, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, MET, NIGHT, OVER, SHORT
from prophet_qt.ui.style.theme import PLATE as PLATE_COLOUR
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.geometry import PLATE
from prophet_qt.ui.table.plaque import Plaque
from prophet_qt.ui.table.scene import leaders

_FACE = 43


class Seat(Plaque):
    def __init__(self, parent: QWidget, seat: int) -> None:
        super().__init__(parent)
        self.seat = seat

    @property
    def active(self) -> bool:
        return self.scene.board.turn == self.seat and not self.scene.in_suspense

    @property
    def leads(self) -> bool:
        return self.seat in leaders(self.scene.totals, self.scene.board.playing)

    @property
    def backs(self) -> int:
        """The cards that show behind the face."""
        board = self.scene.board
        return 0 if board.forehead or self.scene.view.seat == self.seat else board.held(self.seat)

    @property
    def progress(self) -> str:
        """The tricks against the bid; empty before the bid."""
        bid, won = self.scene.board.bids[self.seat], self.scene.board.won(self.seat)
        if bid is None:
            return ""
        if self._only_bid:
            return tr("Bid: {bid}", bid=bid)
        return tr("{count} too many", count=won - bid) if won > bid else tr("{tricks} of {bid}", tricks=won, bid=bid)

    @property
    def _only_bid(self) -> bool:
        return self.scene.board.bidding or (self.scene.board.forehead and not self.scene.resting)

    def describe(self) -> str:
        scene, player = self.scene, self.scene.lineup.players[self.seat]
        parts = [player.name]
        if player.level:
            parts.append(words.level_name(player.level))
        if player.stand_in:
            parts.append(tr("a computer stands in"))
        if self.seat in scene.phones:
            parts.append(tr("on a phone") if scene.phones[self.seat] else tr("phone not connected"))
        if scene.board.dealer == self.seat:
            parts.append(tr("Dealer"))
        if self.active and not scene.resting:
            parts.append(tr("to move"))
        if (bid := scene.board.bids[self.seat]) is not None:
            parts.append(tr("bid {bid}, took {tricks}", bid=bid, tricks=scene.board.won(self.seat)))
        parts.append(words.points_text(scene.totals[self.seat]))
        if self.leads:
            parts.append(tr("in the lead"))
        return words.listed(parts)

    def details(self) -> object:
        scene = self.scene
        return self.backs, self.active, self.progress, scene.board.forehead, scene.lineup.players, scene.seated

    def paint(self, painter: QPainter) -> None:
        u, t = self.unit, self.text
        plate = inset(QRectF(0, self.height() - PLATE * t, self.width(), PLATE * t), 1)
        head = square(QPointF(plate.center().x(), plate.top() + (4 - _FACE / 2) * u), _FACE * u)
        self._paint_backs(painter, head)
        fill, ink = (GOLD, NIGHT) if self.active else (PLATE_COLOUR, CREAM)
        rounded(painter, plate, 12 * t, fill, pen(CREAM if self.active else tint(GOLD, 70), 1.2 * u))
        if self.active:
            pill(painter, inset(head, -2.5 * u), GOLD)
        self._paint_face(painter, head)

        name = QRectF(plate.left() + 4 * t, plate.top() + 4 * t, plate.width() - 8 * t, 17 * t)
        everybody = [self.scene.lineup.names[seat] for seat in self.scene.seated]
        shown = short_names(everybody, font(12 * t, True), name.width())[self.scene.place(self.seat)]
        write(painter, name, shown, 14 * t, ink, bold=True)
        points = QRectF(name.left(), name.bottom() - t, name.width(), 15 * t)
        colour = NIGHT if self.active else GOLD if self.leads else DIM
        write(painter, points, words.points_text(self.scene.totals[self.seat]), 12 * t, colour, bold=self.leads)
        half = min(plate.width() / 2 - 4 * t, 56 * t)
        self._paint_bid(painter, QRectF(plate.center().x() - half, plate.bottom() - 24 * t, 2 * half, 20 * t))

    def _paint_backs(self, painter: QPainter, head: QRectF) -> None:
        count, u = self.backs, self.unit
        if not count:
            return
        spread = min(24.0, 120 / max(count - 1, 1))

        def fan(canvas: QPainter) -> None:
            canvas.translate(head.center() + QPointF(0, 10 * u))
            canvas.rotate(-(count - 1) / 2 * spread if count > 1 else 42)
            for _ in range(count):
                pixmaps.draw_card(canvas, QRectF(-12 * u, -43 * u, 24 * u, 24 * u * CARD_RATIO), None)
                canvas.rotate(spread)

        key = f"fan {count} {u} {self.text}"
        painter.drawPixmap(0, 0, pixmaps.baked(key, QSizeF(self.size()), self.devicePixelRatioF(), fan))

    def _paint_face(self, painter: QPainter, head: QRectF) -> None:
        scene, side = self.scene, min(21 * self.text, 0.62 * head.width())
        pixmaps.draw_avatar(painter, head, *scene.face(self.seat))
        if scene.board.forehead:
            marks.headband(painter, head)
        if self.leads:
            marks.crowned(painter, head)
        badge = QRectF(head.right() - 0.25 * side, head.bottom() - side - 2 * self.unit, side, side)
        if scene.board.dealer == self.seat:
            self._paint_dealer(painter, QRectF(1, badge.top() + 0.1 * side, head.left() + 0.15 * side, 0.85 * side))
        if scene.lineup.players[self.seat].stand_in:
            pixmaps.draw_avatar(painter, badge, 0, computer=True)
            badge.translate(0.85 * side, 0)
        if self.seat in scene.phones:
            marks.phone(painter, badge, scene.phones[self.seat])

    def _paint_dealer(self, painter: QPainter, room: QRectF) -> None:
        word, size = tr("Dealer"), max(9, 0.58 * room.height())
        width = QFontMetricsF(font(size, True)).horizontalAdvance(word) + 0.45 * room.height()
        if width > room.width():
            word, width = word[0], room.height()
        chip = room.adjusted(room.width() - width, 0, 0, 0)
        pill(painter, chip, CREAM, pen(NIGHT, 1))
        write(painter, chip, word, size, NIGHT, bold=True)

    def _paint_bid(self, painter: QPainter, rect: QRectF) -> None:
        t, bid = self.text, self.scene.board.bids[self.seat]
        if bid is None:
            level = self.scene.lineup.players[self.seat].plays_at
            pill(painter, rect, tint(NIGHT if self.active else CREAM, 22))
            write(painter, rect, words.level_name(level) if level else "…", 12 * t, NIGHT if self.active else DIM)
            return
        need = bid - self.scene.board.won(self.seat)
        fill = SHORT if self._only_bid or need > 0 else MET if need == 0 else OVER
        pill(painter, rect, fill, pen(tint(NIGHT, 90), 1))
        if fill == MET:
            sign(painter, square(QPointF(rect.left() + 13 * t, rect.center().y()), 10 * t), "tick", NIGHT)
            rect = rect.adjusted(14 * t, 0, 0, 0)
        write(painter, inset(rect, 4 * t), self.progress, 14 * t, NIGHT, bold=True)

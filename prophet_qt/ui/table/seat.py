"""A player's place: face, name, points, and tricks against the bid."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from prophet_qt.play.expressions import Expression
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import CARD_RATIO
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    font,
    inset,
    least_size,
    pen,
    pill,
    rounded,
    sign,
    square,
    tint,
    write,
)
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, MET, NIGHT, OVER, SHORT
from prophet_qt.ui.style.theme import PLATE as PLATE_COLOUR
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.geometry import Geometry, Layout
from prophet_qt.ui.table.layouts import ring, row
from prophet_qt.ui.table.plaque import Plaque
from prophet_qt.ui.table.scene import Scene, leaders


class Seat(Plaque):
    def __init__(self, parent: QWidget, seat: int) -> None:
        super().__init__(parent)
        self.seat = seat

    def present(self, scene: Scene, geometry: Geometry, delay: int = 0) -> None:
        place = scene.place(self.seat)
        self.setGeometry(geometry.seats[place].toRect())
        self.face, self.plate = geometry.faces[place].translated(-self.pos()), geometry.plate
        self._in_ring = geometry.layout is Layout.RING
        super().present(scene, geometry, delay)

    @property
    def expression(self) -> Expression:
        return self.scene.expression(self.seat)

    @property
    def bid(self) -> int | None:
        return None if "bids" in self.scene.untaught else self.scene.board.bids[self.seat]

    @property
    def points(self) -> int | None:
        return None if "points" in self.scene.untaught else self.scene.totals[self.seat]

    @property
    def active(self) -> bool:
        return self.scene.board.turn == self.seat and not self.scene.in_suspense

    @property
    def leads(self) -> bool:
        return self.points is not None and self.seat in leaders(self.scene.totals, self.scene.board.playing)

    @property
    def dealer_tag(self) -> QRectF | None:
        """The room for it, left of the dealer's face."""
        if self.scene.board.dealer != self.seat or "status" in self.scene.untaught:
            return None
        head = self.face
        side = min(21 * self.plate / (ring.PLATE if self._in_ring else row.PLATE), 0.55 * head.width())
        return QRectF(1, head.bottom() - 0.9 * side - 0.08 * head.height(), head.left() + 0.15 * side, 0.85 * side)

    @property
    def backs(self) -> int:
        """The cards that show behind the face."""
        scene = self.scene
        is_shown = scene.board.forehead or scene.view.seat == self.seat or self.seat in scene.open_hands
        return 0 if is_shown else scene.board.held(self.seat)

    @property
    def progress(self) -> str:
        """The tricks against the bid; empty before the bid."""
        bid, won = self.bid, self.scene.board.won(self.seat)
        if bid is None:
            return words.tricks_text(won) if won and "bids" in self.scene.untaught else ""
        if self.scene.board.bidding:
            return tr("Bid: {bid}", bid=bid)
        return tr("{count} too many", count=won - bid) if won > bid else tr("{tricks} of {bid}", tricks=won, bid=bid)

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
        if self.bid is not None:
            parts.append(tr("bid {bid}, took {tricks}", bid=self.bid, tricks=scene.board.won(self.seat)))
        elif self.progress:
            parts.append(self.progress)
        if self.points is not None:
            parts.append(words.points_text(self.points))
        if self.leads:
            parts.append(tr("in the lead"))
        return words.listed(parts)

    def details(self) -> object:
        scene = self.scene
        return self.backs, self.active, self.progress, self.expression, self.face, scene.lineup.players, scene.totals

    def paint(self, painter: QPainter) -> None:
        """In a ring the points have a line of their own."""
        t = self.plate / (ring.PLATE if self._in_ring else row.PLATE)
        plate = inset(QRectF(0, self.height() - self.plate, self.width(), self.plate), 1)
        self._paint_backs(painter)
        self.paint_plate(painter, plate, t)
        self._paint_face(painter, t)
        name = QRectF(plate.left() + 4 * t, plate.top() + 3.5 * t, plate.width() - 8 * t, 17 * t)
        if self._in_ring:
            self._paint_name(painter, name, t)
            self._paint_points(painter, name.translated(0, 15.5 * t), 12 * t, words.points_text)
        else:
            self.paint_name_and_points(painter, name, t)
        half = min(plate.width() / 2 - 4 * t, 56 * t)
        self._paint_progress(painter, QRectF(plate.center().x() - half, plate.bottom() - 23 * t, 2 * half, 20 * t), t)

    def paint_plate(self, painter: QPainter, plate: QRectF, t: float) -> None:
        edge = pen(CREAM if self.active else tint(GOLD, 70), 1.2 * self.unit)
        rounded(painter, plate, 12 * t, GOLD if self.active else PLATE_COLOUR, edge)

    def paint_name_and_points(self, painter: QPainter, line: QRectF, t: float) -> None:
        """On a narrow plate the name keeps the line to itself, and the points sit on the plate's shoulder."""
        if self.points is None or not any(self.scene.totals):
            self._paint_name(painter, line, t)
            return
        metrics = QFontMetricsF(font(13 * t, True))
        widest = max(metrics.horizontalAdvance(words.minus(total)) for total in self.scene.totals)
        if line.width() - widest >= 80 * t:
            self._paint_name(painter, line.adjusted(3 * t, 0, -widest - 7 * t, 0), t, LEFT)
            self._paint_points(painter, line.adjusted(0, 0, -3 * t, 0), 13 * t, words.minus, RIGHT)
            return
        self._paint_name(painter, line, t)
        chip = QRectF(line.right() - widest - 5 * t, line.top() - 16 * t, widest + 8 * t, 16 * t)
        self.paint_plate(painter, chip, 0.66 * t)
        self._paint_points(painter, chip, 12 * t, words.minus)

    def _paint_name(self, painter: QPainter, line: QRectF, t: float, align: Qt.AlignmentFlag = CENTRE) -> None:
        playing, least = self.scene.board.playing, font(max(11 * t, least_size(14 * t)), True)
        everybody = short_names([self.scene.lineup.names[seat] for seat in playing], least, line.width())
        write(painter, line, everybody[playing.index(self.seat)], 14 * t, NIGHT if self.active else CREAM, True, align)

    def _paint_points(
        self,
        painter: QPainter,
        line: QRectF,
        size: float,
        worded: Callable[[int], str],
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        if self.points is not None:
            colour = NIGHT if self.active else GOLD if self.leads else DIM
            write(painter, line, worded(self.points), size, colour, self.leads, align)

    def _paint_backs(self, painter: QPainter) -> None:
        count, u = self.backs, self.face.width() / 46
        if not count:
            return
        spread = min(24.0, 120 / max(count - 1, 1))

        def fan(canvas: QPainter) -> None:
            canvas.translate(46 * u, 46 * u)
            canvas.rotate(-(count - 1) / 2 * spread if count > 1 else 42)
            for _ in range(count):
                pixmaps.draw_card(canvas, QRectF(-12 * u, -43 * u, 24 * u, 24 * u * CARD_RATIO), None)
                canvas.rotate(spread)

        pixmap = pixmaps.baked(f"fan {count}", QSizeF(92 * u, 60 * u), self.devicePixelRatioF(), fan)
        painter.drawPixmap((self.face.center() - QPointF(46 * u, 35 * u)).toPoint(), pixmap)

    def _paint_face(self, painter: QPainter, t: float) -> None:
        scene, head = self.scene, self.face
        side = min(21 * t, 0.55 * head.width())
        if self.active:
            pill(painter, inset(head, -2.5 * self.unit), GOLD)
        pixmaps.draw_avatar(painter, head, *scene.face(self.seat), self.expression)
        if self.leads:
            marks.crowned(painter, head)
        badge = QRectF(head.right() - 0.25 * side, head.bottom() - side - 0.08 * head.height(), side, side)
        if room := self.dealer_tag:
            self._paint_dealer(painter, room)
        self.paint_badges(painter, badge.translated(0, 0 if self._in_ring else -13 * t), 0.85 * side)

    def paint_badges(self, painter: QPainter, badge: QRectF, step: float) -> None:
        if self.scene.lineup.players[self.seat].stand_in:
            pixmaps.draw_avatar(painter, badge, 0, computer=True)
            badge = badge.translated(step, 0)
        if self.seat in self.scene.phones:
            marks.phone(painter, badge, self.scene.phones[self.seat])

    def _paint_dealer(self, painter: QPainter, room: QRectF) -> None:
        word, size = tr("Dealer"), max(9, 0.58 * room.height())
        width = QFontMetricsF(font(size, True)).horizontalAdvance(word) + 0.45 * room.height()
        if width > room.width():
            word, width = word[0], room.height()
        chip = room.adjusted(room.width() - width, 0, 0, 0)
        pill(painter, chip, CREAM, pen(NIGHT, 1))
        write(painter, chip, word, size, NIGHT, bold=True)

    def _paint_progress(self, painter: QPainter, rect: QRectF, t: float) -> None:
        board = self.scene.board
        if not self.progress:
            level = None if "status" in self.scene.untaught else self.scene.lineup.players[self.seat].plays_at
            pill(painter, rect, tint(NIGHT if self.active else CREAM, 22))
            write(painter, rect, words.level_name(level) if level else "…", 12 * t, NIGHT if self.active else DIM)
            return
        need = board.need(self.seat)
        fill = SHORT if self.bid is None or board.bidding or need > 0 else MET if need == 0 else OVER
        pill(painter, rect, fill, pen(tint(NIGHT, 90), 1))
        if fill == MET:
            sign(painter, square(QPointF(rect.left() + 13 * t, rect.center().y()), 10 * t), "tick", NIGHT)
            rect = rect.adjusted(14 * t, 0, 0, 0)
        write(painter, inset(rect, 4 * t), self.progress, 14 * t, NIGHT, bold=True)

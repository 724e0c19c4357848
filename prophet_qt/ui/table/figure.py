"""A player in a forehead round: large, with an arm up to the card, the bid in a bubble and then the points."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from prophet_qt.text import words
from prophet_qt.ui.art.layout import FIGURE_BOX
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.style.painting import inset, pen, pill, sign, square, tint, write
from prophet_qt.ui.style.theme import CREAM, GOLD, MET, NIGHT, OVER
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.layouts.foreheads import PLATE
from prophet_qt.ui.table.seat import Seat


class Figure(Seat):
    @property
    def active(self) -> bool:
        return self.scene.board.bidding and super().active

    @property
    def gain(self) -> int | None:
        """The round's points, once the winner is named."""
        board = self.scene.board
        if not board.finished or "points" in self.scene.untaught:
            return None
        return board.rules.points(self.bid or 0, board.won(self.seat), board.cards)

    def details(self) -> object:
        scene = self.scene
        pose = self.face, self.active, self.expression, scene.board.held(self.seat)
        return pose, self.gain, scene.board.finished, scene.lineup.players, scene.totals

    def paint(self, painter: QPainter) -> None:
        face, scene = self.face, self.scene
        u = face.width() / 100
        if self.active:
            glow = QRadialGradient(face.center(), min(self.width() / 2, 72 * u))
            glow.setColorAt(0.55, tint(GOLD, 210))
            glow.setColorAt(1, tint(GOLD, 0))
            painter.fillRect(self.rect(), glow)
        box = QRectF(*(u * each for each in FIGURE_BOX)).translated(face.center())
        pixmaps.draw_figure(painter, box, *scene.face(self.seat), self.expression, bool(scene.board.held(self.seat)))

        t = self.plate / PLATE
        across = min(self.width() - 2, max(104 * u, 130 * t))
        plate = QRectF((self.width() - across) / 2, self.height() - self.plate - 1, across, self.plate)
        self.paint_plate(painter, plate, t)
        self.paint_name_and_points(painter, inset(plate, 3 * t), t)
        side = min(22 * t, 26 * u)
        badge = QRectF(plate.right() - side, plate.top() - 13 * t - side, side, side)
        self.paint_badges(painter, badge, -0.9 * side)
        if self.leads and not scene.board.held(self.seat):
            marks.crown(painter, square(face.center() - QPointF(0, 42 * u), 32 * u))
        if self.bid is not None:
            self._paint_bid(painter, u)
        if self.gain:  # a 0 would be read as a bid
            self._paint_gain(painter, u, self.gain)

    def _paint_bid(self, painter: QPainter, u: float) -> None:
        """Beside the face if there is room, and otherwise over the shoulder."""
        face, board = self.face, self.scene.board
        side = max(min(36 * u, 44 * self.text), 30 * u)
        out = min(self.width() / 2 - side / 2 - 2, 52 * u + side / 2)
        bubble = square(face.center() + QPointF(-out, min(42 * u, 84 * u - out)), side)
        right = board.need(self.seat) == 0
        fill = CREAM if not board.finished else MET if right else OVER
        marks.speech(painter, bubble, face.center() + QPointF(0, 18 * u), fill)
        write(painter, bubble, str(self.bid), 0.72 * side, NIGHT, bold=True)
        if board.finished:
            seal = square(bubble.topLeft() + QPointF(0.2, 0.06) * side, 0.44 * side)
            pill(painter, seal, "#1c7a3c" if right else "#b3202a", pen(CREAM, 0.035 * side))
            sign(painter, inset(seal, 0.11 * side), "tick" if right else "cross", CREAM)

    def _paint_gain(self, painter: QPainter, u: float, gain: int) -> None:
        """Where the card was."""
        line = QRectF(0, self.face.top() - 46 * u, self.width(), 36 * u)
        right = self.scene.board.need(self.seat) == 0
        write(painter, line, words.signed(gain), (34 if right else 24) * u, GOLD if right else CREAM, bold=True)

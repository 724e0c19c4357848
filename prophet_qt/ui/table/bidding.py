"""The bids on offer, in the empty middle of the table. With a hint, they become a small chart."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.board import Board
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, NIGHT, PLATE
from prophet_qt.ui.table.advice import Advice, Prospect
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.table.wrapping import percent_within, write_fitted

_TITLE, _FIGURE = 32, 14  # heights of the question, and of a line of the chart


class BidChip(Piece):
    def __init__(self, parent: QWidget, bid: int, allowed: bool) -> None:
        super().__init__(parent)
        self.bid, self.allowed, self.advised = bid, allowed, False
        self.prospect: Prospect | None = None
        name = tr("Bid {tricks}", tricks=words.tricks_text(bid))
        self.setAccessibleName(name if allowed else name + ", " + tr("not allowed"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def advise(self, advice: Advice) -> None:
        had_one = self.prospect is not None
        self.prospect = next((prospect for prospect in advice.numbers if prospect.move == self.bid), None)
        self.advised = self.bid in advice.advised
        outlook = ""
        if self.prospect:
            chance, points = words.percent(self.prospect.chance), words.decimal(self.prospect.points)
            outlook = tr("{chance}, {points} points expected", chance=chance, points=points)
        if outlook or had_one:
            self.setAccessibleDescription(outlook)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width()
        chip = inset(QRectF(self.rect()), 0.07 * side)
        with smooth(self) as painter:
            if self.shows_focus:
                pill(painter, inset(chip, -0.04 * side), "#1450d2", pen(CREAM, 0.035 * side))
                chip = inset(chip, 0.04 * side)
            if self.allowed:
                pill(painter, chip.translated(0, 0.035 * side), tint("black", 80))
                pill(painter, chip, GOLD if self.advised or self.underMouse() else CREAM)
                pill(painter, inset(chip, 0.06 * side), None, pen(tint("#a87a12", 130), 0.022 * side))
            else:
                pill(painter, chip, tint(PLATE, 200), pen(DIM, 0.025 * side))
                slash = inset(chip, 0.15 * chip.width())
                painter.drawLine(slash.bottomLeft(), slash.topRight())
            write(painter, chip, str(self.bid), 0.42 * side, NIGHT if self.allowed else DIM, bold=True)


class Bidding(QWidget):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, board: Board, question: str) -> None:
        super().__init__(parent)
        self.board, self._scale, self._chart = board, 1.0, 0.0
        self._prospects: Sequence[Prospect] = ()
        self._question = question or (
            tr("How many tricks will your card take?") if board.forehead else tr("How many tricks will you take?")
        )
        self.setAccessibleName(self._question)
        self.chips = [BidChip(self, bid, bid in board.legal_bids()) for bid in range(board.cards + 1)]
        for chip in self.chips:
            chip.clicked.connect(lambda _=False, bid=chip.bid: self.chosen.emit(bid))

    def present(self, room: QRectF, scale: float, advice: Advice) -> None:
        prospects = advice.numbers
        t = self._scale = min(scale, room.height() / (125 if prospects else 90), room.width() / 280)
        self._prospects = prospects
        count, title, pad = len(self.chips), _TITLE * t, 7 * t
        figures = 2 * _FIGURE * t + 4 * t if prospects else 0

        def chip_side(rows: int) -> float:
            across = (room.width() - 2 * pad) / math.ceil(count / rows)
            return min(across, (room.height() - title - pad) / rows - figures, 62 * t)

        rows = 2 if chip_side(2) > (1.4 if prospects else 1.2) * chip_side(1) else 1
        side, columns = chip_side(rows), math.ceil(count / rows)
        self._chart = min(100 * t, (room.height() - title - pad) / rows - side) if prospects else 0
        width = min(room.width(), max((280 if count < 4 else 350) * t, columns * side + 4 * pad))
        panel = QRectF(0, 0, width, title + rows * (self._chart + side) + pad)
        panel.moveCenter(room.center())
        self.setGeometry(panel.toRect())
        for chip in self.chips:
            row, column = divmod(chip.bid, columns)
            x = width / 2 + (column - (min(columns, count - row * columns) - 1) / 2) * side
            chip.setGeometry(square(QPointF(x, title + (row + 1) * (self._chart + side) - side / 2), side).toRect())
            chip.advise(advice)
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        t = self._scale
        title = tr("Chance of each bid, and points expected") if self._prospects else self._question
        with smooth(self) as painter:
            rounded(painter, inset(QRectF(self.rect()), 1), 16 * t, tint(PLATE, 225), pen(tint(GOLD, 170), 1.2 * t))
            line = QRectF(8 * t, 3 * t, self.width() - 16 * t, (_TITLE - 3) * t)
            write_fitted(painter, line, title, 16 * t, CREAM, bold=True)
            for chip in self.chips:
                if chip.prospect:
                    self._paint_bar(painter, chip, chip.prospect)

    def _paint_bar(self, painter: QPainter, chip: BidChip, prospect: Prospect) -> None:
        t, colour = self._scale, GOLD if chip.advised else DIM
        size = min(12 * t, 0.33 * chip.width())
        points = QRectF(chip.x() - 2, chip.y() - _FIGURE * t, chip.width() + 4, _FIGURE * t)
        write(painter, points, words.decimal(prospect.points), size, colour, chip.advised)
        tallest = max(each.chance for each in self._prospects) or 1
        height = t + (self._chart - (2 * _FIGURE + 2) * t) * prospect.chance / tallest
        bar = QRectF(chip.x() + 0.22 * chip.width(), points.top() - height, 0.56 * chip.width(), height)
        rounded(painter, bar, 2 * t, colour)
        chance = points.translated(0, -height - _FIGURE * t)
        write(
            painter,
            chance,
            percent_within(prospect.chance, chance.width(), 0.9 * size),
            size,
            colour,
            bold=chip.advised,
        )

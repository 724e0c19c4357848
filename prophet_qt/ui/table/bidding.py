"""The bids on offer, in the empty middle of the table. With a hint, they become a small chart."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.board import Board
from prophet_qt.ui.style.painting import inset, pen, pill, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, DIM, GOLD, NIGHT, PLATE
from prophet_qt.ui.table.piece import Piece
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

if TYPE_CHECKING:
    from prophet_qt.bots.analysis import Prospect


class BidChip(Piece):
    def __init__(self, parent: QWidget, bid: int, allowed: bool) -> None:
        super().__init__(parent)
        self.bid, self.allowed, self.advised = bid, allowed, False
        self.setText(str(bid))
        name = tr("Bid {tricks}", tricks=words.tricks_text(bid))
        self.setAccessibleName(name if allowed else name + ", " + tr("not allowed"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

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
            write(painter, chip, self.text(), 0.42 * side, NIGHT if self.allowed else DIM, bold=True)


class Bidding(QWidget):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent)
        self.board, self._unit = board, 1.0
        self._prospects: Sequence[Prospect] = ()
        self._question = (
            tr("Will your card take the trick?") if board.forehead else tr("How many tricks will you take?")
        )
        self.setAccessibleName(self._question)
        self.chips = [BidChip(self, bid, bid in board.legal_bids()) for bid in range(board.cards + 1)]
        for chip in self.chips:
            chip.clicked.connect(lambda _=False, bid=chip.bid: self.chosen.emit(bid))

    def present(self, rect: QRectF, unit: float, prospects: Sequence["Prospect"]) -> None:
        self._unit, self._prospects = unit, prospects
        count = len(self.chips)
        rows = 1 if prospects or rect.width() / count > 50 * unit else 2
        columns = math.ceil(count / rows)
        side = min((rect.width() - 20 * unit) / columns, 62 * unit, (rect.height() - 52 * unit) / rows)
        chart = min(104 * unit, rect.height() - side - 52 * unit) if prospects else 0
        width = min(rect.width(), max(330 * unit, columns * side + 28 * unit))
        panel = QRectF(0, 0, width, 52 * unit + chart + rows * side)
        panel.moveCenter(rect.center())
        self.setGeometry(panel.toRect())
        for chip in self.chips:
            row, column = divmod(chip.bid, columns)
            x = width / 2 + (column - (min(columns, count - row * columns) - 1) / 2) * side
            chip.setGeometry(square(QPointF(x, 42 * unit + chart + (row + 0.5) * side), side).toRect())
        for prospect in prospects:
            chip = next(chip for chip in self.chips if chip.bid == prospect.move)
            chip.advised = prospect is prospects[0]
            chance, points = words.percent(prospect.chance), words.decimal(prospect.points)
            chip.setAccessibleDescription(tr("{chance}, {points} points expected", chance=chance, points=points))
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        u = self._unit
        title = tr("Chance of each bid, and points expected") if self._prospects else self._question
        with smooth(self) as painter:
            rounded(
                painter,
                inset(QRectF(self.rect()), u),
                16 * u,
                tint(PLATE, 190),
                pen(tint(GOLD, 170), 1.2 * u),
            )
            write(painter, QRectF(10 * u, 8 * u, self.width() - 20 * u, 28 * u), title, 17 * u, CREAM, bold=True)
            for prospect in self._prospects:
                self._paint_bar(painter, prospect)

    def _paint_bar(self, painter: QPainter, prospect: "Prospect") -> None:
        u, chip = self._unit, next(chip for chip in self.chips if chip.bid == prospect.move)
        colour = GOLD if chip.advised else DIM
        points = QRectF(chip.x(), chip.y() - 17 * u, chip.width(), 16 * u)
        write(painter, points, words.decimal(prospect.points), 12 * u, colour, chip.advised)
        tallest = max(each.chance for each in self._prospects) or 1
        height = 2 * u + (points.top() - 58 * u) * prospect.chance / tallest
        bar = QRectF(chip.x() + 0.22 * chip.width(), points.top() - height, 0.56 * chip.width(), height)
        rounded(painter, bar, 2 * u, colour)
        caption = QRectF(chip.x(), bar.top() - 17 * u, chip.width(), 16 * u)
        write(painter, caption, words.percent(prospect.chance), 12 * u, colour, bold=True)

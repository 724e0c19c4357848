"""What a scoring makes of the lowest bids and results."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from prophet_qt.engine.scoring import PointsTable
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, inset, rounded, smooth, write

_BIDS, _TRICKS = 4, 5  # rows and columns, as far as the hand goes
_ROW, _HEAD_WIDTH, _WIDTH = 22, 68, 230


class PointsGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: PointsTable = ()
        self.setAccessibleName(tr("For example"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def present(self, table: PointsTable) -> None:
        self.shown = tuple(row[:_TRICKS] for row in table[:_BIDS])
        spoken = (
            tr("Bid {bid}, took {tricks}: {points}", bid=bid, tricks=tricks, points=words.points_text(points))
            for bid, row in enumerate(self.shown[:3])
            for tricks, points in enumerate(row[:3])
        )
        self.setAccessibleDescription(". ".join(spoken))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, (_BIDS + 1) * _ROW) * look.text_scale

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit = look.theme, look.text_scale
        head, height = _HEAD_WIDTH * unit, _ROW * unit
        width = min(56 * unit, (self.width() - head) / _TRICKS)
        with smooth(self) as painter:
            write(painter, QRectF(0, 0, head, height), tr("Tricks"), 13 * unit, theme.muted, align=LEFT)
            for bid, row in enumerate(self.shown):
                top = (bid + 1) * height
                write(
                    painter, QRectF(0, top, head, height), tr("Bid {bid}", bid=bid), 13 * unit, theme.muted, align=LEFT
                )
                for tricks, points in enumerate(row):
                    cell, exact = QRectF(head + tricks * width, top, width, height), bid == tricks
                    if bid == 0:
                        write(painter, cell.translated(0, -height), str(tricks), 13 * unit, theme.muted)
                    rounded(painter, inset(cell, 1), 4 * unit, theme.hit if exact else theme.paper)
                    write(painter, cell, words.minus(points), 13 * unit, theme.ink, bold=exact)

"""Running totals, round by round."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, pen, pill, smooth, square, tint, write
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


class Chart(QWidget):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._sheet = sheet
        self.setAccessibleName(tr("Chart of the running totals"))

    def present(self, sheet: Scoresheet) -> None:
        if sheet.finished_lines != self._sheet.finished_lines:
            self.update()
        self._sheet = sheet
        totals = zip(sheet.lineup.names, sheet.totals, strict=True)
        self.setAccessibleDescription(words.listed([f"{name} {total}" for name, total in totals]))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, sheet = look.theme, self._sheet
        series = [[0, *(line.scores[seat].total for line in sheet.finished_lines)] for seat in range(len(sheet.totals))]
        low, high = min(map(min, series)), max(10, *map(max, series))
        step = next(s * 10**p for p in range(9) for s in (1, 2, 5) if (high - low) / (s * 10**p) <= 4)
        low, high = step * math.floor(low / step), step * math.ceil(high / step)
        plot = QRectF(self.rect()).adjusted(38, 12, -92, -12)

        def at(round_number: float, total: float) -> QPointF:
            x = plot.left() + plot.width() * round_number / max(len(series[0]) - 1, 3)
            return QPointF(x, plot.bottom() - plot.height() * (total - low) / (high - low))

        with smooth(self) as painter:
            painter.fillRect(self.rect(), tint(theme.paper, 255))
            for total in range(low, high + 1, step):
                y = at(0, total).y()
                painter.setPen(pen(theme.band, 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                write(painter, QRectF(0, y - 8, 33, 16), words.minus(total), 11, theme.muted, align=RIGHT)
            lines = [[at(*point) for point in enumerate(totals)] for totals in series]
            for colour, line in zip(theme.series, lines, strict=False):
                painter.setPen(pen(colour, 2.2))
                painter.drawPolyline(line)
                pill(painter, square(line[-1], 7), colour)
            self._paint_names(painter, [line[-1] for line in lines])

    def _paint_names(self, painter: QPainter, ends: list[QPointF]) -> None:
        """Each line carries its name, so that colour need not tell them apart."""
        seats = sorted(range(len(ends)), key=lambda seat: ends[seat].y())
        gap, y = min(15, (self.height() - 14) / len(seats)), -math.inf
        for place, seat in enumerate(seats):
            y = min(max(y + gap, ends[seat].y()), self.height() - 8 - gap * (len(seats) - 1 - place))
            colour, start = look.theme.series[seat], QPointF(ends[seat].x() + 16, y)
            painter.setPen(pen(tint(colour, 130), 1))
            painter.drawLine(ends[seat], start)
            room = QRectF(start.x() + 2, y - 8, self.width() - start.x() - 6, 16)
            write(painter, room, self._sheet.lineup.names[seat], 12, colour, True, LEFT)

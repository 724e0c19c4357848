"""Running totals, round by round."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, pen, pill, smooth, square, tint, write

_NAME_SIZE, _NAME_WIDTH = 11, 62


def _colour(seat: int) -> str:
    return look.theme.series[seat % len(look.theme.series)]


def running_totals(sheet: Scoresheet) -> dict[int, list[tuple[int, int]]]:
    """By seat, the rounds so far and the total. A latecomer's line begins when and where they do."""
    lines, series = sheet.finished_lines, {}
    after = [sheet.totals_after(rounds) for rounds in (0, *(line.number for line in lines))]
    for seat in range(sheet.lineup.seats):
        first = next((place for place, line in enumerate(lines) if line.scores[seat]), None)
        if first is not None:
            start = after[first][seat] + (sheet.sitting(lines[first]).adjustment(seat) if first else 0)
            series[seat] = [(first, start), *((place, after[place][seat]) for place in range(first + 1, len(after)))]
    return series


class Chart(QWidget):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._sheet, self._series = sheet, running_totals(sheet)
        self.setAccessibleName(tr("Chart of the running totals"))

    def present(self, sheet: Scoresheet) -> None:
        if (sheet.finished_lines, sheet.lineup) != (self._sheet.finished_lines, self._sheet.lineup):
            self._series = running_totals(sheet)
            self.update()
        self._sheet = sheet
        totals = zip(sheet.lineup.names, sheet.totals, strict=True)
        self.setAccessibleDescription(words.listed([f"{name} {total}" for name, total in totals]))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit, series = look.theme, look.text_scale, self._series
        totals = [total for points in series.values() for _, total in points]
        low, high = min([0, *totals]), max([10, *totals])
        step = next(s * 10**p for p in range(9) for s in (1, 2, 5) if (high - low) / (s * 10**p) <= 4)
        low, high = step * math.floor(low / step), step * math.ceil(high / step)
        plot = QRectF(self.rect()).adjusted(36 * unit, 12 * unit, -_NAME_WIDTH * unit - 18, -12 * unit)

        def at(round_number: float, total: float) -> QPointF:
            x = plot.left() + plot.width() * round_number / max(len(self._sheet.finished_lines), 3)
            return QPointF(x, plot.bottom() - plot.height() * (total - low) / (high - low))

        with smooth(self) as painter:
            painter.fillRect(self.rect(), tint(theme.paper, 255))
            for total in range(low, high + 1, step):
                y = at(0, total).y()
                painter.setPen(pen(theme.band, 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                figure = QRectF(0, y - 8, plot.left() - 5, 16)
                write(painter, figure, words.minus(total), 11 * unit, theme.muted, align=RIGHT)
            lines = {seat: [at(*point) for point in points] for seat, points in series.items()}
            for seat, line in lines.items():
                stroke = pen(_colour(seat), 2.2)
                if seat >= len(theme.series):  # its colour is in use already
                    stroke.setStyle(Qt.PenStyle.DotLine)
                painter.setPen(stroke)
                painter.drawPolyline(line)
                pill(painter, square(line[-1], 7), _colour(seat))
            self._paint_names(painter, {seat: line[-1] for seat, line in lines.items()})

    def _paint_names(self, painter: QPainter, ends: dict[int, QPointF]) -> None:
        """Each line carries its name, so that colour need not tell them apart."""
        unit, seats = look.text_scale, sorted(ends, key=lambda seat: ends[seat].y())
        gap, y = min(15 * unit, (self.height() - 14) / max(len(seats), 1)), -math.inf
        size, width = min(_NAME_SIZE * unit, gap), _NAME_WIDTH * unit
        names = short_names(self._sheet.lineup.names, font(size, bold=True), width - 1)
        for place, seat in enumerate(seats):
            y = min(max(y + gap, ends[seat].y()), self.height() - 8 - gap * (len(seats) - 1 - place))
            start = QPointF(ends[seat].x() + 14, y)
            painter.setPen(pen(tint(_colour(seat), 130), 1))
            painter.drawLine(ends[seat], start)
            write(painter, QRectF(start.x() + 2, y - 8, width, 16), names[seat], size, _colour(seat), True, LEFT)

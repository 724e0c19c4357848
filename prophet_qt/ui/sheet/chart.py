"""Running totals, round by round."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art.layout import ground
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.sheet.marks import paint_face
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, pen, smooth, square, tint, write

_NAME_SIZE, _NAME_WIDTH, _FACE = 11, 68, 17
_MOST_LINES, _LEADERS = 5, 3  # at a larger table only the leaders get a line, and the others share a band
_ALIKE = 25  # degrees of hue

Series = dict[int, list[tuple[int, int]]]  # by seat, the rounds so far and the total


def line_colour(lineup: Lineup, seat: int) -> QColor:
    """That behind the player's face, as dark or as light as a thin line needs to be on the paper."""
    own = QColor(ground(lineup.avatar(seat), not lineup.players[seat].is_person))
    on_dark = QColor(look.theme.paper).lightnessF() < 0.5
    return QColor.fromHslF(own.hslHueF(), min(own.hslSaturationF(), 0.75), 0.68 if on_dark else 0.36)


def line_style(lineup: Lineup, seat: int, drawn: list[int]) -> Qt.PenStyle:
    """Broken, if an earlier seat's line has much the same colour."""
    hue = line_colour(lineup, seat).hslHue()
    apart = (abs(line_colour(lineup, other).hslHue() - hue) for other in drawn if other < seat)
    alike = sum(min(degrees, 360 - degrees) < _ALIKE for degrees in apart)
    return (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)[min(alike, 2)]


def running_totals(sheet: Scoresheet) -> Series:
    """A latecomer's line begins when and where they do."""
    lines, series = sheet.finished_lines, {}
    after = [sheet.totals_after(rounds) for rounds in (0, *(line.number for line in lines))]
    for seat in range(sheet.lineup.seats):
        first = next((place for place, line in enumerate(lines) if line.scores[seat]), None)
        if first is not None:
            start = after[first][seat] + (sheet.sitting(lines[first]).adjustment(seat) if first else 0)
            series[seat] = [(first, start), *((place, after[place][seat]) for place in range(first + 1, len(after)))]
    return series


def with_a_line(series: Series) -> list[int]:
    """The best first. Whoever is level with the last of the leaders has one too, while there is room."""
    ranked = sorted(series, key=lambda seat: -series[seat][-1][1])
    if len(ranked) <= _MOST_LINES:
        return ranked
    return [seat for seat in ranked[:_MOST_LINES] if series[seat][-1][1] >= series[ranked[_LEADERS - 1]][-1][1]]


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
        step = next(s * 10**p for p in range(12) for s in (1, 2, 5) if (high - low) / (s * 10**p) <= 4)
        low, high = step * math.floor(low / step), step * math.ceil(high / step)
        plot = QRectF(self.rect()).adjusted(34 * unit, 12 * unit, -(_NAME_WIDTH + _FACE) * unit - 12, -12 * unit)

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
            drawn = with_a_line(series)
            ends: dict[int | None, QPointF] = {seat: at(*series[seat][-1]) for seat in drawn}
            if others := sorted(point for seat in series if seat not in drawn for point in series[seat]):
                highest, lowest = dict(others), dict(reversed(others))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint(theme.line, 120))
                painter.drawPolygon([at(*point) for point in (*highest.items(), *lowest.items())])
                ends[None] = at(last := max(highest), (highest[last] + lowest[last]) / 2)
            for seat in reversed(drawn):
                stroke = pen(line_colour(self._sheet.lineup, seat), 2.2)
                stroke.setStyle(line_style(self._sheet.lineup, seat, drawn))
                painter.setPen(stroke)
                painter.drawPolyline([at(*point) for point in series[seat]])
            self._paint_names(painter, ends)

    def _paint_names(self, painter: QPainter, ends: dict[int | None, QPointF]) -> None:
        """Each line ends in its player's face and name, so that colour need not tell them apart. None is the band."""
        unit, lineup, seats = look.text_scale, self._sheet.lineup, sorted(ends, key=lambda seat: ends[seat].y())
        gap, y = min((_FACE + 1) * unit, (self.height() - 14) / max(len(seats), 1)), -math.inf
        size, width = min(_NAME_SIZE * unit, gap), _NAME_WIDTH * unit
        names = short_names(lineup.names, font(size, bold=True), width - 1)
        for place, seat in enumerate(seats):
            y = min(max(y + gap, ends[seat].y()), self.height() - gap / 2 - gap * (len(seats) - 1 - place))
            face = square(QPointF(ends[seat].x() + 8 + gap / 2, y), gap - 1)
            if seat is None:
                room = QRectF(face.left(), y - 8, width + gap, 16)
                write(painter, room, tr("The others"), size, look.theme.muted, align=LEFT)
                continue
            painter.setPen(pen(line_colour(lineup, seat), 1))
            painter.drawLine(ends[seat], face.center())
            paint_face(painter, face, lineup, seat)
            write(painter, QRectF(face.right() + 3, y - 8, width, 16), names[seat], size, look.theme.ink, True, LEFT)

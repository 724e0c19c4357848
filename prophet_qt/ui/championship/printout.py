"""The family table on paper, for the door of the fridge. Lengths are tenths of a millimetre."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPainter

from prophet_qt.storage.championship.table import Row
from prophet_qt.text import championship, words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import paint_avatar
from prophet_qt.ui.championship.report import SeasonReport
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, inset, pen, rounded, smooth, square, write
from prophet_qt.ui.table import marks

_INK, _GREY, _RULE, _SHADE = "black", "#555555", "#a0a0a0", "#eeeeee"
_TITLE, _HEADLINE, _TEXT, _SMALL = 78, 56, 42, 30
_ROW, _CELL = 104, 72
_MOST_RIVALS = 8


def draw(device: QPagedPaintDevice, report: SeasonReport) -> None:
    with smooth(device) as painter:
        _Poster(device, painter).draw(report)


class _Poster:
    def __init__(self, device: QPagedPaintDevice, painter: QPainter) -> None:
        self._device, self._painter, self._top = device, painter, 0.0
        scale = device.logicalDpiX() / 254
        painter.scale(scale, scale)
        self._width, self._height = device.width() / scale - 2, device.height() / scale

    def draw(self, report: SeasonReport) -> None:
        painter, title = self._painter, self._band(1.5 * _TITLE)
        write(painter, title, f"Prophet – {tr('Family table')}", _TITLE, _INK, True, LEFT)
        headline = championship.headline(report.rows, report.season, date.today())
        write(painter, self._band(1.5 * _HEADLINE), headline, _HEADLINE, _INK, True, LEFT)
        extent, today = self._band(2 * _SMALL), QLocale().toString(QDate.currentDate(), QLocale.FormatType.LongFormat)
        write(painter, extent.adjusted(0, 0, -650, 0), report.extent, _SMALL, _GREY, align=LEFT)
        write(painter, extent, today, _SMALL, _GREY, align=RIGHT)
        self._top += 30
        for row in report.rows:
            self._place(self._band(_ROW), row)
        painter.setFont(font(_SMALL))
        painter.setPen(QColor(_GREY))
        painter.drawText(
            self._band(130).adjusted(0, 20, 0, 0), Qt.TextFlag.TextWordWrap, championship.how_it_is_counted()
        )
        if len(report.rows) > 1:
            self._head_to_head(report, report.rows[:_MOST_RIVALS])

    def _band(self, height: float) -> QRectF:
        """The next strip of the page, or the first of a new one."""
        if self._top + height > self._height:
            self._device.newPage()
            self._top = 0
        self._top += height
        return QRectF(1, self._top - height, self._width, height)

    def _place(self, band: QRectF, row: Row) -> None:
        painter, head = self._painter, square(QPointF(160, band.center().y() + 4), 74)
        painter.setPen(pen(_RULE, 1.4))
        painter.drawLine(band.bottomLeft(), band.bottomRight())
        write(
            painter, QRectF(0, band.top(), 100, _ROW), f"{row.place}." if row.place else "–", _TEXT, _INK, True, RIGHT
        )
        paint_avatar(painter, head, row.person.avatar or 0, False)
        if row.place == 1:
            marks.crowned(painter, head)
        write(painter, QRectF(225, band.top(), 560, _ROW), row.person.name, _TEXT, _INK, True, LEFT)
        write(painter, band.adjusted(810, 0, -180, 0), championship.record(row), _SMALL, _GREY, align=LEFT)
        write(painter, band, words.decimal(row.points), _TEXT, _INK, True, RIGHT)

    def _head_to_head(self, report: SeasonReport, rows: Sequence[Row]) -> None:
        painter, block = self._painter, self._band(130 + _CELL * (len(rows) + 1))
        write(painter, QRectF(0, block.top(), self._width, 70), tr("Head to head"), _TEXT, _INK, True, LEFT)
        legend = tr("How often the person on the left finished ahead, and how often behind.")
        write(painter, QRectF(0, block.top() + 62, self._width, 50), legend, _SMALL, _GREY, align=LEFT)
        width = min(self._width / (len(rows) + 1), 300)
        names = short_names([row.person.name for row in rows], font(_SMALL, bold=True), width - 16)

        def cell(line: int, column: int, text: str, bold: bool, shaded: bool = False) -> None:
            rect = QRectF(1 + column * width, block.top() + 128 + line * _CELL, width, _CELL)
            rounded(painter, rect, 0, _SHADE if shaded else None, pen(_RULE, 1.4))
            write(painter, inset(rect, 6), text, _SMALL, _INK, bold)

        for line, row in enumerate(rows, start=1):
            cell(0, line, names[line - 1], bold=True)
            cell(line, 0, names[line - 1], bold=True)
            records = {each.rival.id: each for each in report.rivalries(row.person)}
            for column, other in enumerate(rows, start=1):
                if record := records.get(other.person.id):
                    cell(line, column, f"{record.ahead} : {record.behind}", bold=record.ahead > record.behind)
                else:
                    cell(line, column, "", bold=False, shaded=other is row)

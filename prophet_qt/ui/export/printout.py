"""Drawing the scoresheet on pages. Lengths are tenths of a millimetre. Type never shrinks to save a page."""

from collections.abc import Iterable, Sequence
from math import ceil

from PySide6.QtCore import QDateTime, QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPagedPaintDevice, QPainter

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.scoresheet import Line, Scoresheet
from prophet_qt.text import sheet_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.export import margins
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, inset, pen, pill, smooth, square, write, write_wrapped

UPRIGHT_SEATS = 4  # more need the page turned
_INK, _GREY, _RULE, _SHADE = "black", "#555555", "#a0a0a0", "#eeeeee"
_TITLE, _HEADLINE, _TEXT, _SMALL = 78, 52, 36, 30  # 22, 15, 10 and 8.5 points
_ROW, _TIGHT_ROW, _ROW_TO_WRITE_IN, _NAMES, _FOOT = 60, 44, 82, 90, 60
_DEALER_WIDTH, _GAP = 190, 24
_SEAT_SHARES = (0.21, 0.21, 0.29, 0.29)  # bid, tricks, points, total
_PARAGRAPH = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextWordWrap


def draw(device: QPagedPaintDevice, sheet: Scoresheet, blank: bool, started: str) -> None:
    with smooth(device) as painter:
        _Printout(device, painter, sheet, blank).draw(started)


class _Printout:
    def __init__(self, device: QPagedPaintDevice, painter: QPainter, sheet: Scoresheet, blank: bool) -> None:
        self._device, self._painter, self._sheet, self._blank = device, painter, sheet, blank
        scale = device.logicalDpiX() / 254
        painter.scale(scale, scale)
        painter.translate(2, 2)  # so that the outer lines are whole
        self._width, self._bottom = device.width() / scale - 4, device.height() / scale - _FOOT
        self._top, self._page, self._date = 0.0, 1, ""
        self._dealers = short_names(sheet.lineup.names, font(_SMALL), _DEALER_WIDTH - 14)
        trump_width = _width_of([tr("Trump"), *map(words.suit_name, Suit)])
        self._round_columns = (_width_of([tr("Round")]), _width_of([tr("Cards")]), _DEALER_WIDTH, trump_width)

    def draw(self, started: str) -> None:
        sheet, day = self._sheet, QDateTime.fromString(started, Qt.DateFormat.ISODate).date()
        self._date = "" if self._blank else QLocale().toString(day, QLocale.FormatType.LongFormat)
        title = self._band(1.4 * _TITLE)
        write(self._painter, title, "Prophet", _TITLE, _INK, True, LEFT)
        write(
            self._painter, title, tr("Date") + ": " + "_" * 22 if self._blank else self._date, _TEXT, _INK, align=RIGHT
        )
        if headline := margins.headline(sheet):
            self._paragraph(headline, _HEADLINE, bold=True)
            self._places()
        self._paragraph(margins.rules_text(sheet.lineup.rules), _SMALL)
        self._paragraph(margins.scoring_text(sheet.lineup.rules), _SMALL)
        seats = range(sheet.lineup.seats)
        room = self._width - sum(self._round_columns)
        tables = ceil(len(seats) / max(1, room // self._least_seat_width()))
        side_by_side = ceil(len(seats) / tables)
        notes = margins.footnotes(sheet)
        notes_height, firsts = self._height_of(notes, _SMALL) + 20 if notes else 0, seats[::side_by_side]
        for done, first in enumerate(firsts):
            self._table(seats[first : first + side_by_side], room / side_by_side, len(firsts) - done, notes_height)
        if notes:
            self._top += 20
            self._paragraph(notes, _SMALL)
        self._foot()

    def _least_seat_width(self) -> float:
        """At which no figure is set smaller than the small print. Players who do not fit get a table of their own."""
        sheet, figures = self._sheet, {"100"}
        for line in sheet.lines:
            for seat in range(sheet.lineup.seats):
                figures.update(_figures(sheet, line, seat))
        widest = max(map(QFontMetricsF(font(_SMALL, bold=True)).horizontalAdvance, figures))
        hand = max(sheet.lineup.hand_sizes)
        return max((widest + 7) / _SEAT_SHARES[-1], (_width_of([str(hand)]) - 8) / _SEAT_SHARES[0])

    def _band(self, height: float) -> QRectF:
        """The next strip of the page, or the first of a new one."""
        self._make_room(height)
        self._top += height
        return QRectF(0, self._top - height, self._width, height)

    def _make_room(self, height: float) -> bool:
        if turned := self._top > 0 and self._top + height > self._bottom:
            self._foot()
            self._device.newPage()
            self._top, self._page = 0, self._page + 1
        return turned

    def _foot(self) -> None:
        parts = ["Prophet", self._date, tr("Page {number}", number=self._page)]
        rect = QRectF(0, self._bottom + 10, self._width, _FOOT - 16)
        write(self._painter, rect, " · ".join(filter(None, parts)), _SMALL, _GREY, align=RIGHT)

    def _height_of(self, text: str, size: int, bold: bool = False) -> float:
        return QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, self._width, 0), _PARAGRAPH, text).height() + 8

    def _paragraph(self, text: str, size: int, bold: bool = False) -> None:
        if self._height_of(text, size, bold) > self._bottom / 2 and " " in text:  # so that it can run over pages
            parts = text.split(" ")
            for half in (parts[: len(parts) // 2], parts[len(parts) // 2 :]):
                self._paragraph(" ".join(half), size, bold)
            return
        rect = self._band(self._height_of(text, size, bold))
        self._painter.setFont(font(size, bold))
        self._painter.setPen(QColor(_INK))
        self._painter.drawText(rect, _PARAGRAPH | Qt.TextFlag.TextDontClip, text)

    def _places(self) -> None:
        standings, columns = self._sheet.standings(), int(self._width // 850)
        rows, width = ceil(len(standings) / min(columns, ceil(len(standings) / 4))), self._width / columns
        block = self._band(rows * 50 + 24)
        names = short_names(self._sheet.lineup.names, font(_TEXT, bold=True), width - 400)
        for index, (place, seat, total) in enumerate(standings):
            column, row = divmod(index, rows)
            rect = QRectF(column * width, block.top() + row * 50, width - 70, 50)
            write(self._painter, rect, f"{place}. {words.listed([names[seat]])}", _TEXT, _INK, place == 1, LEFT)
            write(self._painter, rect, words.points_text(total), _TEXT, _INK, place == 1, RIGHT)

    def _table(self, seats: Sequence[int], seat_width: float, tables_left: int, notes_height: float) -> None:
        """Its heads are repeated on each page. The notes stay with the last round of the last table."""
        heads = (tr("Bid"), tr("Tricks"), tr("Points"), tr("Total"))
        upright = _width_of(heads) <= min(_SEAT_SHARES) * seat_width
        head_height = 54 if upright else _width_of(heads) + 10
        row: float = _ROW_TO_WRITE_IN if self._blank else _ROW
        rows, top = len(self._sheet.lines) + 1, _NAMES + head_height
        below, tightest = notes_height if tables_left == 1 else 0, _ROW if self._blank else _TIGHT_ROW

        def row_to_fit(tables: int, notes: float) -> float:
            return (self._bottom - self._top + _GAP - tables * (_GAP + top) - notes - 1) / (tables * rows)

        self._top += _GAP
        if row_to_fit(1, below) < tightest:
            starts_afresh = seats[0] > 0 and top + rows * row <= self._bottom
            self._make_room(self._bottom if starts_afresh else top + 3 * row)
        closer = (row_to_fit(tables_left, notes_height), row_to_fit(1, below))  # closer rows save a page
        row = min(row, next((height for height in closer if height >= tightest), row))
        for line in self._sheet.lines:
            last = line is self._sheet.lines[-1]
            if self._make_room(2 * row + min(below, self._bottom / 2) if last else row) or line.number == 1:
                self._names(seats, seat_width)
                self._heads(self._band(head_height), heads, len(seats), seat_width, upright)
            self._line(self._band(row), line, seats, seat_width)
        self._totals(self._band(row), seats, seat_width)

    def _names(self, seats: Sequence[int], seat_width: float) -> None:
        band = self._band(_NAMES)
        names = short_names(self._sheet.lineup.names, font(_SMALL, bold=True), 1.5 * seat_width)
        for seat, rect in zip(seats, self._seat_blocks(band, len(seats), seat_width), strict=True):
            self._frame(rect, strong=True)
            name = "" if self._blank else names[seat]
            if " " in name.strip():
                write_wrapped(self._painter, inset(rect, 5), name, _TEXT, _INK)
            else:
                write(self._painter, inset(rect, 5), name, _TEXT, _INK, bold=True)

    def _heads(self, band: QRectF, heads: Sequence[str], seats: int, seat_width: float, upright: bool) -> None:
        painter = self._painter
        painter.fillRect(
            QRectF(0, band.top(), sum(self._round_columns) + seats * seat_width, band.height()), QColor(_SHADE)
        )
        self._fill(_boxes(band, self._round_columns), (tr("Round"), tr("Cards"), tr("Dealer"), tr("Trump")), _SMALL)
        for block in self._seat_blocks(band, seats, seat_width):
            boxes = _seat_boxes(block)
            self._fill(boxes, heads if upright else [""] * len(heads), _SMALL)
            for box, head in () if upright else zip(boxes, heads, strict=True):
                painter.save()
                painter.translate(box.bottomLeft())
                painter.rotate(-90)
                write(painter, QRectF(10, 0, box.height() - 10, box.width()), head, _SMALL, _INK, align=LEFT)
                painter.restore()

    def _line(self, band: QRectF, line: Line, seats: Sequence[int], seat_width: float) -> None:
        sheet, boxes = self._sheet, _boxes(band, self._round_columns)
        trump = words.suit_name(line.trump) if line.trump else tr("none") if line.trump_known else ""
        mark = "!" if sheet_words.irregularity(sheet, line) else ""
        self._fill(boxes[:2], (f"{line.number}{mark}", str(line.cards)), _TEXT)
        self._fill(boxes[2:], ("" if self._blank else self._dealers[line.dealer], trump), _SMALL)
        for seat, block in zip(seats, self._seat_blocks(band, len(seats), seat_width), strict=True):
            score, points = sheet_words.score_of(line, seat), sheet.sitting(line).adjustment(seat)
            if not self._blank and (sheet.sitting(line).void or seat in sheet.sitting(line).out):
                self._painter.fillRect(block, QColor(_SHADE))
                parts = sheet_words.brief(sheet, line, seat), f"{words.signed(points)}*" if points else ""
                self._fill([block], [", ".join(filter(None, parts))], _SMALL)
                continue
            boxes = _seat_boxes(block)
            self._fill(boxes, _figures(sheet, line, seat), _TEXT, last_bold=True)
            if score and score.hit:
                pill(
                    self._painter,
                    square(boxes[0].center(), min(52, band.height() - 4, boxes[0].width() - 2)),
                    None,
                    pen(_INK, 2),
                )

    def _totals(self, band: QRectF, seats: Sequence[int], seat_width: float) -> None:
        sheet = self._sheet
        self._fill(_boxes(band, [sum(self._round_columns)]), [tr("Total")], _TEXT, last_bold=True)
        self._frame(_boxes(band, [sum(self._round_columns)])[0], strong=True)
        for seat, block in zip(seats, self._seat_blocks(band, len(seats), seat_width), strict=True):
            self._frame(block, strong=True)
            if sheet.finished_lines:
                write(self._painter, block, words.minus(sheet.totals[seat]), _TEXT + 4, _INK, bold=True)

    def _seat_blocks(self, band: QRectF, seats: int, seat_width: float) -> list[QRectF]:
        return _boxes(band.translated(sum(self._round_columns), 0), [seat_width] * seats)

    def _fill(self, boxes: Sequence[QRectF], texts: Sequence[str], size: int, last_bold: bool = False) -> None:
        """A group of cells between two strong lines."""
        for box, text in zip(boxes, texts, strict=True):
            self._frame(box)
            write(self._painter, inset(box, 3), text, size, _INK, bold=last_bold and box is boxes[-1])
        self._painter.setPen(pen(_INK, 3))
        self._painter.drawLine(boxes[0].topLeft(), boxes[0].bottomLeft())
        self._painter.drawLine(boxes[-1].topRight(), boxes[-1].bottomRight())

    def _frame(self, rect: QRectF, strong: bool = False) -> None:
        self._painter.setPen(pen(_INK, 3) if strong else pen(_RULE, 1.4))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        self._painter.drawRect(rect)


def _width_of(texts: Iterable[str]) -> float:
    """Of a column for them in small print."""
    return max(map(QFontMetricsF(font(_SMALL)).horizontalAdvance, texts)) + 14


def _figures(sheet: Scoresheet, line: Line, seat: int) -> list[str]:
    """Bid, tricks, points and total. A star refers to the note on points added or taken off."""
    adjustment = sheet.sitting(line).adjustment(seat)
    values = sheet_words.score_of(line, seat) or (line.bids[seat], None, adjustment or None, None)
    bid, tricks, points, total = ("" if value is None else words.minus(value) for value in values)
    return [bid, tricks, points + "*" if adjustment else points, total]


def _boxes(band: QRectF, widths: Sequence[float]) -> list[QRectF]:
    """Side by side, from the band's left edge."""
    return [QRectF(band.left() + sum(widths[:at]), band.top(), width, band.height()) for at, width in enumerate(widths)]


def _seat_boxes(block: QRectF) -> list[QRectF]:
    return _boxes(block, [share * block.width() for share in _SEAT_SHARES])

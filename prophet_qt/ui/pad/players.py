"""The middle of the form: a row for each player in bidding order, with cells for the bid and the tricks."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.rules import PAD_SEATS
from prophet_qt.play.padentry import BID, TRICKS, Cell
from prophet_qt.play.padsession import PadSession
from prophet_qt.text import pad_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.pad.geometry import Places, split
from prophet_qt.ui.pad.parts import NumberCell
from prophet_qt.ui.sheet.marks import paint_face
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, smooth, square, write


class Players(QWidget):
    """Its cells are made once and never replaced, so the keyboard focus has no moment at which to get lost."""

    clicked = Signal(int, object)  # the round's index and the Cell

    def __init__(self, session: PadSession, places: Places) -> None:
        super().__init__()
        self._session, self._places = session, places
        self._cells: dict[tuple[int, int], NumberCell] = {}  # by place in the bidding order, and column
        for place in range(PAD_SEATS[-1]):
            for column in (BID, TRICKS):
                self._cells[place, column] = NumberCell(self, "", partial(self._click, place, column))

    def cell(self, at: Cell) -> NumberCell:
        return self._cells[self._session.order.index(at.seat), at.column]

    def present(self, session: PadSession, places: Places) -> None:
        self._session, self._places = session, places
        order = session.order
        for (place, column), widget in self._cells.items():
            at = Cell(order[place], column) if place < len(order) else None
            widget.choose(at == session.cursor)
            if at:
                self._fill(widget, at)
        self.setFixedHeight(places.content_height)
        self._arrange()
        self.update()

    def hide_unused(self) -> None:
        """Call it once the focus has moved on: hiding the cell that has it would pass it to a stranger."""
        for (place, _), widget in self._cells.items():
            if place >= len(self._session.order):
                widget.hide()

    def _fill(self, widget: NumberCell, at: Cell) -> None:
        session, number = self._session, self._session.entry.at(at)
        text = "" if number is None else str(number)
        if session.entry.sitting.void:
            widget.show_text("–", pad_words.prompt(session))
        elif at == session.cursor and session.first_digit:
            widget.show_text(f"{session.first_digit}…", pad_words.cell(session, at))
        else:
            widget.show_text(text, pad_words.cell(session, at))
        if at == session.cursor:
            sums = pad_words.sum_of_bids if at.column == BID else pad_words.sum_of_tricks
            widget.setAccessibleDescription(pad_words.joined(pad_words.hook(session), sums(session.entry)))
        widget.text_size = 20 * self._places.scale
        widget.show()

    def _click(self, place: int, column: int) -> None:
        self.clicked.emit(self._session.round, Cell(self._session.order[place], column))

    def _row(self, place: int) -> list[QRect]:
        """The places of the name, the bid and the tricks."""
        places = self._places
        column, row = divmod(place, ceil(len(self._session.order) / places.columns))
        band = QRect(0, places.note_height + row * places.row_height, self.width(), places.row_height - 2)
        return split(split(band, [1] * places.columns, gap=12)[column], [2.6, 1, 1], gap=2)

    def _arrange(self) -> None:
        for place in range(len(self._session.order)):
            _, bid, tricks = self._row(place)
            self._cells[place, BID].setGeometry(bid.adjusted(-1, -1, 1, 1))
            self._cells[place, TRICKS].setGeometry(tricks.adjusted(-1, -1, 0, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, places, session = look.theme, self._places, self._session
        small = min(13 * places.scale, 0.8 * places.note_height)
        with smooth(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.paper))
            for place in range(len(session.order)):
                _, bid, tricks = self._row(place)
                if bid.top() == places.note_height:
                    for cell, head in ((bid, tr("Bid")), (tricks, tr("Tricks"))):
                        above = QRectF(cell.left() - 1, 0, cell.width() + 2, places.note_height)
                        write(painter, above, head, small, theme.muted)
                self._paint_player(painter, place)
            foot = QRectF(0, self.height() - places.note_height, self.width(), places.note_height)
            write(painter, foot, pad_words.sitting_out(session), small, theme.muted, align=LEFT)

    def _paint_player(self, painter: QPainter, place: int) -> None:
        theme, session, rect = look.theme, self._session, QRectF(self._row(place)[0])
        lineup, seat = session.pad.lineup, session.order[place]
        side = min(rect.height() - 2, rect.width() / 5)
        size = min(16 * self._places.scale, 0.62 * rect.height(), rect.width() / 6)
        paint_face(painter, square(QPointF(rect.left() + side / 2, rect.center().y()), side), lineup, seat)
        rect.adjust(side + 5, 0, -3, 0)
        if points := session.entry.sitting.adjustment(seat):
            note = QRectF(rect.right() - 2.2 * size, rect.top(), 2.2 * size, rect.height())
            write(
                painter, note, words.signed(points), 0.85 * size, theme.accent if points > 0 else theme.bad, True, RIGHT
            )
            rect.setRight(note.left())
        name = short_names(lineup.names, font(size, bold=True), rect.width() - 1)[seat]
        write(painter, rect, name, size, theme.ink, True, LEFT)

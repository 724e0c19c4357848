"""The points of a round, on a panel that leaves its last trick in view."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from prophet_qt.engine.scoresheet import Line, Score, Scoresheet
from prophet_qt.play.expressions import Expression
from prophet_qt.text import sheet_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label, row
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, font, square, write
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Face, leaders
from prophet_qt.ui.table.wrapping import write_fitted

_HEADS, _ROW, _SECOND_LINE = 1.35, 1.9, 1.2  # heights in ems


class Result(NamedTuple):
    """One player's part in a round."""

    seat: int
    score: Score | None  # None for somebody who sat out, and yet gained or lost points
    points: int
    total: int
    reason: str
    is_adjusted: bool


def results_of(sheet: Scoresheet) -> list[Result]:
    """Of the last finished round."""
    line = sheet.finished_lines[-1]
    totals, adjustment = sheet.totals_after(line.number), sheet.sitting(line).adjustment
    return [
        Result(seat, score, points, totals[seat], _reason(sheet, line, seat), bool(adjustment(seat)))
        for seat, score in enumerate(line.scores)
        if (points := score.points if score else adjustment(seat)) or score
    ]


def title_of(sheet: Scoresheet) -> str:
    return words.round_text(sheet.finished_lines[-1].number, len(sheet.lineup.hand_sizes))


def spoken(sheet: Scoresheet, note: str) -> str:
    names = sheet.lineup.names
    rows = (f"{names[each.seat]}: {each.reason}, {tr('Total')} {words.minus(each.total)}" for each in results_of(sheet))
    return ". ".join(filter(None, (title_of(sheet), *rows, note)))


class Docked(Overlay):
    """Takes the place of the hand, and leaves the table above it bright, with the last trick on it."""

    can_move_aside = True
    padding = (18, 9)

    @property
    def floor(self) -> int:
        return self.panel.y()

    def lay_on(self, area: QRect, geometry: Geometry) -> None:
        self.setGeometry(area)
        room = QSize(area.width() - 12, round(0.76 * area.height()) - 6)
        self.panel.resize(self.size_within(room, 0.3 + 0.7 * min(area.width() / 760, area.height() / 578)))
        self.panel.move((area.width() - self.panel.width()) // 2, area.height() - self.panel.height() - 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Nothing is dimmed."""


class Summary(Docked):
    def __init__(self, sheet: Scoresheet, buttons: list[Button], note: str) -> None:
        super().__init__(spoken(sheet, note), 620)
        self.rows = _Rows(sheet)
        self.column.addWidget(self.rows)
        if note:
            self.column.addWidget(label(note, "good", wrap=True))
        self.buttons = buttons
        self._title = ElidedLabel(title_of(sheet), "heading")
        self.foot.addLayout(row(self._title, None, *reversed(buttons)))

    def reflow(self, is_narrow: bool) -> None:
        if is_narrow != self.rows.is_narrow:
            self.rows.is_narrow = is_narrow
            self.rows.updateGeometry()
            self._title.setHidden(is_narrow)


class _Rows(QLabel):
    """Painted in one piece, since styling sixty labels holds the window up. Narrow rows explain only adjustments."""

    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._lineup, self._results = sheet.lineup, results_of(sheet)
        played = [each.seat for each in self._results if each.score]
        self._leaders = leaders(sheet.totals_after(sheet.finished_lines[-1].number), played)
        self._heads = tr("Bid"), tr("Tricks"), tr("Points"), tr("Total")
        self._picture = pixmaps.Picture()
        self.is_narrow = False

    @property
    def _em(self) -> int:
        return self.fontInfo().pixelSize()

    def _columns(self) -> list[float]:
        metrics = QFontMetricsF(font(0.9 * self._em))
        return [max(metrics.horizontalAdvance(head), 2.4 * self._em) + 0.7 * self._em for head in self._heads]

    def minimumSizeHint(self) -> QSize:
        second_lines = sum(each.is_adjusted for each in self._results) if self.is_narrow else 0
        ems = _HEADS + _ROW * len(self._results) + _SECOND_LINE * second_lines
        return QSize(round(sum(self._columns()) + 8 * self._em), round(ems * self._em))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize((4 if self.is_narrow else 26) * self._em, 0)

    def hasHeightForWidth(self) -> bool:
        return True  # a scroll area goes by this

    def heightForWidth(self, width: int) -> int:
        return self.minimumSizeHint().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.draw(self, (self._em, self.is_narrow), self._paint)

    def _paint(self, painter: QPainter) -> None:
        em, theme, widths = self._em, look.theme, self._columns()
        free = self.width() - sum(widths) - 3.6 * em  # the rest is for the face and the crown
        metrics = QFontMetricsF(font(1.1 * em, True))
        widest = max(metrics.horizontalAdvance(self._lineup.names[each.seat]) for each in self._results) + 2
        name_width = free if self.is_narrow else min(widest, 0.34 * free)
        names = short_names(self._lineup.names, font(0.95 * em, True), name_width)
        bid = 2.2 * em + name_width
        points = self.width() - 1.4 * em - widths[2] - widths[3]
        lefts = bid, bid + widths[0], points, points + widths[2]
        cells = [QRectF(left, 0, width, _HEADS * em) for left, width in zip(lefts, widths, strict=True)]
        for cell, head in zip(cells, self._heads, strict=True):
            write(painter, cell, head, 0.9 * em, theme.muted)
            cell.setHeight(_ROW * em)

        painter.translate(0, _HEADS * em)
        for seat, score, gained, total, reason, is_adjusted in self._results:
            hit, middle = score is not None and score.hit, _ROW * em / 2
            mood = Expression.PLEASED if hit else Expression.DISMAYED if score else Expression.WAITING
            pixmaps.draw_avatar(
                painter, square(QPointF(0.9 * em, middle), 1.8 * em), *Face.of(self._lineup, seat), mood
            )
            write(painter, QRectF(2.2 * em, 0, name_width, _ROW * em), names[seat], 1.1 * em, theme.ink, True, LEFT)
            write(painter, cells[0], str(score.bid) if score else "–", em, theme.ink)
            write(painter, cells[1], str(score.tricks) if score else "–", em, theme.ink)
            write(painter, cells[2], words.signed(gained), em, theme.accent if hit else theme.ink, bold=hit)
            write(painter, cells[3], words.minus(total), 1.15 * em, theme.ink, bold=True)
            if seat in self._leaders:
                marks.crown(painter, square(QPointF(self.width() - 0.7 * em, middle), 1.25 * em))
            room = QRectF(cells[1].topRight(), cells[2].bottomLeft())
            if self.is_narrow and is_adjusted:
                room = QRectF(2.2 * em, _ROW * em, self.width() - 2.2 * em, _SECOND_LINE * em)
            if is_adjusted or not self.is_narrow:
                write_fitted(painter, room, reason, em, theme.ink if hit else theme.muted, align=LEFT)
            painter.translate(0, room.bottom())


def _reason(sheet: Scoresheet, line: Line, seat: int) -> str:
    score, adjustment = line.scores[seat], sheet.sitting(line).adjustment(seat)
    reason = words.score_reason(sheet.lineup.rules, score.bid, score.tricks, line.cards) if score else tr("Sat out")
    if not adjustment:
        return reason
    if sheet_words.joins_with_points(sheet, line, seat):
        return f"{reason}; {sheet_words.adjustment_text(sheet, line, seat)}"
    if score and line.number == 1 and adjustment > 0:
        return tr("{reason}; a head start of {points}", reason=reason, points=words.points_text(adjustment))
    return tr("{reason}; adjusted by {points}", reason=reason, points=words.signed(adjustment))

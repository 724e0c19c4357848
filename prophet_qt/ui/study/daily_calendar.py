"""A month of deals of the day, and one day's rounds beside the expert's."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QSizePolicy, QWidget

from prophet_qt.study.daily import EXPERT, Attempt, total
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, inset, pen, pill, rounded, sign, smooth, square, write
from prophet_qt.ui.style.theme import GOLD, NIGHT


class Calendar(QCalendarWidget):
    """Each day shows its lead over the expert, and a small clock if it was played late."""

    def __init__(self, today: date) -> None:
        super().__init__()
        self._attempts: Mapping[date, Attempt] = {}
        self.setAccessibleName(tr("Calendar of results"))
        self.setDateEditEnabled(False)  # Qt would take stray digits for a date, in any century
        self.setMinimumDate(QDate(2000, 1, 1))
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setNavigationBarVisible(False)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def day(self) -> date:
        chosen = self.selectedDate()
        return date(chosen.year(), chosen.month(), chosen.day())

    def present(self, attempts: Mapping[date, Attempt]) -> None:
        self._attempts = attempts
        self.updateCells()

    def sizeHint(self) -> QSize:
        return QSize(350, 280) * look.text_scale

    def minimumSizeHint(self) -> QSize:
        return QSize(round(300 * look.text_scale), self.sizeHint().height())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate, /) -> None:
        theme, cell, unit = look.theme, inset(QRectF(rect), 2), look.text_scale
        attempt = self._attempts.get(date(day.year(), day.month(), day.day()))
        lead = attempt.lead if attempt else None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, theme.paper)
        if day.month() == self.monthShown():
            is_win = lead is not None and lead >= 0
            ground, ink = (GOLD, NIGHT) if is_win else (theme.band if attempt else None, theme.ink)
            rounded(painter, cell, 7 * unit, ground, pen(theme.accent, 2) if day == self.selectedDate() else None)
            if attempt:
                result = "–" if lead is None else words.signed(lead)
                write(painter, cell.adjusted(0, 0, 0, -0.55 * cell.height()), str(day.day()), 10 * unit, ink)
                write(painter, cell.adjusted(0, 0.35 * cell.height(), 0, 0), result, 14 * unit, ink, bold=True)
                if attempt.is_late:
                    _paint_clock(painter, square(cell.topRight() + QPointF(-8, 8) * unit, 9 * unit), ink)
            else:
                write(painter, cell, str(day.day()), 13 * unit, theme.line if day > self.maximumDate() else theme.muted)
        painter.restore()


def _paint_clock(painter: QPainter, face: QRectF, ink: str) -> None:
    pill(painter, face, None, pen(ink, face.width() / 8))
    hand = 0.28 * face.width()
    painter.drawPolyline([face.center() - QPointF(0, hand), face.center(), face.center() + QPointF(hand, 0)])


class Rounds(QWidget):
    """A tick for each exact bid."""

    def __init__(self) -> None:
        super().__init__()
        self._attempt: Attempt | None = None
        self.setFixedHeight(round(64 * look.text_scale))
        self.hide()

    def present(self, attempt: Attempt | None) -> None:
        self._attempt = attempt if attempt and attempt.mine else None
        self.setVisible(self._attempt is not None)
        if attempt and attempt.mine:
            totals = tr("You {mine}, Pythia {expert}", mine=total(attempt.mine), expert=total(attempt.expert))
            self.setAccessibleName(totals)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._attempt is None:
            return
        theme, unit, height = look.theme, look.text_scale, self.height() / 2
        rows = (tr("Me"), self._attempt.mine), (EXPERT.name, self._attempt.expert)
        with smooth(self) as painter:
            for index, (name, scores) in enumerate(rows):
                line = QRectF(0, index * height, self.width(), height)
                write(painter, line.adjusted(0, 0, 66 * unit - line.width(), 0), name, 14 * unit, theme.ink, True, LEFT)
                write(painter, line, str(total(scores)), 18 * unit, theme.ink, True, RIGHT)
                step = (line.width() - 112 * unit) / len(scores)
                for count, score in enumerate(scores):
                    centre = QPointF(70 * unit + (count + 0.5) * step, line.center().y())
                    side = min(0.88 * step, 26 * unit)
                    pill(painter, square(centre, side), theme.hit if score.hit else theme.band)
                    mark, colour = ("tick", theme.accent) if score.hit else ("cross", theme.bad)
                    sign(painter, square(centre, 0.5 * side), mark, colour)

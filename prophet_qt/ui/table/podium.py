"""The winners on their steps, under confetti."""

from itertools import groupby
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QLabel

from prophet_qt.engine.scoresheet import Scoresheet, Standing
from prophet_qt.play.expressions import Expression
from prophet_qt.text import words
from prophet_qt.ui.common import pixmaps
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import font, rounded, smooth, square, tint, write
from prophet_qt.ui.style.theme import GOLD, NIGHT
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.scene import Face

MOST_STEPS = 5
_HEIGHT = 12.6  # in ems
_STEPS = {1: (GOLD, 5.2), 2: ("#cdd3dc", 4.1), 3: ("#e2a878", 3.3)}  # by place: colour, and height in ems
_CONFETTI = (GOLD, "#ef5b66", "#5fb4f0", "#7fd68a", "#c79bff", "#ff9c55")


def on_the_podium(standings: list[Standing]) -> list[Standing]:
    """The first three places. Those who share a place stand there together or not at all, but winners always do."""
    chosen: list[Standing] = []
    for place, group in groupby(standings, key=lambda standing: standing.place):
        equals = list(group)
        if place not in _STEPS or (chosen and len(chosen) + len(equals) > MOST_STEPS):
            break
        chosen += equals
    return chosen


def throw_confetti(painter: QPainter, rect: QRectF, size: float, count: int) -> None:
    rng, upright, colours = Random(count), painter.transform(), [QColor(each) for each in _CONFETTI]
    for index in range(count):
        painter.translate(rect.left() + rng.random() * rect.width(), rect.top() + rng.random() ** 1.6 * rect.height())
        painter.rotate(rng.uniform(0, 180))
        piece = QRectF(0, 0, size * rng.uniform(0.6, 1.2), size * 0.45)
        painter.fillRect(piece, colours[index % len(colours)])
        painter.setTransform(upright)


class Podium(QLabel):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._lineup, self.standings = sheet.lineup, on_the_podium(sheet.standings())
        self._ems = 15.5 if len(self.standings) == len(sheet.standings()) else _HEIGHT  # taller with nobody beneath
        spoken = (f"{place}. {sheet.lineup.names[seat]}, {words.points_text(n)}" for place, seat, n in self.standings)
        self.setAccessibleName(". ".join(spoken))

    def sizeHint(self) -> QSize:
        em = self.fontInfo().pixelSize()
        return QSize(round(7.5 * em * max(3, len(self.standings))), round(self._ems * em))

    def minimumSizeHint(self) -> QSize:
        return QSize(14 * self.fontInfo().pixelSize(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self.fontInfo().pixelSize()
        # The best in the middle, and the others to the left and the right by turns.
        steps = [*reversed(self.standings[1::2]), *self.standings[::2]]
        width = min(self.width() / len(steps), 9 * em)
        names = short_names(self._lineup.names, font(0.9 * em, True), width - 4)
        with smooth(self) as painter:
            glow = QRadialGradient(QPointF(self.width() / 2, self.height() / 2), self.height() / 2)
            glow.setColorAt(0, tint(GOLD, 90))
            glow.setColorAt(1, tint(GOLD, 0))
            painter.fillRect(self.rect(), glow)
            throw_confetti(painter, QRectF(em, 0.6 * em, self.width() - 2 * em, 3.2 * em), 0.5 * em, 26)
            for index, standing in enumerate(steps):
                left = self.width() / 2 + (index - len(steps) / 2) * width
                self._paint_step(painter, QRectF(left, 0, width, self.height()), standing, names[standing.seat])

    def _paint_step(self, painter: QPainter, column: QRectF, standing: Standing, name: str) -> None:
        em, (colour, height) = self.fontInfo().pixelSize(), _STEPS[standing.place]
        tall = self.height() / _HEIGHT
        step = column.adjusted(1.5, column.height() - height * tall, -1.5, 0)
        shine = QLinearGradient(step.topLeft(), step.bottomLeft())
        shine.setColorAt(0, tint("white", 95))
        shine.setColorAt(1, tint("white", 0))
        rounded(painter, step, 0.5 * em, colour)
        painter.setBrush(shine)
        painter.drawRoundedRect(step, 0.5 * em, 0.5 * em)
        points = QRectF(step.left() + 2, step.bottom() - 1.55 * em, step.width() - 4, 1.3 * em)
        wordy = step.width() > 5 * em
        write(painter, points, words.points_text(standing.total) if wordy else words.minus(standing.total), em, NIGHT)
        number = QRectF(step.topLeft(), points.topRight())
        write(painter, number, str(standing.place), 0.72 * number.height(), NIGHT, bold=True)

        line = QRectF(column.left() + 2, step.top() - 1.7 * em, column.width() - 4, 1.6 * em)
        write(painter, line, name, 1.1 * em, look.theme.ink, bold=True)
        side = min((4.4 if standing.place == 1 else 3.5) * tall, 0.9 * column.width())
        head = square(QPointF(column.center().x(), line.top() - side / 2), side)
        mood = Expression.PLEASED if standing.place == 1 else Expression.WAITING
        pixmaps.draw_avatar(painter, head, *Face.of(self._lineup, standing.seat), mood)
        if standing.place == 1:
            marks.crowned(painter, head)

"""A whole game as one line: a stretch for each round, a dot for each decision, and the slips standing out."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import pen, pill, rounded, smooth, square, write
from prophet_qt.ui.style.theme import GOLD, NIGHT

Place = tuple[int, int]  # a decision's round, and the number of moves before it
_SIGNS = ("", "?!", "?", "??")  # by grade, so that no colour is needed to tell them apart
_COLOURS = ("", "#f3d36b", "#f59e4c", "#f0706a")
_GAP = 1.0  # between two rounds, in decisions


class Timeline(QWidget):
    chosen = Signal(int)  # an index into the places

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The whole game"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._unit = min(look.text_scale, 1.4)
        self.setFixedHeight(round(54 * self._unit))
        self.present((), {}, 0)

    def present(self, places: Sequence[Place], grades: Mapping[Place, int], at: int) -> None:
        """`grades` has those that are judged so far."""
        self._places, self._grades, self._at = places, grades, at
        slips = sum(map(bool, grades.values()))
        self.setAccessibleDescription(tr("%n slip(s)", None, slips))
        self.update()

    def centres(self) -> list[QPointF]:
        rounds = list(dict.fromkeys(index for index, _ in self._places))
        steps = [count + _GAP * rounds.index(index) for count, (index, _) in enumerate(self._places)]
        margin = 14 * self._unit
        width = (self.width() - 2 * margin) / (steps[-1] + 1 if steps else 1)
        return [QPointF(margin + (step + 0.5) * width, 21 * self._unit) for step in steps]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A slip is as easy to hit as it looks, although its neighbours lie under it."""
        if centres := self.centres():
            away = [abs(centre.x() - event.position().x()) for centre in centres]
            slips = [
                at for at, place in enumerate(self._places) if self._grades.get(place) and away[at] < 10 * self._unit
            ]
            self.chosen.emit(min(slips or range(len(away)), key=away.__getitem__))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit, dots = look.theme, self._unit, list(zip(self._places, self.centres(), strict=True))
        with smooth(self) as painter:
            written = 0.0
            for index, group in groupby(dots, key=lambda dot: dot[0][0]):
                centres = [centre for _, centre in group]
                stretch = square(centres[0], 9 * unit).united(square(centres[-1], 9 * unit))
                rounded(painter, stretch, 4.5 * unit, theme.line)
                number = square(QPointF(stretch.center().x(), 44 * unit), 17 * unit)
                if number.left() >= written:
                    write(painter, number, str(index + 1), 11 * unit, theme.muted)
                    written = number.right()
            for place, centre in dots:
                if place in self._grades:
                    pill(painter, square(centre, 4 * unit), theme.accent)
            if dots:
                here = dots[self._at][1]
                rounded(
                    painter,
                    QRectF(here.x() - 2.5 * unit, 2 * unit, 5 * unit, 35 * unit),
                    2 * unit,
                    GOLD,
                    pen(theme.ink, 1),
                )
            slips = [
                (self._grades[place], at, centre) for at, (place, centre) in enumerate(dots) if self._grades.get(place)
            ]
            for grade, at, centre in sorted(slips, key=lambda slip: (slip[1] == self._at, slip[0])):
                disc = square(centre, (14 + 2.5 * grade) * unit)
                pill(painter, disc, _COLOURS[grade], pen(theme.ink, 2.5 if at == self._at else 0.8))
                write(painter, disc, _SIGNS[grade], 11 * unit, NIGHT, bold=True)

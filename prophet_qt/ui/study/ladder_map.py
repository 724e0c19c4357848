"""The ladder as a path that winds up into the night sky, with a rival's face on each rung."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from prophet_qt.study.ladder import MOST_STARS, Climb
from prophet_qt.study.rungs import RUNGS, Rung
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.art import paint_avatar
from prophet_qt.ui.common.widgets import ENTER, Button
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import inset, pen, pill, smooth, square, tint, write
from prophet_qt.ui.style.theme import CREAM, FELTS, GOLD, NIGHT
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.felt import paint_night

_COLUMNS = 4
_ROWS = len(RUNGS) // _COLUMNS
_FACE, _FACE_LEVEL = 0.6, 0.4  # its size and its middle, as shares of a cell's height
_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def paint_stars(won: int, painter: QPainter, room: QRectF, of: int = MOST_STARS) -> None:
    side = room.height()
    for star in range(of):
        painter.setOpacity(1 if star < won else 0.18)
        marks.star(painter, square(room.center() + QPointF((star - (of - 1) / 2) * 1.05 * side, 0), side))
    painter.setOpacity(1)


def _cell(place: int) -> tuple[int, int]:
    """Column and row. The path starts at the bottom left, and turns at the end of each row."""
    height, along = divmod(place, _COLUMNS)
    return _COLUMNS - 1 - along if height % 2 else along, _ROWS - 1 - height


class LadderMap(QWidget):
    def __init__(self, chosen: Callable[[Rung], object]) -> None:
        super().__init__()
        self.steps = [_Step(self, rung) for rung in RUNGS]
        self._group = QButtonGroup(self)
        for step in self.steps:
            self._group.addButton(step)
            step.toggled.connect(partial(self._toggled, step, chosen))
        self.setMinimumSize(QSize(380, 330) * min(look.text_scale, 1.3))

    def present(self, climb: Climb) -> None:
        for step in self.steps:
            step.present(climb.stars[step.rung], climb.is_open(step.rung))
        self.steps[RUNGS.index(climb.next_rung)].setChecked(True)
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = inset(QRectF(self.rect()), 12)
        width, height = room.width() / _COLUMNS, room.height() / _ROWS
        for place, step in enumerate(self.steps):
            column, row = _cell(place)
            step.setGeometry(QRectF(room.x() + column * width, room.y() + row * height, width, height).toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys go the way that the path looks."""
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
            return
        cells = [_cell(place) for place in range(len(RUNGS))]
        column, row = next(cell for cell, step in zip(cells, self.steps, strict=True) if step.isChecked())
        across, down = _STEPS[Qt.Key(event.key())]
        if (target := (column + across, row + down)) in cells:
            self.steps[cells.index(target)].setChecked(True)
            self.steps[cells.index(target)].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()), 14, 14)
        with smooth(self) as painter:
            painter.setClipPath(frame)
            hill = QRectF(-0.5 * self.width(), 0.95 * self.height(), 2 * self.width(), self.height())
            painter.fillRect(self.rect(), FELTS[look.felt][0])
            paint_night(painter, QRectF(self.rect()), hill)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for lower, upper in zip(self.steps, self.steps[1:], strict=False):
                start, end = (QPointF(step.pos()) + step.face.center() for step in (lower, upper))
                way = QPainterPath(start)
                outwards = QPointF(0.62 * lower.width() * (1 if start.x() > self.width() / 2 else -1), 0)
                if lower.y() == upper.y():
                    way.lineTo(end)
                else:
                    way.cubicTo(start + outwards, end + outwards, end)
                stroke = pen(GOLD if upper.is_open else tint(CREAM, 90), 4)
                if not upper.is_open:
                    stroke.setDashPattern([0.1, 2.4])
                painter.strokePath(way, stroke)

    def _toggled(self, step: "_Step", chosen: Callable[[Rung], object], is_on: bool) -> None:
        step.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_on else Qt.FocusPolicy.ClickFocus)  # Tab stops once
        if is_on:
            chosen(step.rung)


class _Step(Button):
    def __init__(self, parent: QWidget, rung: Rung) -> None:
        super().__init__("", lambda: None)
        self.setParent(parent)
        self.rung, self._stars, self.is_open = rung, 0, False
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(words.say(rung.heading))

    @property
    def face(self) -> QRectF:
        side = min(_FACE * self.height(), 0.7 * self.width())
        return square(QPointF(self.width() / 2, _FACE_LEVEL * self.height()), side)

    def present(self, stars: int, is_open: bool) -> None:
        self._stars, self.is_open = stars, is_open
        self.setAccessibleDescription(tr("%n star(s)", None, stars) if is_open else tr("Not open yet"))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, *_STEPS):
            event.ignore()  # for the dialog's main button, and for the map
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face
        side = face.width()
        with smooth(self) as painter:
            if self.isChecked():
                pill(painter, inset(face, -0.13 * side), tint(GOLD, 150 if self.hasFocus() else 70))
                pill(painter, inset(face, -0.06 * side), GOLD)
            paint_avatar(painter, face, self.rung.company[-1].avatar, True)
            if not self.is_open:
                pill(painter, inset(face, -0.5), tint("#1d1a45", 175))
            badge = square(face.topLeft() + QPointF(0.07, 0.09) * side, 0.38 * side)
            pill(painter, badge, CREAM if self.is_open else "#b9b4d0")
            write(painter, badge, str(self.rung.number), 0.23 * side, NIGHT, bold=True)
            if self.is_open:
                paint_stars(self._stars, painter, QRectF(0, face.bottom() + 0.12 * side, self.width(), 0.3 * side))

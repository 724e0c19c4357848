"""Speech bubbles and the coach's notes. Each finds the place by its seat where it covers least."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from prophet_qt.ui.common.pixmaps import Picture, draw_avatar
from prophet_qt.ui.style.painting import inset, square
from prophet_qt.ui.style.theme import CREAM, NIGHT
from prophet_qt.ui.table import marks
from prophet_qt.ui.table.geometry import Geometry
from prophet_qt.ui.table.scene import Face, Scene
from prophet_qt.ui.table.wrapping import fitted, write_fitted

_NOTE = "#fff0b8"
_LEAST_MS, _MS_PER_LETTER = 1800, 60
_PORTRAIT = 2  # in ems
_STEPS = 24  # across the table, in search of room
_Obstacle = tuple[QRectF, float]  # and what it costs to cover a pixel of it


class Bubble(QWidget):
    def __init__(self, table: QWidget, seat: int, text: str, is_note: bool) -> None:
        super().__init__(table)
        self.seat, self.text, self.is_note = seat, text, is_note
        self.body = QRectF()  # on the table, without the tail
        self._mouth, self._font_size, self._margin = QPointF(), 0, 0.0
        self._speaker: Face | None = None  # shown in a remark that has found no room beside its seat
        self._picture = Picture()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def place(self, geometry: Geometry, place: int, speaker: Face, obstacles: Sequence[_Obstacle]) -> None:
        t, seat, face = geometry.text, geometry.seats[place], geometry.faces[place]
        table = inset(QRectF(self.parentWidget().rect()), 2)  # type: ignore[union-attr]
        if self.is_note:
            t = min(t, 1.5 * max(geometry.unit, 0.9))
            shapes = [self._shape(12.5 * t, max(seat.width(), 96 * t), 3, t), self._shape(12.5 * t, 84 * t, 4, t)]
        elif self.text.isdigit():
            shapes = [self._shape(24 * t, 96 * t, 1, t)]
        else:  # with large text a remark gives way to the cards
            t = min(t, 1.2 * max(geometry.unit, 0.9))
            shapes = [self._shape(15 * t, 190 * t, 3, t), self._shape(15 * t, 140 * t, 4, t)]
        if not self.is_note:  # the speaker's face belongs to what is said
            obstacles = [*obstacles, (face, 20)]
        beside = [(size, _within(each, table)) for size, shape in shapes for each in _around(seat, face, shape, 7 * t)]
        self._font_size, self.body = min(beside, key=lambda choice: _cost(choice[1], obstacles))
        self._mouth, self._speaker, self._margin = face.center(), None, 6 * t
        if len(shapes) > 1 and _cost(self.body, obstacles):
            size, shape = shapes[0]
            for apart in _elsewhere(geometry, face, shape + QSizeF(_PORTRAIT * size, 0), table):
                if not any(apart.intersects(obstacle) for obstacle, _ in obstacles):
                    self._font_size, self.body, self._speaker = size, apart, speaker
                    break
        self.setGeometry(inset(self.body, -12 * t).toRect())
        self.update()

    def _shape(self, size: float, widest: float, lines: int, t: float) -> tuple[int, QSizeF]:
        """The size of the font, and of the bubble."""
        pixels, needed = fitted(self.text, QRectF(0, 0, widest - 12 * t, 1.4 * lines * size), size, not self.is_note)
        height = needed.height() + 6 * t
        return pixels, QSizeF(max(needed.width() + 13 * t, height), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.draw(self, (self.body, self._mouth), self._paint)

    def _paint(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        marks.speech(painter, self.body, self._mouth, _NOTE if self.is_note else CREAM)
        room, side = self.body, _PORTRAIT * self._font_size
        if self._speaker:
            draw_avatar(
                painter, square(QPointF(room.left() + 0.65 * side, room.center().y()), 0.9 * side), *self._speaker
            )
            room = room.adjusted(side, 0, 0, 0)
        room = room.adjusted(self._margin, 0, -self._margin, 0)  # or a line would fill up to the rim
        write_fitted(painter, room, self.text, self._font_size, NIGHT, bold=not self.is_note)


class Bubbles(QObject):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.shown: list[Bubble] = []

    def speak(self, seat: int, text: str) -> None:
        """In place of what the seat said last. It goes when it has been read."""
        last = [each for each in self.shown if each.seat == seat and not each.is_note]
        if text.isdigit() and not all(each.text.isdigit() for each in last):
            return  # a bid, which the plate shows too, cuts no remark short
        self._remove(last)
        self.shown.append(bubble := Bubble(self._table, seat, text, is_note=False))
        QTimer.singleShot(_LEAST_MS + _MS_PER_LETTER * len(text), bubble, lambda: self._remove([bubble]))

    def note(self, notes: Mapping[int, str]) -> None:
        self._remove([each for each in self.shown if each.is_note])
        self.shown += [Bubble(self._table, seat, text, is_note=True) for seat, text in notes.items()]

    def clear(self) -> None:
        self._remove(self.shown)

    def arrange(self, scene: Scene, geometry: Geometry, seen: Sequence[int], in_the_way: Sequence[QRectF]) -> None:
        """Only seats that are `seen` have bubbles. Nothing `in_the_way` is covered if that can be helped."""
        obstacles: list[_Obstacle] = [(rect, 8) for rect in in_the_way]
        obstacles += [(face, 4) for face in geometry.faces]
        obstacles += [(seat.adjusted(0, seat.height() - geometry.plate, 0, 0), 3) for seat in geometry.seats]
        for bubble in self.shown:
            bubble.setVisible(bubble.seat in seen)
            if bubble.seat in seen:
                bubble.place(geometry, scene.place(bubble.seat), scene.face(bubble.seat), obstacles)
                bubble.raise_()
                obstacles.append((bubble.body, 40))

    def _remove(self, bubbles: Sequence[Bubble]) -> None:
        self.shown = [each for each in self.shown if each not in bubbles]
        for bubble in bubbles:
            bubble.hide()
            bubble.deleteLater()


def _around(seat: QRectF, face: QRectF, shape: QSizeF, gap: float) -> list[QRectF]:
    """The places for a bubble, the best first."""
    width, height = shape.width(), shape.height()
    level, centred = face.center().y() - height / 2, seat.center().x() - width / 2
    corners = (
        (face.right() + gap, min(level, face.bottom() - gap - height)),
        (face.left() - gap - width, min(level, face.bottom() - gap - height)),
        (centred, face.top() - gap - height),
        (centred, seat.bottom() + gap),
        (seat.right() + gap, level),
        (seat.left() - gap - width, level),
        (centred, face.bottom() - gap - height),
    )
    return [QRectF(x, y, width, height) for x, y in corners]


def _elsewhere(geometry: Geometry, face: QRectF, shape: QSizeF, table: QRectF) -> list[QRectF]:
    """Places across the top and the middle of the table, the nearest first."""
    middle, across = geometry.middle, table.width() - shape.width()
    tops = table.top(), middle.top(), middle.center().y() - shape.height() / 2, middle.bottom() - shape.height()
    places = [
        QRectF(QPointF(table.left() + step * across / _STEPS, y), shape) for step in range(_STEPS + 1) for y in tops
    ]
    return sorted(places, key=lambda place: (place.center() - face.center()).manhattanLength())


def _within(rect: QRectF, room: QRectF) -> QRectF:
    x = max(room.left(), min(rect.left(), room.right() - rect.width()))
    y = max(room.top(), min(rect.top(), room.bottom() - rect.height()))
    return QRectF(QPointF(x, y), rect.size())


def _cost(rect: QRectF, obstacles: Sequence[_Obstacle]) -> int:
    covered = ((rect & obstacle, weight) for obstacle, weight in obstacles)
    return round(sum(part.width() * part.height() * weight for part, weight in covered))

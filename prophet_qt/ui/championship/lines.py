"""The lists of the family table. Each line has a face, a name, a note and a figure. Only those in sight are made."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from prophet_qt.storage.book.people import Person
from prophet_qt.ui.art import paint_avatar
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, pen, pill, rounded, square, tint, write
from prophet_qt.ui.style.theme import GOLD, NIGHT
from prophet_qt.ui.table import marks

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_HEIGHT, _FACE = 58, 40  # at the usual text size
_MEDALS = {1: GOLD, 2: "#cdd3dc", 3: "#e2a878"}
_ROOM_FOR_A_BAR = 520


class RankedLine(NamedTuple):
    person: Person | None
    title: str
    note: str
    figure: str
    spoken: str
    bar: tuple[tuple[float, str], ...] = ()  # shares of its length, with their colours
    place: int | None = None  # 0 keeps the column free
    crowned: bool = False


class _Model(QAbstractListModel):
    count = 0
    line: Callable[[int], RankedLine]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.line(index.row()).spoken)
        return self.line(index.row()).spoken if role == Qt.ItemDataRole.DisplayRole else None


class _Cards(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(_HEIGHT * look.text_scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, theme = self._model.line(index.row()), look.theme
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(look.text_scale, look.text_scale)
        card = QRectF(1, 1, option.rect.width() / look.text_scale - 5, _HEIGHT - 5)
        edge = pen(theme.ink, 2) if QStyle.StateFlag.State_HasFocus in option.state else pen(theme.line, 1)
        rounded(painter, card, 12, theme.current if line.place == 1 else theme.paper, edge)
        _paint_line(painter, card.adjusted(10, 0, -14, 0), line)
        painter.restore()


def _paint_line(painter: QPainter, room: QRectF, line: RankedLine) -> None:
    theme, middle, is_wide = look.theme, room.center().y(), room.width() > _ROOM_FOR_A_BAR
    if line.place is not None:
        medal = square(QPointF(room.left() + 15, middle), 30)
        pill(painter, medal, _MEDALS.get(line.place))
        write(painter, medal, str(line.place or "–"), 17, NIGHT if line.place in _MEDALS else theme.muted, bold=True)
        room.setLeft(medal.right() + 8)
    head = square(QPointF(room.left() + _FACE / 2, middle + 2 * line.crowned), _FACE - 4 * line.crowned)
    if line.person:
        paint_avatar(painter, head, line.person.avatar or 0, False)
        if line.crowned:
            marks.crowned(painter, head)
    room.setLeft(room.left() + _FACE + 10)
    figure = QRectF(room.right() - 92, room.top(), 92, room.height())
    write(painter, figure, line.figure, 20 if line.bar else 14, theme.ink, bool(line.bar), RIGHT)
    room.setRight(figure.left() - 8)
    if line.bar and is_wide:
        track = QRectF(room.right() - 0.38 * room.width(), middle - 6, 0.38 * room.width(), 12)
        _paint_bar(painter, track, line.bar)
        room.setRight(track.left() - 12)
    write(painter, QRectF(room.left(), middle - 22, room.width(), 24), line.title, 17, theme.ink, True, LEFT)
    write(painter, QRectF(room.left(), middle + 1, room.width(), 20), line.note, 13, theme.muted, align=LEFT)


def _paint_bar(painter: QPainter, track: QRectF, parts: tuple[tuple[float, str], ...]) -> None:
    outline, left = QPainterPath(), track.left()
    outline.addRoundedRect(track, track.height() / 2, track.height() / 2)
    painter.fillPath(outline, tint(look.theme.line, 110))
    for share, colour in parts:
        part = QPainterPath()
        part.addRect(left, track.top() - 1, share * track.width(), track.height() + 2)
        painter.fillPath(outline.intersected(part), tint(colour, 255))
        left += share * track.width()


class Lines(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Cards(self._model))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(2 * _HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # it scrolls, not its dialog
        self.viewport().setAutoFillBackground(False)

    def fill(self, count: int, line: Callable[[int], RankedLine]) -> None:
        self._model.beginResetModel()
        self._model.count, self._model.line = count, lru_cache(maxsize=100)(line)
        self._model.endResetModel()

    @property
    def shown(self) -> list[RankedLine]:
        return [self._model.line(row) for row in range(self._model.count)]

"""A list of games, each on a card with its players' faces and scores. Only the rows in sight are drawn."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
)
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from prophet_qt.text import words
from prophet_qt.text.language import isolated
from prophet_qt.ui.art import paint_avatar, paint_back
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, inset, pen, rounded, smooth, square, write, write_wrapped
from prophet_qt.ui.style.theme import GOLD

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_HEIGHT, _FACE = 80, 38  # at the usual text size
_NARROWEST, _WIDEST = 108, 170  # a player's share of the card


class Face(NamedTuple):
    name: str
    avatar: int
    computer: bool
    total: int
    leads: bool


def when(started: str) -> str:
    """The month in letters, since 11/12 is another day in each country."""
    moment, locale = QDateTime.fromString(started, Qt.DateFormat.ISODate), QLocale()
    day = locale.toString(moment.date(), QLocale.FormatType.LongFormat)
    return f"{day}, {locale.toString(moment.time(), QLocale.FormatType.ShortFormat)}" if started else ""


class Summary(NamedTuple):
    title: str
    notes: list[str]
    faces: list[Face]  # the leader first

    def __str__(self) -> str:
        scores = ", ".join(f"{isolated(face.name)} {words.minus(face.total)}" for face in self.faces)
        return " · ".join(filter(None, (self.title, scores, *self.notes)))


class _Model(QAbstractListModel):
    items: Sequence[Any] = ()
    summary: Callable[[Any], Summary]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = str(self.summary(self.items[index.row()]))
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class _Cards(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(_HEIGHT * look.text_scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        summary, theme, scale = self._model.summary(self._model.items[index.row()]), look.theme, look.text_scale
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        card = QRectF(1, 1, option.rect.width() / scale - 6, _HEIGHT - 7)
        edge = pen(theme.line, 1)
        if QStyle.StateFlag.State_Selected in option.state:
            edge = pen(theme.ink if QStyle.StateFlag.State_HasFocus in option.state else theme.accent, 2)
        rounded(painter, card, 12, theme.paper, edge)
        head = QRectF(card.left() + 14, card.top() + 5, card.width() - 28, 20)
        taken = min(QFontMetricsF(font(13, bold=True)).horizontalAdvance(summary.title) + 2, 0.66 * head.width())
        write(painter, QRectF(head.topLeft(), QSizeF(taken, head.height())), summary.title, 13, theme.ink, True, LEFT)
        notes = " · ".join(summary.notes)
        write(painter, head.adjusted(taken + 12, 0, 0, 0), notes, 13, theme.muted, align=RIGHT)
        _paint_faces(painter, QRectF(head.left(), head.bottom() + 3, head.width(), _FACE), summary.faces)
        painter.restore()


def _paint_faces(painter: QPainter, row: QRectF, faces: list[Face]) -> None:
    theme, room, everybody = look.theme, row.width(), tuple(face.name for face in faces)
    if len(faces) * _NARROWEST > room:
        room -= _FACE
        shown = faces[: max(1, int(room // _NARROWEST))]
        write(painter, row, f"+{len(faces) - len(shown)}", 14, theme.muted, True, RIGHT)
        faces = shown
    share = min(_WIDEST, room / len(faces))
    names = short_names(everybody, font(13, bold=True), share - _FACE - 12)
    for place, face in enumerate(faces):
        left = row.left() + place * share
        portrait = square(QPointF(left + _FACE / 2, row.center().y()), _FACE)
        if face.leads:
            rounded(painter, inset(portrait, -2), _FACE, GOLD)
        paint_avatar(painter, inset(portrait, 1), face.avatar, face.computer)
        name = QRectF(portrait.right() + 7, row.top(), share - _FACE - 11, 18)
        write(painter, name, names[place], 13, theme.ink if face.leads else theme.muted, face.leads, LEFT)
        total = words.minus(face.total)
        write(painter, name.translated(0, 19), total, 17, theme.accent if face.leads else theme.ink, True, LEFT)


class GameList(QListView):
    def __init__(self, name: str, summary: Callable[[Any], Summary]) -> None:
        super().__init__()
        self._model = _Model(self)
        self._model.summary = summary
        self._when_empty = ""
        self.setModel(self._model)
        self.setItemDelegate(_Cards(self._model))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_HEIGHT)  # not more with large text, or its dialog would scroll as well
        self.viewport().setAutoFillBackground(False)

    @property
    def items(self) -> Sequence[Any]:
        return self._model.items

    @property
    def chosen(self) -> Any:
        row = self.currentIndex().row()
        return self.items[row] if 0 <= row < len(self.items) else None

    def fill(self, items: Sequence[Any], when_empty: str) -> None:
        row = max(0, min(self.currentIndex().row(), len(items) - 1))
        self._model.beginResetModel()
        self._model.items, self._when_empty = items, when_empty
        self._model.endResetModel()
        self.setAccessibleDescription("" if items else when_empty)
        self.selectRow(row)

    def selectRow(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSizeHint().width(), _HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items and self._when_empty:
            area = QRectF(self.viewport().rect())
            with smooth(self.viewport()) as painter:
                _paint_fan(painter, QPointF(area.center().x(), 0.62 * area.height()), min(0.26 * area.height(), 84))
                below = area.adjusted(0, 0.68 * area.height(), 0, -0.1 * area.height())
                write_wrapped(painter, below, self._when_empty, 15 * look.text_scale, look.theme.muted)


def _paint_fan(painter: QPainter, foot: QPointF, width: float) -> None:
    for angle in (-18, 0, 18):
        painter.save()
        painter.translate(foot)
        painter.rotate(angle)
        paint_back(painter, QRectF(-width / 2, -1.6 * width, width, 1.4 * width))
        painter.restore()

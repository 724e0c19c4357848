"""A list of games, each on a card with its players' faces and scores. Only the rows in sight are drawn."""

from typing import Any, NamedTuple

from PySide6.QtCore import (
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from prophet_qt.storage.book.history import Entry, Finisher, Listing
from prophet_qt.text import words
from prophet_qt.text.language import isolated, tr
from prophet_qt.ui.art import paint_avatar, paint_back
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, inset, pen, rounded, smooth, square, write, write_wrapped
from prophet_qt.ui.style.theme import GOLD

Index = QModelIndex | QPersistentModelIndex
_HEIGHT, _FACE = 80, 38  # at the usual text size
_NARROWEST, _WIDEST = 108, 170  # a player's share of the card


def when(started: str) -> str:
    """The month in letters, since 11/12 is another day in each country."""
    moment, locale = QDateTime.fromString(started, Qt.DateFormat.ISODate), QLocale()
    day = locale.toString(moment.date(), QLocale.FormatType.LongFormat)
    return f"{day}, {locale.toString(moment.time(), QLocale.FormatType.ShortFormat)}" if started else ""


class _Wording(NamedTuple):
    """All that a game's card says."""

    title: str
    notes: list[str]
    finishers: tuple[Finisher, ...] = ()
    has_leader: bool = False

    @classmethod
    def of(cls, entry: Entry | None) -> "_Wording":
        if entry is None:
            return cls(tr("This game has been deleted meanwhile."), [])
        return cls(when(entry.date), _notes(entry), entry.finishers, entry.finished or entry.rounds > 0)

    def __str__(self) -> str:
        scores = ", ".join(f"{isolated(each.name)} {words.minus(each.total)}" for each in self.finishers)
        return " · ".join(filter(None, (self.title, scores, *self.notes)))


def _notes(entry: Entry) -> list[str]:
    marks = {
        tr("%n round(s)", None, entry.rounds): entry.finished and entry.rounds > 0,
        words.round_text(entry.current, entry.planned): not entry.finished,
        tr("ended early"): entry.ended,
        tr("score pad"): entry.kind == "pad",
        tr("from paper"): entry.kind == "paper",
        tr("deal of the day"): bool(entry.daily),
        tr("ladder, rung {number}", number=entry.rung): bool(entry.rung),
        tr("practice"): entry.practice,
        tr("second ending, not counted"): entry.is_second_ending,
        tr("chosen deal"): entry.typed_deal,
        tr("with undo"): "undo" in entry.assisted,
        tr("with hints"): "hints" in entry.assisted,
        tr("with card memory"): "memory" in entry.assisted,
    }
    notes = [mark for mark, applies in marks.items() if applies]
    return [*notes, entry.file.name] if entry.file and not entry.finished else notes


class _Model(QStringListModel):
    """Of the games' ids. Qt counts the rows once for each row, which Python would be too slow for."""

    listing: Listing | None = None

    def wording(self, index: Index) -> _Wording:
        assert self.listing
        return _Wording.of(self.listing[index.row()])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = str(self.wording(index))
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class _Cards(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(_HEIGHT * look.text_scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        wording, theme, scale = self._model.wording(index), look.theme, look.text_scale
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
        taken = min(QFontMetricsF(font(13, bold=True)).horizontalAdvance(wording.title) + 2, 0.66 * head.width())
        write(painter, QRectF(head.topLeft(), QSizeF(taken, head.height())), wording.title, 13, theme.ink, True, LEFT)
        notes = " · ".join(wording.notes)
        write(painter, head.adjusted(taken + 12, 0, 0, 0), notes, 13, theme.muted, align=RIGHT)
        if wording.finishers:
            _paint_faces(painter, QRectF(head.left(), head.bottom() + 3, head.width(), _FACE), wording)
        painter.restore()


def _paint_faces(painter: QPainter, row: QRectF, wording: _Wording) -> None:
    faces = wording.finishers
    theme, room, everybody = look.theme, row.width(), tuple(face.name for face in faces)
    if len(faces) * _NARROWEST > room:
        room -= _FACE
        shown = faces[: max(1, int(room // _NARROWEST))]
        write(painter, row, f"+{len(faces) - len(shown)}", 14, theme.muted, True, RIGHT)
        faces = shown
    share = min(_WIDEST, room / len(faces))
    names = short_names(everybody, font(13, bold=True), share - _FACE - 12)
    for place, face in enumerate(faces):
        left, leads = row.left() + place * share, wording.has_leader and face.place == 1
        portrait = square(QPointF(left + _FACE / 2, row.center().y()), _FACE)
        if leads:
            rounded(painter, inset(portrait, -2), _FACE, GOLD)
        paint_avatar(painter, inset(portrait, 1), face.avatar, face.level is not None)
        name = QRectF(portrait.right() + 7, row.top(), share - _FACE - 11, 18)
        write(painter, name, names[place], 13, theme.ink if leads else theme.muted, leads, LEFT)
        total = words.minus(face.total)
        write(painter, name.translated(0, 19), total, 17, theme.accent if leads else theme.ink, True, LEFT)


class GameList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self._when_empty = ""
        self.setModel(self._model)
        self.setItemDelegate(_Cards(self._model))
        self.setAccessibleName(name)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_HEIGHT)  # not more with large text, or its dialog would scroll as well
        self.viewport().setAutoFillBackground(False)

    @property
    def count(self) -> int:
        return self._model.rowCount()

    @property
    def chosen(self) -> Entry | None:
        row, listing = self.currentIndex().row(), self._model.listing
        return listing[row] if listing and 0 <= row < self.count else None

    def fill(self, listing: Listing, when_empty: str) -> None:
        row = max(0, min(self.currentIndex().row(), len(listing) - 1))
        self._model.listing, self._when_empty = listing, when_empty
        self._model.setStringList(listing.ids)
        self.setAccessibleDescription("" if listing else when_empty)
        self.selectRow(row)

    def selectRow(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSizeHint().width(), _HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count and self._when_empty:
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

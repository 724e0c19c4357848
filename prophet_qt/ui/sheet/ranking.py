"""The scoresheet gone compact: a line for each player, the leader first."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import sheet_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.sheet.marks import has_focus, paint_face
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import LEFT, RIGHT, font, inset, pen, square, write

Index = QModelIndex | QPersistentModelIndex
_FACE_ROOM, _TOTAL_WIDTH, _NAME_SIZE = 42, 36, 13


def ranking_width() -> int:
    return round(_FACE_ROOM + 40 + 125 * look.text_scale)


def _row_height(two_lines: bool) -> int:
    return round(8 + (32 if two_lines else 18) * look.text_scale)


class _Row(QStyledItemDelegate):
    def __init__(self, view: "Ranking") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _row_height(self._view.is_roomy))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, unit, row, sheet = look.theme, look.text_scale, QRectF(option.rect), self._view.sheet
        _, seat, total = sheet.standings()[index.row()]
        leads = seat in sheet_words.leaders(sheet)
        painter.save()
        painter.fillRect(row, QColor(theme.current if leads else theme.paper))
        painter.setPen(QColor(theme.band))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        side = min(row.height() - 8, 30)
        paint_face(painter, square(QPointF(row.x() + 21, row.center().y() + 2), side), sheet.lineup, seat, leads)
        note = _last_round(sheet, seat) if self._view.is_roomy else ""
        top = row.y() + 4 if note else row.center().y() - 9 * unit
        name = QRectF(row.x() + _FACE_ROOM, top, self._view.name_width, 18 * unit)
        figure = QRectF(name.topRight(), QPointF(row.right() - 6, name.bottom()))
        write(painter, name, self._view.names[seat], _NAME_SIZE * unit, theme.ink, True, LEFT)
        write(painter, figure, words.minus(total), 15 * unit, theme.ink, True, RIGHT)
        if note:
            below = QRectF(name.bottomLeft(), QPointF(figure.right(), name.bottom() + 14 * unit))
            write(painter, below, note, 11 * unit, theme.muted, align=LEFT)
        if has_focus(option):
            painter.setPen(pen(theme.ink, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(inset(row, 1))
        painter.restore()


def _last_round(sheet: Scoresheet, seat: int) -> str:
    if seat in sheet.lineup.away:
        return tr("sits out")
    line = next(reversed(sheet.finished_lines), None)
    score = line and line.scores[seat]
    return tr("last round {points}", points=words.signed(score.points)) if score else ""


class Ranking(QListWidget):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self.sheet, self._room = sheet, ranking_width()
        self.names, self.name_width = list(sheet.lineup.names), 0.0
        self.setAccessibleName(tr("Standings"))
        self.setItemDelegate(_Row(self))
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._fill()

    @property
    def is_roomy(self) -> bool:
        """Whether everybody can have a second line."""
        return self.count() * _row_height(two_lines=True) <= self.height()

    def present(self, sheet: Scoresheet) -> None:
        before, self.sheet = self.sheet, sheet
        if (sheet.lineup, sheet.standings()) != (before.lineup, before.standings()) or (
            sheet.finished_lines != before.finished_lines
        ):
            self._fill()

    def _fill(self) -> None:
        self.clear()
        for row, (place, seat, _) in enumerate(self.sheet.standings()):
            text = f"{place}. {sheet_words.standing_in_full(self.sheet, seat)}"
            self.addItem(text)
            self.item(row).setToolTip(tooltip(text))
        self._shorten_names()

    def _shorten_names(self) -> None:
        unit = look.text_scale
        self.name_width = self._room - _FACE_ROOM - _TOTAL_WIDTH * unit - 6
        self.names = short_names(self.sheet.lineup.names, font(_NAME_SIZE * unit, bold=True), self.name_width - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._room = event.size().width()
        self.scheduleDelayedItemsLayout()
        self._shorten_names()

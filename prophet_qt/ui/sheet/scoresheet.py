"""The scoresheet, laid out like the paper one."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from prophet_qt.engine.scoresheet import Line, Scoresheet
from prophet_qt.ui.art import paint_suit
from prophet_qt.ui.common.widgets import tooltip
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import RIGHT, inset, pen, pill, square, write
from prophet_qt.ui.table.pixmaps import draw_avatar
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
ROUND_WIDTH, NARROWEST = 58, 46
_TWO_LINES, _ONE_LINE = 66, 92  # the cell widths that they need


class _Model(QAbstractTableModel):
    sheet: Scoresheet

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.sheet.lineup.seats + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        return _for_role((tr("Round"), *self.sheet.lineup.names)[section], role)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role not in (_ROLE.AccessibleTextRole, _ROLE.ToolTipRole):
            return None
        line, seat = self.sheet.lines[index.row()], index.column() - 1
        parts = [tr("Round {number}", number=line.number)]
        if seat < 0:
            parts += [words.cards_text(line.cards), *[words.trump_text(line.trump)] * line.trump_known]
        else:
            parts += [self.sheet.lineup.names[seat], *_spoken(line, seat)]
        return _for_role(words.listed(parts), role)


def _for_role(text: str, role: int) -> str | None:
    if role == _ROLE.ToolTipRole:
        return tooltip(text)
    return text if role in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole) else None


def _spoken(line: Line, seat: int) -> list[str]:
    if not line.scores:
        return [] if line.bids[seat] is None else [tr("bid {bid}", bid=line.bids[seat])]
    score = line.scores[seat]
    took = tr("bid {bid}, took {tricks}", bid=score.bid, tricks=score.tricks)
    return [took, words.points_text(score.points), f"{tr('Total')} {score.total}"]


def _quarters(cell: QRectF) -> list[QRectF]:
    """The places of bid, tricks, points and total: on as few lines as the width allows."""
    if cell.width() >= _ONE_LINE:
        shares = ((0.02, 0.2), (0.22, 0.15), (0.37, 0.29), (0.66, 0.3))
        return [QRectF(cell.x() + at * cell.width(), cell.y(), w * cell.width(), cell.height()) for at, w in shares]
    if cell.width() >= _TWO_LINES:
        left = QRectF(cell.x() + 2, cell.y() + 2, cell.width() / 2 - 2, cell.height() / 2 - 1)
        return [left.translated(x * left.width(), y * left.height()) for y in (0, 1) for x in (0, 1)]
    half = QRectF(cell.x(), cell.y() + 2, cell.width() / 2, cell.height() / 3 - 1)
    full = QRectF(cell.x() + 2, half.bottom(), cell.width() - 4, half.height())
    return [half, half.translated(half.width(), 0), full, full.translated(0, full.height())]


class _Cell(QStyledItemDelegate):
    def __init__(self, view: "SheetView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, cell = look.theme, QRectF(option.rect)
        line, seat = self._view.sheet.lines[index.row()], index.column() - 1
        hit = seat >= 0 and bool(line.scores) and line.scores[seat].hit
        ground = theme.hit if hit else theme.current if index.row() == self._view.current else theme.paper
        painter.save()
        painter.fillRect(cell, QColor(ground))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if seat < 0:
            _paint_round(painter, cell, line, bold=index.row() == self._view.current)
        else:
            _paint_score(painter, cell, line, seat)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(pen(theme.ink, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(inset(cell, 1))
        painter.restore()


def _paint_round(painter: QPainter, cell: QRectF, line: Line, bold: bool) -> None:
    theme = look.theme
    write(painter, QRectF(cell.x(), cell.y(), 20, cell.height()), str(line.number), 12, theme.muted, bold, RIGHT)
    card = QRectF(cell.x() + 24, cell.center().y() - 9, 30, 18)
    pill(painter, card, "#fffdf6", pen(theme.line, 1))
    if line.trump:
        paint_suit(painter, square(QPointF(card.right() - 8, card.center().y()), 11), line.trump, look.deck)
        card.adjust(2, 0, -13, 0)
    write(painter, card, str(line.cards), 11, "#26222b", bold=True)


def _paint_score(painter: QPainter, cell: QRectF, line: Line, seat: int) -> None:
    theme, (bid, tricks, points, total) = look.theme, _quarters(cell)
    if line.bids[seat] is not None:
        write(painter, bid, str(line.bids[seat]), 13, theme.ink)
    if line.scores:
        score = line.scores[seat]
        if score.hit:
            pill(painter, square(bid.center(), min(19, bid.height() + 2)), None, pen(theme.accent, 1.4))
        write(painter, tricks, str(score.tricks), 13, theme.ink)
        write(painter, points, words.signed(score.points), 12, theme.accent if score.hit else theme.muted)
        write(painter, total, words.minus(score.total), 14, theme.ink, bold=True)


class _Heads(QHeaderView):
    def __init__(self, view: "SheetView") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setFixedHeight(50)
        self.setMinimumSectionSize(20)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, cell = look.theme, QRectF(rect)
        painter.save()
        painter.fillRect(cell, QColor(theme.band))
        name = QRectF(cell.x() + 2, cell.y() + 30, cell.width() - 4, 18)
        if section:
            player = self._view.sheet.lineup.players[section - 1]
            draw_avatar(painter, square(QPointF(cell.center().x(), 17), 26), section - 1, not player.is_person)
            write(painter, name, player.name, 13, theme.ink, bold=True)
        else:
            write(painter, name, tr("Round"), 12, theme.muted)
        painter.restore()


class SheetView(QTableView):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._model = _Model(self)
        self._model.sheet = sheet
        self.current = -1
        self.setAccessibleName(tr("Scoresheet"))
        self.setHorizontalHeader(_Heads(self))
        self.setModel(self._model)
        self.setItemDelegate(_Cell(self))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(20)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)

    @property
    def sheet(self) -> Scoresheet:
        return self._model.sheet

    def present(self, sheet: Scoresheet, current: int) -> None:
        """`current` is the index of the round to mark and keep in view."""
        before, self._model.sheet = self.sheet, sheet
        for row, line in enumerate(sheet.lines):
            if line != before.lines[row] or (current != self.current and row in (current, self.current)):
                last = self._model.index(row, sheet.lineup.seats)
                self._model.dataChanged.emit(self._model.index(row, 0), last)
        if current != self.current:
            self.current = current
            self._reveal()

    def _reveal(self) -> None:
        self.scrollTo(self._model.index(self.current, max(self.columnAt(0), 0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        seats = self.sheet.lineup.seats
        width = max(NARROWEST, (self.viewport().width() - ROUND_WIDTH) // seats)
        for column in range(seats + 1):
            self.setColumnWidth(column, width if column else ROUND_WIDTH)
        self.verticalHeader().setDefaultSectionSize(25 if width > _ONE_LINE else 38 if width > _TWO_LINES else 52)
        super().resizeEvent(event)
        self._reveal()

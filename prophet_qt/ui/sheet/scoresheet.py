"""The scoresheet, laid out like the paper one: a row for each round, a column for each player."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import sheet_words, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.names import short_names
from prophet_qt.ui.sheet import cells
from prophet_qt.ui.sheet.marks import TEXT_ROLES, for_role, has_focus, paint_face
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import font, inset, pen, square, write

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_NAME_SIZE = 12


class _Model(QAbstractTableModel):
    sheet: Scoresheet

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.sheet.lineup.seats + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role not in TEXT_ROLES or orientation != Qt.Orientation.Horizontal or section > self.sheet.lineup.seats:
            return None
        return for_role(sheet_words.standing_in_full(self.sheet, section - 1) if section else tr("Round"), role)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in TEXT_ROLES or role == _DISPLAY:
            return None
        sheet, seat = self.sheet, index.column() - 1
        line = sheet.lines[index.row()]
        return for_role(
            sheet_words.round_in_full(sheet, line) if seat < 0 else sheet_words.cell_in_full(sheet, line, seat), role
        )


class _Cell(QStyledItemDelegate):
    def __init__(self, view: "SheetView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, cell, sheet = look.theme, QRectF(option.rect), self._view.sheet
        line, seat, current = sheet.lines[index.row()], index.column() - 1, index.row() == self._view.current
        score = sheet_words.score_of(line, seat) if seat >= 0 else None
        ground = theme.current if current else theme.paper
        if score and score.hit:
            ground = theme.hit
        elif seat >= 0 and (sheet.sitting(line).void or seat in sheet.sitting(line).out):
            ground = theme.window
        painter.save()
        painter.fillRect(cell, QColor(ground))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if seat < 0:
            cells.paint_round(painter, cell, line, bold=current, marked=bool(sheet_words.irregularity(sheet, line)))
        elif index.row() <= self._view.current or sheet.sitting(line).adjust or set(line.bids) != {None}:
            cells.paint_entry(painter, cell, sheet, line, seat)
        if has_focus(option):
            painter.setPen(pen(theme.ink, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(inset(cell, 1))
        painter.restore()


class _Heads(QHeaderView):
    def __init__(self, view: "SheetView") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setFixedHeight(round(36 + 34 * look.text_scale))
        self.setMinimumSectionSize(20)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, unit, cell, view = look.theme, look.text_scale, QRectF(rect), self._view
        painter.save()
        painter.fillRect(cell, QColor(theme.band))
        name = QRectF(cell.x() + 2, cell.y() + 35, cell.width() - 4, 16 * unit)
        below = name.translated(0, name.height())
        if section:
            seat, face = section - 1, square(QPointF(cell.center().x(), 22), 25)
            paint_face(painter, face, view.sheet.lineup, seat, seat in sheet_words.leaders(view.sheet))
            write(painter, name, view.names[seat], _NAME_SIZE * unit, theme.ink, bold=True)
            total = sheet_words.points_short(view.sheet.totals[seat], words.minus(view.sheet.totals[seat]))
            write(painter, below, total, _NAME_SIZE * unit, theme.ink)
        else:
            write(painter, name, tr("Round"), 11 * unit, theme.muted)
            write(painter, below, tr("Cards"), 11 * unit, theme.muted)
        painter.restore()


class SheetView(QTableView):
    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._model = _Model(self)
        self._model.sheet = sheet
        self.current, self._room = -1, 0
        self.names = list(sheet.lineup.names)  # as they fit the columns
        self.setAccessibleName(tr("Scoresheet"))
        self.setHorizontalHeader(_Heads(self))
        self.setModel(self._model)
        self.setItemDelegate(_Cell(self))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(10)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self._size_rows()

    @property
    def sheet(self) -> Scoresheet:
        return self._model.sheet

    def whole_width(self) -> int:
        """What it takes to show every player."""
        columns = cells.ROUND_WIDTH + self.sheet.lineup.seats * cells.SEAT_WIDTH
        return round(columns * look.text_scale) + self.verticalScrollBar().sizeHint().width() + 1

    def present(self, sheet: Scoresheet, current: int) -> None:
        """`current` is the index of the round to mark and keep in view."""
        before, marked, self.current = self.sheet, self.current, current
        if sheet.lineup != before.lineup or len(sheet.lines) != len(before.lines):
            self._model.beginResetModel()
            self._model.sheet = sheet
            self._model.endResetModel()
            self._size_columns()
            self._size_rows()
            self._reveal()
            return
        self._model.sheet = sheet
        for row, line in enumerate(sheet.lines):
            changed = line != before.lines[row] or sheet.sitting(line) != before.sitting(line)
            if changed or (current != marked and row in (current, marked)):
                self.setRowHeight(row, cells.row_height(sheet, line))
                self._model.dataChanged.emit(self._model.index(row, 0), self._model.index(row, sheet.lineup.seats))
                if row == min(current, len(sheet.lines) - 1):  # past the end, the last round
                    self._reveal()
        if sheet.totals != before.totals:
            self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, 1, sheet.lineup.seats)

    def _size_rows(self) -> None:
        for row, line in enumerate(self.sheet.lines):
            self.setRowHeight(row, cells.row_height(self.sheet, line))

    def _size_columns(self) -> None:
        lineup, unit = self.sheet.lineup, look.text_scale
        first = round(cells.ROUND_WIDTH * unit)
        width = max(int(cells.SEAT_WIDTH * unit), (self._room - first) // lineup.seats)
        for column in range(lineup.seats + 1):
            self.setColumnWidth(column, width if column else first)
        self.names = short_names(lineup.names, font(_NAME_SIZE * unit, bold=True), width - 5)

    def _reveal(self) -> None:
        self.updateGeometries()
        across = self.horizontalScrollBar().value()
        self.scrollTo(self._model.index(min(self.current, len(self.sheet.lines) - 1), 0))
        self.horizontalScrollBar().setValue(across)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._room = event.size().width()  # the viewport's; asking for the viewport itself would slow the start
        self._size_columns()
        super().resizeEvent(event)
        self._reveal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.setCurrentIndex(self._model.index(max(0, min(self.current, len(self.sheet.lines) - 1)), 0))
        super().focusInEvent(event)

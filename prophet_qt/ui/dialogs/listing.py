"""A list of games, as a table that makes its text only for the rows in sight."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from prophet_qt.ui.common.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    heads: Sequence[str] = ()
    items: Sequence[Any] = ()
    cells: Callable[[Any], Sequence[str]]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.heads)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.heads[section] if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = self.cells(self.items[index.row()])[index.column()]
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class Listing(QTableView):
    def __init__(self, name: str, columns: dict[str, int], cells: Callable[[Any], Sequence[str]]) -> None:
        """`columns` gives the width for each head; 0 stretches."""
        super().__init__()
        self._model = _Model(self)
        self._model.heads, self._model.cells = list(columns), cells
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(columns.values()):
            if width:
                self.setColumnWidth(column, width)
            else:
                self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    @property
    def items(self) -> Sequence[Any]:
        return self._model.items

    @property
    def chosen(self) -> Any:
        row = self.currentIndex().row()
        return self.items[row] if 0 <= row < len(self.items) else None

    def fill(self, items: Sequence[Any], select: bool = True) -> None:
        row = max(0, min(self.currentIndex().row(), len(items) - 1))
        self._model.beginResetModel()
        self._model.items = items
        self._model.endResetModel()
        if select:
            self.selectRow(row)

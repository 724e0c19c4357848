"""The one table that ranks the whole family."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from prophet_qt.storage.book import Book
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.faces import face_icon, face_size
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.widgets import label, tooltip
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.painting import font

_NAME = 1
_BESIDE_FIGURES = 230  # the width for place, face and name, at the usual text size
_COLUMNS = {"wins": 2, "win_share": 4, "exact_share": 5}


_FIGURES = """SELECT people.id, people.name, coalesce(people.avatar, 0) AS avatar, sum(credited) AS games,
        sum(credited AND place = 1) AS wins, total(credited AND place = 1) / max(sum(credited), 1) AS win_share,
        total(exact) / max(sum(own_rounds), 1) AS exact_share
    FROM seats JOIN games ON games.id = game AND counts JOIN people ON people.id = person AND NOT hidden
    WHERE NOT ? OR (SELECT count(*) FROM seats WHERE game = games.id AND level IS NULL) > 1
    GROUP BY person HAVING sum(credited) ORDER BY exact_share DESC"""


class Ranking(QWidget):
    picked = Signal(str)  # a person's id

    def __init__(self, book: Book) -> None:
        super().__init__()
        self._book = book
        measures = [
            ("wins", tr("Most wins first")),
            ("win_share", tr("Best share of wins first")),
            ("exact_share", tr("Most exact bidder first")),
        ]
        self.measure = Choice(measures, "wins", self.refresh)
        self.measure.setAccessibleName(tr("Order"))
        kinds = [(False, tr("All games")), (True, tr("Only games against each other"))]
        self.together = Choice(kinds, False, self.refresh)
        self.together.setAccessibleName(tr("Games"))
        self.table = _table(["", tr("Name"), tr("Wins"), tr("Games"), tr("Won"), tr("Exact bids")])
        self.table.itemActivated.connect(lambda item: self.picked.emit(item.data(Qt.ItemDataRole.UserRole)))
        self._empty = label(tr("Finish a game, and everybody who played it is ranked here."), "muted", centred=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 10, 0, 0)
        column.addWidget(Flow(self.measure, self.together))
        column.addWidget(self.table, 1)
        column.addWidget(self._empty, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Where the table is narrow, the figures that it is not ranked by give way to the names."""
        header = self.table.horizontalHeader()
        room = self.width() - face_size(_BESIDE_FIGURES).width()
        for column in dict.fromkeys((_COLUMNS[self.measure.value], *range(_NAME + 1, header.count()))):
            header.showSection(column)
            room -= header.sectionSizeHint(column)
            header.setSectionHidden(column, room < 0 and column != _COLUMNS[self.measure.value])

    def refresh(self) -> None:
        measure = self.measure.value
        records = sorted(self._book.rows(_FIGURES, self.together.value), key=lambda record: -record[measure])
        ranked = [(1 + sum(other[measure] > record[measure] for other in records), record) for record in records]
        self.table.setRowCount(len(ranked))
        for row, (place, record) in enumerate(ranked):
            self._fill_row(row, place, record)
        self.table.setVisible(bool(ranked))
        self._empty.setVisible(not ranked)
        self._fit_columns()

    def _fill_row(self, row: int, place: int, record: Any) -> None:
        shares = words.percent(record["win_share"]), words.percent(record["exact_share"])
        for column, text in enumerate((f"{place}.", record["name"], record["wins"], record["games"], *shares)):
            item = QTableWidgetItem(str(text))
            item.setData(Qt.ItemDataRole.UserRole, record["id"])
            item.setFont(font(16 * look.text_scale, bold=column in (0, _NAME, _COLUMNS[self.measure.value])))
            if column == _NAME:
                item.setIcon(face_icon(record["avatar"]))
                item.setToolTip(tooltip(record["name"]))
            else:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            if place == 1:
                item.setBackground(QColor(look.theme.current))
            self.table.setItem(row, column, item)


def _table(heads: list[str]) -> QTableWidget:
    table, theme = QTableWidget(0, len(heads)), look.theme
    table.setAccessibleName(tr("The family's ranking"))
    table.setHorizontalHeaderLabels(heads)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    table.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # long names tend to differ at their ends
    table.setMinimumHeight(face_size(64).height())
    table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # it scrolls, not its dialog
    table.setIconSize(face_size(40))
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(face_size(52).height())
    header = table.horizontalHeader()
    header.setHighlightSections(False)
    header.setSectionsClickable(False)
    header.setMinimumSectionSize(face_size(48).width())
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
    if name := table.horizontalHeaderItem(_NAME):
        name.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    table.setStyleSheet(
        f"""QTableView {{ background: {theme.paper}; border: 1px solid {theme.line}; border-radius: 12px;
            padding: 6px; }}
        QHeaderView::section {{ background: {theme.paper}; color: {theme.muted}; border: 0; padding: 6px 10px; }}"""
    )
    return table

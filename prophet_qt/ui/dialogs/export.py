"""The options for a CSV export."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage import spreadsheet
from prophet_qt.storage.history import Entry
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.dialogs import files
from prophet_qt.ui.dialogs.base import Choice, Dialog, form
from prophet_qt.ui.style.look import look
from prophet_qt.ui.text.language import tr


class Export(Dialog):
    def __init__(
        self,
        parent: QWidget,
        store: SettingsStore,
        name: str,
        render: Callable[[str, str], bytes],
        layouts: bool,
    ) -> None:
        """`render` takes the layout and the separator."""
        super().__init__(parent, tr("Export CSV"))
        self._parent, self._store, self._name, self._render = parent, store, name, render
        # Where the comma is the decimal mark, spreadsheets expect semicolons.
        self._usual = ";" if QLocale.system().decimalPoint() == "," else ","
        self.layout_choice = Choice(
            [
                ("sheet", tr("Like the paper: a row per round")),
                ("long", tr("For analysis: a row per round and player")),
            ],
            store.values.layout,
        )
        self.separator = Choice(
            [(",", tr("Comma")), (";", tr("Semicolon (German Excel)"))],
            self._usual if store.values.separator == "system" else store.values.separator,
        )
        fields = form()
        fields.addRow(tr("Layout"), self.layout_choice)
        fields.addRow(tr("Separator"), self.separator)
        self.column.addLayout(fields)
        fields.setRowVisible(0, layouts)
        self.add_buttons(tr("Export…"))

    @classmethod
    def of_sheet(cls, parent: QWidget, store: SettingsStore, sheet: Scoresheet) -> "Export":
        render = partial(spreadsheet.export, sheet, language=look.deck.language)
        return cls(parent, store, files.suggested_name(sheet.lineup), render, layouts=True)

    @classmethod
    def of_history(cls, parent: QWidget, store: SettingsStore, entries: Sequence[Entry]) -> "Export":
        def render(_: str, separator: str) -> bytes:
            games = ((entry.date, entry.scoresheet()) for entry in reversed(entries))
            return spreadsheet.as_csv(spreadsheet.history_rows(games, look.deck.language), separator)

        return cls(parent, store, tr("Prophet history"), render, layouts=False)

    def accept(self) -> None:
        layout, separator = self.layout_choice.value, self.separator.value
        self._store.update(layout=layout, separator="system" if separator == self._usual else separator)
        super().accept()
        files.ask_write(self._parent, self._name + ".csv", tr("CSV tables"), partial(self._render, layout, separator))

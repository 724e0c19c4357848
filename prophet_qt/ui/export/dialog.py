"""The options for a CSV export."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage.book import games, history
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text.language import tr
from prophet_qt.ui.common import files
from prophet_qt.ui.common.dialog import Choice, Dialog, form
from prophet_qt.ui.export.progress import ExportProgress, Progress
from prophet_qt.ui.style.look import look


class Export(Dialog):
    def __init__(self, parent: QWidget, store: SettingsStore, write: Callable[[str, str], None], layouts: bool) -> None:
        """`write` takes the layout and the separator."""
        super().__init__(parent, tr("Export CSV"))
        self._store, self._write = store, write
        self._usual = spreadsheet.usual_separator(QLocale.system().name(), QLocale.system().decimalPoint())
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
    def of_game(cls, parent: QWidget, store: SettingsStore, saved: SavedGame) -> "Export":
        sheet = saved.game.scoresheet()

        def write(layout: str, separator: str) -> None:
            content = partial(spreadsheet.export, sheet, layout, separator, look.deck.language)
            files.ask_write(
                parent, files.suggested_name(sheet.lineup, saved.started) + ".csv", tr("CSV tables"), content
            )

        return cls(parent, store, write, layouts=True)

    @classmethod
    def of_history(cls, parent: QWidget, store: SettingsStore) -> "Export":
        """The games that the statistics leave out are left out."""

        def sheets(progress: Progress) -> Iterator[tuple[str, Scoresheet]]:
            counted = history.counted(store.book)
            for done, (game_id, date) in enumerate(counted):
                progress(done, len(counted))
                yield date, games.load(store.book, game_id).game.scoresheet()

        def write(_: str, separator: str) -> None:
            def content(progress: Progress) -> bytes:
                return spreadsheet.as_csv(spreadsheet.history_rows(sheets(progress), look.deck.language), separator)

            name = tr("Prophet history") + ".csv"
            files.ask_save(parent, name, tr("CSV tables"), lambda path: ExportProgress(parent, path, content).open())

        return cls(parent, store, write, layouts=False)

    def accept(self) -> None:
        layout, separator = self.layout_choice.value, self.separator.value
        self._store.update(layout=layout, separator="system" if separator == self._usual else separator)
        super().accept()
        self._write(layout, separator)

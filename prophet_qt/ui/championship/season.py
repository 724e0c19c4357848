"""Naming a season, and saying when it is."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book import Book
from prophet_qt.storage.championship import seasons
from prophet_qt.storage.championship.seasons import Season
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.championship.days import DayField
from prophet_qt.ui.common.dialog import Dialog, form
from prophet_qt.ui.common.widgets import Button, label


class SeasonEditor(Dialog):
    def __init__(self, parent: QWidget, book: Book, season: Season | None, done: Callable[[Season | None], object]):
        super().__init__(parent, tr("Season"))
        self._book, self._done = book, done
        self._season = season or Season("", date.today(), date.today() + timedelta(weeks=13))
        self.name = QLineEdit(self._season.name, maxLength=60, placeholderText=tr("Summer holidays"))
        self.first, self.last = DayField(self._season.first), DayField(self._season.last)
        fields = form()
        fields.addRow(tr("Name"), self.name)
        fields.addRow(tr("First day"), self.first)
        fields.addRow(tr("Last day"), self.last)
        self.column.addLayout(fields)
        self.column.addWidget(label(tr("Every game on these days counts for it, and for its year too."), "muted", True))
        self.add_buttons(tr("Save"), *([Button(tr("Delete"), self._delete)] if season else []))

    def accept(self) -> None:
        season = self._season._replace(name=self.name.text(), first=self.first.day, last=self.last.day)
        self._close_after(lambda: seasons.put(self._book, season))

    def _delete(self) -> None:
        self._close_after(lambda: seasons.forget(self._book, self._season))

    def _close_after(self, change: Callable[[], Season | None]) -> None:
        try:
            season = change()
        except ProphetError as error:
            self.complain(words.say(error.message), self.last if self.last.day < self.first.day else self.name)
        else:
            super().accept()
            self._done(season)

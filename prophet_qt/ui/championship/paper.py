"""Typing in an old result: a date, names and totals."""

import re
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QWidget

from prophet_qt.engine.lineup import MOST_PLAYERS
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LONGEST_NAME, name_key
from prophet_qt.storage.book import Book, people
from prophet_qt.storage.championship import paper
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.championship.days import DayField
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.dialog import Dialog, FieldError, form
from prophet_qt.ui.common.widgets import ENTER, Button, label
from prophet_qt.ui.style.look import look


class PaperResult(Dialog):
    def __init__(self, parent: QWidget, book: Book, added: Callable[[date], object]) -> None:
        super().__init__(parent, tr("A result from paper"))
        self._book, self._added = book, added
        self._names = [person.name for person in people.recent(book)]
        self.day = DayField(date.today())
        fields = form()
        fields.addRow(tr("Date"), self.day)
        self.rows: list[tuple[QLineEdit, QLineEdit]] = []
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(label(tr("Name"), "muted"), 0, 0)
        self._grid.addWidget(label(tr("Total"), "muted"), 0, 1)
        self._newcomers = label("", "muted", wrap=True)
        self.column.addLayout(fields)
        self.column.addLayout(self._grid)
        self.column.addWidget(self._newcomers)
        self.column.addStretch()
        self.add_buttons(tr("Save"), Button(tr("Save and next"), self._save_and_next))
        for _ in range(4):
            self._add_row()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Return in a field moves on, as on a list. Only in an empty row does it save."""
        for name, total in self.rows:
            if event.key() in ENTER and self.focusWidget() in (name, total) and name.text().strip():
                self.focusNextChild()
                return
        super().keyPressEvent(event)

    def accept(self) -> None:
        if self._save():
            super().accept()

    def _save_and_next(self) -> None:
        """The names stay, since a pile of sheets is mostly of the same people."""
        if self._save():
            confirm(self, tr("The result is saved."))
            for _, total in self.rows:
                total.clear()
            self.day.setFocus()

    def _save(self) -> bool:
        try:
            if self.day.day > date.today():
                raise FieldError(Message("This day has not come yet."), self.day)
            paper.add(
                self._book,
                self.day.day,
                [_result(*row) for row in self.rows if row[0].text().strip() or row[1].text().strip()],
            )
        except ProphetError as error:
            self.complain(words.say(error.message), error.field if isinstance(error, FieldError) else None)
            return False
        self.complain("")
        self._names = [person.name for person in people.recent(self._book)]
        self._follow_names()
        self._added(self.day.day)
        return True

    def _add_row(self) -> None:
        name, total, number = QLineEdit(maxLength=LONGEST_NAME), QLineEdit(maxLength=8), len(self.rows) + 1
        name.setCompleter(QCompleter(self._names, name, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive))
        name.setAccessibleName(f"{tr('Name')} {number}")
        name.textChanged.connect(self._follow_names)
        total.setAccessibleName(f"{tr('Total')} {number}")
        total.setAlignment(Qt.AlignmentFlag.AlignRight)
        total.setMaximumWidth(round(90 * look.text_scale))
        self._grid.addWidget(name, number, 0)
        self._grid.addWidget(total, number, 1)
        self.setTabOrder(self.rows[-1][1] if self.rows else self.day, name)
        self.setTabOrder(name, total)
        self.rows.append((name, total))

    def _follow_names(self) -> None:
        """There is always a free row. New names are pointed out, since most of them are slips of the finger."""
        if self.rows[-1][0].text() and len(self.rows) < MOST_PLAYERS:
            self._add_row()
        known = set(map(name_key, self._names))
        new = [text for name, _ in self.rows if (text := name.text().strip()) and name_key(text) not in known]
        self._newcomers.setText(tr("New in the family: {names}", names=words.listed(new)) if new else "")


def _result(name: QLineEdit, total: QLineEdit) -> tuple[str, int]:
    if not name.text().strip():
        raise FieldError(Message("Whose total is this?"), name)
    text = re.sub("[−–]", "-", total.text().strip())
    if not re.fullmatch(r"[-+]? ?[0-9]+", text):
        raise FieldError(Message("{name} needs a total: a whole number such as 87 or −5.", name=name.text()), total)
    return name.text().strip(), int(text.replace(" ", ""))

"""Taking back a merge, a removal or a deletion: at once from a strip, or later from a list."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book import Book, people, removals
from prophet_qt.storage.book.removals import Removal
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button, label, wish_size
from prophet_qt.ui.history.game_list import when
from prophet_qt.ui.history.lists import plain_list


def _told(book: Book, removal: Removal) -> str:
    if removal.merged_into:
        other = people.require(book, removal.merged_into).name
        return tr("The games of {name} now count for {other}.", name=removal.label, other=other)
    if removal.kind == removals.PERSON:
        return tr("{name} was removed.", name=removal.label)
    return tr("A game was deleted: {players}.", players=removal.label)


class TakingBack(QFrame):
    """The strip, for a dialog's foot. `earlier` is the button for the list, and hides while that is empty."""

    changed = Signal()  # the book

    def __init__(self, dialog: Dialog, book: Book, earlier: str, *kinds: str) -> None:
        super().__init__()
        self._dialog, self._book, self._kinds, self._latest = dialog, book, kinds, ""
        self.setObjectName("card")
        self.text = label(wrap=True)
        self.button = Button(tr("Take it back"), lambda: self.attempt(lambda: removals.take_back(book, self._latest)))
        self.earlier = Button(earlier, self._ask)
        line = QHBoxLayout(self)
        line.setContentsMargins(14, 4, 6, 4)
        line.addWidget(self.text, 1)
        line.addWidget(self.button)
        dialog.foot.addWidget(self)
        dialog.foot.setSpacing(8)
        self.hide()

    def attempt(self, change: Callable[[], str | None]) -> None:
        """`change` returns the id of its removal, if it makes one."""
        try:
            latest = change() or ""
        except ProphetError as error:
            self._dialog.complain(words.say(error.message))
            latest = ""
        else:
            self._dialog.complain("")
        self.offer(latest)

    def offer(self, removal_id: str = "") -> None:
        listed = removals.listed(self._book, *self._kinds)
        latest = next((each for each in listed if each.id == removal_id), None)
        self._latest = removal_id
        self.earlier.setVisible(bool(listed))
        self.setVisible(latest is not None)
        if latest:
            self.text.setText(_told(self._book, latest))
            announce(self.text, self.text.text())
        self.changed.emit()

    def _ask(self) -> None:
        question = AskWhich(self._dialog, self._book, removals.listed(self._book, *self._kinds))
        question.accepted.connect(self.offer)
        question.open()


class AskWhich(Dialog):
    def __init__(self, parent: QWidget, book: Book, listed: Sequence[Removal]) -> None:
        super().__init__(parent, tr("Take back"))
        self._book, self._listed = book, listed
        self.list = plain_list(tr("Take back"))
        self.list.addItems([f"{_told(book, each)}\n{when(each.made[:19])}" for each in listed])
        self.list.setCurrentRow(0)
        note = tr("What is removed or deleted is kept for %n day(s).", None, removals.KEPT_DAYS)
        self.column.addWidget(self.list, 1)
        self.column.addWidget(label(note, "muted", wrap=True))
        self.add_buttons(tr("Take it back")).setEnabled(bool(listed))
        wish_size(self, 560, 340)

    def accept(self) -> None:
        try:
            removals.take_back(self._book, self._listed[self.list.currentRow()].id)
        except ProphetError as error:
            self.complain(words.say(error.message), self.list)
        else:
            super().accept()

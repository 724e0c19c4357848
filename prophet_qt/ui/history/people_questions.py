"""The two small questions of the People dialog: a name, and whom to merge with."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import LONGEST_NAME
from prophet_qt.storage.book.people import Person
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice, Dialog
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import label


class AskName(Dialog):
    def __init__(self, parent: QWidget, title: str, note: str, name: str, take: Callable[[str], object]) -> None:
        """`take` raises ProphetError to refuse the name."""
        super().__init__(parent, title)
        self._take = take
        self.name = QLineEdit(name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.problem = label("", "bad", wrap=True)
        for part in (label(note, wrap=True), self.name, self.problem):
            self.column.addWidget(part)
        self.add_buttons(title)
        self.name.setFocus()

    def accept(self) -> None:
        try:
            self._take(self.name.text().strip())
        except ProphetError as error:
            self.problem.setText(words.say(error.message))
            announce(self.problem, self.problem.text())
            self.grow()
        else:
            super().accept()


class AskMerge(Dialog):
    """Nobody is chosen at first, so that Return does nothing."""

    def __init__(
        self,
        parent: QWidget,
        person: Person,
        others: Sequence[Person],
        met: set[str],
        merge: Callable[[Person], object],
    ) -> None:
        """`met` are the ids of those whom they have played."""
        super().__init__(parent, tr("Merge"))
        self._person, self._met, self._merge = person, met, merge
        question = tr("{name} is the same person as:", name=person.name)
        self.other = Choice(
            [(None, tr("Choose somebody…")), *((each, each.name) for each in others)], None, self._explain
        )
        self.other.setAccessibleName(question)
        self.outcome = label(wrap=True)
        for part in (label(question, wrap=True), self.other, self.outcome):
            self.column.addWidget(part)
        self.confirm = self.add_buttons(tr("Merge"))
        self._explain()

    def _explain(self) -> None:
        other, name, text = self.other.value, self._person.name, ""
        if other and other.id in self._met:
            text = tr("{name} and {other} have played each other, so they are two people.", name=name, other=other.name)
        elif other:
            text = tr("All games of {name} will count for {other}. You can take it back.", name=name, other=other.name)
        self.confirm.setEnabled(other is not None and other.id not in self._met)
        self.outcome.setText(text)
        announce(self.outcome, text)

    def accept(self) -> None:
        if not self.confirm.isEnabled():
            return
        try:
            self._merge(self.other.value)
        except ProphetError as error:
            self.complain(words.say(error.message), self.other)
        else:
            super().accept()

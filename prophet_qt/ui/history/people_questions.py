"""The two small questions of the People dialog: a name, and whom to merge with."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import LONGEST_NAME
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
    def __init__(self, parent: QWidget, name: str, others: Sequence[str], merge: Callable[[str], object]) -> None:
        super().__init__(parent, tr("Merge"))
        self._name, self._merge = name, merge
        question = tr("{name} is the same person as:", name=name)
        self.other = Choice([(each, each) for each in others], others[0], self._explain)
        self.other.setAccessibleName(question)
        self._outcome = label(wrap=True)
        for part in (label(question, wrap=True), self.other, self._outcome):
            self.column.addWidget(part)
        self.add_buttons(tr("Merge"))
        self._explain()

    def _explain(self) -> None:
        text = tr(
            "All games of {name} will count for {other}. This cannot be undone.",
            name=self._name,
            other=self.other.value,
        )
        self._outcome.setText(text)

    def accept(self) -> None:
        try:
            self._merge(self.other.value)
        except ProphetError as error:
            self._outcome.setText(words.say(error.message))
            announce(self._outcome, self._outcome.text())
        else:
            super().accept()

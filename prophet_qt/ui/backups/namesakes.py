"""Is the Anna who comes with these games the Anna who is here already?"""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from prophet_qt.storage.book import Book, people
from prophet_qt.storage.book.namesakes import Namesake
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.tiles import OneOf, Tile
from prophet_qt.ui.common.widgets import Avatar, label, row, wish_size


class Namesakes(Dialog):
    """Nothing is preselected, since either mistake gives somebody's wins to the wrong person."""

    def __init__(
        self, parent: QWidget, book: Book, namesakes: list[Namesake], answered: Callable[[dict[str, bool]], object]
    ) -> None:
        super().__init__(parent, tr("The same person?"))
        self._answered = answered
        self.choices: dict[str, OneOf] = {}
        for stranger, ours, company in namesakes:
            question = label(tr("Is this the {name} who is here already?", name=ours.name), "heading", wrap=True)
            head = row(Avatar(stranger.avatar or 0, False), question)
            head.setStretch(1, 1)
            self.column.addLayout(head)
            if company:
                clue = tr("In this file, {name} plays with {others}.", name=stranger.name, others=words.listed(company))
                self.column.addWidget(label(clue, "muted", wrap=True))
            other_name = people.free_name(book, stranger.name)
            same = Tile(tr("The same person"), tr("The games count for {name}.", name=ours.name))
            other = Tile(tr("Somebody else"), tr("They are added as {name}.", name=other_name))
            self.choices[stranger.id] = OneOf([same, other], None, lambda _: self._enable())
            self.column.addWidget(self.choices[stranger.id])
        self.column.addStretch()
        self._go_on = self.add_buttons(tr("Add"))
        self._enable()
        wish_size(self, 560, 200)

    def _enable(self) -> None:
        self._go_on.setEnabled(all(each.chosen >= 0 for each in self.choices.values()))

    def accept(self) -> None:
        answers = {stranger: each.chosen == 0 for stranger, each in self.choices.items()}
        super().accept()
        self._answered(answers)

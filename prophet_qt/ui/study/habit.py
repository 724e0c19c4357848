"""The card in a person's statistics that tells them their habit."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from prophet_qt.bots.cast import BY_NAME
from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.book import Book
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.layouts import stacked
from prophet_qt.ui.common.widgets import Avatar, label, row
from prophet_qt.ui.study.paragraphs import put

if TYPE_CHECKING:
    from prophet_qt.bots.acquaintance.tells import Tell

_ENOUGH_ROUNDS = 30  # to say that there is no habit, and not just that none has shown yet


class HabitCard(QFrame):
    def __init__(self, book: Book) -> None:
        super().__init__()
        self._book, self._worker = book, Worker(self)
        self.setObjectName("card")
        self.habit, self.count = label(wrap=True), label("", "muted", wrap=True)
        text = stacked(label(tr("What Pythia has noticed"), "heading"), self.habit, self.count, gap=2)
        line = row(Avatar(BY_NAME["Pythia"].avatar, True, lines=2.6), text)
        line.setContentsMargins(14, 10, 14, 10)
        line.setSpacing(12)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.hide()

    def show_person(self, person_id: str) -> None:
        self.hide()
        self._worker.start(partial(self._find, person_id), self._present, self._failed)

    def _find(self, person_id: str, job: Job) -> tuple["Tell | None", int]:
        from prophet_qt.study.habit import habit_of

        return habit_of(self._book, person_id, job.checkpoint)

    def _present(self, found: tuple["Tell | None", int]) -> None:
        tell, rounds = found
        if tell:
            count = tr(
                "You did so {times} times out of {chances}. With the same cards, a strong player: {usual}.",
                times=tell.times,
                chances=tell.chances,
                usual=tell.usual,
            )
            self._say(words.say(tell.habit), count)
        elif rounds >= _ENOUGH_ROUNDS:
            self._say(tr("No habit stands out in your last {rounds} rounds. You are hard to read.", rounds=rounds))
        elif rounds:
            self._say(tr("Nothing yet. Play a few more games."))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self._say(words.say(error.message))

    def _say(self, habit: str, count: str = "") -> None:
        self.habit.setText(habit)
        put(self.count, count)
        self.show()

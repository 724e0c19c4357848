"""The course: a position, its idea, and the move to find."""

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.cards import Move
from prophet_qt.storage.book import company
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study.course import LESSONS, SEAT, Lesson
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.puzzle import Puzzle
from prophet_qt.ui.study.replay import Replay


class Course(Puzzle):
    def __init__(self, parent: QWidget, store: SettingsStore) -> None:
        super().__init__(parent, store, tr("Course"))
        person = company.usual_person(store.book)
        self._name = person.name if person else tr("Me")
        titles = [f"{number}. {words.say(lesson.title)}" for number, lesson in enumerate(LESSONS, start=1)]
        self.lessons = Choice(enumerate(titles), store.values.lesson, self._begin)
        self.lessons.setAccessibleName(tr("Lesson"))
        self.head.addWidget(self.lessons)
        self._begin()

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.lessons.currentIndex()]

    def tried(self, move: Move) -> None:
        if move in self.lesson.right:
            self._explain(tr("Right!"), move)
        else:
            self.reject_move(move, words.say(self.lesson.clue))

    def _begin(self) -> None:
        browsing = self.lessons.hasFocus() and self.isVisible()
        self.wipe()
        put(self.title, words.say(self.lesson.title))
        put(self.task, words.say(self.lesson.task))
        self.set_up(self.lesson.game(self._name))
        self.ask()
        if browsing:
            self.lessons.setFocus()

    def give_up(self) -> None:
        move = self.lesson.right[0]
        self._explain(tr("The answer: {move}.", move=words.move_name(move)), move)

    def _explain(self, verdict: str, move: Move) -> None:
        def play_on() -> None:
            Replay(self, self._store, self.lesson.game(self._name).after(move), SEAT, None).open()

        self._store.update(lesson=(self.lessons.currentIndex() + 1) % len(LESSONS))
        put(self.clue, "")
        put(self.reason, words.say(self.lesson.reason))
        if self.lesson is LESSONS[-1]:
            put(self.note, tr("That was the last lesson. Now learn from your own mistakes after each game."))
        onward = {tr("Done"): self.accept} if self.lesson is LESSONS[-1] else {tr("Next lesson"): self._next}
        self.conclude(verdict, onward | {tr("Play it to the end"): play_on}, move)

    def _next(self) -> None:
        self.lessons.setCurrentIndex(self.lessons.currentIndex() + 1)

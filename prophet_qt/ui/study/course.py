"""The course: a position, its idea, and the move to find."""

from prophet_qt.engine.cards import Move
from prophet_qt.engine.players import Player
from prophet_qt.storage.book import people
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import learners
from prophet_qt.study.course import LESSONS, SEAT, Lesson
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.puzzle import Puzzle
from prophet_qt.ui.study.replay import Replay


class Course(Puzzle):
    """It opens at the first lesson that the learner has not done."""

    def __init__(self, store: SettingsStore, learner: Player) -> None:
        super().__init__(store, tr("Course"))
        self._learners = {each.name: each.player for each in people.recent(store.book)} | {learner.name: learner}
        self.person = Choice(((name, name) for name in self._learners), learner.name, self._resume)
        self.person.setAccessibleName(tr("Who is learning"))
        self.lessons = Choice((), None, self._begin)
        self.lessons.setAccessibleName(tr("Lesson"))
        for choice in (self.person, self.lessons):
            self.head.addWidget(choice)
        self.person.setVisible(len(self._learners) > 1)
        self.column.addWidget(Button(tr("Play the first game"), self._first_game, "quiet"))
        self._resume()

    @property
    def learner(self) -> Player:
        return self._learners[self.person.value]

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.lessons.currentIndex()]

    def tried(self, move: Move) -> None:
        if move in self.lesson.right:
            self._explain(tr("Right!"), move)
        else:
            self.reject_move(move, words.say(self.lesson.clue))

    def give_up(self) -> None:
        move = self.lesson.right[0]
        self._explain(tr("The answer: {move}.", move=words.move_name(move)), move)

    def _list(self, chosen: int | None = None) -> None:
        done = learners.done(self._store.book, self.learner)
        titles = [
            f"{number}. {words.say(lesson.title)}{' ✓' if lesson.key in done else ''}"
            for number, lesson in enumerate(LESSONS, start=1)
        ]
        waiting = next((index for index, lesson in enumerate(LESSONS) if lesson.key not in done), 0)
        self.lessons.fill(list(enumerate(titles)), waiting if chosen is None else chosen)

    def _resume(self) -> None:
        self._list()
        self._begin()

    def _begin(self) -> None:
        browsing = next((each for each in (self.person, self.lessons) if each.hasFocus() and self.isVisible()), None)
        self.wipe()
        put(self.title, words.say(self.lesson.title))
        put(self.task, words.say(self.lesson.task))
        self.set_up(self.lesson.game(self.learner))
        self.ask()
        if browsing:
            browsing.setFocus()

    def _explain(self, verdict: str, move: Move) -> None:
        def play_on() -> None:
            self.opened.emit(Replay(self._store, self.lesson.game(self.learner).after(move), SEAT, None))

        with self._store.noting_refusals():
            learners.note(self._store.book, self.learner, self.lesson.key)
        self._list(self.lessons.currentIndex())
        put(self.clue, "")
        put(self.reason, words.say(self.lesson.reason))
        if self.lesson is LESSONS[-1]:
            put(self.note, tr("That was the last lesson. Now learn from your own mistakes after each game."))
        onward = {tr("Done"): self.left.emit} if self.lesson is LESSONS[-1] else {tr("Next lesson"): self._next}
        self.conclude(verdict, onward | {tr("Play it to the end"): play_on}, move)

    def _next(self) -> None:
        self.lessons.setCurrentIndex(self.lessons.currentIndex() + 1)

    def _first_game(self) -> None:
        from prophet_qt.ui.study.first_game import FirstGame  # which leads back here

        self.followed.emit(FirstGame(self._store, self.learner))

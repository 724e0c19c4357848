"""The first game: a few words at a time above the real table, and the offer to play it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.play.pace import Pace
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import course, learners
from prophet_qt.study.course import SEAT
from prophet_qt.study.first_game import CHAPTERS, Walk
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Avatar, Button, ElidedButton, label
from prophet_qt.ui.study.course import Course
from prophet_qt.ui.study.page import StudyPage
from prophet_qt.ui.study.scenes import scene_of, show_last_trick, trick_is_complete
from prophet_qt.ui.style.look import look
from prophet_qt.ui.table.advice import Advice
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table
from prophet_qt.ui.table.wrapping import fitted

_TEACHER = 3  # which of the robots
_SLOWER = 2  # than the pace of a game


class Offer(StudyPage):
    """To those at a new game who have never played. Whatever they answer, they are not asked again."""

    def __init__(self, store: SettingsStore, newcomers: Sequence[Player]) -> None:
        super().__init__(tr("First game"))
        self._store = store
        column = QVBoxLayout(content := QWidget())
        column.addStretch()
        column.addWidget(Flow(Avatar(_TEACHER, True, lines=5), centred=True))
        if len(newcomers) == 1:
            question, names = tr("Is this your first game of Prophet?"), [tr("Yes, show me how to play")]
        else:
            question = tr("Is anybody new to Prophet?")
            names = [tr("Show {name} how to play", name=each.name) for each in newcomers]
        column.addWidget(label(question, "title", wrap=True, centred=True))
        column.addWidget(label(tr("You can learn it in five minutes. Your game will wait."), wrap=True, centred=True))
        self._choices: list[Button] = [
            ElidedButton(text, partial(self._teach, each), "primary")
            for text, each in zip(names, newcomers, strict=True)
        ]
        column.addWidget(Flow(*self._choices, Button(tr("No, start the game"), self.left.emit), centred=True))
        column.addStretch()
        column.setSpacing(16)
        QVBoxLayout(self).addWidget(Scroller(content))
        with store.noting_refusals():
            for each in newcomers:
                learners.note(store.book, each, learners.OFFERED)

    def take_focus(self) -> None:
        self._choices[0].setFocus()

    def _teach(self, learner: Player) -> None:
        """With several newcomers the offer stays, for the next one."""
        page = FirstGame(self._store, learner, game_waits=True)
        (self.followed if len(self._choices) == 1 else self.opened).emit(page)


class _Next(Button):
    """Keeps the focus: an arrow that was meant for a card would pass it to Skip, for Return to press."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)


class FirstGame(StudyPage):
    def __init__(self, store: SettingsStore, learner: Player, game_waits: bool = False) -> None:
        super().__init__(tr("First game"))
        self._store, self._learner, self._pace = store, learner, Pace.of(store.values)
        self.walk, self._game_waits = Walk(), game_waits
        self._timer = QTimer(self, singleShot=True, interval=_SLOWER * self._pace.turn)
        self._timer.timeout.connect(self._move_on)
        self.words = label("", wrap=True)
        self.next = _Next(tr("Next") + " ›", self._go_on, "primary")
        self.skip = Button(tr("Skip"), self.left.emit, "quiet")
        self._way = QProgressBar(maximum=len(CHAPTERS), textVisible=False, format="")
        self._way.setAccessibleName(tr("First game"))
        self._way.setFixedHeight(6)
        self.table = Table(self._scene())
        self.table.setMinimumSize(480, 240)
        self.table.chosen.connect(self._chosen)
        self.table.last_trick.clicked.connect(partial(show_last_trick, self.table))
        self.table.nudged.connect(self._nudged)

        self._band = QWidget()
        band = QHBoxLayout(self._band)
        band.setContentsMargins(16, 4, 12, 4)
        band.setSpacing(12)
        self._teacher = Avatar(_TEACHER, True, lines=3)
        for part, stretch in ((self._teacher, 0), (self.words, 1), (self.next, 0), (self.skip, 0)):
            band.addWidget(part, stretch)
        policy = self.next.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the words would jump
        self.next.setSizePolicy(policy)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._band)
        column.addWidget(self._way)
        column.addWidget(self.table, 1)
        self._show(dealing=True)

    def take_focus(self) -> None:
        if self.walk.is_moving:
            self.setFocus()
        elif self.table.overlay or self.next.isHidden():
            self.table.take_focus()
        else:
            self.next.setFocus()

    def stop(self) -> None:
        self._timer.stop()
        self.table.cards.settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._band.setFixedHeight(round(min(0.3 * self.height(), 0.15 * self.height() + 40 * look.text_scale - 20)))
        self._teacher.setVisible(self.width() > 700 * look.text_scale)
        self.next.setStyleSheet(f"font-size: {round(self._band.height() / 6)}px")
        QTimer.singleShot(0, self, self._fit_words)

    def _fit_words(self) -> None:
        size, _ = fitted(
            self.words.text(), self.words.contentsRect().toRectF().adjusted(0, 0, -8, -4), 26 * look.text_scale
        )
        self.words.setStyleSheet(f"font-size: {size}px")

    def _scene(self) -> Scene:
        walk = self.walk
        lineup = Lineup(walk.state.board.rules, course.players(self._learner))
        scene = scene_of(walk.state, lineup, SEAT, 1, walk.totals, self._store.values, walk.chapter.is_open)
        is_asked = walk.answer is not None
        return replace(
            scene,
            resting=trick_is_complete(walk.state) and not is_asked,
            asking=is_asked,
            untaught=walk.untaught,
            question=tr("How many tricks will you win?"),
        )

    def _show(self, dealing: bool = False) -> None:
        walk = self.walk
        self.table.present(self._scene(), self._pace.glide, dealing)
        self._way.setValue(walk.number - 1 + walk.is_over)
        self.setFocus()  # or Qt would hand it from Next to Skip, which a second Return would press
        self.next.setVisible(not walk.is_moving and walk.answer is None)
        if walk.is_moving:
            self._timer.start()
            return
        self._say(words.say(walk.step.words), points_out=walk.step.clue is None)
        if walk.step.scores:
            self.sounded.emit("hit")
        if walk.is_over:
            self.sounded.emit("win")
            with self._store.noting_refusals():
                learners.note(self._store.book, self._learner, learners.FIRST_GAME)
        self.take_focus()

    def _say(self, text: str, points_out: bool) -> None:
        self.words.setText(text)
        self._fit_words()
        if points_out and (answer := self.walk.answer) is not None:
            self.table.advise(Advice(frozenset({answer})))
        announce(self, text)

    def _chosen(self, move: Move) -> None:
        if self.walk.answer is None:
            self._nudged()
        elif move == self.walk.answer:
            self.sounded.emit("card" if isinstance(move, Card) else "bid")
            self._go_on()
        else:
            self._say(words.say(self.walk.step.clue or self.walk.step.words), points_out=True)

    def _nudged(self) -> None:
        """A tap on the table skips no words: it points to the button."""
        self.take_focus()

    def _move_on(self) -> None:
        self.walk.move_on()
        self.sounded.emit("bid" if self.walk.state.board.bidding or not self.walk.state.board.plays else "card")
        self._show()

    def _go_on(self) -> None:
        if self.walk.is_over:
            self._part()
            return
        number = self.walk.number
        self.walk.go_on()
        if dealing := self.walk.number != number:
            self.sounded.emit("deal")
        if self.walk.is_moving:
            self.words.setText(tr("Watch the others…"))
        self._show(dealing)

    def _part(self) -> None:
        panel = Overlay(tr("What would you like to do now?"), 420)
        panel.column.addWidget(label(panel.accessibleName(), "title", wrap=True, centred=True))
        play = self.left.emit if self._game_waits else partial(self.requested.emit, "new")
        panel.add_buttons(
            Button(tr("Play a game"), play, "primary"), Button(tr("Learn more in the course"), self._to_course)
        )
        self.next.hide()
        self.table.cover(panel)
        panel.take_focus()

    def _to_course(self) -> None:
        self.followed.emit(Course(self._store, self._learner))

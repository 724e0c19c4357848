"""The expert's game on a deal of the day, played back card by card with all hands open."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.round import Round
from prophet_qt.play.pace import Pace
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import daily
from prophet_qt.study.daily import EXPERT, SEAT, Attempt
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.study import daily_words
from prophet_qt.ui.study.page import FeltAndPaper
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.scenes import scene_of, show_last_trick, trick_is_complete
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table

_MOVE, _PAUSE = 900, 1800  # milliseconds, whatever the pace of the game: this is for watching


class ExpertsGame(FeltAndPaper):
    """It stops at the end of each round."""

    def __init__(self, store: SettingsStore, attempt: Attempt) -> None:
        super().__init__(tr("Watch Pythia play"))
        self._store, self._attempt = store, attempt
        self._game = daily.deal(attempt.day, EXPERT.facing(""))  # only dealt, until she has played it
        self.moves_shown = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._go(self.moves_shown + 1, runs=True))
        rounds = range(len(self._game.lineup.hand_sizes))
        self.round = Choice([(index, words.round_text(index + 1, len(rounds))) for index in rounds], 0, self._begin)
        self.round.setAccessibleName(tr("Round"))
        self.head.addWidget(self.round)
        self.table = Table(self._scene())
        self.table.last_trick.clicked.connect(partial(show_last_trick, self.table))
        self.lay_felt(self.table)
        self.hers, self.yours = self.paragraph("heading"), self.paragraph()
        put(self.paragraph("muted"), tr("All cards lie open here. Pythia saw only what you saw."))
        self.column.addStretch()
        self.run = Button(tr("Pause"), self._run_or_pause, "primary")
        self._controls = self.run, *self.steppers(lambda by: self._go(self.moves_shown + by, runs=False)), self.round
        for button in self._controls[:-1]:
            self.buttons.add(button)
        for control in self._controls:
            control.setEnabled(False)
        put(self.hers, tr("Pythia is still playing your cards…"))
        Worker(self).start(lambda job: daily.experts_game(attempt.day, job.checkpoint), self._played, self._failed)

    def stop(self) -> None:
        super().stop()
        self._timer.stop()
        self.table.cards.settle()

    def _played(self, game: Game) -> None:
        self._game = game
        for control in self._controls:
            control.setEnabled(True)
        self.run.setFocus()
        self._begin()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        put(self.hers, words.say(error.message))

    @property
    def _state(self) -> Round:
        whole: Round = self._game.rounds[self.round.value]
        return whole.rewound(self.moves_shown)

    def _scene(self) -> Scene:
        index, state = self.round.value, self._state
        totals = self._game.scoresheet().totals_after(index + state.board.finished)
        scene = scene_of(state, self._game.lineup, SEAT, index + 1, totals, self._store.values, is_open=True)
        return replace(scene, resting=trick_is_complete(state))

    def _begin(self) -> None:
        index, mine = self.round.value, self._attempt.mine
        hers = self._game.scoresheet().lines[index].scores[SEAT]
        assert hers
        put(self.hers, daily_words.experts_round(hers))
        put(self.yours, tr("You scored {points}.", points=words.points_text(mine[index].points)) if mine else "")
        self._go(0, runs=True)

    def _run_or_pause(self) -> None:
        if self._state.board.finished:
            self.round.setCurrentIndex((self.round.currentIndex() + 1) % self.round.count())
        else:
            runs = not self._timer.isActive()
            self._go(self.moves_shown + runs, runs)

    def _go(self, moves: int, runs: bool) -> None:
        is_next = moves == self.moves_shown + 1
        self.moves_shown = max(0, min(moves, len(self._game.rounds[self.round.value].board.moves)))
        state, lineup = self._state, self._game.lineup
        board = state.board
        self.table.present(self._scene(), Pace.of(self._store.values).glide if is_next else 0)
        told = [
            narration.move(lineup, *board.moves[-1])
            if moves > 0
            else narration.deal(lineup, self.round.value + 1, board)
        ]
        if trick_is_complete(state):
            told.append(narration.trick(lineup, board.tricks[-1].winner))
        self.table.caption.say(told[-1], Tone.PLAIN)
        announce(self, " ".join(told))
        self._timer.stop()
        if board.finished:
            self.run.setText(tr("Next round") if self.round.value + 1 < self.round.count() else tr("Once more"))
        elif runs:
            self._timer.start(_MOVE if board.moves and not trick_is_complete(state) else _PAUSE)
            self.run.setText(tr("Pause"))
        else:
            self.run.setText(tr("Play on"))

"""A slip played out card by card on one deal, and then the better move on the same cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.round import Round
from prophet_qt.play.pace import Pace
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import narration, words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button
from prophet_qt.ui.study.page import FeltAndPaper
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.scenes import scene_of, show_last_trick, trick_is_complete
from prophet_qt.ui.table.advice import Advice
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table

if TYPE_CHECKING:
    from prophet_qt.coach.example import Example
    from prophet_qt.coach.slips import Explanation

# In milliseconds, whatever the pace of the game: this is for watching.
_CARD, _TRICK, _READING = 650, 1300, 2800


@dataclass(frozen=True)
class Picture:
    state: Round
    is_better: bool
    caption: str
    tone: Tone
    lasts: int | None  # None waits to be told
    lit: Move | None = None


def pictures(example: "Example", lineup: Lineup) -> Iterator[Picture]:
    """The failing line stops as soon as the bid is lost."""
    start, seat = example.start, example.start.board.turn
    for is_better, line in ((False, example.failing), (True, example.better)):
        move = words.move_name(line[0])
        opening = (
            tr("The same cards, now with: {move}", move=move) if is_better else tr("First the slip: {move}", move=move)
        )
        yield Picture(state := start, is_better, opening, Tone.HINT, _READING, lit=line[0])
        for move_made in line:
            state = state.after(move_made)
            board = state.board
            if not trick_is_complete(state):
                yield Picture(state, is_better, narration.move(lineup, *board.moves[-1]), Tone.PLAIN, _CARD)
                continue
            trick, need = board.tricks[-1], board.need(seat)
            if not is_better and (own := dict(trick.plays)[seat]) == example.culprit:
                yield Picture(state, is_better, _turning_point(own, trick.winner == seat), Tone.REFUSAL, _READING)
            elif not board.finished:
                yield Picture(state, is_better, narration.trick(lineup, trick.winner), Tone.PLAIN, _TRICK)
            if board.finished or not (
                is_better or 0 <= need <= board.held(seat) or example.culprit in state.hand(seat)
            ):
                yield Picture(state, is_better, _result(need), Tone.REFUSAL if need else Tone.HINT, None)
                break


def _turning_point(card: Card, wins: bool) -> str:
    if wins:
        return tr("Here it goes wrong: {card} wins a trick that you do not need.", card=words.the_card(card))
    return tr("Here it goes wrong: you needed a trick with {card}.", card=words.the_card(card))


def _result(need: int) -> str:
    if need:
        return tr("The bid is lost: too many tricks.") if need < 0 else tr("The bid is lost: too few tricks.")
    return tr("You made your bid.")


class Demonstration(FeltAndPaper):
    """`number` is that of the slip's round."""

    def __init__(self, store: SettingsStore, lineup: Lineup, number: int, told: "Explanation") -> None:
        super().__init__(tr("How it goes wrong"))
        assert told.example and told.failure
        self._store, self._lineup, self._number, self._view = store, lineup, number, told.verdict.view
        self.pictures, self.at = list(pictures(told.example, lineup)), 0
        self._lines = (
            (tr("How it usually goes wrong"), words.say(told.failure)),
            (tr("How it goes better"), words.say(told.hint.reason)),
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._go(self.at + 1, runs=True))
        self.table = Table(self._scene())
        self.table.last_trick.clicked.connect(partial(show_last_trick, self.table))
        self.lay_felt(self.table)
        self.title, self.reason = self.paragraph("title"), self.paragraph()
        note = tr("These are not the real cards, but a typical way in which they could lie, given what you could see.")
        put(self.paragraph("muted"), note)
        self.column.addStretch()
        self.run = Button("", self._run_or_pause, "primary")
        self.buttons.add(self.run)
        for button in self.steppers(lambda by: self._go(self.at + by, runs=False)):
            self.buttons.add(button)
        self._go(0, runs=True)

    def take_focus(self) -> None:
        self.run.setFocus()

    def stop(self) -> None:
        self._timer.stop()
        self.table.cards.settle()

    def _scene(self) -> Scene:
        state, view = self.pictures[self.at].state, self._view
        totals = view.totals or (0,) * state.board.seats
        scene = scene_of(state, self._lineup, view.board.turn, self._number, totals, self._store.values, is_open=True)
        is_start = self.pictures[self.at].lit is not None
        return replace(scene, resting=trick_is_complete(state) and not is_start)

    def _run_or_pause(self) -> None:
        if self._timer.isActive():
            self._go(self.at, runs=False)
        else:
            self._go((self.at + 1) % len(self.pictures), runs=True)

    def _go(self, at: int, runs: bool) -> None:
        is_next, self.at = at == self.at + 1, max(0, min(at, len(self.pictures) - 1))
        picture = self.pictures[self.at]
        self.table.present(self._scene(), Pace.of(self._store.values).glide if is_next and picture.lit is None else 0)
        if picture.lit is not None:
            self.table.advise(Advice(frozenset({picture.lit})))
        self.table.caption.say(picture.caption, picture.tone)
        for paragraph, text in zip((self.title, self.reason), self._lines[picture.is_better], strict=True):
            put(paragraph, text)
        if runs and picture.lasts:
            self._timer.start(picture.lasts)
            self.run.setText(tr("Pause"))
        else:
            self._timer.stop()
            ends = {False: tr("Now the better move"), True: tr("Once more")}
            self.run.setText(tr("Play on") if picture.lasts else ends[picture.is_better])
        self.run.setFocus()
        announce(self, picture.caption)

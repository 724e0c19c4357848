"""Learn from your mistakes: find the better move, get the verdict and the reason, go on."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import mistakes
from prophet_qt.study.mistakes import Mistake
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.game.advice import on_the_table
from prophet_qt.ui.study import judging
from prophet_qt.ui.study.demonstration import Demonstration
from prophet_qt.ui.study.grader import Grader
from prophet_qt.ui.study.page import Actions
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.puzzle import Puzzle

if TYPE_CHECKING:
    from prophet_qt.coach.slips import Explanation


class Drill(Puzzle):
    """Call `present` with the mistakes, of one person or of several."""

    def __init__(self, store: SettingsStore) -> None:
        super().__init__(store, tr("Learn from your mistakes"))
        self._worker = Worker(self)
        self._by_person: dict[str, list[Mistake]] = {}
        self._found: dict[str, bool] = {}  # at the first try, by key
        self.judged: dict[Move, Explanation] = {}
        self.person = Choice((), None, self._go_on)
        self.person.setAccessibleName(tr("Whose decisions"))
        self.head.addWidget(self.person)
        self.person.hide()
        put(self.title, tr("Looking for slips…"))

    def present(self, found: Sequence[Mistake]) -> None:
        for mistake in found:
            own = self._by_person.setdefault(mistake.owner.name, [])
            if len(own) < mistakes.AT_A_SITTING:
                own.append(mistake)
        self.person.fill([(name, name) for name in self._by_person], None)
        self.person.setVisible(len(self._by_person) > 1)
        self._go_on()

    def tried(self, move: Move) -> None:
        told = self.judged[move]
        self._note(found=not told.failure)
        if told.failure:
            self.reject_move(move, words.say(told.failure))
        else:
            self._explain(tr("Right!") if move in told.hint.advised else tr("Right! That is as good as any."))

    def fail(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        put(self.verdict, words.say(error.message))

    @property
    def _own(self) -> list[Mistake]:
        return self._by_person[self.person.value] if self._by_person else []

    def _go_on(self) -> None:
        self.wipe()
        self.judged = {}
        self._worker.cancel()
        waiting = [mistake for mistake in self._own if mistake.key not in self._found]
        if not waiting:
            self._sum_up()
            return
        self.mistake = waiting[0]
        game, number = self.mistake.game, len(self._own) - len(waiting) + 1
        slip = tr("Slip {number} of {slips}", number=number, slips=len(self._own))
        put(self.place, f"{slip} · {words.round_text(len(game.rounds), len(game.lineup.hand_sizes))}")
        put(self.title, tr("Find a better bid") if game.round.board.bidding else tr("Find a better card"))
        self.set_up(game)
        self.offer({})
        self._worker.start(partial(judging.every_move, game), self._judged, self.fail)

    def _judged(self, judged: dict[Move, "Explanation"]) -> None:
        move = self.mistake.move
        if not judged[move].failure:  # an earlier release may have faulted what is no slip
            self._own.remove(self.mistake)
            with self._store.noting_refusals():
                mistakes.forget(self._store.book, self.mistake)
            self._go_on()
            return
        self.judged = judged
        if isinstance(move, Card):
            put(self.task, tr("In the game you played {card}.", card=words.the_card(move)))
        else:
            put(self.task, tr("In the game you bid {bid}.", bid=move))
        self.ask()

    def give_up(self) -> None:
        self._note(found=False)
        best = self.judged[self.mistake.move].verdict.best.move
        self._explain(tr("The answer: {move}.", move=words.move_name(best)))

    def _explain(self, headline: str) -> None:
        told = self.judged[self.mistake.move]
        assert told.failure
        self.comparison.present(told.verdict)
        put(self.clue, words.say(told.failure))
        put(self.reason, words.say(told.hint.reason))
        actions: Actions = {tr("Next"): self._go_on}
        if told.example:
            actions[tr("Show how it goes wrong")] = partial(self._demonstrate, told)
        self.conclude(headline, actions, on_the_table(told.hint))

    def _demonstrate(self, told: "Explanation") -> None:
        game = self.mistake.game
        self.opened.emit(Demonstration(self._store, game.lineup, len(game.rounds), told))

    def _note(self, found: bool) -> None:
        """Only the first try at a position counts."""
        if self.mistake.key not in self._found:
            self._found[self.mistake.key] = found
            with self._store.noting_refusals():
                if days := mistakes.answered(self._store.book, self.mistake, found, date.today()):
                    put(self.note, tr("This one comes back in %n day(s).", None, days))

    def _sum_up(self) -> None:
        self.set_up(None)
        count, found = len(self._own), sum(self._found[mistake.key] for mistake in self._own)
        put(self.title, tr("All done") if count else tr("No slips"))
        if count:
            put(self.task, tr("You found {found} of {slips} at the first try.", found=found, slips=count))
        else:
            put(self.task, tr("The coach has nothing to show you here."))
        if found < count:
            put(self.note, tr("The others will wait for you on the start screen tomorrow."))
        others = [name for name, own in self._by_person.items() if own and own[-1].key not in self._found]
        onward: Actions = {}
        if others:
            onward[tr("Next person")] = partial(self.person.setCurrentIndex, list(self._by_person).index(others[0]))
        self.offer(onward | {tr("Done"): self.left.emit})


class GameMistakes(Drill):
    """Those of a finished game, once it has been graded."""

    def __init__(self, store: SettingsStore, saved: SavedGame, grader: Grader) -> None:
        super().__init__(store)
        self._saved, self._grader = saved, grader
        self._progress = QProgressBar()
        self._progress.setAccessibleName(tr("Rounds analysed"))
        self.column.insertWidget(2, self._progress)
        self._grader.changed.connect(self._follow)
        self._grader.grade(saved, at_once=True)
        self._follow()

    def _follow(self) -> None:
        grader = self._grader
        self._progress.setValue(round(100 * grader.progress))
        if grader.report or grader.problem:
            self._grader.changed.disconnect(self._follow)
            self._progress.hide()
        if grader.problem:
            self.fail(ProphetError(grader.problem))
        elif grader.report:
            found = []
            for grade in grader.report.grades.values():
                found += mistakes.of_game(self._saved, [(slip.round_index, slip.moves_before) for slip in grade.slips])
            self.present(found)


class DueMistakes(Drill):
    """Those that were missed on earlier days."""

    def __init__(self, store: SettingsStore) -> None:
        super().__init__(store)
        self._worker.start(lambda _: mistakes.due(store.book, date.today()), self.present)

    def present(self, found: Sequence[Mistake]) -> None:
        super().present(found)
        if not found:
            put(self.title, tr("Nothing is due"))
            put(self.task, tr("What you miss under “Learn from your mistakes” after a game comes back here."))

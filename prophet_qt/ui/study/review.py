"""Step through finished rounds with all hands open, and see what each decision was worth."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QWidget

from prophet_qt.coach import review, slips
from prophet_qt.coach.review import RoundReview, Split, Verdict
from prophet_qt.coach.slips import Explanation
from prophet_qt.engine import changes
from prophet_qt.engine.cards import Card
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import mistakes
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.layouts import Flow
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import Button, ElidedButton, ElidedLabel, row
from prophet_qt.ui.study.comparison import Comparison, objection, reason
from prophet_qt.ui.study.frame import Frame
from prophet_qt.ui.study.mistakes import Drill
from prophet_qt.ui.study.open_hands import OpenHands
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.replay import Replay

_LISTED = 5  # slips


class Review(Frame):
    """It opens on the dearest slip, unless the user has begun to look round by then."""

    def __init__(self, parent: QWidget, store: SettingsStore, saved: SavedGame, latest_only: bool = False) -> None:
        super().__init__(parent, tr("Review"))
        game = saved.game
        assert isinstance(game, Game)
        self._store, self._saved, self._game, self._worker = store, saved, game, Worker(self)
        finished = [index for index, state in enumerate(game.rounds) if state.board.finished]
        self._rounds = finished[-1:] if latest_only else finished
        self._steps = [(index, step) for index in self._rounds for step in range(game.rounds[index].board.cards + 1)]
        self._at, self._has_moved = 0, False
        self.reviews: dict[int, RoundReview] = {}
        self._explained: dict[tuple[int, int], Explanation] = {}  # by round and number of earlier moves

        self.hands = OpenHands(game.lineup)
        self._build_navigation()
        self.lay_felt(self.hands)
        self._build_findings()
        self.again = ElidedButton(tr("Try again"), self._try_again)
        self.buttons.add(self.again)
        self.buttons.add(Button(tr("Close"), self.reject))
        self.finished.connect(self._worker.cancel)
        self._analyse()
        self.onward.setFocus()

    def _build_navigation(self) -> None:
        lineup = self._game.lineup
        self.player = Choice(enumerate(lineup.names), (*lineup.people, 0)[0], self._analyse)
        self.player.setAccessibleName(tr("Whose decisions"))
        self.head.addWidget(self.player)
        rounds = [(index, tr("Round {number}", number=index + 1)) for index in self._rounds]
        self.round = Choice(rounds, None, lambda: self._go(self._steps.index((self.round.value, 0))))
        self.round.setAccessibleName(tr("Round"))
        self.back = Button(" ‹ ", lambda: self._go(self._at - 1))
        self.onward = Button(" › ", lambda: self._go(self._at + 1), "primary")
        for button, key, name in (
            (self.back, Qt.Key.Key_Left, tr("Back")),
            (self.onward, Qt.Key.Key_Right, tr("Next")),
        ):
            button.repeats = True
            button.setAccessibleName(name)
            button.setToolTip(name)
            QShortcut(QKeySequence(key), self, button.click)
        self._stage = ElidedLabel("", "heading", centred=True)
        bar = row(self.round, self._stage, self.back, self.onward)
        bar.setStretch(1, 1)
        bar.setSpacing(8)
        bar.setContentsMargins(12, 8, 0, 10)
        self.left.addLayout(bar)

    def _build_findings(self) -> None:
        self.grade, self.comparison = self.paragraph("title"), Comparison()
        self.column.addWidget(self.comparison)
        self.failure, self.reason = self.paragraph(), self.paragraph()
        self.column.addStretch()
        self._slips_heading, self.slips = self.paragraph("heading"), Flow(gap=0)
        self.column.addWidget(self.slips)
        self.learn = ElidedButton(tr("Learn from your mistakes"), self._learn)
        self.column.addWidget(self.learn)
        self._split_heading, self.split = self.paragraph("heading"), self.paragraph()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Rounds analysed"))
        self.progress.setFormat("%v / %m")
        self.stop = Button(tr("Stop"), self._stop)
        self.head.addLayout(row(self.progress, self.stop))

    def _analyse(self) -> None:
        game, seat = self._game, self.player.value

        def work(job: Job) -> None:
            for each in review.review_game(game, seat, job.checkpoint, self._rounds):
                explained = {}
                for verdict in each.verdicts:
                    job.checkpoint()
                    explained[each.index, verdict.moves_before] = slips.explain(verdict, game.lineup.names)
                lean = tuple(replace(verdict, analysis=None) for verdict in each.verdicts)  # the deals take much memory
                job.post(self._reviewed, replace(each, verdicts=lean), explained)

        self.reviews, self._explained = {}, {}
        self.progress.setMaximum(max(1, sum(seat not in game.rounds[index].board.out for index in self._rounds)))
        self.progress.show()
        self.stop.show()
        self._sum_up()
        self._worker.start(work, self._done, self._failed)

    def _stop(self) -> None:
        self._worker.cancel()
        if self.stop.hasFocus():
            self.onward.setFocus()
        self.progress.hide()
        self.stop.hide()
        self._sum_up()

    def _done(self, _: None) -> None:
        self._stop()
        if (dearest := review.costliest(self.reviews.values())) and not self._has_moved:
            self._go_to_slip(*dearest[0])

    def _failed(self, error: Exception) -> None:
        self._stop()
        if not isinstance(error, ProphetError):
            raise error
        put(self.reason, words.say(error.message))

    def _reviewed(self, result: RoundReview, explained: dict[tuple[int, int], Explanation]) -> None:
        self.reviews[result.index] = result
        self._explained |= explained
        self._sum_up()

    def _sum_up(self) -> None:
        reviews = list(self.reviews.values())
        split, dearest = Split.of(reviews), review.costliest(reviews)
        self.progress.setValue(len(reviews))
        put(self._slips_heading, tr("Costliest decisions") if dearest else "")
        self.slips.clear()
        for index, verdict in dearest[:_LISTED]:
            move, cost = words.move_name(verdict.move), words.decimal(-verdict.cost)
            text = tr("Round {number}: {move} ({cost})", number=index + 1, move=move, cost=cost)
            self.slips.add(ElidedButton(text, partial(self._go_to_slip, index, verdict), "quiet"))
        self.learn.setVisible(bool(dearest) and self._is_a_person() and self.stop.isHidden())
        par, skill = round(split.par), round(split.skill)
        parts = (
            tr("The cards promised {points}", points=words.minus(par)),
            tr("Decisions {points}", points=words.signed(skill)),
            tr("Luck {points}", points=words.signed(split.points - par - skill)),
            tr("Scored {points}", points=words.minus(split.points)),
        )
        put(self._split_heading, tr("Luck and skill") if reviews else "")
        put(self.split, "\n".join(parts) if reviews else "")
        self._show()

    def _is_a_person(self) -> bool:
        return self.player.value in self._game.lineup.people

    def _go_to_slip(self, index: int, verdict: Verdict) -> None:
        self._go(self._steps.index((index, verdict.moves_before // len(verdict.view.board.playing))))

    def _go(self, at: int) -> None:
        self._at, self._has_moved = max(0, min(at, len(self._steps) - 1)), True
        self._show()
        self.scroller.verticalScrollBar().setValue(0)
        told = [part.text() for part in (self.failure, self.reason)]
        heading = f"{self._stage.text()}. {self.grade.text()}. {self.comparison.accessibleName()}"
        announce(self, " ".join([heading, *told, self.hands.accessibleDescription()]))

    def _own_move(self) -> int | None:
        """How many moves of the round came before the player's in this step; None if they sat it out."""
        index, step = self._steps[self._at]
        board = self._game.rounds[index].board
        own = [count for count, (seat, _) in enumerate(board.moves) if seat == self.player.value]
        return own[step] if own else None

    def _show(self) -> None:
        (index, step), count = self._steps[self._at], self._own_move()
        state, verdicts = self._game.rounds[index], self.reviews[index].verdicts if index in self.reviews else ()
        verdict = next((each for each in verdicts if each.moves_before == count), None)
        self.round.put(index)
        trick = tr("Trick {number} of {tricks}", number=step, tricks=state.board.cards)
        self._stage.setText(trick if step else tr("Bidding"))
        better = verdict.best.move if verdict and verdict.grade else None
        self.hands.present(state, step, self.player.value, better if isinstance(better, Card) else None)
        self.again.setEnabled(self._is_a_person() and count is not None)
        if verdict:
            self._show_verdict(verdict, self._explained[index, verdict.moves_before])
        else:
            heading, text = self._without_verdict(index, count)
            self.comparison.present(())
            for paragraph, words_in_it in ((self.grade, heading), (self.failure, ""), (self.reason, text)):
                put(paragraph, words_in_it)

    def _show_verdict(self, verdict: Verdict, explanation: Explanation) -> None:
        put(self.grade, (tr("Good"), tr("Inaccurate"), tr("Mistake"), tr("Blunder"))[verdict.grade])
        moves = [(tr("In the game"), verdict.played)]
        if verdict.move != verdict.best.move:
            moves.append((tr("Better") if verdict.grade else tr("The coach's choice"), verdict.best))
        self.comparison.present(moves, all_good=not verdict.grade)
        put(self.failure, objection(verdict, explanation))
        put(self.reason, reason(verdict, explanation, names_move=verdict.move != verdict.best.move))

    def _without_verdict(self, index: int, count: int | None) -> tuple[str, str]:
        name = self._game.lineup.names[self.player.value]
        if count is None:
            return tr("Sat out"), tr("{name} did not play this round.", name=name)
        if count in self._game.rounds[index].stand_in_moves:
            return tr("Not graded"), tr("A computer made this move for {name}.", name=name)
        if index in self.reviews:
            return tr("No choice"), tr("The rules allowed only this move.")
        return tr("Not analysed") if self.stop.isHidden() else tr("Thinking…"), ""

    def _try_again(self) -> None:
        (index, _), count = self._steps[self._at], self._own_move()
        assert count is not None
        position, original = changes.rewound(self._game, index, count), self._game.rounds[index].board
        Replay(self, self._store, position, self.player.value, original).open()

    def _learn(self) -> None:
        places = [(index, verdict.moves_before) for index, verdict in review.costliest(self.reviews.values())]
        drill = Drill(self, self._store)
        drill.open()
        drill.present(mistakes.of_game(self._saved, places))

"""Step through finished rounds with all hands open, and see what each decision was worth."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from prophet_qt.coach import review
from prophet_qt.coach.reasons import reason
from prophet_qt.coach.review import RoundReview, Split, Verdict
from prophet_qt.engine.cards import Card
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.play import lineups
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.widgets import Button, announce, label, row, wish_size
from prophet_qt.ui.dialogs.base import Choice, Dialog
from prophet_qt.ui.dialogs.listing import Listing
from prophet_qt.ui.study.open_hands import OpenHands
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr


def _slip_cells(slip: tuple[int, Verdict]) -> tuple[str, ...]:
    index, verdict = slip
    return str(index + 1), words.capital(words.move_name(verdict.move)), words.decimal(verdict.cost)


def _judgement(verdict: Verdict) -> tuple[str, str]:
    grade = (tr("Good"), tr("Inaccurate"), tr("Mistake"), tr("Blunder"))[verdict.grade]
    heading, best = f"{words.capital(words.move_name(verdict.move))}: {grade}", verdict.best
    if verdict.move == best.move:
        return heading, words.say(reason(verdict.view, best))
    if not verdict.grade:
        return heading, tr(
            "As good as the expert's choice ({move}), or too close to tell.", move=words.move_name(best.move)
        )
    better = tr(
        "Better by {points} points: {move}.",
        points=words.decimal(verdict.cost),
        move=words.move_name(best.move),
    )
    return heading, f"{better} {words.say(reason(verdict.view, best))}"


class Review(Dialog):
    def __init__(
        self, parent: QWidget, game: Game, practise: Callable[[SavedGame], None], latest_only: bool = False
    ) -> None:
        super().__init__(parent, tr("Review"))
        self._game, self._practise, self._worker = game, practise, Worker(self)
        finished = [(index, state) for index, state in enumerate(game.rounds) if state.board.finished]
        self._rounds = dict(finished[-1:] if latest_only else finished)
        self._steps = [(index, step) for index, state in self._rounds.items() for step in range(state.board.cards + 1)]
        self._at = 0
        self.reviews: dict[int, RoundReview] = {}

        self.column.addLayout(self._build_navigation())
        self.hands = OpenHands(game.lineup)
        both = QHBoxLayout()
        both.setSpacing(14)
        both.addWidget(self.hands, 1)
        both.addWidget(self._build_findings())
        self.column.addLayout(both, 1)
        self.again = Button(tr("Try again from here"), self._try_again)
        self.add_buttons("", self.again)
        self.finished.connect(self._worker.cancel)
        wish_size(self, 1120, 720)
        self._analyse()
        self.onward.setFocus()

    def _build_navigation(self) -> QHBoxLayout:
        lineup = self._game.lineup
        self.player = Choice(enumerate(lineup.names), (*lineup.people, 0)[0], self._analyse)
        self.player.setAccessibleName(tr("Whose decisions"))
        self.player.setMaximumWidth(220)
        rounds = [(index, words.round_text(index + 1, len(lineup.hand_sizes))) for index in self._rounds]
        self.round = Choice(rounds, None, lambda: self._go(self._steps.index((self.round.value, 0))))
        self.round.setAccessibleName(tr("Round"))
        self.back = Button("‹ " + tr("Back"), lambda: self._go(self._at - 1))
        self.onward = Button(tr("Next") + " ›", lambda: self._go(self._at + 1), "primary")
        for button, key in ((self.back, Qt.Key.Key_Left), (self.onward, Qt.Key.Key_Right)):
            button.repeats = True
            QShortcut(QKeySequence(key), self, button.click)
        self._stage = label("", "heading")
        return row(self.round, self.back, self.onward, self._stage, None, label(tr("Whose decisions")), self.player)

    def _build_findings(self) -> QWidget:
        self.grade, self.explanation, self.split = label("", "heading", wrap=True), label(wrap=True), label()
        self.explanation.setMinimumHeight(100)
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.slips = Listing(tr("Costliest decisions"), {tr("Round"): 62, tr("Move"): 0, tr("Cost"): 62}, _slip_cells)
        self.slips.selectionModel().selectionChanged.connect(self._go_to_slip)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Rounds analysed"))
        self.progress.setFormat("%v / %m")
        self.stop = Button(tr("Stop"), self._stop)
        findings = QWidget()
        findings.setFixedWidth(330)
        column = QVBoxLayout(findings)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.grade, self.explanation, label(tr("Costliest decisions"), "heading")):
            column.addWidget(widget)
        column.addWidget(self.slips, 1)
        column.addWidget(label(tr("Luck and skill"), "heading"))
        column.addWidget(self.split)
        column.addLayout(row(self.progress, self.stop))
        return findings

    def _analyse(self) -> None:
        rounds, seat = list(self._rounds.items()), self.player.value

        def work(job: Job) -> None:
            for each in review.review(rounds, seat, job.checkpoint):
                job.post(self._reviewed, each)

        self.reviews = {}
        self.progress.setMaximum(len(rounds))
        self.progress.show()
        self.stop.show()
        self._sum_up()
        self._worker.start(work, lambda _: self._stop(), self._failed)

    def _stop(self) -> None:
        self._worker.cancel()
        self.progress.hide()
        self.stop.hide()
        self._go(self._at)

    def _failed(self, error: Exception) -> None:
        self._stop()
        if not isinstance(error, ProphetError):
            raise error
        self.explanation.setText(words.say(error.message))

    def _reviewed(self, result: RoundReview) -> None:
        self.reviews[result.index] = result
        self._sum_up()

    def _sum_up(self) -> None:
        reviews = list(self.reviews.values())
        split = Split.of(reviews)
        par, skill = round(split.par), round(split.skill)
        self.progress.setValue(len(reviews))
        self.slips.fill(review.costliest(reviews), select=False)
        lines = (
            tr("The cards promised {points}", points=words.minus(par)),
            tr("Decisions {points}", points=words.signed(skill)),
            tr("Luck {points}", points=words.signed(split.points - par - skill)),
            tr("Scored {points}", points=words.minus(split.points)),
        )
        self.split.setText("\n".join(lines))
        self._go(self._at)

    def _go_to_slip(self) -> None:
        if self.slips.chosen:
            index, verdict = self.slips.chosen
            self._go(self._steps.index((index, verdict.moves_before // self._game.lineup.seats)))

    def _verdict(self, index: int, step: int) -> Verdict | None:
        verdicts = self.reviews[index].verdicts if index in self.reviews else ()
        return next((each for each in verdicts if each.moves_before // self._game.lineup.seats == step), None)

    def _go(self, at: int) -> None:
        moved, self._at = at != self._at, max(0, min(at, len(self._steps) - 1))
        index, step = self._steps[self._at]
        state, verdict = self._rounds[index], self._verdict(index, step)
        self.round.put(index)
        self._stage.setText(
            tr("Trick {number} of {tricks}", number=step, tricks=state.board.cards) if step else tr("Bidding")
        )
        better = verdict.best.move if verdict and verdict.grade else None
        self.hands.present(state, step, better if isinstance(better, Card) else None)
        if verdict:
            heading, text = _judgement(verdict)
        elif index in self.reviews:
            heading, text = tr("No choice"), tr("The rules allowed only this move.")
        else:
            heading, text = tr("Not analysed") if self.stop.isHidden() else tr("Thinking…"), ""
        self.grade.setText(heading)
        self.explanation.setText(text)
        self.again.setEnabled(self.player.value in self._game.lineup.people)
        if moved:
            announce(self, f"{self._stage.text()}. {heading}. {text} {self.hands.accessibleDescription()}")

    def _try_again(self) -> None:
        index, step = self._steps[self._at]
        seats, moves = self._game.lineup.seats, self._rounds[index].board.moves
        before = next(count for count in range(step * seats, len(moves)) if moves[count][0] == self.player.value)
        self.accept()
        self._practise(lineups.practice(self._game, index, before))

"""Go through a player's decisions with all hands open, and see what each was worth."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt

from prophet_qt.coach import review
from prophet_qt.coach.review import RoundReview, Split
from prophet_qt.coach.slips import Explainer, Explanation
from prophet_qt.engine import changes
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import mistakes
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Choice
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import ElidedButton, label, row
from prophet_qt.ui.game.advice import on_the_table
from prophet_qt.ui.study.comparison import Comparison
from prophet_qt.ui.study.demonstration import Demonstration
from prophet_qt.ui.study.mistakes import Drill
from prophet_qt.ui.study.page import FeltAndPaper
from prophet_qt.ui.study.paragraphs import put
from prophet_qt.ui.study.replay import Replay, result
from prophet_qt.ui.study.scenes import scene_of, show_last_trick
from prophet_qt.ui.study.timeline import Place, Timeline
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table


class Review(FeltAndPaper):
    """It moves to the dearest slip once all is judged, unless the user has begun to look round by then."""

    def __init__(self, store: SettingsStore, saved: SavedGame, latest_only: bool = False) -> None:
        super().__init__(tr("Review"))
        game = saved.game
        assert isinstance(game, Game)
        self._store, self._saved, self._game = store, saved, game
        self._judge, self._explainer = Worker(self), Worker(self)
        finished = [index for index, state in enumerate(game.rounds) if state.board.finished]
        self._rounds = finished[-1:] if latest_only else finished
        self.player = Choice(enumerate(game.lineup.names), (*game.lineup.people, 0)[0], self._begin)
        self.player.setAccessibleName(tr("Whose decisions"))
        self.player.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.player.setMinimumContentsLength(7)
        self.title_row.addWidget(self.player, 1)
        self.places: list[Place] = []
        self.reviews: dict[int, RoundReview] = {}
        self.told: Explanation | None = None  # of the decision on show
        self._at, self._has_moved, self.is_judged = 0, False, False

        self.table = Table(self._scene((self._rounds[0], 0), game.rounds[self._rounds[0]].board.order[0]))
        self.table.chosen.connect(self._try_with)
        self.table.last_trick.clicked.connect(partial(show_last_trick, self.table))
        self.lay_felt(self.table)
        self.timeline = Timeline()
        self.timeline.chosen.connect(self._go)
        self.previous, self.onward = self.steppers(lambda by: self._go(self._at + by))
        bar = row(self.previous, self.timeline, self.onward)
        bar.setStretch(1, 1)
        bar.setContentsMargins(8, 2, 0, 2)
        self.felt_side.addLayout(bar)

        self.grade, self.place = label("", "title", wrap=True), label("", "muted", wrap=True)
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.comparison, heading = Comparison(), row(self.grade, self.place)
        heading.setStretch(1, 1)
        self.column.addLayout(heading)
        self.column.addWidget(self.comparison)
        self.failure, self.reason, self.idea = self.paragraph(), self.paragraph(), self.paragraph()
        self.outcome = self.paragraph("muted")
        self.column.addStretch()
        self.split = self.paragraph("muted")
        self.show_me = ElidedButton(tr("Show how it goes wrong"), self._demonstrate, "primary")
        self.again = ElidedButton(tr("Try again"), self._try_with)
        self.next_slip = ElidedButton(tr("Next slip"), self._go_to_next_slip)
        self.learn = ElidedButton(tr("Learn from your mistakes"), self._learn)
        for button in (self.show_me, self.again, self.next_slip, self.learn):
            self.buttons.add(button)
        self._begin()

    def take_focus(self) -> None:
        self.onward.setFocus()

    def _begin(self) -> None:
        game, seat = self._game, self.player.value

        def work(job: Job) -> None:
            for each in review.review_game(game, seat, job.checkpoint, self._rounds):
                job.post(self._reviewed, each)

        self.places = [
            (index, count) for index in self._rounds for count in review.real_choices(game.rounds[index], seat)
        ]
        self.reviews, self._at, self._has_moved, self.is_judged = {}, 0, False, False
        self._judge.start(work, self._done, self._failed)
        self._show()

    @property
    def _grades(self) -> dict[Place, int]:
        return {(each.index, one.moves_before): one.grade for each in self.reviews.values() for one in each.verdicts}

    @property
    def _slips(self) -> list[Place]:
        """The dearest first."""
        return [(index, verdict.moves_before) for index, verdict in review.costliest(self.reviews.values())]

    @property
    def _is_a_person(self) -> bool:
        return self.player.value in self._game.lineup.people

    def _reviewed(self, judged: RoundReview) -> None:
        self.reviews[judged.index] = judged
        self._sum_up()

    def _done(self, _: None) -> None:
        self.is_judged = True
        if self._slips and not self._has_moved:
            self._go(self.places.index(self._slips[0]))
        self._sum_up()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        put(self.grade, "")
        put(self.reason, words.say(error.message))

    def _sum_up(self) -> None:
        self.timeline.present(self.places, self._grades, self._at)
        self.next_slip.setVisible(bool(self._slips))
        self.learn.setVisible(bool(self._slips) and self._is_a_person and self.is_judged)
        split = Split.of(list(self.reviews.values()))
        par, skill = round(split.par), round(split.skill)
        line = tr(
            "The cards promised {par} points. Decisions: {skill}. Luck: {luck}. Scored: {points}.",
            par=words.minus(par),
            skill=words.signed(skill),
            luck=words.signed(split.points - par - skill),
            points=words.minus(split.points),
        )
        put(self.split, line if self.is_judged and self.reviews else "")

    def _go_to_next_slip(self) -> None:
        slips = sorted(map(self.places.index, self._slips))
        self._go(next((at for at in slips if at > self._at), slips[0]))

    def _go(self, at: int) -> None:
        self._at, self._has_moved = max(0, min(at, len(self.places) - 1)), True
        self._show()

    def _scene(self, place: Place, seat: int) -> Scene:
        index, count = place
        state, totals = self._game.rounds[index].rewound(count), self._game.scoresheet().totals_after(index)
        scene = scene_of(state, self._game.lineup, seat, index + 1, totals, self._store.values, is_open=True)
        return replace(scene, asking=True)

    def _show(self) -> None:
        self.told = None
        self._explainer.cancel()
        self.comparison.present(None)
        for paragraph in (self.place, self.failure, self.reason, self.idea, self.outcome):
            put(paragraph, "")
        self.scroller.verticalScrollBar().setValue(0)
        self._offer_demonstration()
        self.again.setVisible(bool(self.places) and self._is_a_person)
        self.table.setEnabled(bool(self.places))
        self._sum_up()
        if not self.places:
            put(self.grade, tr("No decisions"))
            put(self.reason, tr("{name} had no choice to make in these rounds.", name=self.player.currentText()))
            return
        (index, count), seat = self.places[self._at], self.player.value
        board = self._game.rounds[index].board
        self.table.present(self._scene((index, count), seat))
        trick = count // len(board.playing)
        stage = tr("Trick {number} of {tricks}", number=trick, tricks=board.cards) if trick else tr("Bidding")
        put(self.place, f"{tr('Round {number}', number=index + 1)} · {stage}")
        put(self.grade, tr("Thinking…"))
        put(self.outcome, f"{tr('In the game')}: {result(board, seat)}")
        self._explainer.start(partial(self._explain, index, count), self._explained, self._failed)

    def _explain(self, index: int, count: int, job: Job) -> Explanation:
        seat, move = self._game.rounds[index].board.moves[count]
        view = self._game.rewound(index, count).view(seat)
        return Explainer(view, self._game.lineup.names, job.checkpoint).explain(move)

    def _explained(self, told: Explanation) -> None:
        self.told, verdict, focus = told, told.verdict, self.window().focusWidget()
        put(self.grade, (tr("Good"), tr("Inaccurate"), tr("Mistake"), tr("Blunder"))[verdict.grade])
        self.comparison.present(verdict)
        reason = words.say(told.hint.reason)
        if not verdict.grade and verdict.move not in told.hint.advised:
            reason = tr(
                "The coach would have chosen otherwise, but it makes little difference. {reason}", reason=reason
            )
        put(self.failure, words.say(told.failure) if told.failure else "")
        put(self.reason, reason)
        put(self.idea, words.say(told.idea) if told.idea else "")
        self._offer_demonstration()
        self.table.advise(replace(on_the_table(told.hint), notes={}))  # the real hands lie open
        if focus:
            focus.setFocus()
        heard = [self.place.text(), self.grade.text(), self.comparison.accessibleName()]
        heard += [part.text() for part in (self.failure, self.reason, self.idea)]
        announce(self, ". ".join(each.rstrip(".") for each in heard if each))

    def _offer_demonstration(self) -> None:
        if self.show_me.hasFocus():
            self.onward.setFocus()
        self.show_me.setVisible(bool(self.told and self.told.example))

    def _demonstrate(self) -> None:
        assert self.told
        self.opened.emit(Demonstration(self._store, self._game.lineup, self.places[self._at][0] + 1, self.told))

    def _try_with(self, move: Move | None = None) -> None:
        """A card or bid that is chosen on the table is tried at once."""
        index, count = self.places[self._at]
        position, original = changes.rewound(self._game, index, count), self._game.rounds[index].board
        if self._is_a_person and move in (None, *position.round.legal_moves()):
            self.opened.emit(Replay(self._store, position, self.player.value, original, move))

    def _learn(self) -> None:
        self.opened.emit(drill := Drill(self._store))
        drill.present(mistakes.of_game(self._saved, self._slips))

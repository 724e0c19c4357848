"""Runs a Session on the Table. A move is committed and saved first; showing it comes after."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.play.session import Prompt, Session, Step
from prophet_qt.storage.settings import Settings, SettingsStore
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.widgets import announce
from prophet_qt.ui.game import advice as thinking
from prophet_qt.ui.game.advisor import Advisor
from prophet_qt.ui.game.pace import PACES, Pace, Wait
from prophet_qt.ui.table import asides, results
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.curtain import Curtain
from prophet_qt.ui.table.scene import Scene, arranged
from prophet_qt.ui.table.table import Table
from prophet_qt.ui.text import narration, words
from prophet_qt.ui.text.language import tr


class Presenter(QObject):
    changed = Signal()  # the game, or what may be done in it
    announced = Signal(str)
    noticed = Signal(object)  # a Message for the user
    sounded = Signal(str)
    requested = Signal(str)  # the name of one of the window's commands

    def __init__(self, parent: QObject, session: Session, store: SettingsStore) -> None:
        super().__init__(parent)
        self.session, self._store = session, store
        self._bottom = (*session.lineup.people, 0)[0]
        self._prompt = session.prompt  # the one that the table is showing
        self._deaf_until = 0.0
        self._wait, self._worker = Wait(self), Worker(self)
        self.table = Table(self._scene())
        self.advisor = Advisor(self, session, self.table, store)
        self.table.chosen.connect(self._choose)
        self.table.nudged.connect(self._skip)
        self.table.last_trick.clicked.connect(self.show_last_trick)
        self.table.one_typed.connect(lambda: self._tell(tr("Press Enter for 1, or type a second digit."), Tone.ASKING))
        self.advisor.noticed.connect(self.noticed)
        self.advisor.spoke.connect(self._announce)

    @property
    def _settings(self) -> Settings:
        return self._store.values

    @property
    def _pace(self) -> Pace:
        return PACES[self._settings.pace]

    def resume(self) -> None:
        """Show the game as it stands, and carry on from there."""
        self.halt()
        self.table.cover(None)
        self._show(glide=0)
        self._advance()

    def deal(self) -> None:
        self.halt()
        self.table.cover(None)
        self._show(self._pace.glide, dealing=True)
        scene = self.table.scene
        self.sounded.emit("deal")
        self._tell(narration.deal(scene.lineup, scene.number, scene.board))
        self._wait.start(3 * self._pace.glide, self._advance)

    def halt(self) -> None:
        self._wait.cancel()
        self._worker.cancel()
        self.advisor.cancel()

    def undo(self) -> None:
        if self.session.undo():
            self._announce(tr("Move taken back."))
            self.resume()

    def show_last_trick(self) -> None:
        if tricks := self.session.game.round.board.tricks:
            self.halt()
            self.table.cover(aside := asides.last_trick(tricks[-1], self.session.lineup, self.resume))
            self._announce(aside.accessibleName())

    def _scene(self, resting: bool = False, asking: bool = False) -> Scene:
        view, game, settings = self.session.view(), self.session.game, self._settings
        self._bottom = self._bottom if view.seat is None else view.seat
        hand = arranged(view.hand, view.board.trump, settings.hand_order, settings.high_first)
        totals = game.scoresheet().totals
        return Scene(view, game.lineup, len(game.rounds), totals, self._bottom, hand, resting, asking)

    def _show(self, glide: int, resting: bool = False, asking: bool = False, dealing: bool = False) -> None:
        self.table.present(self._scene(resting, asking), glide, dealing)
        self.changed.emit()

    def _announce(self, text: str) -> None:
        announce(self.table, text)
        self.announced.emit(text)

    def _tell(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.table.caption.say(text, tone)
        self._announce(text)

    def _skip(self) -> None:
        if self._wait.running:
            self.table.cards.settle()
            self._wait.skip()

    def _advance(self) -> None:
        """Act on the session's prompt."""
        prompt = self._prompt = self.session.prompt
        match prompt.step:
            case Step.BID | Step.PLAY:
                self._ask()
            case Step.THINK | Step.FORCED:
                self._await(prompt)
            case _:
                self._interrupt(prompt)

    def _ask(self) -> None:
        legal = self.session.view().legal_moves()
        # Among people, a card that plays itself would tell the others that it was forced.
        if len(legal) == 1 and self._settings.play_forced and not self.session.shared:
            self.table.caption.say(tr("The rules leave you no other choice."))
            self._wait.start(self._pace.turn, partial(self._commit, self._prompt, legal[0]))
            return
        self._show(self._pace.glide // 2, asking=True)
        self.advisor.prompt()

    def _await(self, prompt: Prompt) -> None:
        lineup = self.session.lineup
        self.table.caption.say(narration.waiting(lineup, self.table.scene.board))
        if prompt.step is Step.FORCED:
            self._wait.start(self._pace.turn, partial(self._commit, prompt, None))
            return
        answers: list[Move] = []

        def when_due() -> None:
            if answers and not self._wait.running:
                self._commit(prompt, answers[0])

        def answered(answer: tuple[Move, Message | None]) -> None:
            move, notice = answer
            answers.append(move)
            if notice:
                self.noticed.emit(notice)
            if isinstance(move, Card) and self._pace.glide:
                self.table.expect(prompt.seat, move)
            when_due()

        level = lineup.players[prompt.seat].level or ""
        self._wait.start(self._pace.turn, when_due)
        self._worker.start(partial(thinking.choose, self.session.computer_view(), level), answered)

    def _interrupt(self, prompt: Prompt) -> None:
        game = self.session.game
        sheet, people = game.scoresheet(), game.lineup.people
        review = partial(self.requested.emit, "review")
        self.table.caption.say("")
        if prompt.step is Step.CURTAIN:
            self.table.cover(Curtain(self.table.scene, prompt.seat, partial(self._proceed, prompt, self._unveil)))
        else:
            last = prompt.step is Step.GAME_OVER
            onward = self._show_standings if last else partial(self._proceed, prompt, self.deal)
            self.table.cover(results.round_summary(sheet, onward, review, last))
            hit = any(sheet.finished_lines[-1].scores[seat].hit for seat in people)
            self.sounded.emit("hit" if hit else "miss")
        assert self.table.overlay
        self._announce(self.table.overlay.accessibleName())

    def _show_standings(self) -> None:
        game = self.session.game
        commands = {tr("Rematch"): "rematch", tr("Review"): "review_game", tr("Export CSV…"): "export"}
        actions: dict[str, Callable[[], object]] = {
            text: partial(self.requested.emit, command) for text, command in commands.items()
        }
        overlay = results.standings(game.scoresheet(), tr("Deal number {number}", number=game.seed), actions)
        self.table.cover(overlay)
        self.sounded.emit("win")
        self._announce(overlay.accessibleName())

    def _proceed(self, prompt: Prompt, then: Callable[[], None]) -> None:
        if self.session.proceed(prompt):
            then()

    def _unveil(self) -> None:
        """A second press meant for the curtain must not make a move."""
        self._deaf_until = time.monotonic() + Curtain.GRACE
        self.resume()

    def _choose(self, move: Move) -> None:
        if time.monotonic() < self._deaf_until:
            return
        if not self.table.scene.asking:
            self._skip()
            return
        view = self.session.view()
        try:
            view.check(move)
        except IllegalMoveError as error:
            self._tell(words.say(error.message), Tone.REFUSAL)
        else:
            self.advisor.vet(move, partial(self._commit, self._prompt, move))

    def _commit(self, prompt: Prompt, move: Move | None) -> None:
        if not (self.session.proceed(prompt) if move is None else self.session.move(prompt, move)):
            return
        self.halt()
        self.table.cover(None)
        lineup, board, pace = self.session.lineup, self.session.game.round.board, self._pace
        seat, made = board.moves[-1]
        is_card = isinstance(made, Card)
        self._show(pace.glide, resting=is_card and not board.trick.plays)
        self.sounded.emit("card" if is_card else "bid")
        self._tell(narration.move(lineup, seat, made))
        if self.table.scene.resting:
            self._rest(narration.trick(lineup, board.turn))
        else:
            self._wait.start(pace.turn if self.session.prompt.step is Step.CURTAIN else pace.glide // 2, self._advance)

    def _rest(self, verdict: str) -> None:
        if self._settings.confirm_tricks:
            self._tell(verdict + " " + tr("Click or press Space to go on."), Tone.ASKING)
            self._wait.start(None, self._sweep)
        else:
            self._tell(verdict)
            self._wait.start(self._pace.trick * (2 if self.table.scene.board.forehead else 1), self._sweep)

    def _sweep(self) -> None:
        self._show(self._pace.glide * 3 // 2)
        self.sounded.emit("trick")
        self._wait.start(self._pace.glide * 3 // 2, self._advance)

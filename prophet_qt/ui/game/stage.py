"""Draws the presenter's state on the table. Nothing else sets the caption or an overlay."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.play.hand_order import arranged
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Cause, Snapshot, Step
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import narration, words
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.game import advice, captions
from prophet_qt.ui.game.presenter import Presenter
from prophet_qt.ui.game.states import Aside, Asking, Covered, Gathering, RoundOver, Standings, Warned
from prophet_qt.ui.table import curtain, panels, results
from prophet_qt.ui.table.overlay import Overlay
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table

# Takes the place of the round's summary and the standings, for a round that is played for study.
Ending = Callable[[Snapshot], Overlay]
# Makes the standings. What they say and offer comes from features that the table knows nothing of.
Podium = Callable[["Stage"], Overlay]


class Stage(QObject):
    announced = Signal(str)
    sounded = Signal(str)
    requested = Signal(str)  # the name of one of the window's commands

    def __init__(
        self, presenter: Presenter, store: SettingsStore, ending: Ending | None = None, podium: Podium | None = None
    ) -> None:
        super().__init__(presenter)
        self._presenter, self._store, self._ending = presenter, store, ending
        self._podium = podium
        self.round_note: Callable[[Scoresheet], str] = lambda _: ""  # for the summary of its last round
        self._revision: int | None = None  # the last that was drawn
        self._trick_lay = False
        self._covering: object = None  # what the overlay was made for
        self._last_said = ""
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._show_readiness)
        table = self.table = Table(self._scene())
        table.chosen.connect(presenter.choose)
        table.nudged.connect(presenter.skip)
        table.unchosen.connect(presenter.explain_choosing)
        table.one_typed.connect(presenter.await_digit)
        table.last_trick.clicked.connect(presenter.show_last_trick)
        table.caption.dismissed.connect(presenter.dismiss_tip)
        table.play_out.clicked.connect(presenter.play_out)
        table.hide_hand.clicked.connect(presenter.hide_hand)
        table.phones.clicked.connect(lambda: self.requested.emit("phones"))
        presenter.inputs.stirred.connect(self._show_readiness)
        presenter.changed.connect(self.draw)

    def draw(self) -> None:
        presenter, table = self._presenter, self.table
        snapshot, state = presenter.snapshot, presenter.state
        first, new = self._revision is None, snapshot.revision != self._revision
        dealing = new and snapshot.step is Step.DEAL and snapshot.cause is Cause.DEALT
        jumps = first or snapshot.cause in (Cause.UNDONE, Cause.CHANGED)
        self._revision = snapshot.revision

        if dealing or table.scene != self._scene() or first:
            table.present(self._scene(), 0 if jumps and not dealing else Pace.of(self._store.values).glide, dealing)
        table.advise(advice.on_the_table(state.hint if isinstance(state, Asking) else None))
        table.offer_play_out(presenter.can_play_out)
        table.offer_hiding(presenter.can_hide_hand)
        table.offer_phones(snapshot.asked is not None and snapshot.phones.get(snapshot.asked) is False)
        waits_for_click = snapshot.step is Step.TRICK and snapshot.pause is None
        text, tone = captions.caption(snapshot, state, waits_for_click)
        table.caption.say(text, tone)
        self._cover(snapshot)

        if new:
            self._sound(snapshot, dealing)
        self._speak(snapshot, text, first, new)

    def renew_results(self) -> None:
        """The round's note or the podium has more to say than when it was made."""
        if isinstance(self._presenter.state, RoundOver | Standings):
            self._covering = None
            self.draw()

    def say(self, text: str) -> None:
        announce(self.table, text)
        self.announced.emit(text)

    def _scene(self) -> Scene:
        snapshot, settings = self._presenter.snapshot, self._store.values
        view, people = snapshot.view, snapshot.people
        in_order = partial(arranged, trump=view.board.trump, order=settings.hand_order, high_first=settings.high_first)
        return Scene(
            view,
            snapshot.lineup,
            snapshot.number,
            snapshot.sheet.totals,
            bottom=(*people, 0)[0] if view.seat is None else view.seat,
            hand=in_order(view.hand),
            resting=snapshot.trick_lies,
            asking=isinstance(self._presenter.state, Asking),
            phones=snapshot.phones,
            open_hands={seat: in_order(hand) for seat, hand in snapshot.open_hands.items()},
        )

    def _cover(self, snapshot: Snapshot) -> None:
        presenter = self._presenter
        if presenter.aside:
            wanted: object = presenter.aside, self._last_trick(snapshot)
        elif isinstance(presenter.state, Covered):
            wanted = presenter.state, snapshot.revision
        else:
            wanted = type(presenter.state), snapshot.revision
        if wanted != self._covering:
            self._covering = wanted
            self.table.cover(self._overlay(snapshot))
        self._show_readiness()

    def _last_trick(self, snapshot: Snapshot) -> tuple[Trick, ...]:
        """The one that the table's button shows. Without that button, the latest; or none."""
        shown = self.table.scene.last_trick if snapshot.step is Step.TRICK else None
        return (shown,) if shown else snapshot.view.board.tricks[-1:]

    def _overlay(self, snapshot: Snapshot) -> Overlay | None:
        presenter = self._presenter
        if presenter.aside is Aside.LAST_TRICK:
            return panels.last_trick(self._last_trick(snapshot)[0], snapshot.lineup, presenter.close_aside)
        if presenter.aside is Aside.UNDO_QUESTION:
            return panels.undo_question(keep=presenter.close_aside, undo=presenter.undo_agreed)
        match presenter.state:
            case Covered(seat, wants_hint):
                return curtain.hand_over(self.table.scene, seat, presenter.go_on, wants_hint)
            case Gathering():
                return curtain.everybody_look(presenter.go_on)
            case Warned(move, slip):
                return panels.tutor(
                    words.say(slip.warning), presenter.rethink, presenter.hint, partial(presenter.send, move)
                )
            case RoundOver() | Standings() if self._ending:
                return self._ending(snapshot)
            case RoundOver():
                review = partial(self.requested.emit, "review")
                is_last, note = snapshot.step is Step.GAME_OVER, self.round_note(snapshot.sheet)
                return results.round_summary(snapshot.sheet, presenter.go_on, review, is_last, note)
            case Standings() if self._podium:
                return self._podium(self)
        return None

    def _show_readiness(self) -> None:
        """The curtain's button shows when a press will count."""
        if isinstance(call := self.table.overlay, curtain.Call):
            seconds = self._presenter.hot_seat.seconds_to_wait
            call.show_wait(seconds, self._presenter.hot_seat.met_impatience)
            if seconds:
                self._quiet.start(math.ceil(1000 * seconds))

    def _sound(self, snapshot: Snapshot, dealing: bool) -> None:
        swept, self._trick_lay = self._trick_lay and not snapshot.trick_lies, snapshot.trick_lies
        if dealing:
            self.sounded.emit("deal")
        elif snapshot.cause is Cause.MOVED:
            self.sounded.emit("card" if isinstance(snapshot.view.board.moves[-1][1], Card) else "bid")
        elif snapshot.cause is Cause.WENT_ON and snapshot.step is Step.GAME_OVER and not self._ending:
            self.sounded.emit("win")
        elif snapshot.cause is Cause.WENT_ON and snapshot.step in (Step.ROUND_OVER, Step.GAME_OVER):
            scores = [snapshot.sheet.finished_lines[-1].scores[seat] for seat in snapshot.lineup.people]
            self.sounded.emit("hit" if any(score and score.hit for score in scores) else "miss")
        elif swept:
            self.sounded.emit("trick")

    def _speak(self, snapshot: Snapshot, caption: str, first: bool, new: bool) -> None:
        """One sentence or a few for each change, without repeating what still stands."""
        overlay, state = self.table.overlay, self._presenter.state
        standing = overlay.accessibleName() if overlay else caption
        if snapshot.step in (Step.THINK, Step.FORCED, Step.TURN_OVER) and not overlay:  # the move is all the news
            standing = ""
        if isinstance(state, Asking) and not overlay and not (state.hint or state.refusal or state.awaits_hint):
            standing = " ".join([*narration.foreheads(snapshot), standing])
        if first and snapshot.cause is not Cause.DEALT:
            parts = narration.where_it_stands(snapshot)
        else:
            parts = captions.news(snapshot) if new else []
        if standing and (new or standing != self._last_said):
            parts.append(standing)
        self._last_said = standing
        if parts:
            self.say(" ".join(parts))

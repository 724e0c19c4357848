"""The desktop's client of the host: turns snapshots and the person's wishes into one explicit state."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.cards import Move
from prophet_qt.engine.message import IllegalMoveError, ProphetError
from prophet_qt.play.host import Host
from prophet_qt.play.hotseat import HotSeat
from prophet_qt.play.snapshot import Snapshot, Step, Undo
from prophet_qt.storage.book import people
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import tips
from prophet_qt.ui.common.jobs import Worker, relayed, when_done
from prophet_qt.ui.game import advice
from prophet_qt.ui.game.inputs import Inputs
from prophet_qt.ui.game.states import (
    Aside,
    Asking,
    Checking,
    Covered,
    Gathering,
    RoundOver,
    Sending,
    Standings,
    State,
    Warned,
    Watching,
)

if TYPE_CHECKING:
    from prophet_qt.coach.hints import Hint
    from prophet_qt.coach.slips import Explanation


class Presenter(QObject):
    """It touches no widget. Whoever draws it listens to `changed`."""

    changed = Signal()
    noticed = Signal(object)  # a Message for the user

    def __init__(self, parent: QObject, host: Host, store: SettingsStore) -> None:
        super().__init__(parent)
        self.host, self._store = host, store
        self.hot_seat = HotSeat()
        self.inputs = Inputs(self, self.hot_seat)
        self.inputs.interrupted.connect(self._cover)
        self._coach = Worker(self)
        self._watcher = relayed(self, self._follow)
        self._stopped = False
        self._undo_waits = False  # for the move that is on its way to the host
        self._people: dict[str, Person] = {}  # by id, so that drawing never waits for the book
        host.watch(self._watcher)
        self.latest = host.state  # with the hand that the curtain may still hide
        self.aside: Aside | None = None
        self.state: State = self._fresh_state()

    def stop(self) -> None:
        self._stopped = True
        self.host.unwatch(self._watcher)
        self._coach.cancel()

    def reread_people(self) -> None:
        self._people.clear()

    @property
    def snapshot(self) -> Snapshot:
        return self.hot_seat.shown(self.latest)

    @property
    def aids_allowed(self) -> bool:
        """Hints, tutor and card memory. The permission of the person at the screen goes before the game's."""
        terms, person = self.latest.terms, self._person
        if terms.daily:
            return False
        return terms.aids if person is None or person.hints is None else person.hints

    @property
    def _person(self) -> Person | None:
        """Whose hand the screen shows, or will once the curtain is lifted."""
        seat = self.latest.view.seat
        if seat is None:
            return None
        player = self.latest.lineup.players[seat]
        if player.id not in self._people:
            self._people[player.id] = Person(player.name, id=player.id)
            with self._store.noting_refusals():
                self._people[player.id] = people.get(self._store.book, player.id) or self._people[player.id]
        return self._people[player.id]

    @property
    def can_hint(self) -> bool:
        return self.aids_allowed and isinstance(self.state, Asking | Warned | Covered)

    @property
    def can_hide_hand(self) -> bool:
        return self.hot_seat.is_lifted(self.latest)

    @property
    def can_undo(self) -> bool:
        if isinstance(self.state, Sending):
            return not self.latest.terms.daily
        return self.latest.undo is not Undo.NOTHING

    @property
    def can_look_back(self) -> bool:
        return bool(self.latest.view.board.tricks)

    @property
    def can_play_out(self) -> bool:
        alone = len(self.latest.people) < 2 and not self.latest.phones
        return alone and isinstance(self.state, Asking) and is_settled(self.snapshot.view)

    def choose(self, move: Move) -> None:
        if not isinstance(self.state, Asking):
            self.skip()
            return
        if self.inputs.is_stray_click:
            return
        snapshot = self.snapshot
        try:
            snapshot.view.check(move)
        except IllegalMoveError as error:
            self._become(replace(self.state, refusal=error.message, awaits_digit=False))
            return
        self._retire_tip()
        if self._store.values.tutor and self.aids_allowed and len(snapshot.view.legal_moves()) > 1:
            self._become(Checking(move))
            check = partial(advice.warning, snapshot.view, move, snapshot.lineup.names)
            self._coach.start(check, partial(self._checked, move), partial(self._check_failed, move))
        else:
            self.send(move)

    def send(self, move: Move) -> None:
        """Past the tutor. The hand goes at once, without waiting for the disk."""
        self._coach.cancel()
        self.hot_seat.drop()
        if self.latest.open_hands:  # the next player's cards come to lie under the pointer
            self.inputs.not_a_move()
        when_done(self, self.host.submit(self.latest.revision, move), failed=self._refused)
        self._become(Sending())

    def skip(self) -> None:
        if isinstance(self.state, Watching):
            self.inputs.not_a_move()
            when_done(self, self.host.proceed(self.latest.revision))

    def go_on(self) -> None:
        """The main button of whatever covers the table."""
        self.inputs.not_a_move()
        match self.state:
            case Covered(_, wants_hint):
                if self.hot_seat.lift(self.latest):
                    self._become(self._fresh_state())
                    if wants_hint:
                        self.hint()
            case Gathering() if not self.hot_seat.deliberate:
                pass
            case RoundOver() if self.latest.step is Step.GAME_OVER:
                when_done(self, self.host.proceed(self.latest.revision))
                self._become(Standings())
            case Gathering() | RoundOver():
                when_done(self, self.host.proceed(self.latest.revision), failed=self._refused)

    def hide_hand(self) -> None:
        """Its button lies where the one that showed the hand did."""
        if not self.inputs.is_stray_click:
            self._cover()

    def play_out(self) -> None:
        if self.can_play_out:
            when_done(self, self.host.play_out(self.latest.revision))
            self._become(Sending())

    def undo(self) -> None:
        """A move that the tutor still holds, or that is still being saved, is the one that is taken back."""
        if isinstance(self.state, Checking | Warned):
            self.rethink()
        elif isinstance(self.state, Sending):
            self._undo_waits = True
        elif self.can_undo and self.latest.undo is Undo.SHOWN:
            self._lay(Aside.UNDO_QUESTION)
        else:
            self.undo_agreed()

    def undo_agreed(self) -> None:
        if self.can_undo:
            self.aside = None
            when_done(self, self.host.undo(self.latest.revision), failed=self._refused)

    def hint(self) -> None:
        if self.can_hint and isinstance(self.state, Covered):
            self._become(replace(self.state, wants_hint=True))
        elif self.can_hint:
            self.aside, snapshot = None, self.snapshot
            self._become(Asking(awaits_hint=True))
            self._coach.start(partial(advice.hint, snapshot.view, snapshot.lineup.names), self._hinted, self._refused)

    def rethink(self) -> None:
        self._coach.cancel()
        self._become(Asking())

    def await_digit(self) -> None:
        if isinstance(self.state, Asking):
            self._become(replace(self.state, awaits_digit=True))

    def explain_choosing(self) -> None:
        """A tip makes way for it, and comes again at its next chance."""
        if isinstance(self.state, Asking):
            self._become(replace(self.state, nothing_chosen=True, tip=None))

    def dismiss_tip(self) -> None:
        if isinstance(self.state, Asking):
            self._retire_tip()
            self._become(replace(self.state, tip=None))

    def show_last_trick(self) -> None:
        if self.can_look_back:
            self._lay(Aside.LAST_TRICK)

    def close_aside(self) -> None:
        self.inputs.not_a_move()
        self._lay(None)

    def _follow(self, latest: Snapshot) -> None:
        if self._stopped:
            return
        before, self.latest = self.latest, latest
        changed_hands = (before.seat, bool(before.phones)) != (latest.seat, bool(latest.phones))
        has_gone_on = (latest.revision, latest.podium) != (before.revision, before.podium)
        if has_gone_on or (changed_hands and latest.asked is not None):
            self._coach.cancel()
            self.hot_seat.drop()
            if not self.can_look_back or self.aside is Aside.UNDO_QUESTION:
                self.aside = None
            undo_waits, self._undo_waits = self._undo_waits, False
            self._become(self._fresh_state())
            if undo_waits:
                self.undo()
        else:
            self.changed.emit()

    def _cover(self) -> None:
        """Whatever interrupts a turn may draw the others to the screen."""
        if not self._stopped and self.can_hide_hand:
            self.hot_seat.drop()
            self._coach.cancel()
            self._become(self._fresh_state())

    def _fresh_state(self) -> State:
        snapshot, person = self.snapshot, self._person
        if snapshot.podium:
            return Standings()
        if snapshot.step in (Step.ROUND_OVER, Step.GAME_OVER):
            return RoundOver()
        if snapshot.step is Step.LOOK:
            return Gathering()
        if (seat := self.hot_seat.waits_for(self.latest)) is not None:
            return Covered(seat)
        if snapshot.asked is None or snapshot.asked != snapshot.view.seat:
            return Watching()
        if snapshot.open_hands and snapshot.view.board.forehead:  # its tip speaks of a hidden card
            return Asking()
        if person and (self._store.values.tips if person.tips is None else person.tips):
            return Asking(tips.next_tip(snapshot.view, person.tips_seen))
        return Asking(None)

    def _become(self, state: State) -> None:
        if isinstance(state, Covered | Gathering):
            self.hot_seat.call()
        self.state = state
        self.changed.emit()

    def _lay(self, aside: Aside | None) -> None:
        self._cover()
        self.aside = aside
        self.changed.emit()

    def _retire_tip(self) -> None:
        if isinstance(self.state, Asking) and self.state.tip and (person := self._person):
            seen = (*person.tips_seen, self.state.tip[0])
            self._people[person.id] = replace(person, tips_seen=seen)
            with self._store.noting_refusals():
                people.change(self._store.book, person.id, tips_seen=seen)

    def _hinted(self, hint: "Hint") -> None:
        self.host.note_hint()
        self._become(Asking(hint=hint))

    def _checked(self, move: Move, slip: "Explanation | None") -> None:
        if slip:
            self.host.mark(used_hints=True, hinted=frozenset())  # leaving out just the blunders would flatter
            self._become(Warned(move, slip))
        else:
            self.send(move)

    def _check_failed(self, move: Move, error: Exception) -> None:
        self.send(move)
        self._tell(error)

    def _refused(self, error: Exception) -> None:
        self._undo_waits = False
        self._become(self._fresh_state())
        self._tell(error)

    def _tell(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.noticed.emit(error.message)

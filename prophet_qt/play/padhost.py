"""The host of a score pad. Keys are taken in the order of their arrival, whatever the screen shows by then."""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.base_host import BaseHost
from prophet_qt.play.padsession import PadSession

Step = Callable[[PadSession], PadSession]
_UNDO_STEPS = 2000  # more than the numbers on the largest pad


@dataclass(frozen=True)
class PadState:
    session: PadSession
    can_undo: bool


class PadHost(BaseHost[PadState]):
    """A step that is refused leaves its reason in the session's `problem`."""

    def __init__(self, autosave: Autosave) -> None:
        pad = autosave.saved.game
        assert isinstance(pad, Pad)
        self._session = PadSession.open(pad)
        self._earlier: deque[PadSession] = deque(maxlen=_UNDO_STEPS)
        super().__init__(autosave)

    def type(self, digit: int) -> Future[None]:
        return self._step(lambda: self._take(lambda session: session.typed(digit)))

    def erase(self) -> Future[None]:
        return self._step(lambda: self._take(PadSession.erased))

    def confirm(self) -> Future[None]:
        """A digit that waits for a second one is the whole number."""
        return self.act(lambda session: session)

    def move(self, down: int, right: int = 0) -> Future[None]:
        """From the cell that a waiting digit goes into."""

        def move() -> None:
            before = self._session
            if self._confirm() and self._session.round == before.round:
                self._take(lambda session: replace(session, cursor=before.cursor).moved(down, right))

        return self._step(move)

    def act(self, step: Callable[..., PadSession], *values: Any) -> Future[None]:
        """Take one of PadSession's steps. A waiting digit is entered first."""

        def act() -> None:
            if self._confirm():
                self._take(lambda session: step(session, *values))

        return self._step(act)

    def undo(self) -> Future[None]:
        def take_back() -> None:
            session = self._session
            if session.first_digit is not None:
                self._keep(replace(session, first_digit=None))
            else:
                earlier = self._earlier.pop() if self._earlier else session.without_last_entry()
                self.holders = self.holders.among(earlier.pad.lineup)  # it may take back a change of seats
                self._keep(earlier)

        return self._step(take_back)

    def change(self, edit: Callable[[Any], Any]) -> Future[None]:
        self.confirm()
        return super().change(edit)

    def close(self) -> None:
        self._request(self._confirm)
        super().close()

    def _step(self, work: Callable[[], None]) -> Future[None]:
        """Nobody waits for a key, so an error in it must be told here."""

        def told() -> None:
            try:
                work()
            except ProphetError as refusal:
                self._session = replace(self._session, problem=refusal.message)
            except Exception:
                logging.getLogger(__name__).exception("The score pad could not take a step")
                self.notices.put(Message("The score pad ran into an error. Please check your last entry."))
                self._publish()
                raise

        return self._then_publish(told)

    def _changed(self, game: Pad) -> None:
        self._take(lambda session: session.following(game))
        self._publish()

    def _confirm(self) -> bool:
        """False if a waiting digit was refused."""
        if self._session.first_digit is None:
            return True
        self._take(PadSession.confirmed)
        return not self._session.problem

    def _take(self, step: Step) -> None:
        before = replace(self._session, problem=None)
        after = step(before)
        if after.objected is before.objected:  # the table can insist only at once
            after = replace(after, objected=None)
        if after.pad != before.pad or (after.round == before.round and after.entry != before.entry):
            self._earlier.append(replace(before, first_digit=None, objected=None))
        self._keep(after)

    def _keep(self, session: PadSession) -> None:
        self._autosave.change(game=session.pad)
        pad = self._autosave.saved.game  # with ids for newcomers, and with today's names
        assert isinstance(pad, Pad)
        self._session = replace(session, pad=pad)

    def _describe(self) -> PadState:
        session = self._session
        return PadState(session, bool(self._earlier or session.pad.rounds or session.first_digit))

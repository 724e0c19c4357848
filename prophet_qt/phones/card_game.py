"""A game whose cards Prophet deals, on phones."""

import asyncio

from prophet_qt.engine.rules import SEATS
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.phones import agreement, keys, screens
from prophet_qt.phones.agreement import Agreement
from prophet_qt.phones.hosted import Hosted, Surroundings, Viewer
from prophet_qt.phones.messages import Answer, Ready, Request
from prophet_qt.phones.offers import offer
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.screens import GoingOn, Json, Style
from prophet_qt.play.host import Host
from prophet_qt.play.snapshot import Cause, Snapshot, Step
from prophet_qt.text.language import tr


class CardGame(Hosted[Snapshot]):
    seats = SEATS

    def __init__(self, host: Host, room: Surroundings, salt: str) -> None:
        super().__init__(host, room)
        self._host, self.salt = host, salt
        self._agreement = Agreement()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def sheet(self) -> Scoresheet:
        return self.public.sheet

    @property
    def is_over(self) -> bool:
        return self.public.step is Step.GAME_OVER

    @property
    def is_at_podium(self) -> bool:
        return self.public.podium

    @property
    def can_be_repeated(self) -> bool:
        return self.is_over and not self.public.terms.daily

    @property
    def is_fixed(self) -> bool:
        return self.is_over or self.public.terms.daily

    @property
    def has_rounds_to_come(self) -> bool:
        return self.public.number < len(self.sheet.lineup.hand_sizes)

    def screen(self, viewer: Viewer, style: Style) -> Json:
        snapshot, going_on = self._seen_by(viewer), None
        if agreement.is_wanted(snapshot) and snapshot.seat is not None and snapshot.seat in agreement.asked(snapshot):
            is_ready = snapshot.lineup.players[snapshot.seat].id in self._agreement.ready
            going_on = GoingOn(is_ready, self._agreement.missing(snapshot))
        question = screens.question(snapshot, self.salt)
        screen = screens.table(snapshot, style, question, going_on)
        if viewer.is_host and self.is_over:
            return screen | {"action": offer(tr("To the podium"), "go_on", question=question), "alert": "podium"}
        if viewer.host_name and self.is_over:
            return screen | {"waiting": tr("Waiting for {names}…", names=viewer.host_name)}
        if viewer.is_host and agreement.is_wanted(snapshot):
            return screen | {"menu": [offer(tr("Go on without waiting"), "go_on", question=question)]}
        return screen

    def hear(self, viewer: Viewer, request: Request) -> None:
        snapshot = self._seen_by(viewer)
        if snapshot.seat is None:
            raise Refusal(Reason.NOT_SEATED)
        if not isinstance(request, Answer | Ready) or request.question != screens.question(snapshot, self.salt):
            raise Refusal(Reason.STALE)
        if isinstance(request, Answer):
            self._room.answer(viewer.phone, self._host.submit(snapshot.revision, request.move, viewer.phone.token))
        elif request.for_all and not viewer.is_host:
            raise Refusal(Reason.NOT_HOST)
        elif request.for_all and (agreement.is_wanted(snapshot) or self.is_over):
            self._room.answer(None, self._host.proceed(snapshot.revision))
        elif agreement.is_wanted(snapshot):
            self._agreement.ready.add(snapshot.lineup.players[snapshot.seat].id)
            self._go_on_when_agreed(self.public)
        else:
            raise Refusal(Reason.STALE)

    def _seen_by(self, viewer: Viewer) -> Snapshot:
        return self._private.get(viewer.phone.token, self.public)

    def _notice(self, public: Snapshot) -> None:
        if public.revision != self.public.revision:
            if public.cause is not Cause.CHANGED:
                self._agreement = Agreement()
            if public.cause is Cause.UNDONE:
                self.salt = keys.new_secret()
        self._go_on_when_agreed(public)

    def _go_on_when_agreed(self, public: Snapshot) -> None:
        def go_on() -> None:
            if self._is_open:
                self._room.answer(None, self._host.proceed(public.revision))

        if self._timer:
            self._timer.cancel()
        if (seconds := self._agreement.seconds_left(public)) is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, go_on)

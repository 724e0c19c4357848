"""The table as phones see it: it seats them, passes their moves to the host, and shows each its own cards.

All of it runs on the server's thread.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.phones import agreement, keys, limits, screens
from prophet_qt.phones.agreement import Agreement
from prophet_qt.phones.consent import Asker, Askers
from prophet_qt.phones.guards import Door
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.messages import Answer, Hello, Ready, Request, Signal, Sit
from prophet_qt.phones.overview import Guest, Overview
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.screens import Json, Style
from prophet_qt.phones.seating import Seating, people
from prophet_qt.play.holders import ONLOOKER, SCREEN
from prophet_qt.play.host import Host
from prophet_qt.play.snapshot import Cause, Snapshot
from prophet_qt.storage.writing import WriteError
from prophet_qt.text.language import speaking_to, tr


class Table:
    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        opened_with: Keys,
        style: Callable[[], Style],
        report: Callable[[Overview], object],
    ) -> None:
        self.keys, self.style, self.door = opened_with, style, Door(opened_with.secret)
        self._loop, self._report = loop, report
        self._seating, self._salt = Seating(opened_with.holders), opened_with.salt
        self._phones: dict[str, Phone] = {}  # by token
        self._askers = Askers()
        self._host: Host | None = None
        self._public: Snapshot | None = None
        self._snapshots: dict[str, Snapshot] = {}  # by token
        self._watcher: Callable[[Snapshot], None] = lambda _: None
        self._agreement = Agreement()
        self._timer: asyncio.TimerHandle | None = None
        self._seated: dict[str, str] = {}  # as the host was last told
        self._connected: set[str] = set()
        self._overview = Overview()
        self._reached = self._stuck = False

    # What the computer asks

    def attach(self, host: Host | None) -> None:
        if host is self._host:
            self.refresh()
            return
        if self._host:
            self._host.unwatch(self._watcher)
            self._tell_host({})
            self._salt = keys.new_secret()
        self._host, self._public, self._connected = host, None, set()
        self._askers.keep_only(())
        self._seating.clear_table()
        if host:
            self._watcher = lambda public: self._collect(host, public)
            host.watch(self._watcher, ONLOOKER)
            self._see(host, host.seen_by(ONLOOKER), {})
        else:
            self.refresh()

    def close(self, for_good: bool) -> None:
        """Unless it is for good, the keys stay on disk and the phones keep trying."""
        for phone in self._phones.values():
            if for_good:
                phone.dismiss(Reason.CLOSED)
            phone.hang_up()
        self._phones = {}
        if self._host:
            self._host.unwatch(self._watcher)
            self._tell_host({})
        self._host = self._public = None
        if for_good:
            keys.forget()

    def decide(self, person: str, consent: bool) -> None:
        if asker := self._askers.decide(person, consent):
            if consent:
                self._seating.sit(person, asker.token)
            elif phone := self._phones.get(asker.token):
                phone.refuse(Reason.SEAT_REFUSED)
            self.refresh()

    def move_to_new_phone(self, person: str) -> None:
        if person in self._seating.places:
            self._seating.free(person)
            self.set_stand_in(person, None)

    def move_to_curtain(self, person: str) -> None:
        if person in self._seating.places:
            self._seating.keep_at_computer(person)
            self.set_stand_in(person, None)

    def set_stand_in(self, person: str, level: str | None) -> None:
        """The person's phone keeps the seat, so that they can take over again from there."""

        def edit(game: Game) -> Game:
            seat = people(game.lineup)[person]
            return changes.with_player(game, seat, replace(game.lineup.players[seat], stand_in=level))

        seat = self._seating.places.get(person)
        if self._host and self._public and seat is not None and self._public.lineup.players[seat].stand_in != level:
            self._host.change(edit)
        self.refresh()

    def renew_code(self) -> None:
        self.door.renew_code()
        self.refresh()

    # What phones ask

    def note_stuck(self, somebody_is: bool) -> None:
        self._stuck = somebody_is
        self._tell_computer()

    def admit(self, phone: Phone, hello: Hello) -> None:
        try:
            self.door.check(hello.key, phone.address)
        finally:
            self._tell_computer()
        if earlier := self._phones.get(hello.token):
            earlier.dismiss(Reason.REPLACED)
        elif len(self._phones) >= limits.PHONES and not self._seating.person_of(hello.token):
            raise Refusal(Reason.FULL)
        phone.token, self._phones[hello.token], self._reached = hello.token, phone, True
        phone.send({"type": "welcome", "secret": self.keys.secret})
        self.refresh()

    def leave(self, phone: Phone) -> None:
        if self._phones.get(phone.token) is phone:
            del self._phones[phone.token]
            self.refresh()

    def hear(self, phone: Phone, request: Request) -> None:
        match request:
            case Signal.PING:
                phone.send({"type": "pong"})
            case Sit(person):
                self._sit(phone, person)
            case Signal.STAND:
                self._askers.withdraw(phone.token)
                self._seating.stand(phone.token)
                self.refresh()
            case Signal.RESUME:
                self.set_stand_in(self._person_of(phone), None)
            case Answer():
                self._answer(phone, request)
            case Ready():
                self._ready(phone, request)
            case Hello():
                raise Refusal(Reason.MALFORMED)

    def _sit(self, phone: Phone, person: str) -> None:
        if person not in self._seating.places:
            raise Refusal(Reason.NO_SUCH_SEAT)
        if self._seating.needs_consent(person, phone.token):
            self._askers.add(person, Asker(phone.token, phone.address))
        else:
            self._askers.withdraw(phone.token)
            self._seating.sit(person, phone.token)
        self.refresh()

    def _person_of(self, phone: Phone) -> str:
        if person := self._seating.person_of(phone.token):
            return person
        raise Refusal(Reason.NOT_SEATED)

    def _asked(self, phone: Phone, question: str) -> tuple[Host, Snapshot]:
        self._person_of(phone)
        if self._host and question == screens.question(snapshot := self._seen_by(phone), self._salt):
            return self._host, snapshot
        raise Refusal(Reason.STALE)

    def _seen_by(self, phone: Phone) -> Snapshot:
        assert self._public
        return self._snapshots.get(phone.token, self._public)

    def _answer(self, phone: Phone, answer: Answer) -> None:
        def tell(outcome: Future[bool]) -> None:
            if not outcome.cancelled() and isinstance(outcome.exception(), IllegalMoveError):
                phone.refuse(Reason.ILLEGAL)
            elif outcome.cancelled() or not outcome.result():
                phone.refuse(Reason.STALE)

        host, snapshot = self._asked(phone, answer.question)
        made = host.submit(snapshot.revision, answer.move, phone.token)
        made.add_done_callback(lambda outcome: self.post(tell, outcome))

    def _ready(self, phone: Phone, ready: Ready) -> None:
        _, snapshot = self._asked(phone, ready.question)
        if not agreement.is_wanted(snapshot):
            raise Refusal(Reason.STALE)
        self._agreement.ready.add(self._person_of(phone))
        self.refresh()

    # What follows

    def post(self, call: Callable[..., object], *values: object) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # the table has closed meanwhile
            self._loop.call_soon_threadsafe(call, *values)

    def _collect(self, host: Host, public: Snapshot) -> None:
        """On the host's thread, so that all snapshots are of one moment."""
        self.post(self._see, host, public, {phone: host.seen_by(phone) for phone in host.holders.phones.values()})

    def _see(self, host: Host, public: Snapshot, snapshots: dict[str, Snapshot]) -> None:
        before = self._public
        if host is not self._host or (before and public.revision < before.revision):
            return
        if not before or public.revision > before.revision:
            if not before or public.cause is not Cause.CHANGED:
                self._agreement = Agreement()
            if before and public.cause is Cause.UNDONE:
                self._salt = keys.new_secret()
            if before and public.cause is Cause.MOVED:
                self._note_move_at_computer(before)
        self._public, self._snapshots = public, snapshots
        self._seating.follow(public.lineup)
        self._askers.keep_only(self._seating.places)
        self.refresh()

    def _note_move_at_computer(self, before: Snapshot) -> None:
        for person, seat in self._seating.places.items():
            if seat == before.asked and seat not in before.phones and person not in self._seating.holders:
                self._seating.keep_at_computer(person)

    def refresh(self) -> None:
        """Bring the disk, the host, the phones and the computer up to date, in that order."""
        self._remember()
        self._tell_host(self._seating.seated)
        style = self.style()
        for phone in self._phones.values():
            try:
                if screen := self._screen(phone, style):
                    phone.show(screen)
            except Exception:
                logging.getLogger(__name__).exception("A phone's screen could not be made")
        self._go_on_when_agreed()
        self._tell_computer()

    def _remember(self) -> None:
        now = replace(self.keys, salt=self._salt, holders=dict(self._seating.holders))
        if now == self.keys:
            return
        self.keys = now
        try:
            keys.remember(now)
        except WriteError as error:
            if self._host:
                notice = Message("{cause} After a restart, the phones will have to join again.", cause=error.message)
                self._host.notices.put(notice)

    def _tell_host(self, seated: dict[str, str]) -> None:
        connected = set(self._phones)
        if self._host:
            for person in seated.keys() | self._seated.keys():
                if seated.get(person) != self._seated.get(person):
                    self._host.hand_over(person, seated.get(person, SCREEN))
            if connected != self._connected:
                self._host.set_connected(connected)
        self._seated, self._connected = seated, connected

    def _screen(self, phone: Phone, style: Style) -> Json | None:
        person = self._seating.person_of(phone.token)
        if not self._public or not self._seating.places:
            return {"type": "waiting", "style": screens.style(style)}
        if not person:
            lineup, seating, asking = self._public.lineup, self._seating, self._askers.wanted_by(phone.token)
            people = [
                {"person": each, "taken": seating.is_taken(each), **screens.face(lineup, seat)}
                for each, seat in seating.places.items()
            ]
            return {"type": "lobby", "style": screens.style(style), "people": people, "asking": asking}
        snapshot, going_on = self._seen_by(phone), None
        if snapshot.seat is None:  # the host has yet to hand the seat over
            return None
        if agreement.is_wanted(snapshot):
            going_on = screens.GoingOn(person in self._agreement.ready, self._agreement.missing(snapshot))
        with speaking_to(style.reader(phone.language)):
            shown = screens.table(snapshot, style, screens.question(snapshot, self._salt), going_on)
            if snapshot.lineup.players[snapshot.seat].stand_in:
                shown["action"] = {"text": tr("Take over again"), "send": {"type": "resume"}}
        return shown

    def _go_on_when_agreed(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._host and self._public:
            seconds = self._agreement.seconds_left(self._public)
            if seconds is not None:
                self._timer = self._loop.call_later(seconds, self._host.proceed, self._public.revision)

    def _tell_computer(self) -> None:
        seated = set(self._seating.seated.values())
        overview = Overview(
            code=self.door.code,
            locked_out=self.door.has_locked_out,
            guests=tuple(self._guest(self._public, person) for person in self._seating.places) if self._public else (),
            unseated=len(self._phones.keys() - seated),
            reached=self._reached,
            stuck=self._stuck,
        )
        if overview != self._overview:
            self._overview = overview
            self._report(overview)

    def _guest(self, public: Snapshot, person: str) -> Guest:
        lineup, seat = public.lineup, self._seating.places[person]
        asker = self._askers.by_person.get(person)
        return Guest(
            person=person,
            player=lineup.players[seat],
            avatar=lineup.avatar(seat),
            connected=self._seated[person] in self._phones if person in self._seated else None,
            at_computer=person not in self._seated and self._seating.is_taken(person),
            asked_by=asker.address if asker else None,
        )

"""Where phones meet: the lobby, and then each game that the computer opens. All of it runs on the server's thread."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from prophet_qt.engine.message import IllegalMoveError, Message, ProphetError
from prophet_qt.phones import display, hosted, keys, limits
from prophet_qt.phones.card_game import CardGame
from prophet_qt.phones.computer import Computer
from prophet_qt.phones.guards import Door
from prophet_qt.phones.hosted import Hosted
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.lobby import Lobby
from prophet_qt.phones.messages import (
    Answer,
    Enter,
    Hello,
    Request,
    Signal,
)
from prophet_qt.phones.orders import Orders
from prophet_qt.phones.overview import Overview
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.score_pad import ScorePad
from prophet_qt.phones.seating import Seating
from prophet_qt.play.holders import SCREEN
from prophet_qt.play.host import Host
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.writing import WriteError
from prophet_qt.text import words
from prophet_qt.text.language import speaking_to


class Room:
    def __init__(self, loop: asyncio.AbstractEventLoop, opened_with: Keys, computer: Computer) -> None:
        self.keys, self.style, self.door = opened_with, computer.style, Door(opened_with.secret)
        self._loop, self._computer = loop, computer
        self._phones: dict[str, Phone] = {}  # by token
        self._seating = Seating(self, computer.store.book, Lobby(computer.store), opened_with.host, self._phones.keys())
        self._orders = Orders(self, self._seating, computer)
        self._game_host: Host | PadHost | None = None
        self._salt = opened_with.salt  # for the first game, which may be the one from before a restart
        self._on_disk: Keys | None = None
        self._overview = Overview()
        self._reached = self._stuck = self._is_closed = False

    # What the computer asks

    def attach(self, game_host: Host | PadHost | None) -> None:
        """The open game. Without one, phones are in the lobby."""
        if game_host is not self._game_host:
            last, self._game_host = self._seating.game, game_host
            if last:
                last.close()
                self._salt = keys.new_secret()
            self._seating.move_to(self._table_for(game_host, last))
            self._tell_host_who_is_connected()
        self.refresh()

    def close(self, for_good: bool) -> None:
        """Unless it is for good, the keys stay on disk and the phones keep trying."""
        for phone in self._phones.values():
            if for_good:
                phone.dismiss(Reason.CLOSED)
            phone.hang_up()
        self._phones.clear()
        if game := self._seating.game:
            game.close()
        self._is_closed = True
        if for_good:
            keys.forget()

    def decide(self, requests: Iterable[int], allow: bool) -> None:
        with self._acting_for(None):
            for number in requests:
                self._seating.decide(number, allow)

    def order(self, request: Request) -> None:
        """The computer may do whatever the host's phone may."""
        with self._acting_for(None):
            self._orders.obey(None, request)

    def add_computer(self) -> None:
        with self._acting_for(None):
            self._seating.lobby.add_computer()

    def move_to_screen(self, person: str) -> None:
        if game := self._seating.game:
            self.answer(None, game.game_host.hand_over(person, SCREEN))

    def set_stand_in(self, person: str, level: str | None) -> None:
        """The person's phone keeps the seat, so that they can take over again from there."""
        self._orders.change(None, hosted.standing_in(person, level))

    def report_again(self) -> None:
        self._overview = Overview()
        self._tell_computer()

    def renew_code(self) -> None:
        self.door.renew_code()
        self.refresh()

    # What the server tells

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
            self._seating.requests.withdraw(earlier)
        elif len(self._phones) >= limits.PHONES and not self._seating.player_of(hello.token):
            raise Refusal(Reason.FULL)
        phone.token, self._phones[hello.token], self._reached = hello.token, phone, True
        self._seating.welcome(phone)
        phone.send({"type": "welcome", "secret": self.keys.secret})
        self._tell_host_who_is_connected()
        self.refresh()

    def leave(self, phone: Phone) -> None:
        self._seating.requests.withdraw(phone)
        if self._phones.get(phone.token) is phone:
            del self._phones[phone.token]
            self._tell_host_who_is_connected()
            self.refresh()

    def hear(self, phone: Phone, request: Request) -> None:
        if request is Signal.PING:
            phone.send({"type": "pong"})
        elif isinstance(request, Answer | Enter):  # the game's host will have news, or a refusal
            with self._guarded(phone):
                self._seating.open_game.hear(self._seating.viewer(phone), request)
        else:
            with self._acting_for(phone):
                self._orders.hear(phone, request)

    def _table_for(self, game_host: Host | PadHost | None, last: Hosted[Any] | None) -> Lobby | Hosted[Any]:
        if game_host:
            return CardGame(game_host, self, self._salt) if isinstance(game_host, Host) else ScorePad(game_host, self)
        if last and last.holders.phones:
            return Lobby.after(self._computer.store, last.sheet.lineup, last.holders.phones, isinstance(last, ScorePad))
        return Lobby(self._computer.store)

    # What goes wrong is told to whoever asked, and stops nobody else

    def post(self, call: Callable[..., object], *values: object) -> None:
        """From any thread."""

        def run() -> None:
            with self._guarded(None):
                call(*values)

        with suppress(RuntimeError):  # the room has closed meanwhile
            self._loop.call_soon_threadsafe(run)

    def answer(self, phone: Phone | None, outcome: Future[Any]) -> None:
        """Pass on a refusal by the game's host."""

        def tell() -> None:
            with self._guarded(phone):
                if outcome.cancelled() or outcome.result() is False:
                    raise Refusal(Reason.STALE)

        outcome.add_done_callback(lambda _: self.post(tell))

    @contextmanager
    def _acting_for(self, phone: Phone | None) -> Iterator[None]:
        with self._guarded(phone):
            yield
        self.refresh()

    @contextmanager
    def _guarded(self, phone: Phone | None) -> Iterator[None]:
        """Without a phone it is the computer that has asked."""
        try:
            yield
        except Refusal as refusal:
            if phone:
                phone.refuse(refusal.reason)
        except ProphetError as error:
            if not phone:
                self._computer.notify(error.message)
            elif isinstance(error, IllegalMoveError):
                phone.refuse(Reason.ILLEGAL)
            else:
                text = words.say_in(phone.language, error.message)
                phone.send({"type": "refused", "reason": "impossible", "text": text})
        except Exception:
            logging.getLogger(__name__).exception("A phone could not be served")
            self._computer.notify(Message("One of the screens ran into an error. The game goes on."))

    # What follows

    def refresh(self) -> None:
        """Bring the disk, the phones and the computer up to date, in that order."""
        if self._is_closed:
            return
        self._seating.drop_void_requests()
        self._seating.take_todays_names()
        self._remember()
        style = self.style()
        for phone in self._phones.values():
            with self._guarded(phone), speaking_to(style.reader(phone.language)):
                phone.show(display.screen(self._seating, self._seating.viewer(phone), style))
        self._tell_computer()

    def _tell_host_who_is_connected(self) -> None:
        if game := self._seating.game:
            game.game_host.set_connected(self._phones)

    def _remember(self) -> None:
        game = self._seating.game
        salt = game.salt if isinstance(game, CardGame) else self._salt
        now = replace(self.keys, salt=salt, host=self._seating.appointed_id)
        if game and game.holders.phones and now != self._on_disk:
            self._on_disk = now
            try:
                keys.remember(now)
            except WriteError as error:
                notice = Message("{cause} After a restart, the phones will have to join again.", cause=error.message)
                self._computer.notify(notice)

    def _tell_computer(self) -> None:
        seating, table = self._seating, self._seating.table
        overview = Overview(
            code=self.door.code,
            locked_out=self.door.has_locked_out,
            guests=seating.guests,
            requests=tuple(seating.requests.waiting.values()),
            plan=table.plan if isinstance(table, Lobby) else None,
            has_cards=isinstance(table, CardGame),
            unseated=len(self._phones.keys() - seating.phones.values()),
            reached=self._reached,
            stuck=self._stuck,
        )
        if overview != self._overview:
            self._overview = overview
            self._computer.report(overview)

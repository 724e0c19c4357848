"""Where phones meet: the lobby, and then each game that the computer opens. All of it runs on the server's thread."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from prophet_qt.engine import changes
from prophet_qt.engine.message import IllegalMoveError, Message, ProphetError
from prophet_qt.phones import display, hosted, keys, limits
from prophet_qt.phones.card_game import CardGame
from prophet_qt.phones.guards import Door
from prophet_qt.phones.hosted import Hosted, Viewer
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.lobby import Lobby
from prophet_qt.phones.messages import (
    About,
    Answer,
    Choose,
    Decide,
    Enter,
    Hello,
    Name,
    Ready,
    Request,
    Signal,
    Start,
    Verb,
)
from prophet_qt.phones.overview import Guest, Overview, Plan
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.score_pad import ScorePad
from prophet_qt.phones.screens import Style
from prophet_qt.phones.seating import Seating
from prophet_qt.play import lineups
from prophet_qt.play.holders import SCREEN
from prophet_qt.play.host import Host
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.storage.writing import WriteError
from prophet_qt.text import words
from prophet_qt.text.language import speaking_to


@dataclass(frozen=True)
class NextGame:
    """What the phones want on the table. The computer answers with `Room.attach`."""

    saved: SavedGame | None  # None is the lobby
    phones: Mapping[str, str]  # who holds its seats from the first moment
    instead_of: Host | PadHost | None  # if that is no longer the open game, the wish is void


@dataclass(frozen=True)
class Computer:
    """What the room needs of the app. The functions are called on the server's thread."""

    store: SettingsStore
    style: Callable[[], Style]
    report: Callable[[Overview], object]
    play: Callable[[NextGame], object]
    notify: Callable[[Message], object]


class Room:
    def __init__(self, loop: asyncio.AbstractEventLoop, opened_with: Keys, computer: Computer) -> None:
        self.keys, self.style, self.door = opened_with, computer.style, Door(opened_with.secret)
        self._loop, self._computer = loop, computer
        self._phones: dict[str, Phone] = {}  # by token
        self._seating = Seating(self, computer.store.book, Lobby(computer.store), opened_with.host)
        self._game_host: Host | PadHost | None = None
        self._salt = opened_with.salt  # for the first game, which may be the one from before a restart
        self._on_disk: Keys | None = None
        self._overview = Overview()
        self._reached = self._stuck = self._is_closed = False

    # What the computer asks

    def attach(self, game_host: Host | PadHost | None) -> None:
        """The open game. Without one, phones are in the lobby."""
        if game_host is not self._game_host:
            last, self._game_host = self._game, game_host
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
        self._phones = {}
        if game := self._game:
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
            self._obey(None, request)

    def add_computer(self) -> None:
        with self._acting_for(None):
            self._lobby.add_computer()

    def move_to_screen(self, person: str) -> None:
        if game := self._game:
            self.answer(None, game.game_host.hand_over(person, SCREEN))

    def set_stand_in(self, person: str, level: str | None) -> None:
        """The person's phone keeps the seat, so that they can take over again from there."""
        self._change(None, hosted.standing_in(person, level))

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
        phone.send({"type": "welcome", "secret": self.keys.secret})
        if not self._seating.player_of(phone.token):
            self._seating.read_family()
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
                self._open_game.hear(self._viewer(phone), request)
        else:
            with self._acting_for(phone):
                self._hear(phone, request)

    # What phones ask

    def _hear(self, phone: Phone, request: Request) -> None:
        seating, own = self._seating, self._seating.player_of(phone.token)
        match request:
            case Hello():
                raise Refusal(Reason.MALFORMED)
            case About(Verb.SIT, person):
                seating.introduce(phone, seating.known(person))
            case Name(is_own=True):
                seating.introduce(phone, seating.named(request))
            case Signal.JOIN:
                seating.ask_to_join(phone)
            case About(Verb.TAKE_OVER, computer):
                seating.ask_to_join(phone, instead_of=computer)
            case Signal.WATCH:
                seating.watching = (seating.watching & self._phones.keys()) | {phone.token}
            case Signal.STAND:
                seating.stand(phone)
            case _ if not own:
                raise Refusal(Reason.NOT_SEATED)
            case Decide(number, allow):
                asker = seating.requests.asker(number)
                if not asker or seating.decider(seating.requests.waiting[asker], self._phones) != own:
                    raise Refusal(Reason.STALE)
                seating.decide(number, allow)
            case Signal.SIT_OUT:
                self._change(phone, hosted.sitting_out(own.id))
            case Signal.RESUME:
                self._change(phone, hosted.coming_back(own.id))
            case About(Verb.STAND_IN, person) if person == own.id:
                self._obey(phone, request)
            case Ready() | Signal.UNDO | Signal.INSIST:
                self._open_game.hear(self._viewer(phone), request)
            case _ if own.id == seating.host_id:
                self._obey(phone, request)
            case _:
                raise Refusal(Reason.NOT_HOST)

    def _obey(self, phone: Phone | None, request: Request) -> None:
        seating, game = self._seating, self._game
        match request:
            case About(Verb.MAKE_HOST, person):
                seating.make_host(person)
            case About(Verb.ADD, person):
                self._lobby.add(seating.known(person))
            case Name():
                self._lobby.add(seating.named(request))
            case About(Verb.REMOVE, person):
                self._lobby.remove(person)
            case About(Verb.MOVE_UP, person):
                self._lobby.move_up(person)
            case Choose(option, index):
                self._lobby.choose(option, index)
            case Start(count) if count == self._lobby.seating:
                self._play(self._lobby.game())
            case Start():
                raise ProphetError(Message("Somebody has just come or gone. Look who is here, and start again."))
            case About(Verb.STAND_IN, person) if isinstance(game, CardGame) and not game.is_fixed:
                self._change(phone, hosted.standing_in(seating.known(person).id, hosted.STAND_IN))
            case Signal.END if game and not game.is_fixed:
                self._change(phone, changes.ended)
            case Signal.CARRY_ON if game and game.sheet.ended:
                self._change(phone, changes.carried_on)
            case Signal.REMATCH if game and game.can_be_repeated:
                self._play(lineups.rematch(game.game_host.kept.saved, self._computer.store.values))
            case Signal.REGROUP if game and game.is_over:
                self._play(None)
            case _:
                raise Refusal(Reason.STALE)

    def _play(self, saved: SavedGame | None) -> None:
        self._computer.play(NextGame(saved, dict(self._seating.phones), instead_of=self._game_host))

    def _change(self, phone: Phone | None, edit: hosted.Edit) -> None:
        self.answer(phone, self._open_game.game_host.change(edit))

    @property
    def _game(self) -> Hosted[Any] | None:
        table = self._seating.table
        return table if isinstance(table, Hosted) else None

    @property
    def _open_game(self) -> Hosted[Any]:
        if not (game := self._game):
            raise Refusal(Reason.STALE)
        return game

    @property
    def _lobby(self) -> Lobby:
        if not isinstance(table := self._seating.table, Lobby):
            raise Refusal(Reason.STALE)
        return table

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
        self._remember()
        style = self.style()
        for phone in self._phones.values():
            with self._guarded(phone), speaking_to(style.reader(phone.language)):
                phone.show(display.screen(self._seating, self._viewer(phone), self._phones, style))
        self._tell_computer()

    def _viewer(self, phone: Phone) -> Viewer:
        seating = self._seating
        host = seating.at_table(seating.host_id) if seating.host_id in seating.phones else None
        is_host = seating.phones.get(seating.host_id) == phone.token
        return Viewer(phone, seating.seat_of(phone.token), is_host, host.name if host else "")

    def _tell_host_who_is_connected(self) -> None:
        if game := self._game:
            game.game_host.set_connected(self._phones)

    def _remember(self) -> None:
        game = self._game
        salt = game.salt if isinstance(game, CardGame) else self._salt
        now = replace(self.keys, salt=salt, host=self._seating.host_id)
        if game and game.holders.phones and now != self._on_disk:
            self._on_disk = now
            try:
                keys.remember(now)
            except WriteError as error:
                notice = Message("{cause} After a restart, the phones will have to join again.", cause=error.message)
                self._computer.notify(notice)

    def _tell_computer(self) -> None:
        seating, table = self._seating, self._seating.table
        phones, plan = seating.phones, None
        if isinstance(table, Lobby):
            takes_computers = table.has_room and bool(table.free_characters)
            plan = Plan(table.seating, table.real_cards, tuple(table.summary()), table.obstacle, takes_computers)
        overview = Overview(
            code=self.door.code,
            locked_out=self.door.has_locked_out,
            guests=tuple(
                Guest(each, phones[each.id] in self._phones, each.id == seating.host_id)
                if each.id in phones
                else Guest(each, None, is_host=False)
                for each in table.players
            ),
            requests=tuple(seating.requests.waiting.values()),
            plan=plan,
            has_cards=isinstance(table, CardGame),
            unseated=len(self._phones.keys() - phones.values()),
            reached=self._reached,
            stuck=self._stuck,
        )
        if overview != self._overview:
            self._overview = overview
            self._computer.report(overview)

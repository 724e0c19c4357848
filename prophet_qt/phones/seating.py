"""Who sits where, in the lobby or in the open game: how a phone comes by a seat, and who may give it one."""

from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import replace
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player, name_key
from prophet_qt.phones import hosted
from prophet_qt.phones.card_game import CardGame
from prophet_qt.phones.consent import Requests, SeatRequest, Wish
from prophet_qt.phones.hosted import Hosted, Surroundings, Viewer
from prophet_qt.phones.lobby import FACES, Lobby, with_free_face
from prophet_qt.phones.messages import Name
from prophet_qt.phones.overview import Guest
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.storage.book import Book, people
from prophet_qt.storage.book.database import new_id

_MOST_OFFERED = 24  # of the family; anybody else types their name
_MOST_VISITORS = 100


class Seating:
    """Phones go by their tokens here. In the lobby a free name is simply taken, since starting confirms the seats."""

    def __init__(self, room: Surroundings, book: Book, table: Lobby, host_id: str, connected: Set[str]) -> None:
        """`connected` is the room's own, and changes as phones come and go."""
        self._room, self._book, self.connected = room, book, connected
        self.table: Lobby | Hosted[Any] = table
        self.requests = Requests()
        self.granted: dict[Phone, SeatRequest] = {}  # until the game's host has made it so
        self.visitors: dict[str, Player] = {}  # who a phone without a seat says it is
        self.watching: set[str] = set()
        self.family: list[Player] = []
        self._appointed_id, self._deputy_id = host_id, ""

    def move_to(self, table: Lobby | Hosted[Any]) -> None:
        """Whoever came too late for the last game is in the lobby at once."""
        self.table = table
        self.requests.waiting.clear()
        self._read_family()
        if isinstance(table, Lobby):
            visitors, self.visitors = self.visitors, {}
            for token, player in visitors.items():
                if table.has_room and not self._namesake(player.name) and not self.player_of(token):
                    table.add(player, token)

    def welcome(self, phone: Phone) -> None:
        if not self.player_of(phone.token):
            self._read_family()
        elif phone.token == self.phones.get(self.appointed_id):
            self._deputy_id = ""

    def take_todays_names(self) -> None:
        """In a game, its host sees to that."""
        if isinstance(self.table, Lobby):
            self.table.take_todays_names()

    def _read_family(self) -> None:
        with suppress(ProphetError):  # people can still type their names
            family: list[Player] = []
            for person in people.recent(self._book)[:_MOST_OFFERED]:
                family.append(with_free_face(person.player, family) if person.avatar is None else person.player)
            self.family = family

    @property
    def game(self) -> Hosted[Any] | None:
        return self.table if isinstance(self.table, Hosted) else None

    @property
    def open_game(self) -> Hosted[Any]:
        if not (game := self.game):
            raise Refusal(Reason.STALE)
        return game

    @property
    def lobby(self) -> Lobby:
        if not isinstance(table := self.table, Lobby):
            raise Refusal(Reason.STALE)
        return table

    # Who is who

    @property
    def phones(self) -> Mapping[str, str]:
        """By player's id."""
        return self.table.holders.phones

    def seat_of(self, token: str) -> int | None:
        return next((seat for seat, each in enumerate(self.table.players) if self.phones.get(each.id) == token), None)

    def player_of(self, token: str) -> Player | None:
        seat = self.seat_of(token)
        return None if seat is None else self.table.players[seat]

    def at_table(self, person: str) -> Player | None:
        return next((each for each in self.table.players if each.id == person), None)

    def viewer(self, phone: Phone) -> Viewer:
        host = self.at_table(self.host_id) if self.host_id in self.phones else None
        is_host = self.phones.get(self.host_id) == phone.token
        return Viewer(phone, self.seat_of(phone.token), is_host, host.name if host else "")

    @property
    def guests(self) -> tuple[Guest, ...]:
        return tuple(
            Guest(each, self._is_connected(each.id), each.id == self.host_id)
            if each.id in self.phones
            else Guest(each, None, is_host=False)
            for each in self.table.players
        )

    def _is_connected(self, person: str) -> bool:
        return self.phones.get(person) in self.connected

    # The host's phone

    @property
    def appointed_id(self) -> str:
        """The first person on a phone, until they give it up or pass it on."""
        if self._appointed_id not in self.phones:
            self._appointed_id = next(iter(self.phones), self._appointed_id)
        return self._appointed_id

    @property
    def host_id(self) -> str:
        is_needed = self._deputy_id in self.phones and not self._is_connected(self.appointed_id)
        return self._deputy_id if is_needed else self.appointed_id

    @property
    def is_host_away(self) -> bool:
        return not self._is_connected(self.host_id)

    def make_host(self, person: str) -> None:
        if person not in self.phones:
            raise Refusal(Reason.NO_SUCH_SEAT)
        self._appointed_id, self._deputy_id = person, ""

    def deputise(self, person: str) -> None:
        """Until the host's phone is back."""
        if not self.is_host_away:
            raise Refusal(Reason.STALE)
        self._deputy_id = person

    # Asking

    def known(self, person: str) -> Player:
        player = self.at_table(person) or next((each for each in self.family if each.id == person), None)
        if not player or not player.is_person:
            raise Refusal(Reason.NO_SUCH_SEAT)
        return player

    def named(self, typed: Name) -> Player:
        """A name that the table or the book knows means that person."""
        self.take_todays_names()
        player = Player(typed.name, avatar=typed.avatar % FACES, id=new_id())
        if namesake := self._namesake(player.name):
            if not namesake.is_person:
                raise ProphetError(Message("There is already a player called {name}.", name=namesake.name))
            return namesake
        person = people.named(self._book, player.name)
        return replace(player, name=person.name, id=person.id) if person else player

    def introduce(self, phone: Phone, player: Player) -> None:
        self._check_has_no_seat(phone)
        if self.at_table(player.id):
            self.requests.add(phone, Wish.OWN_SEAT, player)
        elif isinstance(self.table, Lobby):
            self.requests.withdraw(phone)
            self.table.add(player, phone.token)
        else:
            self.requests.withdraw(phone)
            self.visitors[phone.token] = with_free_face(player, self.table.players)
            self.visitors = dict(list(self.visitors.items())[-_MOST_VISITORS:])

    def ask_to_join(self, phone: Phone, instead_of: str | None = None) -> None:
        """An onlooker is first shown the ways in."""
        self._check_has_no_seat(phone)
        player, computer = self.visitors.get(phone.token), self.at_table(instead_of or "")
        if phone.token in self.watching:
            self.watching.remove(phone.token)
        elif not player or isinstance(self.table, Lobby):
            raise Refusal(Reason.STALE)
        elif instead_of is None and self.table.has_room:
            self.requests.add(phone, Wish.JOIN, player)
        elif computer in self.replaceable:
            self.requests.add(phone, Wish.TAKE_OVER, player, computer)
        else:
            raise Refusal(Reason.NO_SUCH_SEAT)

    @property
    def replaceable(self) -> list[Player]:
        if isinstance(self.table, Lobby) or self.table.is_fixed:
            return []
        return [each for each in self.table.players if not each.is_person and not each.away]

    def stand(self, phone: Phone) -> None:
        """One step back."""
        player = self.player_of(phone.token)
        if phone in self.requests.waiting:
            self.requests.withdraw(phone)
        elif not player:
            self.visitors.pop(phone.token, None)
        elif isinstance(self.table, Lobby):
            self.table.remove(player.id)
        else:
            self._room.answer(phone, self.table.game_host.let_go(phone.token))

    # Consent

    def decider(self, request: SeatRequest) -> Player | None:
        """Who is asked on their phone. The computer may always decide.

        The host's phone cannot give away a hand that is being played, on this screen or on a connected phone.
        A deputy, whom nobody has chosen, gives away no person's seat at all.
        """
        holder = self.phones.get(request.player.id) if request.wish is Wish.OWN_SEAT else None
        if holder in self.connected:
            return self.at_table(request.player.id)
        if request.wish is Wish.OWN_SEAT and not holder and isinstance(self.table, CardGame):
            return None
        if self.is_host_away or (request.wish is Wish.OWN_SEAT and self.host_id != self.appointed_id):
            return None
        return self.at_table(self.host_id)

    def decide(self, number: int, allow: bool) -> None:
        """Nothing happens if that request has been withdrawn, or its phone has gone."""
        if not (phone := self.requests.asker(number)):
            return
        if not allow:
            self.requests.refuse(phone)
            return
        request, table = self.requests.waiting.pop(phone), self.table
        if isinstance(table, Lobby):
            if self.at_table(request.player.id):
                table.hand_over(request.player.id, phone.token)
            return
        self.granted[phone] = request
        outcome = table.game_host.hand_over(request.player.id, phone.token, _edit_for(request))
        outcome.add_done_callback(lambda _: self._room.post(self._seated, phone))
        self._room.answer(phone, outcome)

    def drop_void_requests(self) -> None:
        """The person has left the table, or has been seated by somebody else."""
        for phone, request in list(self.requests.waiting.items()):
            if bool(self.at_table(request.player.id)) != (request.wish is Wish.OWN_SEAT):
                self.requests.withdraw(phone)

    def _seated(self, phone: Phone) -> None:
        self.granted.pop(phone, None)
        if self.player_of(phone.token):
            self.visitors.pop(phone.token, None)
            self.watching.discard(phone.token)
        self._room.refresh()

    def _check_has_no_seat(self, phone: Phone) -> None:
        if self.player_of(phone.token) or phone in self.granted:
            raise Refusal(Reason.STALE)

    def _namesake(self, name: str) -> Player | None:
        return next((each for each in self.table.players if name_key(each.name) == name_key(name)), None)


def _edit_for(request: SeatRequest) -> hosted.Edit | None:
    if request.computer:
        return hosted.taking_over(request.player, request.computer)
    return hosted.joining(request.player) if request.wish is Wish.JOIN else None

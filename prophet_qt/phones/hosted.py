"""The open game as the room follows it. Its host decides what each phone sees, and whose moves it may make."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Generic, Protocol, TypeVar

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.phones.messages import Request
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.screens import Json, Style
from prophet_qt.play.base_host import BaseHost
from prophet_qt.play.holders import ONLOOKER, Holders
from prophet_qt.storage.championship import evenings
from prophet_qt.storage.championship.evenings import Total

_State = TypeVar("_State")
STAND_IN = "casual"

Edit = Callable[[Any], Game | Pad]


class Surroundings(Protocol):
    """The room."""

    def post(self, call: Callable[..., object], *values: object) -> None: ...

    def refresh(self) -> None: ...

    def answer(self, phone: Phone | None, outcome: Future[Any]) -> None: ...


@dataclass(frozen=True)
class Viewer:
    phone: Phone
    seat: int | None
    is_host: bool
    host_name: str  # empty while no phone is the host's


class Hosted(Generic[_State]):
    seats: range  # how many can play at a time

    def __init__(self, game_host: BaseHost[_State], room: Surroundings) -> None:
        self.game_host, self._room = game_host, room
        self._is_open = True
        self._evening: tuple[int, list[Total]] | None = None
        self.holders, self.public, self._private = self._collect()
        game_host.watch(self._watch, ONLOOKER)

    def close(self) -> None:
        self._is_open = False
        self.game_host.unwatch(self._watch)
        self.game_host.set_connected(())

    @property
    def sheet(self) -> Scoresheet:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def is_at_podium(self) -> bool:
        return self.is_over

    @property
    def can_be_repeated(self) -> bool:
        return self.is_over

    @property
    def is_fixed(self) -> bool:
        """Whether nobody can come or go."""
        return self.is_over

    @property
    def has_rounds_to_come(self) -> bool:
        raise NotImplementedError

    def screen(self, viewer: Viewer, style: Style) -> Json:
        raise NotImplementedError

    def hear(self, viewer: Viewer, request: Request) -> None:
        """What belongs to this kind of game alone."""
        raise NotImplementedError

    @property
    def players(self) -> tuple[Player, ...]:
        return _with_faces(self.sheet.lineup)

    @property
    def has_room(self) -> bool:
        lineup = self.sheet.lineup
        return not self.is_fixed and self.has_rounds_to_come and lineup.seats - len(lineup.away) < self.seats[-1]

    @property
    def evening(self) -> tuple[int, list[Total]]:
        """How many games the evening has with this one, and its totals. Every phone asks, so the book is read once."""
        if self._evening is None:
            self._evening = 0, []
            with suppress(ProphetError):  # whoever saves the game says what is wrong with the book
                self._evening = evenings.running_total(self.game_host.book, self.game_host.kept.saved.id)
        return self._evening

    def _collect(self) -> tuple[Holders, _State, dict[str, _State]]:
        game_host, holders = self.game_host, self.game_host.holders
        return (
            holders,
            game_host.seen_by(ONLOOKER),
            {phone: game_host.seen_by(phone) for phone in holders.phones.values()},
        )

    def _watch(self, _: _State) -> None:
        """On the game host's thread, so that all of it is of one moment."""
        self._room.post(self._follow, *self._collect())

    def _follow(self, holders: Holders, public: _State, private: dict[str, _State]) -> None:
        if self._is_open:
            self._notice(public)
            self.holders, self.public, self._private = holders, public, private
            self._evening = None
            self._room.refresh()

    def _notice(self, public: _State) -> None:
        """Just before it takes the place of the last."""


@lru_cache(maxsize=1)
def _with_faces(lineup: Lineup) -> tuple[Player, ...]:
    return tuple(replace(player, avatar=lineup.avatar(seat)) for seat, player in enumerate(lineup.players))


# Changes of the table. They run on the game host's thread, where seats may have moved since they were asked for.


def joining(player: Player) -> Edit:
    return lambda game: changes.joined(game, game.lineup.seats, replace(player, start="lowest"))


def taking_over(player: Player, computer: Player) -> Edit:
    return lambda game: changes.taken_over(game, _seat_of(computer.id, game), player)


def standing_in(person: str, level: str | None) -> Edit:
    return partial(_setting, person, stand_in=level)


def sitting_out(person: str) -> Edit:
    """A computer finishes the round."""
    return lambda game: _setting(person, game, away=True, stand_in=STAND_IN if isinstance(game, Game) else None)


def coming_back(person: str) -> Edit:
    return partial(_setting, person, away=False, stand_in=None)


def _setting(person: str, game: Any, **fields: Any) -> Game | Pad:
    seat = _seat_of(person, game)
    changed: Game | Pad = changes.with_player(game, seat, replace(game.lineup.players[seat], **fields))
    return changed


def _seat_of(person: str, game: Game | Pad) -> int:
    for seat, player in enumerate(game.lineup.players):
        if player.id == person:
            return seat
    raise ProphetError(Message("That person is no longer at the table."))

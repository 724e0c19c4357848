"""Phones that wait to be given a seat, and who may give it to them."""

import time
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count

from prophet_qt.engine.players import Player
from prophet_qt.phones import limits
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.text.language import tr


class Wish(Enum):
    OWN_SEAT = auto()  # of somebody who is at the table
    JOIN = auto()
    TAKE_OVER = auto()


@dataclass(frozen=True)
class SeatRequest:
    number: int  # never used again, so that an answer to one request cannot allow another
    wish: Wish
    player: Player  # who the phone says it is
    computer: Player | None = None  # whose seat it would take over

    @property
    def sign(self) -> int:
        """The phone shows it, which tells the table that this is the one that asks."""
        return 10 + 37 * self.number % 90

    @property
    def question(self) -> str:
        name = self.player.name
        if self.computer:
            return tr("{name} would like to take over from {computer}.", name=name, computer=self.computer.name)
        if self.wish is Wish.JOIN:
            return tr("{name} would like to join.", name=name)
        return tr("A phone asks for the seat of {name}.", name=name)

    @property
    def caution(self) -> str:
        return tr("Allow it if the phone of {name} shows {sign}.", name=self.player.name, sign=self.sign)


class Requests:
    """One for each phone and one for each person. A request lasts only as long as its connection."""

    def __init__(self) -> None:
        self.waiting: dict[Phone, SeatRequest] = {}
        self._numbers = count(1)
        self._refused_at: dict[object, float] = {}

    def add(self, phone: Phone, wish: Wish, player: Player, computer: Player | None = None) -> None:
        refusals = (self._refused_at.get(asker) for asker in _askers(phone, player))
        if any(at is not None and time.monotonic() < at + limits.ASKING_AGAIN for at in refusals):
            raise Refusal(Reason.SEAT_REFUSED)
        if any(other is not phone and each.player.id == player.id for other, each in self.waiting.items()):
            raise Refusal(Reason.SEAT_CONTESTED)
        earlier = self.waiting.get(phone)
        if not earlier or earlier != SeatRequest(earlier.number, wish, player, computer):  # or it is a double tap
            self.waiting[phone] = SeatRequest(next(self._numbers), wish, player, computer)

    def asker(self, number: int) -> Phone | None:
        return next((phone for phone, each in self.waiting.items() if each.number == number), None)

    def withdraw(self, phone: Phone) -> None:
        self.waiting.pop(phone, None)

    def refuse(self, phone: Phone) -> None:
        for asker in _askers(phone, self.waiting.pop(phone).player):
            self._refused_at[asker] = time.monotonic()
        phone.refuse(Reason.SEAT_REFUSED)


def _askers(phone: Phone, player: Player) -> tuple[object, object]:
    """A browser can make up a new token, so its address counts as well."""
    return phone.token, (phone.address, player.id)

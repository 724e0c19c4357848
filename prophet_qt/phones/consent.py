"""Phones that wait for the computer to let them have a seat."""

import time
from collections.abc import Collection
from typing import NamedTuple

from prophet_qt.phones import limits
from prophet_qt.phones.refusals import Reason, Refusal


class Asker(NamedTuple):
    token: str
    address: str


class Askers:
    """One to a seat, so that the user knows which phone they let in."""

    def __init__(self) -> None:
        self.by_person: dict[str, Asker] = {}
        self._refused_at: dict[str, float] = {}  # by address

    def add(self, person: str, asker: Asker) -> None:
        refused_at = self._refused_at.get(asker.address)
        if refused_at is not None and time.monotonic() < refused_at + limits.ASKING_AGAIN:
            raise Refusal(Reason.SEAT_REFUSED)
        if self.by_person.get(person, asker).token != asker.token:
            raise Refusal(Reason.SEAT_CONTESTED)
        self.withdraw(asker.token)
        self.by_person[person] = asker

    def wanted_by(self, token: str) -> str | None:
        return next((person for person, asker in self.by_person.items() if asker.token == token), None)

    def withdraw(self, token: str) -> None:
        if person := self.wanted_by(token):
            del self.by_person[person]

    def decide(self, person: str, consent: bool) -> Asker | None:
        asker = self.by_person.pop(person, None)
        if asker and not consent:
            self._refused_at[asker.address] = time.monotonic()
        return asker

    def keep_only(self, people: Collection[str]) -> None:
        self.by_person = {person: asker for person, asker in self.by_person.items() if person in people}

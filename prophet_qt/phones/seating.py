"""Which phone holds whose cards.

A phone belongs to a person, who is known by name: so it stays theirs over a restart and in the next game.
Within a game the host's tickets follow them to a new seat or a new name.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import name_key
from prophet_qt.phones.messages import digest
from prophet_qt.play.snapshot import Moment


class Place(NamedTuple):
    seat: int
    ticket: int


def people(lineup: Lineup) -> dict[str, int]:
    """The seat of each person. Namesakes are told apart by their order."""
    seats, namesakes = {}, Counter[str]()
    for seat in lineup.people:
        name = name_key(lineup.names[seat])
        namesakes[name] += 1
        seats[digest(f"{namesakes[name]} {name}")] = seat
    return seats


class Seating:
    def __init__(self, holders: Mapping[str, str]) -> None:
        self.holders = dict(holders)  # by person: a phone's token. It may name people of earlier games
        self.places: dict[str, Place] = {}  # by person, in the open game
        self._at_computer: set[int] = set()  # the tickets of those who play behind the curtain
        self._seen: dict[str, int] = {}  # by token: the ticket whose cards it was last shown

    def clear_table(self) -> None:
        self.places, self._at_computer, self._seen = {}, set(), {}

    def follow(self, moment: Moment) -> None:
        known_as = {place.ticket: person for person, place in self.places.items()}
        self.places = {person: Place(seat, moment.tickets[seat]) for person, seat in people(moment.game.lineup).items()}
        renamed = {
            person: self.holders.pop(known_as[place.ticket], None)
            for person, place in self.places.items()
            if known_as.get(place.ticket, person) != person
        }
        for person, token in renamed.items():
            self.holders.pop(person, None)
            if token:
                self.holders[person] = token
        self._seen |= {token: self.places[person].ticket for person, token in self.seated.items()}

    @property
    def seated(self) -> dict[str, str]:
        return {person: token for person, token in self.holders.items() if person in self.places}

    def person_of(self, token: str) -> str | None:
        return next((person for person, holder in self.seated.items() if holder == token), None)

    def is_taken(self, person: str) -> bool:
        return person in self.holders or self.places[person].ticket in self._at_computer

    def needs_consent(self, person: str, token: str) -> bool:
        """Also for a free seat, if this phone has seen another hand: nobody leafs through the others' cards."""
        ticket = self.places[person].ticket
        return self.holders.get(person) != token and (self.is_taken(person) or self._seen.get(token, ticket) != ticket)

    def sit(self, person: str, token: str) -> None:
        self.stand(token)
        self.holders[person] = token
        self._seen[token] = self.places[person].ticket
        self._at_computer.discard(self.places[person].ticket)

    def stand(self, token: str) -> None:
        self.holders = {person: holder for person, holder in self.holders.items() if holder != token}

    def free(self, person: str) -> None:
        self.holders.pop(person, None)
        self._at_computer.discard(self.places[person].ticket)

    def keep_at_computer(self, person: str) -> None:
        self.holders.pop(person, None)
        self._at_computer.add(self.places[person].ticket)

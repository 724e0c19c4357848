"""Which phone holds whose cards."""

from collections.abc import Mapping

from prophet_qt.engine.lineup import Lineup
from prophet_qt.play.holders import id_of


def people(lineup: Lineup) -> dict[str, int]:
    """The seat of each person."""
    return {id_of(lineup.players[seat]): seat for seat in lineup.people}


class Seating:
    def __init__(self, holders: Mapping[str, str]) -> None:
        self.holders = dict(holders)  # by person: a phone's token. It may name people of earlier games
        self.places: dict[str, int] = {}  # by person: the seat in the open game
        self._at_computer: set[str] = set()  # those who play behind the curtain
        self._seen: dict[str, str] = {}  # by token: the person whose cards it was last shown

    def clear_table(self) -> None:
        self.places, self._at_computer, self._seen = {}, set(), {}

    def follow(self, lineup: Lineup) -> None:
        self.places = people(lineup)
        self._seen |= {token: person for person, token in self.seated.items()}

    @property
    def seated(self) -> dict[str, str]:
        return {person: token for person, token in self.holders.items() if person in self.places}

    def person_of(self, token: str) -> str | None:
        return next((person for person, holder in self.seated.items() if holder == token), None)

    def is_taken(self, person: str) -> bool:
        return person in self.holders or person in self._at_computer

    def needs_consent(self, person: str, token: str) -> bool:
        """Also for a free seat, if this phone has seen another hand: nobody leafs through the others' cards."""
        return self.holders.get(person) != token and (self.is_taken(person) or self._seen.get(token, person) != person)

    def sit(self, person: str, token: str) -> None:
        self.stand(token)
        self.holders[person] = token
        self._seen[token] = person
        self._at_computer.discard(person)

    def stand(self, token: str) -> None:
        self.holders = {person: holder for person, holder in self.holders.items() if holder != token}

    def free(self, person: str) -> None:
        self.holders.pop(person, None)
        self._at_computer.discard(person)

    def keep_at_computer(self, person: str) -> None:
        self.holders.pop(person, None)
        self._at_computer.add(person)

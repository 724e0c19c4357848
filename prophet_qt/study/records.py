"""What the records of study have in common."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player, name_key
from prophet_qt.storage import reading
from prophet_qt.storage.people import Family
from prophet_qt.storage.settings import Settings
from prophet_qt.storage.shelf import Document


@dataclass(frozen=True)
class Owner:
    """A person as a game names them. With the time of that game it still finds them after a rename or a merge."""

    name: str
    started: str

    @classmethod
    def read(cls, document: Document) -> "Owner":
        name, started = Player(reading.text(document.get("name"), "name")).name, document.get("started")
        return cls(name, "" if started == "" else reading.moment(started, "started"))

    def today(self, family: Family) -> str:
        return family.resolve(self.name, self.started)

    def is_called(self, name: str, family: Family) -> bool:
        return name_key(self.today(family)) == name_key(name)


def usual_name(settings: Settings, stranger: str) -> str:
    """Of whoever last played alone, or else of the first person who is known."""
    alone = [player.name for player in settings.players if player.is_person]
    known = [person.name for person in settings.people.people]
    return alone[0] if len(alone) == 1 else (*known, stranger)[0]


def read_day(value: Any, field: str) -> date:
    try:
        return date.fromisoformat(reading.text(value, field))
    except ValueError:
        raise reading.wrong(value, field, Message("a date such as 2026-12-24")) from None


def read_amount(value: Any, field: str) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 1e9:
        raise reading.wrong(value, field, Message("a number that is not negative"))
    return float(value)


def read_move(value: Any, field: str) -> Move:
    is_card = isinstance(value, str) and not value.strip().isdigit()
    return Card.parse(value) if is_card else reading.number(value, field)


def write_move(move: Move) -> int | str:
    return str(move) if isinstance(move, Card) else move

"""Who sat down last time, for each way of starting a game."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from prophet_qt.engine.players import Player
from prophet_qt.storage.book import people
from prophet_qt.storage.book.database import Book
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile.lineup import read_players, write_players

Kind = Literal["alone", "together", "pad"]


def last(book: Book, kind: Kind) -> tuple[Player, ...]:
    """With today's names and faces, and without those who have been removed or hidden since."""
    players: list[Player] = []
    with book.reading():
        for person_id, computer in book.rows(
            "SELECT person, computer FROM local_company WHERE kind = ? ORDER BY seat", kind
        ):
            if computer:
                players += read_players(json.loads(computer))
            elif not (person := people.require(book, person_id)).hidden and person.player not in players:
                players.append(person.player)
    return tuple(players)


def keep(book: Book, kind: Kind, players: Sequence[Player]) -> None:
    """Those who are new become people, and those who were hidden are so no longer."""
    with book.transaction():
        book.run("DELETE FROM local_company WHERE kind = ?", kind)
        for seat, player in enumerate(players):
            if player.is_person:
                book.put("local_company", {"kind": kind, "seat": seat, "person": _met(book, player).id})
            else:
                computer = json.dumps(write_players((replace(player, id=""),)))
                book.put("local_company", {"kind": kind, "seat": seat, "computer": computer})


def usual_person(book: Book) -> Person | None:
    """Whoever last played alone, or else whoever played last."""
    alone = [each.id for each in last(book, "alone") if each.is_person]
    return people.get(book, alone[0]) if alone else next(iter(people.recent(book)), None)


def _met(book: Book, player: Player) -> Person:
    person = people.get(book, player.id) or people.named(book, player.name) or people.add(book, Person(player.name))
    people.change(book, person.id, hidden=False, avatar=player.avatar if person.avatar is None else person.avatar)
    return person

"""The people who play here. A person is an id, and their name is a label that can change."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LONGEST_NAME, Player, name_key
from prophet_qt.storage.book.database import Book, new_id
from prophet_qt.storage.gamefile import now
from prophet_qt.storage.gamefile.keys import AVATARS


@dataclass(frozen=True)
class Person:
    name: str
    avatar: int | None = None  # None goes by the seat
    tips: bool | None = None  # None follows the settings
    tips_seen: tuple[str, ...] = ()
    hints: bool | None = None  # None follows the game
    hidden: bool = False  # neither offered for a game nor ranked
    id: str = ""  # empty until they are in the book

    def __post_init__(self) -> None:
        Player(self.name)  # the same names are allowed

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def player(self) -> Player:
        return Player(self.name, avatar=self.avatar, id=self.id)


def everybody(book: Book) -> list[Person]:
    """In the order of the alphabet."""
    return _select(book, "ORDER BY name_key")


def recent(book: Book) -> list[Person]:
    """Those to offer for a game: nobody hidden, and whoever played last comes first."""
    return _select(book, "WHERE NOT hidden ORDER BY last_seen DESC, name_key")


def get(book: Book, person_id: str) -> Person | None:
    """After a merge, the person that they have become."""
    found = _select(book, "WHERE id = coalesce((SELECT person FROM former_ids WHERE id = ?), ?)", person_id, person_id)
    return next(iter(found), None)


def named(book: Book, name: str) -> Person | None:
    """Whoever has this name now."""
    return next(iter(_select(book, "WHERE name_key = ?", name_key(name))), None)


def named_at(book: Book, name: str, when: str) -> Person | None:
    """Who is meant by a name in a game without ids that began at `when`. Without a time, whoever had it last."""
    holders = book.rows("SELECT person, until FROM former_names WHERE name_key = ? ORDER BY until", name_key(name))
    if when:
        then = next((person for person, until in holders if when <= until), None)
        return get(book, then) if then else named(book, name)
    return named(book, name) or (get(book, holders[-1]["person"]) if holders else None)


def guest_name(book: Book, person_id: str) -> str | None:
    """What games call somebody who has been removed."""
    name: str | None = book.value("SELECT guest FROM former_ids WHERE id = ? AND person IS NULL", person_id)
    return name


def is_stranger(book: Book, person_id: str) -> bool:
    """Whether the book has never heard of this id."""
    return not book.value("SELECT 1 FROM people WHERE id = ?1 UNION SELECT 1 FROM former_ids WHERE id = ?1", person_id)


def former_names(book: Book, person_id: str) -> list[str]:
    return list(dict.fromkeys(book.column("SELECT name FROM former_names WHERE person = ? ORDER BY until", person_id)))


def add(book: Book, person: Person) -> Person:
    """They keep their id if they have one. Raises ProphetError if the name is taken."""
    person = replace(person, name=person.name.strip(), id=person.id or new_id())
    with book.transaction():
        _check_name_is_free(book, person)
        book.run("DELETE FROM former_ids WHERE id = ?", person.id)
        _write(book, person)
    return person


def free_name(book: Book, name: str) -> str:
    """For a second Anna, "Anna (2)"."""
    numbered = (f"{name[: LONGEST_NAME - 8]} ({number})" for number in count(2))
    return next(each for each in numbered if not named(book, each)) if named(book, name) else name


def free_avatar(book: Book, wished: int = 0, besides: Iterable[int] = ()) -> int:
    """A face that nobody has."""
    taken = {*book.column("SELECT avatar FROM people"), *besides}
    return next((avatar for avatar in (wished, *AVATARS) if avatar not in taken), wished)


def change(book: Book, person_id: str, **choices: Any) -> None:
    """Any field of a Person but the name."""
    with book.transaction():
        if person := get(book, person_id):
            _write(book, replace(person, **choices))


def rename(book: Book, person_id: str, name: str) -> None:
    """Raises ProphetError if the name is taken, or is no name."""
    with book.transaction():
        old = require(book, person_id)
        new = replace(old, name=name.strip())
        _check_name_is_free(book, new)
        _write(book, new)
        if new.key != old.key:
            add_former_name(book, old.id, old.name, now())


def add_former_name(book: Book, person_id: str, name: str, until: str) -> None:
    book.put("former_names", {"person": person_id, "name": name, "name_key": name_key(name), "until": until})


def add_former_id(book: Book, person_id: str, other_id: str) -> None:
    """From now on, games that come with `other_id` count for this person."""
    book.put("former_ids", {"id": other_id, "person": person_id, "guest": None})


def restart_tips(book: Book) -> None:
    """Everybody follows the settings again, from the first tip."""
    book.run("UPDATE people SET tips = NULL, tips_seen = '[]'")


def require(book: Book, person_id: str) -> Person:
    if person := get(book, person_id):
        return person
    raise ProphetError(Message("This person has been removed meanwhile."))


def _check_name_is_free(book: Book, person: Person) -> None:
    if (other := named(book, person.name)) and other.id != person.id:
        raise ProphetError(Message("There is already a person called {name}.", name=other.name))


def _write(book: Book, person: Person) -> None:
    book.put("people", vars(person) | {"name_key": person.key, "tips_seen": json.dumps(person.tips_seen)})


def _select(book: Book, clause: str, *values: object) -> list[Person]:
    rows = book.rows(f"SELECT name, avatar, tips, tips_seen, hints, hidden, id FROM people {clause}", *values)
    return [
        Person(name, avatar, _choice(tips), tuple(json.loads(seen)), _choice(hints), bool(hidden), person_id)
        for name, avatar, tips, seen, hints, hidden, person_id in rows
    ]


def _choice(stored: int | None) -> bool | None:
    return None if stored is None else bool(stored)

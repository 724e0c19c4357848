"""The people who play on this computer. Games name them; a renamed or merged person keeps their former names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player, name_key
from prophet_qt.storage import reading
from prophet_qt.storage.gamefile.keys import AVATARS

_Table = TypeVar("_Table", bound=Game | Pad)


class FormerName(NamedTuple):
    name: str
    until: str  # ISO 8601. In games begun later the name is free for somebody else


@dataclass(frozen=True)
class Person:
    name: str
    avatar: int | None = None  # None goes by the seat
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    hints: bool | None = None  # None follows the game
    former: tuple[FormerName, ...] = ()
    unknown: dict[str, Any] = field(default_factory=dict, hash=False)  # other keys in the file, which are kept

    def __post_init__(self) -> None:
        Player(self.name)  # the same names are allowed

    @property
    def key(self) -> str:
        return name_key(self.name)


PERSON_KEYS = tuple(each.name for each in fields(Person) if each.name != "unknown")


@dataclass(frozen=True)
class Family:
    """Everybody known. A change returns another Family."""

    people: tuple[Person, ...] = ()

    def named(self, name: str) -> Person | None:
        """Whoever has this name now."""
        return self._by_key.get(name_key(name))

    def formerly(self, name: str, when: str) -> Person | None:
        """Whoever had this name at that time and has given it up since. An unknown time, "", is long ago."""
        holders = self._by_former_key.get(name_key(name), ())
        return next((person for until, person in holders if when <= until), None)

    def find(self, name: str, when: str | None = None) -> Person | None:
        """Who is meant by a name in a game begun at `when`. Without a time, whoever had it last."""
        if when is not None:
            return self.formerly(name, when) or self.named(name)
        holders = self._by_former_key.get(name_key(name))
        return self.named(name) or (holders[-1][1] if holders else None)

    def resolve(self, name: str, when: str) -> str:
        """Today's name of whoever was called `name` at that time."""
        person = self.find(name, when)
        return person.name if person else name

    def as_called_today(self, players: Sequence[Player], when: str) -> tuple[Player, ...]:
        """The players of a game begun at that time. Two seats that are one person by now keep their names."""
        later = (self.formerly(each.name, when) if each.is_person else None for each in players)
        renamed = tuple(replace(old, name=new.name) if new else old for old, new in zip(players, later, strict=True))
        is_distinct = len({name_key(each.name) for each in renamed}) == len(renamed)
        return renamed if is_distinct else tuple(players)

    def with_todays_names(self, game: _Table, when: str) -> _Table:
        """With the faces that go with them, for a game begun at that time.

        It may be saved again, so it takes no name that was then somebody else's.
        """
        old = game.lineup.players
        today = self.as_called_today(old, when)
        if any(self.find(new.name, when) != self.find(each.name, when) for each, new in zip(old, today, strict=True)):
            today = old
        lineup = self._with_chosen_faces(replace(game.lineup, players=today), when)
        return game if lineup == game.lineup else replace(game, lineup=lineup)

    def _with_chosen_faces(self, lineup: Lineup, when: str) -> Lineup:
        """Unless two people would then look alike."""
        players = list(lineup.players)
        for seat in lineup.people:
            person = self.find(players[seat].name, when)
            if person and person.avatar not in (None, lineup.avatar(seat)):
                players[seat] = replace(players[seat], avatar=person.avatar)
        chosen = replace(lineup, players=tuple(players))
        return chosen if len(set(map(chosen.avatar, chosen.people))) == len(chosen.people) else lineup

    def free_avatar(self, also_taken: Iterable[int] = ()) -> int | None:
        taken = {*also_taken, *(each.avatar for each in self.people)}
        return next((avatar for avatar in AVATARS if avatar not in taken), None)

    def with_person(self, person: Person) -> "Family":
        """Add them, or replace the one of their name."""
        if self.named(person.name) is None:
            return Family((*self.people, person))
        return Family(tuple(person if each.key == person.key else each for each in self.people))

    def with_newcomers(self, people: Iterable[Person]) -> "Family":
        """Those who are known stay as they are. Whoever has not chosen a face gets the first that is free."""
        known = dict(self._by_key)
        for person in people:
            if person.key not in known:
                free = Family(tuple(known.values())).free_avatar()
                known[person.key] = replace(person, avatar=free) if person.avatar is None else person
        return Family(tuple(known.values()))

    def without(self, name: str) -> "Family":
        return Family(tuple(each for each in self.people if each.key != name_key(name)))

    def renamed(self, old: str, new: str, now: str) -> "Family":
        person, other = self._require(old), self.named(new)
        if other and other.key != person.key:
            raise ProphetError(Message("There is already a person called {name}.", name=excerpt(other.name)))
        renamed = replace(person, name=new.strip(), former=(*person.former, FormerName(person.name, now)))
        return Family(tuple(renamed if each is person else each for each in self.people))

    def merged(self, name: str, into: str, now: str) -> "Family":
        """`into` keeps their name and choices, and takes over what they had left open."""
        gone, kept = self._require(name), self._require(into)
        if gone is kept:
            return self
        both = replace(
            kept,
            avatar=gone.avatar if kept.avatar is None else kept.avatar,
            hints=gone.hints if kept.hints is None else kept.hints,
            tips_seen=tuple(dict.fromkeys((*kept.tips_seen, *gone.tips_seen))),
            former=(*kept.former, *gone.former, FormerName(gone.name, now)),
            unknown=gone.unknown | kept.unknown,
        )
        return self.without(name).with_person(both)

    def _require(self, name: str) -> Person:
        if person := self.named(name):
            return person
        raise ProphetError(Message("Nobody is called {name}.", name=excerpt(name)))

    @cached_property
    def _by_key(self) -> dict[str, Person]:
        return {person.key: person for person in self.people}

    @cached_property
    def _by_former_key(self) -> dict[str, list[tuple[str, Person]]]:
        """The earliest holder first."""
        holders: dict[str, list[tuple[str, Person]]] = {}
        pairs = ((former, person) for person in self.people for former in person.former)
        for former, person in sorted(pairs, key=lambda pair: pair[0].until):
            holders.setdefault(name_key(former.name), []).append((former.until, person))
        return holders


def read_family(value: Any) -> Family:
    people = [_read_person(reading.in_any_case(entry, PERSON_KEYS)) for entry in reading.objects(value, "people")]
    family = Family(tuple(people))
    if twice := [person for person in people if family.named(person.name) is not person]:
        raise ProphetError(Message("There is already a person called {name}.", name=excerpt(twice[0].name)))
    return family


def _read_person(entry: dict[str, Any]) -> Person:
    given = {key: value for key, value in entry.items() if value is not None}
    former = map(reading.in_lower_case, reading.objects(given.get("former", []), "former"))
    return Person(
        name=reading.text(given.get("name"), "name"),
        avatar=reading.number_in(given["avatar"], "avatar", AVATARS) if "avatar" in given else None,
        tips=reading.flag(given.get("tips", True), "tips"),
        tips_seen=tuple(
            reading.text(tip, "tips_seen") for tip in reading.items(given.get("tips_seen", []), "tips_seen")
        ),
        hints=reading.flag(given["hints"], "hints") if "hints" in given else None,
        former=tuple(
            FormerName(reading.text(each.get("name"), "name"), reading.moment(each.get("until"), "until"))
            for each in former
        ),
        unknown={key: value for key, value in entry.items() if key not in PERSON_KEYS},
    )


def write_family(family: Family) -> list[dict[str, Any]]:
    return [_write_person(person) for person in family.people]


def _write_person(person: Person) -> dict[str, Any]:
    known = {key: getattr(person, key) for key in PERSON_KEYS}
    return known | {"former": [each._asdict() for each in person.former]} | person.unknown

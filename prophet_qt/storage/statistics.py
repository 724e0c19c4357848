"""What the history says about each person, and about the family as a whole."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from prophet_qt.engine.players import name_key
from prophet_qt.storage.entry import Entry, Finisher
from prophet_qt.storage.people import Family


@dataclass
class Record:
    name: str
    avatar: int  # their own choice, or else that of their latest game
    games: int = 0  # those in which they made at least half of their bids themselves
    wins: int = 0  # shared ones included
    assisted: int = 0  # games with undo, hints or the card memory
    best: int | None = None  # of the games that they played from beginning to end
    places: list[int] = field(default_factory=list)  # the latest game first
    results: Counter[tuple[int, int, int]] = field(default_factory=Counter)  # hand size, bid, tricks
    met: Counter[str] = field(default_factory=Counter)  # computer players met, by level
    beaten: Counter[str] = field(default_factory=Counter)  # and finished ahead of

    @property
    def win_share(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def exact_share(self) -> float:
        return self.tendency()[1] / max(self.results.total(), 1)

    def accuracy(self) -> dict[int, tuple[int, int]]:
        """Bids made and rounds played, by hand size."""
        made: Counter[int] = Counter()
        played: Counter[int] = Counter()
        for (cards, bid, tricks), count in self.results.items():
            played[cards] += count
            if bid == tricks:
                made[cards] += count
        return {cards: (made[cards], played[cards]) for cards in sorted(played)}

    def tendency(self) -> tuple[int, int, int]:
        """Rounds bid too low, exactly and too high."""
        low = sum(count for (_, bid, tricks), count in self.results.items() if bid < tricks)
        high = sum(count for (_, bid, tricks), count in self.results.items() if bid > tricks)
        return low, self.results.total() - low - high, high

    def add_game(self, entry: Entry, own: Finisher) -> None:
        self.games += 1
        self.wins += own.place == 1
        self.assisted += bool(entry.assisted)
        self.places.append(own.place)
        if own.own_bids == entry.rounds:
            self.best = own.total if self.best is None else max(own.total, self.best)
        for rival in entry.finishers:
            if rival.level:
                self.met[rival.level] += 1
                self.beaten[rival.level] += own.total > rival.total


MEASURES: dict[str, Callable[[Record], float]] = {
    "wins": lambda record: record.wins,
    "win_share": lambda record: record.win_share,
    "exact_share": lambda record: record.exact_share,
}


def records(entries: Iterable[Entry], family: Family) -> dict[str, Record]:
    """By today's name, the keenest player first. `entries` come newest first."""
    by_key: dict[str, Record] = {}
    for entry in entries:
        counted = set()  # two seats may have been merged into one person since
        for each in entry.finishers if entry.counts else ():
            if each.level or not each.rounds:
                continue
            person = family.find(each.name, entry.started)
            name = person.name if person else each.name
            if (key := name_key(name)) not in by_key:
                by_key[key] = Record(name, each.avatar if person is None or person.avatar is None else person.avatar)
            by_key[key].results.update(each.results())
            if 2 * each.own_bids >= each.rounds and key not in counted:
                counted.add(key)
                by_key[key].add_game(entry, each)
    return {record.name: record for record in sorted(by_key.values(), key=lambda record: -record.games)}


def is_together(entry: Entry) -> bool:
    """Whether people played each other."""
    return sum(each.level is None for each in entry.finishers) > 1


def ranking(people: Iterable[Record], measure: str) -> list[tuple[int, Record]]:
    """Each with their place, which is shared in a tie."""
    value = MEASURES[measure]
    valued = sorted(((value(record), record) for record in people), key=lambda pair: (-pair[0], -pair[1].exact_share))
    return [(1 + sum(other > own for other, _ in valued), record) for own, record in valued]

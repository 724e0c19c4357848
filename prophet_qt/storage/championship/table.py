"""The family table, and who has the better of whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import ceil
from typing import NamedTuple

from prophet_qt.storage.book.people import Person
from prophet_qt.storage.championship.contests import Contest

ALWAYS_ENOUGH = 10  # games for a place. With fewer, a third of the keenest player's will do


class Row(NamedTuple):
    person: Person
    games: int
    wins: int  # shared ones included
    points: float  # the average, from 0 to 100, to one decimal
    place: int | None  # shared in a tie; None with too few games
    games_short: int  # of a place


class Rivalry(NamedTuple):
    """How often somebody has finished ahead of a rival, level, and behind."""

    rival: Person
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


def family_table(contests: Iterable[Contest], people: Mapping[str, Person]) -> list[Row]:
    """A game is worth the share of the others that one finished ahead of, so 50 is the middle at any table."""
    shares: dict[str | None, list[float]] = defaultdict(list)
    wins: Counter[str | None] = Counter()
    for contest in contests:
        totals = sorted([total for _, total in contest.totals])
        for person, total in contest.totals:
            shares[person].append((totals.index(total) + (totals.count(total) - 1) / 2) / (len(totals) - 1))
            if total == totals[-1]:
                wins[person] += 1
    games = {person: len(shares[person]) for person in people if person in shares}
    points = {person: round(100 * sum(shares[person]) / count, 1) for person, count in games.items()}
    enough = min(ALWAYS_ENOUGH, ceil(max(games.values(), default=0) / 3))
    placed = sorted((points[person] for person in games if games[person] >= enough), reverse=True)

    def row(person: str) -> Row:
        short = max(0, enough - games[person])
        place = None if short else 1 + placed.index(points[person])
        return Row(people[person], games[person], wins[person], points[person], place, short)

    return sorted(map(row, games), key=lambda row: (row.games_short, -row.points, -row.wins, row.person.key))


def head_to_head(contests: Iterable[Contest], person_id: str, people: Mapping[str, Person]) -> list[Rivalry]:
    """The rival most often met comes first."""
    records: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for own, totals in ((own, each.totals) for each in contests for who, own in each.totals if who == person_id):
        for rival, total in totals:
            if rival and rival in people and rival != person_id:
                records[rival][0 if own > total else 1 if own == total else 2] += 1
    rivalries = (Rivalry(people[rival], *record) for rival, record in records.items())
    return sorted(rivalries, key=lambda each: (-each.games, each.rival.key))

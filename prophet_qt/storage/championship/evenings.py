"""Games that follow one another at one table make an evening. Nobody has to begin or end one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from prophet_qt.storage.book import Book
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.championship import contests
from prophet_qt.storage.championship.contests import Contest

LONGEST_PAUSE = timedelta(hours=4)  # from the beginning of one game to that of the next
LONGEST_EVENING = timedelta(hours=12)


class Total(NamedTuple):
    person: Person
    points: int
    games: int
    leads: bool


@dataclass
class Evening:
    contests: list[Contest]
    began: datetime
    latest: datetime
    company: set[str | None]

    def totals(self, people: Mapping[str, Person]) -> list[Total]:
        """The leader first. Where points are lost, staying away would win, so a leader has played half of the games."""
        points: Counter[str | None] = Counter()
        games: Counter[str | None] = Counter()
        for contest in self.contests:
            for person, total in contest.totals:
                points[person] += total
                games[person] += 1
        rank = {each: (2 * games[each] >= max(games.values()), points[each]) for each in games if each}
        best = max(rank.values(), default=None)
        order = sorted((each for each in rank if each in people), key=rank.__getitem__, reverse=True)
        return [Total(people[each], points[each], games[each], rank[each] == best) for each in order]


def evenings(played: Iterable[Contest]) -> list[Evening]:
    """The oldest first, as the games are."""
    found: list[Evening] = []
    going_on: list[Evening] = []
    for contest in played:
        time = _time(contest.date)
        company: set[str | None] = {person for person, _ in contest.totals if person}
        going_on = [each for each in going_on if time - each.latest <= LONGEST_PAUSE]
        for evening in going_on:
            if time - evening.began <= LONGEST_EVENING and not company.isdisjoint(evening.company):
                evening.contests.append(contest)
                evening.latest = time
                evening.company |= company
                break
        else:
            found.append(Evening([contest], time, time, company))
            going_on.append(found[-1])
    return found


def running_total(book: Book, game_id: str) -> tuple[int, list[Total]]:
    """How many games this game's evening has, and its totals. A game that does not count has no evening."""
    with book.reading():
        if date := book.value("SELECT date FROM games WHERE id = ?", game_id):
            day = _time(date).toordinal()
            days = (datetime.fromordinal(each) for each in (max(day - 2, 1), min(day + 1, datetime.max.toordinal())))
            for evening in evenings(contests.between(book, *(each.date().isoformat() for each in days))):
                if any(contest.id == game_id for contest in evening.contests):
                    return len(evening.contests), evening.totals(contests.ranked_people(book))
    return 0, []


def _time(date: str) -> datetime:
    """As the clock on the wall showed it, also where a file names its time zone."""
    return datetime.fromisoformat(date[:19])

"""The games that count in the championship, with the computers left out."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from prophet_qt.storage.book import Book, people
from prophet_qt.storage.book.people import Person


class Contest(NamedTuple):
    """A game that at least two people have played to its end."""

    id: str
    date: str
    totals: tuple[tuple[str | None, int], ...]  # by person; None is somebody who has been removed since


def between(book: Book, first: str, last: str) -> list[Contest]:
    """The oldest first. The bounds are days or times in ISO 8601, and belong to the span."""
    sql = """SELECT id, date, person, total FROM games CROSS JOIN seats ON game = id
        WHERE ending IS NOT NULL AND date BETWEEN ? AND ? AND counts AND (rounds > 1 OR kind = 'paper')
            AND credited AND level IS NULL
        ORDER BY date, ending, id"""
    with book.reading() as connection:
        cursor = connection.cursor()
        cursor.row_factory = None  # tuples, which are much quicker
        games = groupby(cursor.execute(sql, (first, last + "~")), key=itemgetter(0, 1))
        found = (Contest(game, date, tuple([row[2:] for row in rows])) for (game, date), rows in games)
        return [contest for contest in found if len(contest.totals) > 1]


def ranked_people(book: Book) -> dict[str, Person]:
    """Those who are hidden or removed are not listed, but finishing ahead of them still counts."""
    return {person.id: person for person in people.recent(book)}

"""The spans of time that a family table can cover."""

from datetime import date
from typing import NamedTuple

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import name_key
from prophet_qt.storage.book import Book, new_id


class Season(NamedTuple):
    name: str
    first: date
    last: date
    id: str = ""  # empty for a year and for all time, which nobody has to set up

    def covers(self, day: date) -> bool:
        return self.first <= day <= self.last


ALL_TIME = Season("", date.min, date.max)


def year(number: int) -> Season:
    return Season(str(number), date(number, 1, 1), date(number, 12, 31))


def years_played(book: Book) -> list[Season]:
    """The latest first."""
    sql = "SELECT DISTINCT substr(date, 1, 4) FROM games WHERE ending IS NOT NULL ORDER BY 1 DESC"
    return [year(int(number)) for number in book.column(sql)]


def named(book: Book) -> list[Season]:
    """The latest first."""
    rows = book.rows("SELECT name, first_day, last_day, id FROM seasons ORDER BY first_day DESC, name")
    return [Season(name, date.fromisoformat(first), date.fromisoformat(last), key) for name, first, last, key in rows]


def put(book: Book, season: Season) -> Season:
    season = season._replace(name=" ".join(season.name.split()), id=season.id or new_id())
    if not season.name:
        raise ProphetError(Message("The season needs a name."))
    if season.last < season.first:
        raise ProphetError(Message("The last day is before the first."))
    with book.transaction():
        if any(name_key(each.name) == name_key(season.name) and each.id != season.id for each in named(book)):
            raise ProphetError(Message("There is already a season called {name}.", name=season.name))
        days = {"first_day": season.first.isoformat(), "last_day": season.last.isoformat()}
        book.put("seasons", {"id": season.id, "name": season.name} | days)
    return season


def forget(book: Book, season: Season) -> None:
    """Its games stay."""
    book.run("DELETE FROM seasons WHERE id = ?", season.id)

"""All that the family table shows for one season, worked out away from the window's thread."""

from typing import NamedTuple

from prophet_qt.storage.book import Book
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.championship import contests, evenings, table
from prophet_qt.storage.championship.contests import Contest
from prophet_qt.storage.championship.evenings import Evening
from prophet_qt.storage.championship.seasons import Season
from prophet_qt.storage.championship.table import Rivalry, Row
from prophet_qt.text import championship
from prophet_qt.text.language import tr


class SeasonReport(NamedTuple):
    season: Season
    people: dict[str, Person]
    played: list[Contest]
    rows: list[Row]
    evenings: list[Evening]

    @classmethod
    def of(cls, book: Book, season: Season) -> "SeasonReport":
        people = contests.ranked_people(book)
        played = contests.between(book, season.first.isoformat(), season.last.isoformat())
        return cls(season, people, played, table.family_table(played, people), evenings.evenings(played))

    def rivalries(self, person: Person) -> list[Rivalry]:
        return table.head_to_head(self.played, person.id, self.people)

    @property
    def extent(self) -> str:
        parts = championship.games_text(len(self.played)), tr("%n evening(s)", None, len(self.evenings))
        return " · ".join((championship.season_name(self.season), *parts))

"""The family table as rows for a spreadsheet."""

from collections.abc import Iterable, Iterator

from prophet_qt.storage.championship.table import Row
from prophet_qt.storage.formats.spreadsheet import Cell, Figure

_HEADS = {"en": "person games wins place points", "de": "Person Spiele Siege Platz Punkte"}


def rows(table: Iterable[Row], language: str, decimal_mark: str) -> Iterator[list[Cell]]:
    yield [*_HEADS[language].split()]
    for row in table:
        yield [row.person.name, row.games, row.wins, row.place, Figure(f"{row.points:.1f}".replace(".", decimal_mark))]

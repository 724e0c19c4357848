"""The lists of finished and unfinished games. A list holds only ids, and reads a game's line when it is looked at."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from prophet_qt.storage.book.database import Book


class Finisher(NamedTuple):
    """How a seat stands, under today's name and face of whoever owns its result or, until the end, sits there."""

    seat: int
    name: str
    level: str | None
    avatar: int
    place: int | None
    total: int
    person: str | None


class Entry(NamedTuple):
    id: str
    kind: str  # "played", "pad" or "paper"
    date: str
    finished: bool
    counts: bool
    rounds: int
    current: int
    planned: int
    ended: bool
    practice: bool
    daily: str
    typed_deal: bool
    assisted: tuple[str, ...]  # of "undo", "hints" and "memory"
    file: Path | None  # that follows it
    finishers: tuple[Finisher, ...]  # the leader first
    rung: int = 0  # of the ladder, which only `study.contests` can tell

    @property
    def is_second_ending(self) -> bool:
        return self.finished and not self.counts and not self.practice


class Listing:
    def __init__(self, book: Book, ids: Sequence[str], read: Callable[[Book, str], Entry | None] | None = None) -> None:
        self.ids = ids
        self._entry = lru_cache(maxsize=200)(lambda game_id: (read or entry)(book, game_id))

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, row: int) -> Entry | None:
        """None if another window has deleted it since."""
        return self._entry(self.ids[row])


def finished(book: Book, person_id: str = "") -> Listing:
    """The newest first; all, or those of one person."""
    whose = "AND id IN (SELECT game FROM seats WHERE person = ?)" if person_id else ""
    sql = f"SELECT id FROM games WHERE ending IS NOT NULL {whose} ORDER BY date DESC, ending DESC"
    return Listing(book, book.column(sql, *filter(None, [person_id])))


def unfinished(book: Book) -> Listing:
    """The last played first."""
    worth_it = "begun OR id IN (SELECT game FROM local_files)"
    return Listing(
        book,
        book.column(f"SELECT id FROM games WHERE ending IS NULL AND ({worth_it}) ORDER BY touched DESC, date DESC"),
    )


def on_table(book: Book) -> str | None:
    """The game that the next start carries on."""
    game_id: str | None = book.value("SELECT game FROM local_open_game")
    return game_id


def counted(book: Book) -> list[tuple[str, str]]:
    """Id and date of the games that count and have rounds, the oldest first."""
    rows = book.rows("SELECT id, date FROM games WHERE counts AND kind != 'paper' ORDER BY date, touched")
    return [(game_id, date) for game_id, date in rows]


def entry(book: Book, game_id: str) -> Entry | None:
    with book.reading():
        found = book.rows("SELECT games.*, path FROM games LEFT JOIN local_files ON game = id WHERE id = ?", game_id)
        seats = book.rows(
            """SELECT seat, coalesce(people.name, seats.name), level, coalesce(people.avatar, seats.avatar), place,
                total, person
            FROM seats LEFT JOIN people ON people.id = person
            WHERE game = ? AND owns_result ORDER BY place IS NULL, place, seat""",
            game_id,
        )
    if not found:
        return None
    row = dict(found[0])
    row |= {key: bool(row[key]) for key in ("counts", "ended", "practice", "typed_deal")}
    row |= {
        "finished": row["ending"] is not None,
        "assisted": tuple(row["assisted"].split()),
        "file": row["path"] and Path(json.loads(row["path"])),
        "finishers": tuple(Finisher(*each) for each in seats),
    }
    return Entry(**{field: row[field] for field in Entry._fields if field in row})

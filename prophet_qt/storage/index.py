"""The history's entries in SQLite. It is only a cache: whatever goes wrong with it, the games are read again."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress

from prophet_qt.storage import folders
from prophet_qt.storage.entry import Entry, Finisher

_FILE = "history-2.sqlite"  # a change to Entry needs a new name
_TABLE = "CREATE TABLE IF NOT EXISTS entries (file TEXT PRIMARY KEY, summary TEXT, sheet TEXT)"


def read() -> dict[str, Entry]:
    entries: dict[str, Entry] = {}

    def select(database: sqlite3.Connection) -> None:
        rows = database.execute("SELECT file, summary, sheet FROM entries").fetchall()
        entries.update({file: _entry(summary, sheet) for file, summary, sheet in rows})

    _transact(select)
    return entries


def update(entries: Iterable[Entry], gone: Iterable[str] = ()) -> None:
    def write(database: sqlite3.Connection) -> None:
        rows = [(entry.file, json.dumps(entry._replace(sheet="")), entry.sheet) for entry in entries]
        database.executemany("DELETE FROM entries WHERE file = ?", [(file,) for file in gone])
        database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)

    _transact(write)


def _entry(summary: str, sheet: str) -> Entry:
    entry = Entry(*json.loads(summary))
    finishers = tuple(Finisher(*each) for each in entry.finishers)
    return entry._replace(finishers=finishers, assisted=tuple(entry.assisted), sheet=sheet)


def _transact(work: Callable[[sqlite3.Connection], None]) -> None:
    path = folders.cache() / _FILE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=1)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute(_TABLE)
            work(database)
    except (OSError, sqlite3.OperationalError, UnicodeError):  # busy, full, read-only, or a file name that is no text
        pass
    except (sqlite3.DatabaseError, ValueError, TypeError):  # damaged
        with suppress(OSError):
            path.unlink()

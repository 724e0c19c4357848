"""The backups that Prophet keeps by itself: one for each of the last days on which something changed."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from prophet_qt.storage import folders
from prophet_qt.storage.backups import file
from prophet_qt.storage.book import Book
from prophet_qt.storage.writing import writing

KEPT = 7


def newest_first() -> list[Path]:
    return sorted(folders.backups().glob("[0-9]*" + file.SUFFIX), reverse=True)


def keep(book: Book) -> None:
    """Write today's, unless the latest is up to date. Raises ProphetError, and DamagedBookError for a damaged book."""
    with suppress(OSError, IndexError):
        if newest_first()[0].stat().st_mtime_ns > book.path.stat().st_mtime_ns:
            return
    if book.value("SELECT 1 FROM people UNION ALL SELECT 1 FROM games LIMIT 1"):
        today = _write(book, date.today().isoformat())
        for path in newest_first()[KEPT:]:
            with suppress(OSError):
                if path != today:  # the clock may have been wrong
                    path.unlink()


def keep_before_restoring(book: Book) -> Path:
    """Under a name of its own, so that today's later backups leave it alone."""
    return _write(book, folders.fresh_name()[:19])


def _write(book: Book, name: str) -> Path:
    with writing(folders.backups()):
        folders.backups().mkdir(parents=True, exist_ok=True)
    file.write(book, path := folders.backups() / (name + file.SUFFIX))
    return path

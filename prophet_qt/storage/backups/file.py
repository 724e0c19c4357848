"""A backup is a zip file with a copy of the book and of the settings. Its checksums tell of any damage."""

import io
import json
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import reading
from prophet_qt.storage.backups import settings
from prophet_qt.storage.backups.soundness import is_sound
from prophet_qt.storage.book import Book, tables
from prophet_qt.storage.formats.exports import write_export
from prophet_qt.storage.gamefile import now
from prophet_qt.storage.preferences import Document
from prophet_qt.storage.writing import WriteError, writing

SUFFIX = ".prophet-backup"
FORMAT, VERSION = "prophet-backup", 1
LARGEST_BOOK = 2 << 30
_BOOK, _ABOUT = "book.sqlite", "backup.json"


class About(NamedTuple):
    made: str
    games: int
    people: int
    settings: Document


class Backup(NamedTuple):
    about: About
    book: Book  # a copy, which is gone afterwards


def write(book: Book, path: Path) -> About:
    """Raises DamagedBookError rather than put a damaged book in the place of a good backup."""
    book.check_version()
    packed = io.BytesIO()
    with _scratch_book() as copy, writing(Path(gettempdir())):
        with book.reading() as source, closing(sqlite3.connect(copy.path)) as target:
            source.backup(target)
        if not is_sound(copy):
            raise book.damaged()
        for table in tables.names(copy):
            if table.startswith(tables.SECRET):
                copy.run(f"DELETE FROM {table}")
        counts = (copy.value(f"SELECT count(*) FROM {rows}") for rows in ("games WHERE begun", "people"))
        about = About(now(), next(counts), next(counts), settings.chosen())
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(_ABOUT, json.dumps({"format": FORMAT, "version": VERSION} | about._asdict(), indent=1))
            archive.write(copy.path, _BOOK)
    write_export(path, packed.getvalue())
    return about


def looks_like_one(path: Path) -> bool:
    """By its name, or by its content if it has been given another."""
    return path.suffix.lower() == SUFFIX or zipfile.is_zipfile(path)


def about(path: Path) -> About:
    """Quick, since the book stays packed."""
    with _archive(path) as archive:
        return _read_about(archive)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """Raises ProphetError for one that is damaged, foreign, newer or too large."""
    with _scratch_book() as copy:
        with _archive(path) as archive:
            found = _read_about(archive)
            if archive.getinfo(_BOOK).file_size > LARGEST_BOOK:
                raise ProphetError(Message("It holds more than the limit of 2 GB."))
            with archive.open(_BOOK) as packed, writing(Path(gettempdir())), copy.path.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            _check(copy)
        yield Backup(found, copy)


@contextmanager
def _scratch_book() -> Iterator[Book]:
    with writing(Path("TMPDIR")):
        scratch = TemporaryDirectory(prefix="prophet-")
    with scratch as folder:
        yield Book(Path(folder, _BOOK))


@contextmanager
def _archive(path: Path) -> Iterator[zipfile.ZipFile]:
    with reading.within(str(path)):
        try:
            with path.open("rb") as file:
                if file.read(2) != b"PK":
                    raise _foreign()
                with zipfile.ZipFile(file) as archive:
                    if not {_BOOK, _ABOUT} <= set(archive.namelist()):
                        raise _foreign()
                    yield archive
        except FileNotFoundError:
            raise reading.UnreadableError(Message("There is no such file.")) from None
        except (PermissionError, IsADirectoryError) as error:
            raise reading.UnreadableError(Message("The file cannot be read ({cause}).", cause=error.strerror)) from None
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):  # all come from zipfile
            raise _damaged() from None


def _read_about(archive: zipfile.ZipFile) -> About:
    if archive.getinfo(_ABOUT).file_size > reading.LARGEST_FILE:
        raise _foreign()
    document = reading.check_format(reading.parse(archive.read(_ABOUT)), FORMAT, VERSION)
    return About(
        reading.moment(document.get("made"), "made"),
        reading.number(document.get("games"), "games"),
        reading.number(document.get("people"), "people"),
        settings.portable(reading.mapping(document.get("settings"), "settings")),
    )


def _check(book: Book) -> None:
    """That it is a whole book, with today's tables and nothing else."""
    try:
        book.check_version()
    except reading.NewerVersionError:
        raise reading.NewerVersionError(Message("It comes from a newer Prophet. Please update.")) from None
    except WriteError:
        raise _damaged() from None
    if not is_sound(book):
        raise _damaged()
    with closing(sqlite3.connect(book.path)) as connection:
        if not connection.execute("PRAGMA user_version").fetchone()[0]:  # which a Book would read as empty
            raise _foreign()
    if _shape(book) != _shape(book.blank()):
        raise _foreign()


def _shape(book: Book) -> dict[str, list[str]]:
    with book.reading():
        shape = {name: list[str]() for name in book.column("SELECT name FROM sqlite_schema")}
        return shape | {name: tables.columns(book, name) for name in tables.names(book)}


def _foreign() -> ProphetError:
    return ProphetError(Message("It is not a backup of Prophet's."))


def _damaged() -> ProphetError:
    return ProphetError(Message("The backup is damaged or incomplete."))

"""The book and the backup as this release writes them. Later releases must open both.

Until version 1 of the book is released, `python -m tests.storage.test_book_fixture` writes them anew.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from prophet_qt.storage import importing
from prophet_qt.storage.backups import file, restoring
from prophet_qt.storage.book import Book, progress, removals, tables
from prophet_qt.storage.championship import paper, seasons
from prophet_qt.storage.opening import open_book
from tests.books import contents, id_of
from tests.family import ranked
from tests.games import FIXTURES
from tests.homes import old_home

DUMP, BACKUP = FIXTURES / "book-v1.sql", FIXTURES / "backup-v1.prophet-backup"
RANKING = [
    ("Oma", 7, 3, 1, 60.7),
    ("Anna M.", 5, 2, 2, 50),
    ("Ben", 5, 1, 3, 30),
    ("Anna", 2, 1, None, 75),
    ("Uroma", 1, 1, None, 100),
    ("Jürgen", 1, 0, None, 0),
]


@pytest.fixture
def released(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "released.sqlite")) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
    return Book(path)


def schema(book):
    statements = book.column("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name")
    return [" ".join(re.sub("--.*", "", each).split()) for each in statements]


def shared(book):
    return {
        table: rows for table, rows in contents(book).items() if not table.startswith((tables.LOCAL, tables.SECRET))
    }


def test_the_schema_changes_only_with_its_version(released, book):
    assert schema(book) == schema(released)


def test_a_book_of_version_1_opens(released, book):
    book.path.parent.mkdir(parents=True)
    shutil.copy(released.path, book.path)
    assert (ranked(open_book(problems := [])), problems) == (RANKING, [])


@pytest.mark.parametrize("bring", [restoring.restore, lambda book, path: importing.add(book, [path], {})])
def test_a_backup_of_version_1_brings_back_every_table(released, book, bring):
    assert all(shared(released).values()), "a new table needs rows in these fixtures"
    bring(book, BACKUP)
    assert (shared(book), file.about(BACKUP).settings["felt"]) == (shared(released), "wine")


def write_anew():
    from prophet_qt.lab.sandbox import scratch_home

    with scratch_home() as home:
        stick = old_home(home, 2)
        book = open_book([])
        shutil.rmtree(stick)
        book.run("DELETE FROM local_files")
        paper.add(book, date(1998, 12, 24), [("Oma", 80), ("Uroma", 95)])
        seasons.put(book, seasons.Season("Sommer", date(2026, 7, 1), date(2026, 8, 31)))
        progress.note(book, id_of(book, "Ben"), "first game")
        removals.remove_person(book, id_of(book, "Gast"), "Guest")
        file.write(book, BACKUP)
        with book.reading() as connection:
            marks = [f"PRAGMA {each} = {book.value(f'PRAGMA {each}')};" for each in ("user_version", "application_id")]
            DUMP.write_text("\n".join([*connection.iterdump(), *marks, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_anew()

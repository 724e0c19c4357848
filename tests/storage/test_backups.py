import json
import os
import sqlite3
import zipfile
from contextlib import closing
from random import Random

import pytest

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage import folders, importing
from prophet_qt.storage.backups import dated, file, restoring
from prophet_qt.storage.backups.soundness import is_sound
from prophet_qt.storage.book import Book, holders, people
from prophet_qt.storage.opening import look_after, open_book
from tests.books import contents, games_and_wins, id_of
from tests.family import play
from tests.games import FIXTURES
from tests.homes import files_of, old_home
from tests.storage.disks import short_write, spoil


@pytest.fixture
def backup(book, tmp_path):
    play(book, "2026-01-01", Anna=20, Ben=10)
    file.write(book, path := tmp_path / "all.prophet-backup")
    return path


def repacked(path, about=None, sql=None, book=None):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["backup.json"] = json.dumps(json.loads(parts["backup.json"]) | (about or {}))
    if sql:
        (inner := path.with_name("inner")).write_bytes(parts["book.sqlite"])
        with closing(sqlite3.connect(inner)) as connection:
            connection.executescript(sql)
        parts["book.sqlite"] = inner.read_bytes()
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (parts | ({} if book is None else {"book.sqlite": book})).items():
            archive.writestr(name, content)


def flipped(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def other_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", "")


def started():
    book = open_book(problems := [])
    return book, " ".join(map(str, problems))


def test_a_backup_holds_no_phone_secret(book, tmp_path):
    saved = play(book, "2026-01-01", Anna=20, Ben=10)
    holders.put(book, saved.id, {id_of(book, "Anna"): "f00dfeed" * 4})
    file.write(book, path := tmp_path / "all")
    with zipfile.ZipFile(path) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert (b"Anna" in everything, b"f00dfeed" in everything, len(holders.of(book, saved.id))) == (True, False, 1)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), "damaged or incomplete"),
        (flipped, "damaged or incomplete"),
        (lambda path: repacked(path, book=b"rubbish" * 999), "damaged or incomplete"),
        (lambda path: path.write_bytes(b""), "not a backup"),
        (other_zip, "not a backup"),
        (lambda path: repacked(path, book=b""), "not a backup"),
        (lambda path: repacked(path, sql="DROP TABLE seats"), "not a backup"),
        (lambda path: repacked(path, about={"version": 2}), "newer Prophet"),
        (lambda path: repacked(path, sql="PRAGMA user_version = 99"), "newer Prophet"),
        (lambda path: repacked(path, book=bytes(2_000_000)), "limit"),
        (lambda path: path.unlink(), "no such file"),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(book, backup, home, monkeypatch, harm, cause):
    monkeypatch.setattr(file, "LARGEST_BOOK", 1_000_000)
    harm(backup)
    before = files_of(home)
    for use in (lambda: importing.add(book, [backup], {}), lambda: restoring.restore(book, backup)):
        with pytest.raises(ProphetError, match=rf"all\.prophet-backup: .*{cause}"):
            use()
    assert files_of(home) == before


def test_a_backup_takes_the_place_of_neither_a_game_nor_the_book(book, backup, tmp_path):
    (game := tmp_path / "game").write_bytes((FIXTURES / "game-v1.prophet").read_bytes())
    for path in (game, book.path):
        before = path.read_bytes()
        with pytest.raises(ProphetError, match="another name"):
            file.write(book, path)
        assert path.read_bytes() == before


def test_on_a_full_disk_the_last_backup_stays(book, backup, tmp_path):
    before = backup.read_bytes()
    with short_write(tmp_path), pytest.raises(ProphetError, match="full"):
        file.write(book, backup)
    assert backup.read_bytes() == before


def test_restoring_goes_back_and_can_itself_be_taken_back(book, backup):
    then = contents(book)
    play(book, "2026-01-02", Anna=10, Oma=20)
    people.rename(book, id_of(book, "Ben"), "Benno")
    now = contents(book)
    restoring.restore(book, backup)
    assert contents(book) == then
    (kept,) = dated.newest_first()
    look_after(book)
    restoring.restore(book, kept)
    assert contents(book) == now


def test_a_few_dated_backups_are_kept_and_only_after_a_change(book):
    assert (look_after(book), dated.newest_first()) == ([], [])
    play(book, "2026-01-01", Anna=20, Ben=10)
    folders.backups().mkdir()
    for day in range(1, 10):
        (old := folders.backups() / f"2020-01-0{day}{file.SUFFIX}").touch()
        os.utime(old, (day, day))
    os.utime(book.path, (99, 99))
    look_after(book)
    today, *earlier = dated.newest_first()
    assert (file.about(today).games, earlier[-1].stem) == (1, "2020-01-04")
    written = today.stat().st_ino, today.stat().st_mtime_ns
    look_after(book)
    assert (today.stat().st_ino, today.stat().st_mtime_ns) == written


@pytest.mark.parametrize(
    ("harm", "games", "told"),
    [
        (lambda book: book.path.write_bytes(b"rubbish" * 999), 1, "since then is missing"),
        (lambda book: os.truncate(book.path, 20_000), 1, "since then is missing"),
        (lambda book: spoil(book, "people"), 2, "rescued: 1. Games missing: 0"),
        (lambda book: spoil(book, "documents"), 1, "rescued: 0. Games missing: 1"),
        (lambda book: book.run("UPDATE documents SET document = '{' WHERE rowid = 2"), 1, "Games missing: 1"),
        (lambda book: spoil(book, "games"), 2, "is missing. Games rescued: 1"),
    ],
    ids=["rubbish", "cut", "people", "documents", "text", "games"],
)
def test_a_damaged_book_is_set_aside_and_restored_and_what_is_missing_is_told(book, harm, games, told):
    play(book, "2026-01-01", Anna=20, Ben=10)
    look_after(book)
    play(book, "2026-01-02", Anna=20, Oma=10)
    harm(book)
    damaged = book.path.read_bytes()
    book, news = started()
    (aside,) = (folders.data() / "damaged").iterdir()
    assert (aside.read_bytes(), games_and_wins(book)["Anna"]) == (damaged, (games, games))
    assert all(part in news for part in (str(aside), "restored its backup of 20", told)), news
    assert started()[1] == ""


def test_a_book_that_is_gone_comes_back_from_the_latest_backup_that_is_whole(book):
    play(book, "2026-01-01", Anna=20, Ben=10)
    look_after(book)
    (folders.backups() / f"9999-01-01{file.SUFFIX}").write_bytes(b"PK")
    book.path.unlink()
    book, news = started()
    assert ("was missing" in news, games_and_wins(book)["Anna"]) == (True, (1, 1))


def test_damage_that_shows_later_never_replaces_a_good_backup(book):
    play(book, "2026-01-01", Anna=20, Ben=10)
    look_after(book)
    os.utime(dated.newest_first()[0], (1, 1))
    spoil(book, "seats")
    assert ["was damaged" in str(each) for each in look_after(book)] == [True]
    assert games_and_wins(book)["Anna"] == (1, 1)


def test_without_a_backup_the_old_files_move_in_again_and_no_game_is_there_twice(home):
    old_home(home, 2)
    before = games_and_wins(book := started()[0])
    spoil(book, "former_names")
    book, news = started()
    assert ("no backup" in news, games_and_wins(book)) == (True, before)
    assert book.value("SELECT count(*) FROM games") == 17


def test_whatever_the_damage_the_start_leaves_a_sound_book(book):
    play(book, "2026-01-01", Anna=20, Ben=10)
    look_after(book)
    play(book, "2026-01-02", Anna=20, Oma=10)
    whole, rng = book.path.read_bytes(), Random(1)
    for _ in range(int(os.environ.get("PROPHET_FUZZ", 12))):
        data, size = bytearray(whole), rng.choice([16, 512, 4096])
        at = rng.randrange(100, 3 * 4096 if rng.random() < 0.3 else len(data) - size)
        data[at : at + size] = rng.randbytes(size)
        book.path.write_bytes(data)
        started()
        assert is_sound(Book())
        assert games_and_wins(Book())

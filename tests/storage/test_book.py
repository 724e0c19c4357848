import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.storage.book import (
    Book,
    DamagedBookError,
    company,
    games,
    history,
    holders,
    people,
    progress,
    removals,
    saved_rules,
    tables,
)
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.reading import NewerVersionError
from prophet_qt.storage.writing import WriteError
from tests.books import contents, empty_pad, games_and_wins, id_of, with_win, won_by
from tests.games import AWKWARD, played


def put(book, game, started="2026-01-01T20:00:00", **marks):
    return games.put(book, SavedGame(game, started, **marks))


def test_reading_makes_no_book_and_a_game_comes_back_whole(book):
    assert (people.everybody(book), len(history.finished(book)), book.path.exists()) == ([], 0, False)
    saved = put(book, played(moves=20), used_undo=True, foreign={"mood": "fine"})
    assert games.load(Book(), saved.id) == saved
    assert [each.id for each in saved.game.lineup.players] == [
        id_of(book, "Anna"),
        "computer:sibylle",
        "computer:merlin",
    ]


def test_a_transaction_is_all_or_nothing(book):
    people.add(book, Person("Anna"))
    before = contents(book)
    with pytest.raises(ProphetError, match="already a person"), book.transaction():
        put(book, won_by("Ben", "Carl"))
        people.add(book, Person(" ANNA"))
    assert contents(book) == before


def test_threads_may_all_make_the_first_change(book):
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda name: put(book, won_by(name, "Oma")), AWKWARD))
    assert games_and_wins(book) == dict.fromkeys(AWKWARD, (1, 1)) | {"Oma": (8, 0)}


def test_a_newer_book_is_left_alone_and_a_damaged_one_is_named(book):
    people.add(book, Person("Anna"))
    book.run("PRAGMA user_version = 2")
    content = book.path.read_bytes()
    with pytest.raises(NewerVersionError):
        book.check_version()
    with pytest.raises(WriteError, match="newer Prophet"):
        people.add(book, Person("Ben"))
    assert (people.everybody(book), book.path.read_bytes()) == ([], content)
    book.path.write_bytes(b"no book" * 1000)
    with pytest.raises(DamagedBookError, match="sqlite is damaged"):
        people.everybody(book)


def test_every_table_can_be_merged_taken_back_and_imported(book):
    for table in tables.names(book):
        assert tables.key(book, table), table
        assert not book.rows("SELECT 1 FROM pragma_table_info(?) WHERE type NOT IN ('TEXT', 'INTEGER', 'REAL')", table)
        assert set(book.column("SELECT on_delete FROM pragma_foreign_key_list(?)", table)) <= {"CASCADE", "SET NULL"}
    with pytest.raises(sqlite3.IntegrityError):
        book.put("progress", {"person": "nobody", "key": "lesson", "value": "1"})


def test_a_second_anna_keeps_her_own_win(book):
    first = put(book, won_by("Ben", "Anna"))
    people.rename(book, id_of(book, "Anna"), "Anna M.")
    put(book, won_by("Anna", "Ben"))  # begun before the rename, as when she joins a game
    assert games_and_wins(book) == {"Anna": (1, 1), "Anna M.": (1, 0), "Ben": (2, 1)}
    assert games.load(book, first.id).game.lineup.names == ("Ben", "Anna M.")


def test_swapping_two_names_leaves_the_win_with_the_winner(book):
    saved = put(book, won_by("Anna", "Ben"))
    anna, ben = (each.id for each in saved.game.lineup.players)
    for person, name in ((anna, "x"), (ben, "Anna"), (anna, "Ben")):
        people.rename(book, person, name)
    games.put(book, saved)  # as a window would that has not heard of it
    assert games_and_wins(book) == {"Ben": (1, 1), "Anna": (1, 0)}
    assert [each.name for each in history.finished(book)[0].finishers] == ["Ben", "Anna"]


def test_a_file_without_ids_means_whoever_had_the_name_then_and_comes_in_once(book):
    people.rename(book, people.add(book, Person("Anna")).id, "Anna M.")
    people.add(book, Person("Anna"))
    old = SavedGame(won_by("anna", "Ben"), "2020-01-01T20:00:00")
    game_id, is_new = games.take_in(book, old)
    assert (is_new, games.take_in(book, old)) == (True, (game_id, False))
    assert games.take_in(book, replace(old, game=with_win(empty_pad("anna", "Ben"), 1)))[1]
    assert games_and_wins(book) == {"Anna": (0, 0), "Anna M.": (2, 1), "Ben": (2, 1)}


def test_the_first_ending_counts_until_it_goes(book):
    begun = put(book, with_win(empty_pad("Anna", "Ben", rounds=3), 0))
    other = games.add(book, replace(begun, game=with_win(with_win(begun.game, 1), 1)))
    games.put(book, replace(begun, game=with_win(with_win(begun.game, 0), 0)))
    games.put(book, replace(other, used_memory=True))
    assert games_and_wins(book) == {"Anna": (1, 0), "Ben": (1, 1)}
    assert [each.is_second_ending for each in history.finished(book)] == [True, False]
    deleted = removals.delete_game(book, other.id)
    assert games_and_wins(book) == {"Anna": (1, 1), "Ben": (1, 0)}
    removals.take_back(book, deleted)
    assert games_and_wins(book) == {"Anna": (1, 0), "Ben": (1, 1)}


@pytest.fixture
def family(book):
    """With rows in a table that the book's own code has never heard of."""
    book.run(
        "CREATE TABLE cakes (person TEXT REFERENCES people ON DELETE CASCADE, day TEXT, PRIMARY KEY (person, day))"
    )
    saved = put(book, won_by("Änne", "Ben"))
    put(book, won_by("Ben", "Anna"))
    company.keep(book, "pad", [Player("Änne"), Player("Ben")])
    for name, day in (("Änne", "Monday"), ("Änne", "Friday"), ("Anna", "Friday")):
        book.put("cakes", {"person": id_of(book, name), "day": day})
        progress.note(book, id_of(book, name), day, name)
    return saved


def test_a_merge_takes_everything_along_and_can_be_taken_back(book, family):
    before, anna = contents(book), id_of(book, "Anna")
    merge = removals.merge(book, id_of(book, "Änne"), anna)
    assert games_and_wins(book) == {"Anna": (2, 1), "Ben": (2, 1)}
    assert progress.of(book, anna) == {"Monday": "Änne", "Friday": "Anna"}
    assert book.column("SELECT person FROM cakes") == [anna, anna]
    assert [each.name for each in company.last(book, "pad")] == ["Anna", "Ben"]
    removals.take_back(book, merge)
    assert contents(book) == before


def test_a_game_saved_since_the_merge_goes_back_to_its_person(book, family):
    merge = removals.merge(book, id_of(book, "Änne"), id_of(book, "Anna"))
    assert games.put(book, family).game.lineup.names == ("Anna", "Ben")
    removals.take_back(book, merge)
    players = games.load(book, family.id).game.lineup.players
    assert [(each.id, each.name) for each in players] == [(each.id, each.name) for each in family.game.lineup.players]


def test_two_who_have_played_each_other_are_not_merged(book, family):
    before = contents(book)
    with pytest.raises(ProphetError, match="Anna and Ben have played each other"):
        removals.merge(book, id_of(book, "Anna"), id_of(book, "Ben"))
    assert contents(book) == before


def test_a_removed_guest_leaves_no_name_and_takes_nobodys_game(book, family, monkeypatch):
    put(book, won_by("Zacharias", "Ben"))
    people.rename(book, guest := id_of(book, "Zacharias"), "Xaver")
    progress.note(book, guest, "lesson")
    before = games_and_wins(book)
    removals.take_back(book, removals.remove_person(book, guest, "Guest"))
    assert (games_and_wins(book), progress.of(book, guest)) == (before, {"lesson": True})

    in_another_window = put(book, won_by("Xaver", "Ben"))
    removals.remove_person(book, guest, "Guest")
    assert games.put(book, in_another_window).game.lineup.names == ("Guest 1", "Ben")
    assert games_and_wins(book) == {"Anna": (1, 0), "Änne": (1, 1), "Ben": (4, 1)}
    monkeypatch.setattr(removals, "KEPT_DAYS", -1)
    removals.forget_old(book)
    assert not any(name in book.path.read_bytes().lower() for name in (b"xaver", b"zacharias"))


def test_a_deletion_keeps_no_secret_and_is_taken_back_in_order(book, family):
    holders.put(book, family.id, {"somebody": "the phone's secret"})
    game = removals.delete_game(book, family.id)
    assert "the phone's secret" not in str(contents(book))
    person = removals.remove_person(book, id_of(book, "Änne"), "Guest")
    people.add(book, Person("Änne"))
    with pytest.raises(ProphetError, match="Take that back first"):
        removals.take_back(book, game)
    removals.take_back(book, person)
    removals.take_back(book, game)
    assert games.load(book, family.id).game.lineup.names == ("Änne (2)", "Ben")


def test_rows_of_another_book_are_added_once_and_replace_nothing(book, tmp_path):
    other = Book(tmp_path / "other.sqlite")
    theirs, ours = people.add(other, Person("Anna")), people.add(book, Person("Anna"))
    for where, person, key in ((other, theirs, "both"), (other, theirs, "theirs"), (book, ours, "both")):
        progress.note(where, person.id, key, person.id)
    progress.note(other, people.add(other, Person("Left out")).id, "any")
    saved_rules.put(other, "Oma's", Rules(hook=True))
    company.keep(other, "alone", [theirs.player])
    assert [tables.add_rows(book, other, {theirs.id: ours.id}, {}) for _ in range(2)] == [2, 0]
    assert progress.of(book, ours.id) == {"both": ours.id, "theirs": theirs.id}
    assert (saved_rules.by_name(book), company.last(book, "alone")) == ({"Oma's": Rules(hook=True)}, ())

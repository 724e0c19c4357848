import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.rules import Rules
from prophet_qt.storage import gamefile, importing, migration
from prophet_qt.storage.backups import file
from prophet_qt.storage.book import Book, games, history, people, progress, removals, saved_rules
from prophet_qt.storage.championship import paper, seasons
from prophet_qt.storage.formats import game_folder
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.importing import NamesakesError
from prophet_qt.storage.opening import open_book
from prophet_qt.storage.settings import SettingsStore
from tests.books import contents, empty_pad, games_and_wins, id_of, with_win
from tests.family import pad_with, play, ranked
from tests.games import FIXTURES
from tests.homes import files_of, old_home


@pytest.fixture
def laptop(tmp_path):
    return Book(tmp_path / "laptop" / "book.sqlite")


@pytest.fixture(params=["backup", "files"])
def carry(request, tmp_path):
    """Takes a book's games to another computer, either way."""

    def carry(book):
        if request.param == "backup":
            file.write(book, tmp_path / "stick")
        else:
            game_folder.write_all(book, tmp_path / "stick")
        return [tmp_path / "stick"]

    return carry


def shared(book):
    return {table: rows for table, rows in contents(book).items() if not table.startswith("local_")}


def test_a_backup_takes_everything_to_a_new_computer(home, laptop, tmp_path):
    old_home(home, 2)
    book = open_book([])
    paper.add(book, date(1998, 12, 24), [("Oma", 80), ("Uroma", 95)])
    seasons.put(book, seasons.Season("Sommer", date(2026, 7, 1), date(2026, 8, 31)))
    progress.note(book, id_of(book, "Ben"), "first game")
    removals.remove_person(book, id_of(book, "Gast"), "Guest")
    file.write(book, tmp_path / "all")
    shutil.rmtree(home / "config")
    (store := SettingsStore()).update(felt="blue")
    store.flush()
    added = importing.add(laptop, [tmp_path / "all"], {})
    assert shared(laptop) == shared(book)
    assert (added.settings["text_size"], "felt" in added.settings) == (120, False)


def test_games_and_wins_arrive_and_a_second_time_changes_nothing(home, laptop, carry):
    old_home(home, 2)
    book = open_book([])
    paths = carry(book)
    assert importing.add(laptop, paths, {}).games == 17
    assert ranked(laptop) == ranked(book)
    for each in (laptop, book):
        before = contents(each)
        again = importing.add(each, paths, {})
        assert (again.games, again.known_games, again.people, contents(each)) == (0, 17, [], before)


@pytest.mark.parametrize(
    ("same", "expected"),
    [(True, {"Anna": (2, 1)}), (False, {"Anna": (1, 0), "Anna (2)": (1, 1)})],
    ids=["same", "different"],
)
def test_a_namesake_is_asked_about_once(book, laptop, carry, same, expected):
    play(book, "2026-01-01", Anna=10, Ben=20)
    play(laptop, "2026-01-02", anna=20, Lena=10)
    before, paths = contents(book), carry(laptop)
    with pytest.raises(NamesakesError) as asked:
        importing.add(book, paths, {})
    (namesake,) = asked.value.namesakes
    assert (namesake.ours.name, namesake.plays_with, contents(book)) == ("Anna", ("Lena",), before)
    importing.add(book, paths, {namesake.stranger.id: same})
    found = {name.title(): figures for name, figures in games_and_wins(book).items()}
    assert found == expected | {"Ben": (1, 1), "Lena": (1, 0)}
    assert importing.add(book, paths, {}).games == 0


def test_two_computers_that_took_in_the_same_old_games_ask_only_about_those_who_never_played(home, laptop, carry):
    old_home(home, 2)
    migration.run(laptop)
    paths, before = carry(open_book([])), games_and_wins(laptop)
    try:
        added = importing.add(laptop, paths, {})
    except NamesakesError as error:
        assert {each.ours.name for each in error.namesakes} <= {"Opa", "Tante Käthe"}
        added = importing.add(laptop, paths, {each.stranger.id: True for each in error.namesakes})
    assert (added.games, added.people, games_and_wins(laptop)) == (0, [], before)


def test_an_import_undoes_no_rename_merge_or_removal(book, laptop, carry):
    play(laptop, "2026-01-01", Anna=20, Omi=10, Gast=0)
    importing.add(book, carry(laptop), {})
    play(book, "2026-01-02", Anna=10, Oma=20)
    people.rename(book, id_of(book, "Anna"), "Anna M.")
    removals.merge(book, id_of(book, "Omi"), id_of(book, "Oma"))
    removals.remove_person(book, id_of(book, "Gast"), "Guest")
    play(laptop, "2026-01-03", Anna=10, Omi=20, Gast=30)
    assert importing.add(book, carry(laptop), {}).games == 1
    assert games_and_wins(book) == {"Anna M.": (3, 1), "Oma": (3, 1)}
    assert "Gast" not in repr(shared(book))


def test_a_game_that_went_two_ways_keeps_both_and_our_ending_counts(book, laptop, carry):
    begun = games.put(laptop, SavedGame(with_win(empty_pad("Anna", "Ben", rounds=3), 0), "2026-01-01T20:00:00"))
    importing.add(book, carry(laptop), {})
    for each, seat in ((book, 0), (laptop, 1)):
        games.put(each, replace(begun, game=with_win(with_win(begun.game, seat), seat)))
    assert [importing.add(book, carry(laptop), {}).games for _ in range(2)] == [1, 0]
    assert (len(history.finished(book)), games_and_wins(book)) == (2, {"Anna": (1, 1), "Ben": (1, 0)})


def test_our_rules_of_the_same_name_stay(book, laptop, tmp_path):
    saved_rules.put(book, "Oma", Rules(hook=True))
    saved_rules.put(laptop, "oma", Rules(deck=52))
    file.write(laptop, tmp_path / "all")
    importing.add(book, [tmp_path / "all"], {})
    assert saved_rules.by_name(book) == {"Oma": Rules(hook=True)}


def test_two_tables_that_began_alike_in_files_without_ids_are_two_games(book, tmp_path):
    for names in (("Anna", "Ben"), ("Oma", "Opa")):
        saved = SavedGame(pad_with(dict(zip(names, (20, 10), strict=True))), "2026-01-01T20:00:00")
        (tmp_path / f"{names[0]}.PROPHET").write_bytes(gamefile.encode(saved).decode().encode("utf-16"))
    (tmp_path / "._Anna.prophet").write_bytes(b"\0\5\x16\7")  # as macOS leaves on a stick
    assert [importing.add(book, [tmp_path], {}).games for _ in range(2)] == [2, 0]
    assert [row[:3] for row in ranked(book)[:2]] == [("Anna", 1, 1), ("Oma", 1, 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\x81\xff", "not"),
        (json.dumps({"format": "prophet-game", "version": 4}).encode(), "newer Prophet"),
        (b" " * 2_000_000, "larger than"),
    ],
    ids=["damaged", "foreign", "newer", "large"],
)
def test_one_bad_file_is_named_and_nothing_is_added(book, tmp_path, content, cause):
    (folder := tmp_path / "games").mkdir()
    shutil.copy(FIXTURES / "game-v1.prophet", folder)
    (folder / "odd.prophet").write_bytes(content)
    before = contents(book)
    with pytest.raises(ProphetError, match=rf"odd\.prophet: .*{cause}"):
        importing.add(book, [folder], {})
    assert contents(book) == before


def test_the_folder_of_games_is_brought_up_to_date_but_loses_no_move(book, tmp_path):
    saved = games.put(book, SavedGame(with_win(empty_pad("A/B", "..", rounds=4), 0), "2026-01-01T20:00:00"))
    game_folder.write_all(book, folder := tmp_path / "games")
    games.put(book, saved := replace(saved, game=with_win(saved.game, 0)))
    game_folder.write_all(book, folder)
    (path,) = files_of(folder)
    assert gamefile.load(path) == saved
    path.write_bytes(further := gamefile.encode(replace(saved, game=with_win(saved.game, 1))))
    game_folder.write_all(book, folder)
    assert sorted(files_of(folder).values()) == sorted([further, gamefile.encode(saved)])

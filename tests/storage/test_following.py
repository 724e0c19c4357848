"""A file follows its game, and no way of losing either loses a move."""

import json
import shutil
from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.play.autosave import Autosave, first_game
from prophet_qt.storage import folders, gamefile, locks
from prophet_qt.storage.book import followed, history, people, removals
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.reading import LARGEST_FILE
from prophet_qt.storage.writing import WriteError
from tests.books import finished_games, games_and_wins, id_of, on_disk, unfinished_games, without_ids, won_by
from tests.games import FIXTURES, played
from tests.storage.disks import full_disk, held, link

STARTED = "2026-12-24T20:15:00"


def short(moves=None):
    return played(moves=moves, max_cards=2)


def begun(moves=3):
    return Autosave.new(SavedGame(short(moves), STARTED))


def told(autosave):
    return [str(each) for each in autosave.notices]


def in_file(path):
    return without_ids(gamefile.load(path).game)


def played_elsewhere(path, game):
    saved = gamefile.load(path)
    path.write_bytes(gamefile.encode(replace(saved, game=replace(game, lineup=saved.game.lineup))))


def restarted(book, wanted=None):
    autosave, problems = first_game(book, wanted)
    assert problems == []
    autosave.save()
    return autosave


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(locks, "PAUSES", (0, 0, 0))


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick" / "ours.prophet"


@pytest.fixture
def autosave(stick):
    (autosave := begun()).save_as(stick)
    return autosave


def test_a_saved_file_follows_its_game_into_the_history_and_is_one_game_by_any_name(autosave, stick, tmp_path):
    autosave.change(game=short(5))
    again = Autosave.open(link(tmp_path / "link.prophet", stick))
    assert (again.saved, unfinished_games()) == (autosave.saved, [short(5)])
    again.change(game=short())
    again.change(used_hints=True)
    assert (gamefile.load(stick), finished_games(), unfinished_games(), told(again)) == (again.saved, [short()], [], [])


def test_save_as_writes_the_new_file_before_it_lets_go_of_the_old(autosave, stick, tmp_path, book):
    with full_disk(tmp_path), pytest.raises(WriteError, match="disk is full"):
        autosave.save_as(tmp_path / "new.prophet")
    autosave.change(game=short(4))
    assert (in_file(stick), restarted(book).path, (tmp_path / "new.prophet").exists()) == (short(4), stick, False)
    autosave.save_as(tmp_path / "new.prophet")
    autosave.change(game=short(5))
    assert (in_file(stick), in_file(tmp_path / "new.prophet"), unfinished_games()) == (short(4), short(5), [short(5)])


def test_a_stick_that_was_out_during_a_restart_is_written_again_and_listed_once(autosave, stick, tmp_path, book):
    stick.parent.rename(tmp_path / "pocket")
    autosave.change(game=short(4))
    resumed = restarted(book)
    resumed.change(game=short(5))
    assert [each.startswith(f"{stick} is no longer there") for each in told(resumed)] == [True]
    assert (restarted(book, stick).saved, resumed.failing) == (resumed.saved, False)
    (tmp_path / "pocket").rename(stick.parent)
    assert in_file(stick) == short(3)
    resumed.change(game=short(6))
    assert (in_file(stick), unfinished_games(), "again" in told(resumed)[-1]) == (short(6), [short(6)], True)


def test_opening_a_file_that_is_behind_brings_it_up_to_date(autosave, stick, book):
    with held(stick, "replace", 99):
        autosave.change(game=short(8))
    assert "in use" in told(autosave)[0]
    assert (without_ids(restarted(book, stick).saved.game), in_file(stick)) == (short(8), short(8))


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_file_that_is_held_for_a_moment_is_tried_again(autosave, stick, method):
    with held(stick, method, 3):
        autosave.change(game=short(4))
    assert (in_file(stick), told(autosave)) == (short(4), [])


def test_a_kill_just_after_writing_the_file_does_not_make_it_a_strangers(autosave, stick, book, monkeypatch):
    write = followed.write_atomically
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(followed, "write_atomically", lambda *given: (write(*given), exit()))
        autosave.change(game=short(4))
    (resumed := restarted(book)).change(game=short(5))
    assert (in_file(stick), told(resumed)) == (short(5), [])


@pytest.mark.parametrize("by", ["opening", "continuing", "a copy"])
def test_what_was_played_on_another_computer_goes_on_here(autosave, stick, book, by):
    played_elsewhere(stick, short(9))
    wanted = {"opening": stick, "continuing": None, "a copy": shutil.copy(stick, stick.with_name("copy.prophet"))}[by]
    assert restarted(book, wanted).saved.id == autosave.saved.id
    assert unfinished_games() == [short(9)]


def test_an_older_copy_in_the_files_place_costs_no_move(autosave, stick, book):
    older = stick.read_bytes()
    autosave.change(game=short(9))
    stick.write_bytes(older)
    assert without_ids(restarted(book).saved.game) == short(9)
    restarted(book, stick)
    assert (unfinished_games(), stick.read_bytes()) == ([short(3), short(9)], older)


def test_a_file_changed_in_an_editor_is_not_overwritten(autosave, stick, book):
    stick.write_text("my notes")
    autosave.change(game=short(4))
    assert (stick.read_text(), unfinished_games(), restarted(book).path) == ("my notes", [short(4)], None)
    assert ["changed by another window or program" in each for each in told(autosave)] == [True]


def test_a_typed_file_is_one_game_while_it_is_put_right(stick, book):
    text = (FIXTURES / "minimal-v1.prophet").read_text()
    for typed in (text, text, text.replace('"A"', '"Benno"')):
        stick.write_text(typed)
        restarted(book, stick)
        assert (len(unfinished_games()), stick.read_text()) == (1, typed)
    assert "Benno" in unfinished_games()[0].lineup.names


def test_a_finished_game_that_is_opened_joins_the_history_when_asked_and_once(stick, book):
    stick.write_bytes(content := gamefile.encode(SavedGame(won_by("Anna", "Ben"), STARTED)))
    opened = restarted(book, stick)
    assert (opened.can_join_history, finished_games(), people.everybody(book)) == (True, [], [])
    opened.join_history()
    assert not restarted(book, shutil.copy(stick, stick.with_name("copy.prophet"))).can_join_history
    assert (games_and_wins(book), stick.read_bytes()) == ({"Anna": (1, 1), "Ben": (1, 0)}, content)


def test_a_reopened_file_shows_todays_names_and_takes_them_with_its_next_move(autosave, stick, book):
    people.rename(book, id_of(book, "Anna"), "Anne")
    opened = restarted(book, stick)
    assert (opened.saved.game.lineup.names[0], in_file(stick).lineup.names[0]) == ("Anne", "Anna")
    opened.change(used_hints=True)
    assert in_file(stick).lineup.names[0] == "Anne"


def test_save_as_rescues_a_game_from_a_book_that_cannot_be_written(stick, book):
    autosave = begun()
    folders.data().rename(aside := folders.data().with_name("aside"))
    folders.data().write_text("in the way")
    autosave.change(game=replace(short(4), lineup=(lineup := autosave.saved.game.lineup)))
    assert autosave.failing
    autosave.save_as(stick)
    autosave.change(game=replace(short(6), lineup=lineup))
    assert (in_file(stick), autosave.failing) == (short(6), False)
    folders.data().unlink()
    aside.rename(folders.data())
    restarted(book, stick)
    assert unfinished_games() == [short(6)]


@pytest.mark.parametrize(("ballast", "fits"), [([0] * (LARGEST_FILE // 2 - 2000), True), ("x", False)], ids=["a", "b"])
def test_no_game_is_written_too_large_to_open(stick, ballast, fits):
    file = json.loads(gamefile.encode(SavedGame(short(3)))) | {"ballast": ballast}
    if not fits:
        file["ballast"] *= LARGEST_FILE - len(json.dumps(file, separators=(",", ":")))
    stick.write_text(json.dumps(file, separators=(",", ":")))
    (autosave := Autosave.open(stick)).change(game=short(15))
    assert (on_disk(autosave.saved.id), gamefile.load(stick).foreign) == (short(15), {"ballast": file["ballast"]})
    assert (autosave.path == stick) == fits


def test_a_mark_does_not_bring_a_deleted_game_back_but_a_move_does(autosave, stick, book):
    removals.delete_game(book, autosave.saved.id)
    autosave.change(aids=False)
    assert (unfinished_games(), stick.exists()) == ([], True)
    autosave.change(game=short(4))
    assert (unfinished_games(), in_file(stick)) == ([short(4)], short(4))


@pytest.mark.parametrize(
    ("finished", "go_on"),
    [
        (changes.ended(short(8)), changes.carried_on),
        (short(), lambda game: changes.with_coming(game, [2])),
        (short(), lambda game: changes.rewound(game, 2, 1)),
    ],
    ids=["taken back", "extended", "undone"],
)
def test_a_game_that_goes_on_leaves_the_history(autosave, stick, book, finished, go_on):
    autosave.change(game=finished)
    assert first_game(book) == (None, [])
    (autosave := Autosave.open(stick)).change(game=go_on(finished))
    assert (finished_games(), unfinished_games()) == ([], [in_file(stick)])
    autosave.change(game=finished)
    assert ([each.counts for each in history.finished(book)], told(autosave)) == ([True], [])


def test_a_game_that_is_kept_nowhere_leaves_no_trace(home):
    Autosave.nowhere(SavedGame(short(3))).change(game=short())
    assert not home.exists()

"""Ways in which a game could get lost, or be counted wrongly."""

import errno
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from prophet_qt.engine import changes
from prophet_qt.play.autosave import Autosave, first_game
from prophet_qt.storage import folders, gamefile, history, library, locks, statistics
from prophet_qt.storage.formats.exports import write_export
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Family
from prophet_qt.storage.reading import LARGEST_FILE
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.storage.writing import WriteError
from tests.games import FIXTURES, played
from tests.storage.disks import held, link, only_this_disk

STARTED = "2026-12-24T20:15:00"


def short(moves=None):
    return played(moves=moves, max_cards=2)


def begun(moves=3):
    return Autosave.new(SavedGame(short(moves), STARTED))


def told(autosave):
    return [str(each) for each in autosave.notices]


def games_counted():
    return sum(each.games for each in statistics.records(history.listing().entries, Family()).values())


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(locks, "PAUSES", (0, 0, 0))


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick" / "ours.prophet"


@pytest.mark.parametrize("way", ["folder link", "file link", "dots", "same"])
@pytest.mark.parametrize("moves", [3, None], ids=["unfinished", "finished"])
def test_save_as_onto_the_games_own_file_keeps_it(home, tmp_path, way, moves):
    own = (autosave := begun(moves)).slot.path
    paths = {
        "folder link": lambda: link(tmp_path / "link", home) / own.relative_to(home),
        "file link": lambda: link(tmp_path / "link.prophet", own),
        "dots": lambda: own.parent / ".." / own.parent.name / own.name,
        "same": lambda: own,
    }
    autosave.save_as(paths[way]())
    assert (autosave.slot.path, gamefile.load(own).game) == (own, short(moves))
    autosave.change(game=short(), used_hints=True)
    assert (games_counted(), library.unfinished_paths(), told(autosave)) == (1, [], [])


def test_save_as_by_the_real_path_of_a_linked_home(home, tmp_path):
    (real := tmp_path / "real").mkdir()
    link(home, real)
    own = (autosave := begun()).slot.path
    autosave.save_as(own.resolve())
    assert gamefile.load(own).game == short(3)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("open.prophet", (FIXTURES / "pad-v1.prophet").read_bytes()),
        ("OTHER.PROPHET", b"damaged"),
        ("renamed.csv", (FIXTURES / "pad-v1.prophet").read_text("utf-8").encode("utf-16")),
        ("torn.pdf", b'\xef\xbb\xbf {"Version": 9, "FORMAT": "Prophet-Game", "rou'),
        ("settings.json", (FIXTURES / "settings-v1.json").read_bytes()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_no_export_replaces_a_saved_game(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(WriteError, match="saved game"):
        write_export(path, b"round,cards")
    assert path.read_bytes() == content


def test_an_export_replaces_an_export_but_follows_no_link_to_a_game(tmp_path):
    (path := tmp_path / "old.csv").write_bytes(b'round,"prophet-game"')
    write_export(path, b"new")
    assert path.read_bytes() == b"new"
    with pytest.raises(WriteError, match="saved game"):
        write_export(link(tmp_path / "link.csv", begun().slot.path), b"new")


@pytest.mark.parametrize("trouble", [errno.EROFS, errno.ENOSPC])
def test_save_as_rescues_a_game_from_a_useless_data_folder_up_to_its_last_move(stick, trouble):
    autosave = begun()
    with only_this_disk(trouble, folders.data()):
        autosave.change(game=short(4))
        assert autosave.failing
        autosave.save_as(stick)
        for moves in (5, 6, None):
            autosave.change(game=short(moves))
            assert (gamefile.load(stick).game, autosave.failing) == (short(moves), False)
    assert "could not keep its own copy" in told(autosave)[-1]
    autosave.change(used_hints=True)
    assert games_counted() == 1


def test_a_game_on_a_removed_stick_goes_on_from_our_copy_and_the_file_is_named(stick):
    (autosave := begun()).save_as(stick)
    autosave.change(game=short(5))
    (store := SettingsStore()).update(current=str(stick))
    shutil.rmtree(stick.parent)
    assert [saved.game for _, saved in library.unfinished([stick])[0]] == [short(5)]
    resumed, _ = first_game(store)
    assert resumed.saved.game == short(5)
    assert told(resumed)[0].startswith(f"{stick} is missing")
    resumed.change(game=short(6))
    assert [saved.game for _, saved in library.unfinished([stick])[0]] == [short(6)]


def test_a_file_that_is_torn_on_the_stick_points_to_our_copy(stick):
    begun().save_as(stick)
    stick.write_bytes(b"")
    _, (problem,) = first_game(SettingsStore(), stick)
    assert gamefile.load(Path(problem.values["path"])).game == short(3)


def test_our_copy_follows_what_was_played_on_another_computer(stick):
    begun().save_as(stick)
    stick.write_bytes(gamefile.encode(SavedGame(short(9))))
    Autosave.open(stick)
    stick.unlink()
    assert Autosave.open(stick).saved.game == short(9)


def test_the_game_returns_to_a_stick_that_is_put_back(stick, tmp_path):
    (autosave := begun()).save_as(stick)
    stick.parent.rename(tmp_path / "pocket")
    autosave.change(game=short(4))
    autosave.change(game=short(5))
    assert (gamefile.load(autosave.slot.path).game, autosave.failing, len(told(autosave))) == (short(5), False, 1)
    (tmp_path / "pocket").rename(stick.parent)
    autosave.change(game=short(6))
    assert (gamefile.load(stick).game, library.unfinished_paths([stick])) == (short(6), [stick])


def test_a_missing_game_is_named_once_unless_it_has_reached_the_history(stick):
    (store := SettingsStore()).update(current=str(stick))
    assert [str(stick) in str(each) for each in first_game(store)[1]] == [True]
    assert first_game(store) == (None, [])
    store.update(current=str((autosave := begun()).slot.path))
    autosave.change(game=short())
    assert first_game(store) == (None, [])


@pytest.mark.parametrize("method", ["open", "replace"])
@pytest.mark.parametrize("is_ours", [True, False])
def test_a_file_that_is_held_for_a_moment_is_tried_again(stick, method, is_ours):
    autosave = begun()
    if not is_ours:
        autosave.save_as(stick)
    with held(path := autosave.slot.path, method, 3):
        autosave.change(game=short(4))
    with held(path, "open", 3):
        assert (gamefile.load(path).game, autosave.slot.path, told(autosave)) == (short(4), path, [])


@pytest.mark.parametrize("method", ["open", "replace"])
@pytest.mark.parametrize("is_ours", [True, False])
def test_a_file_that_is_held_for_longer_is_neither_given_up_nor_called_changed(stick, method, is_ours):
    autosave = begun()
    if not is_ours:
        autosave.save_as(stick)
    with held(path := autosave.slot.path, method, 99):
        autosave.change(game=short(4))
    autosave.change(game=short(5))
    assert (gamefile.load(path).game, library.unfinished_paths([stick])) == (short(5), [path])
    assert "in use" in told(autosave)[0]


@pytest.mark.parametrize(("ballast", "fits"), [([0] * (LARGEST_FILE // 2 - 2000), True), ("x", False)], ids=["a", "b"])
def test_no_game_is_written_too_large_to_open(stick, ballast, fits):
    file = json.loads(gamefile.encode(SavedGame(short(3)))) | {"ballast": ballast}
    if not fits:
        file["ballast"] *= LARGEST_FILE - len(json.dumps(file, separators=(",", ":")))
    stick.write_text(json.dumps(file, separators=(",", ":")))
    (autosave := Autosave.open(stick)).change(game=short(15))
    assert gamefile.load(autosave.slot.path).game == short(15)
    assert gamefile.load(stick).foreign == {"ballast": file["ballast"]}
    assert (autosave.slot.path == stick) == fits


@pytest.mark.parametrize("is_ours", [True, False])
@pytest.mark.parametrize("creator_first", [True, False])
def test_two_windows_that_finish_one_game_alike_make_one_entry(stick, is_ours, creator_first):
    creator = begun()
    if not is_ours:
        creator.save_as(stick)
    windows = [creator, Autosave.open(creator.slot.path)]
    for window in windows if creator_first else reversed(windows):
        window.change(game=short(9))
        window.change(game=short())
    assert (len(history.listing().entries), library.unfinished([stick])[0]) == (1, [])


def test_two_different_endings_are_both_kept_and_count_once():
    second = Autosave.open((first := begun(8)).slot.path)
    first.change(game=short())
    second.change(game=changes.ended(short(8)))
    assert [(each.ended, each.counts) for each in history.listing().entries] == [(True, False), (False, True)]
    assert games_counted() == 1


@pytest.mark.parametrize("place", ["history", "stick", "reopened stick", "unfinished"])
def test_a_mark_does_not_bring_a_deleted_game_back(stick, place):
    autosave = begun()
    if "stick" in place:
        autosave.save_as(stick)
    if place != "unfinished":
        autosave.change(game=short())
    if place == "reopened stick":
        autosave = Autosave.open(stick)
    library.delete(autosave.slot.path if place == "unfinished" else history.listing().entries[0].path)
    autosave.change(aids=False)
    assert (history.listing().entries, library.unfinished_paths()) == ([], [])


def test_an_unfinished_file_in_the_history_is_no_win_and_can_be_carried_on():
    folders.history().mkdir(parents=True)
    (folders.history() / "stray.prophet").write_bytes(gamefile.encode(SavedGame(short(8))))
    listing = history.listing()
    assert (listing.entries, ["not finished" in str(each) for each in listing.problems]) == ([], [True])
    assert [saved.game for _, saved in library.unfinished()[0]] == [short(8)]


@pytest.mark.parametrize("is_ours", [True, False])
@pytest.mark.parametrize("reopened", [True, False])
@pytest.mark.parametrize(
    ("finished", "go_on"),
    [
        (changes.ended(short(8)), changes.carried_on),
        (short(), lambda game: changes.with_coming(game, [2])),
        (short(), lambda game: changes.rewound(game, 2, 0)),
    ],
    ids=["taken back", "extended", "undone"],
)
def test_a_game_that_goes_on_leaves_the_history(stick, is_ours, reopened, finished, go_on):
    autosave = begun()
    if not is_ours:
        autosave.save_as(stick)
    autosave.change(game=finished)
    assert games_counted() == 1
    if reopened:
        autosave = Autosave.open(autosave.slot.path)
    autosave.change(game=go_on(finished))
    assert (history.listing().entries, library.unfinished_paths([stick])) == ([], [autosave.slot.path])
    autosave.change(game=finished)
    assert (games_counted(), len(history.listing().entries), told(autosave)) == (1, 1, [])


def test_a_kill_between_the_users_file_and_the_history_is_made_good(stick):
    (autosave := begun()).save_as(stick)
    stick.write_bytes(gamefile.encode(replace(autosave.saved, game=short())))
    Autosave.open(stick)
    assert (games_counted(), list(folders.spares().iterdir())) == (1, [])


def test_a_game_that_is_kept_nowhere_leaves_no_trace(home):
    Autosave.nowhere(SavedGame(short(3))).change(game=short())
    assert not home.exists()

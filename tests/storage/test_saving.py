import subprocess
import sys
from pathlib import Path

import pytest

from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import folders, gamefile, history, library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.storage.writing import WriteError, write_atomically
from tests.games import played
from tests.storage.disks import full_disk, read_only, short_write


def on_disk(autosave):
    return gamefile.load(autosave.slot.path).game


@pytest.mark.parametrize("trouble", [short_write, full_disk, read_only])
def test_the_earlier_save_survives_and_saving_recovers(trouble):
    autosave = Autosave.new(SavedGame(played(moves=3)))
    with trouble(folders.unfinished()):
        autosave.change(game=played(moves=4))
        autosave.change(game=played(moves=5))
    assert autosave.failing
    assert len(autosave.notices) == 1
    assert on_disk(autosave) == played(moves=3)
    autosave.change(game=played(moves=6))
    assert not autosave.failing
    assert on_disk(autosave) == played(moves=6)
    assert list(folders.unfinished().iterdir()) == [autosave.slot.path]


@pytest.mark.parametrize("trouble", [short_write, full_disk, read_only])
def test_a_failed_export_leaves_the_old_file(tmp_path, trouble):
    (path := tmp_path / "sheet.csv").write_bytes(b"old")
    with trouble(tmp_path), pytest.raises(WriteError, match=r"sheet\.csv"):
        write_atomically(path, b"new" * 1000)
    assert path.read_bytes() == b"old"


def test_two_copies_that_resume_one_game_both_keep_their_moves():
    first = Autosave.new(SavedGame(played(moves=3)))
    second = Autosave.open(first.slot.path)
    first.change(game=played(moves=4))
    second.change(game=played(moves=9))
    first.change(game=played(moves=5))
    assert (on_disk(first), on_disk(second)) == (played(moves=5), played(moves=9))
    assert "another window" in str(second.notices[0])


def test_two_processes_at_once_lose_no_game_history_or_setting():
    script = """
import sys
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from tests.games import played
store = SettingsStore()
print(flush=True); input()
for seed in range(25):
    Autosave.new(SavedGame(played(seed=seed, max_cards=1)))
    Autosave.new(SavedGame(played(seed=seed, moves=1)))
    store.update(**{sys.argv[1]: str(seed)})
    assert getattr(SettingsStore().values, sys.argv[1]) == str(seed)
"""
    root, pipe = Path(__file__).parents[2], subprocess.PIPE
    with (
        subprocess.Popen([sys.executable, "-c", script, "current"], cwd=root, stdin=pipe, stdout=pipe) as one,
        subprocess.Popen([sys.executable, "-c", script, "geometry"], cwd=root, stdin=pipe, stdout=pipe) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
    assert one.returncode == other.returncode == 0
    assert len(history.listing().entries) == len(library.unfinished()[0]) == 50
    assert SettingsStore().values.current == SettingsStore().values.geometry == "24"


def test_a_game_saved_elsewhere_goes_on_there_and_ends_in_the_history(tmp_path):
    autosave = Autosave.new(SavedGame(played(moves=3)))
    autosave.save_as(path := tmp_path / "ours.prophet")
    assert library.unfinished_paths() == []
    autosave.change(game=played())
    autosave.change(used_hints=True)
    assert gamefile.load(path).game == played()
    assert [gamefile.load(entry.path) for entry in history.listing().entries] == [autosave.saved]


def test_a_file_changed_in_an_editor_is_not_overwritten(tmp_path):
    autosave = Autosave.new(SavedGame(played(moves=3)))
    autosave.save_as(path := tmp_path / "ours.prophet")
    path.write_text("my notes")
    autosave.change(game=played(moves=4))
    assert path.read_text() == "my notes"
    assert on_disk(autosave) == played(moves=4)


def test_a_finished_game_left_behind_by_a_kill_reaches_the_history():
    folders.unfinished().mkdir(parents=True)
    (path := folders.unfinished() / "last.prophet").write_bytes(gamefile.encode(SavedGame(played())))
    Autosave.open(path)
    assert (len(history.listing().entries), library.unfinished_paths()) == (1, [])


@pytest.mark.parametrize("folder", [folders.unfinished, folders.history])
def test_damaged_games_are_set_aside_and_newer_ones_left_alone(folder):
    folder().mkdir(parents=True)
    (folder() / "torn.prophet").write_text('{"format": "prophet-ga')
    (newer := folder() / "newer.prophet").write_text('{"format": "prophet-game", "version": 4}')
    problems = " ".join(map(str, library.unfinished()[1] + history.listing().problems))
    (kept,) = (folder() / "damaged").iterdir()
    assert kept.read_text() == '{"format": "prophet-ga'
    assert str(kept) in problems
    assert "newer Prophet" in problems
    assert newer.exists()

import subprocess
import sys
from pathlib import Path

import pytest

from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import folders
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.storage.writing import WriteError, write_atomically
from tests.books import finished_games, on_disk, unfinished_games
from tests.games import played
from tests.storage.disks import full_disk, read_only, short_write


@pytest.mark.parametrize("trouble", [short_write, read_only])
def test_the_earlier_save_survives_and_saving_recovers(trouble):
    autosave = Autosave.new(SavedGame(played(moves=3)))
    with trouble(folders.data()):
        autosave.change(game=played(moves=4))
        autosave.change(game=played(moves=5))
    assert autosave.failing
    assert len(autosave.notices) == 1
    assert on_disk(autosave.saved.id) == played(moves=3)
    autosave.change(game=played(moves=6))
    assert not autosave.failing
    assert on_disk(autosave.saved.id) == played(moves=6)


@pytest.mark.parametrize("trouble", [short_write, full_disk, read_only])
def test_a_failed_export_leaves_the_old_file(tmp_path, trouble):
    (path := tmp_path / "sheet.csv").write_bytes(b"old")
    with trouble(tmp_path), pytest.raises(WriteError, match=r"sheet\.csv"):
        write_atomically(path, b"new" * 1000)
    assert path.read_bytes() == b"old"


def test_two_processes_at_once_lose_no_game_history_or_setting():
    script = """
import sys
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from tests.games import played
store = SettingsStore()
print(flush=True); input()
for seed in range(8):
    Autosave.new(SavedGame(played(seed=seed, max_cards=1)))
    Autosave.new(SavedGame(played(seed=seed, moves=3)))
    store.update(**{sys.argv[1]: 100 + seed})
    assert getattr(SettingsStore().values, sys.argv[1]) == 100 + seed
"""
    root, pipe = Path(__file__).parents[2], subprocess.PIPE
    with (
        subprocess.Popen([sys.executable, "-c", script, "text_size"], cwd=root, stdin=pipe, stdout=pipe) as one,
        subprocess.Popen([sys.executable, "-c", script, "sheet_width"], cwd=root, stdin=pipe, stdout=pipe) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
    assert one.returncode == other.returncode == 0
    assert len(finished_games()) == len(unfinished_games()) == 16
    assert SettingsStore().values.text_size == SettingsStore().values.sheet_width == 107

import shutil
import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import games as book_games
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from tests.books import finished_games, unfinished_games, without_ids
from tests.drivers import driver
from tests.games import FAMILY, FIXTURES, SOLO, played
from tests.ui.screen import choose, command, dialog, game_of, name_file, press, ready, saved, spoken, until


def test_save_as_open_and_the_command_line(launch, tmp_path):
    ready(window := launch(played(moves=0)))
    command(window, "save_as")
    name_file(window, tmp_path / "ours")
    driver.click(ready(window).bidding.chips[1])
    saved(window)
    assert gamefile.load(tmp_path / "ours.prophet").game.round.board.bids[0] == 1
    command(window, "open")
    name_file(window, shutil.copy(FIXTURES / "pad-v1.prophet", tmp_path))
    assert saved(window).game.lineup.names[2] == "Jürgen"
    window.close()
    assert game_of(launch(path=tmp_path / "ours.prophet")).rounds[0].board.bids[0] == 1


def test_a_date_in_a_file_name_is_no_suffix(launch, tmp_path):
    ready(window := launch(played(moves=0)))
    (taken := tmp_path / "Oma 24.12.prophet").write_text("precious")
    command(window, "save_as")
    name_file(window, tmp_path / "Oma 24.12")
    assert (taken.read_text(), dialog(window).selectedFiles()) == ("precious", [taken.as_posix()])
    dialog(window).reject()
    command(window, "save_as")
    name_file(window, tmp_path / "Oma 25.12.2026")
    saved(window)
    assert without_ids(gamefile.load(tmp_path / "Oma 25.12.2026.prophet").game) == played(moves=0)


def test_deleting_spares_the_users_file_and_the_game_on_the_table_and_can_be_taken_back(launch, tmp_path):
    (window := launch(played(moves=0))).game.save_as(path := tmp_path / "Familie.prophet")
    window.start(SavedGame(played(moves=6, seed=2)))
    saved(window)
    games = command(window, "resume")
    assert not games.delete.isEnabled()
    games.games.selectRow(1)
    assert "Familie.prophet" in games.games.currentIndex().data()
    for way_back in (["Take it back"], ["Deleted games…", "Take it back"]):
        games.games.selectRow(1)
        press(games, "Delete")
        assert (games.games.count, len(unfinished_games()), path.exists()) == (1, 1, True)
        for button in way_back:
            press(dialog(window), button)
        assert (games.games.count, games.taking_back.earlier.isVisible()) == (2, False)


def test_a_finished_game_that_is_opened_is_offered_for_the_history(launch, tmp_path):
    (path := tmp_path / "mailed.prophet").write_bytes(gamefile.encode(SavedGame(game := played(max_cards=1))))
    saved(window := launch(path=path))
    assert (window.notices.text.text(), finished_games()) == ("This finished game is not in your history.", [])
    press(window, "Add it")
    assert (until(finished_games), window.notices.isVisible()) == ([game], False)


def test_export_from_the_window(launch, tmp_path):
    options = command(window := launch(played(max_cards=2)), "export")
    choose(options.separator, "Semicolon (German Excel)")
    press(options, "Export…")
    name_file(window, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == spreadsheet.export(
        played(max_cards=2).scoresheet(), "sheet", ";", "en"
    )
    assert command(window, "export").separator.value == ";"


def test_history_lists_exports_reopens_and_deletes(launch, tmp_path):
    window = launch(played(max_cards=2))
    window.start(SavedGame(played(max_cards=2, seed=2), used_undo=True))
    games = command(window, "history")
    games.tabs.setCurrentIndex(1)
    until(lambda: games.statistics.figures[0].text())
    assert [games.statistics.figures[index].text() for index in (0, 4)] == ["2", "1"]
    games.tabs.setCurrentIndex(0)
    press(games, "Export all games…")
    press(dialog(window), "Export…")
    name_file(window, tmp_path / "all.csv")
    until(lambda: (tmp_path / "all.csv").exists() and dialog(window) is games)
    assert len((tmp_path / "all.csv").read_bytes().splitlines()) == 1 + 2 * 9
    press(games, "Delete")
    (kept,) = finished_games()
    press(games, "Open")
    assert game_of(window) == kept == played(max_cards=2)


def finished(*players, **marks):
    Autosave.new(SavedGame(played(players, max_cards=2), **marks))


def open_history(window, count):
    games = command(window, "history")
    assert games.games.count == count
    return games


@pytest.mark.parametrize("name", ["export", "print"])
def test_an_export_spares_the_open_game_and_confirms_when_it_works(launch, tmp_path, name):
    ready(window := launch(played(moves=0)))
    window.game.save_as(path := tmp_path / "ours.prophet")
    saved(window)
    for target in (path, tmp_path / "sheet"):
        press(command(window, name), "Export…" if name == "export" else "Save as PDF…")
        dialog(window).setOption(QFileDialog.Option.DontConfirmOverwrite)
        name_file(window, target)
        if target == path:
            assert "saved game" in dialog(window).text()
            dialog(window).accept()
    assert without_ids(gamefile.load(path).game) == played(moves=0)
    (written,) = tmp_path.glob("sheet.*")
    assert any(text.startswith(f"Saved as {written.name}") for text in spoken(window))


@pytest.mark.parametrize("cancel", [False, True])
def test_all_games_are_exported_in_the_background_without_practice(launch, tmp_path, monkeypatch, cancel):
    finished(*SOLO)
    finished(*FAMILY, practice=True)
    release, load = threading.Event(), book_games.load
    monkeypatch.setattr(book_games, "load", lambda *given: release.wait(10) and load(*given))
    press(games := open_history(window := launch(), 2), "Export all games…")
    press(dialog(window), "Export…")
    name_file(window, path := tmp_path / "all.csv")
    progress = dialog(window)
    until(lambda: progress.bar.value() == 0)
    if cancel:
        press(progress, "Cancel")
    release.set()
    until(lambda: dialog(window) is games and not any(each.name == "prophet-worker" for each in threading.enumerate()))
    assert path.exists() != cancel
    assert cancel or (len(path.read_bytes().splitlines()), b"Ben" in path.read_bytes()) == (1 + 9, False)


def test_an_unknown_key_is_a_notice_in_the_window(launch, tmp_path):
    text = (FIXTURES / "minimal-v1.prophet").read_text()
    (path := tmp_path / "odd.prophet").write_text(text.replace('"rules"', '"rule"'))
    window = launch(path=path)
    until(lambda: any("Did you mean 'rules'?" in each for each in spoken(window)))


def test_a_missing_file_is_named_at_the_next_start(launch, tmp_path):
    ready(window := launch(played(moves=0)))
    window.game.save_as(path := tmp_path / "stick.prophet")
    saved(window)
    window.close()
    path.unlink()
    window = launch()
    assert game_of(window) == played(moves=0)
    until(lambda: any("stick.prophet is no longer there" in each for each in spoken(window)))

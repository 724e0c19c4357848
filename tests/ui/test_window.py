import subprocess
import sys

import pytest

from prophet_qt.engine.rules import Rules
from prophet_qt.lab import driver
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.shell import crashes
from tests.games import FIXTURES, played
from tests.storage.test_saving import full_disk
from tests.ui.screen import choose, command, dialog, game_of, key, press, ready, saved, spoken


def test_a_new_game_takes_seats_rules_and_deal_number_and_remembers_them(launch):
    setup = command(window := launch(), "new")
    assert setup.house_rules.rounds.text() == "19 rounds"
    choose(setup.house_rules.preset, "Oh Hell")
    choose(setup.count, "6")
    assert (setup.house_rules.rounds.text(), setup.aids.isChecked()) == ("15 rounds", True)
    choose(setup.rows[1].level, "Person")
    assert not setup.aids.isChecked()
    press(setup, "Start")
    assert setup.problem.text() == "Every player needs a name."
    assert [row.name.text() for row in setup.rows[:3]] == ["", "", "Merlin"]
    setup.rows[0].name.setText("Anna")
    setup.rows[1].name.setText("Oma")
    setup.deal_number.setText("42")
    press(setup, "Start")
    game = game_of(window)
    assert (game.seed, game.lineup.rules, game.lineup.people) == (42, Rules.preset("oh_hell", 6), (0, 1))
    window.close()
    again = command(launch(), "new")
    assert (again.rows[1].name.text(), again.house_rules.preset.currentText()) == ("Oma", "Oh Hell")


def test_quitting_and_starting_carries_on_with_the_same_layout(launch):
    ready(window := launch(played(moves=20)))
    game = game_of(window)
    key(window, "S")
    window.close()
    again = launch()
    assert game_of(again) == game
    assert not again.page.side.isVisible()


def test_a_new_game_keeps_the_old_one(launch):
    ready(window := launch(played(moves=20)))
    old = game_of(window)
    window.start(SavedGame(played(moves=0, seed=2)))
    games = command(window, "resume")
    games.games.selectRow([each.game for _, each in games.games.items].index(old))
    press(games, "Continue")
    assert game_of(window) == old


def test_a_damaged_file_disturbs_nothing(launch, tmp_path):
    (path := tmp_path / "torn.prophet").write_text("{")
    ready(window := launch(played(moves=0)))
    page = window.page
    window.open(path)
    assert "torn.prophet: It is not valid JSON" in dialog(window).text()
    assert (window.page, path.read_text()) == (page, "{")
    window.close()
    again = launch(path=path)
    assert game_of(again) == played(moves=0)
    assert "torn.prophet" in again.notices.text.text()


def test_the_app_starts_with_damaged_settings_and_a_damaged_game(launch):
    (window := launch(played(moves=0))).close()
    window.keeper.kept.path.write_text("")
    (again := launch()).close()
    assert "set aside" in again.notices.text.text()
    window.store.path.write_text("\0\0\0")
    assert "settings.json" in launch().notices.text.text()


def test_a_full_disk_is_told_once_and_quitting_asks(launch):
    table = ready(window := launch(played(moves=0, schedule="down")))
    with full_disk(None):
        driver.click(table.bidding.chips[1])
        ready(window)
        assert ["the disk is full" in str(notice) for notice in window.notices.queue] == [True]
        assert not window.close()
        press(dialog(window), "Cancel")
    assert window.close()
    assert gamefile.load(window.keeper.kept.path) == saved(window)


def test_the_rules_shown_are_the_rules_in_force(launch):
    text = " ".join(spoken(command(launch(played(moves=0, hook=True, forehead=False, scoring="tens")), "rules")))
    assert "may not make the bids add up" in text
    assert "Bid 2, took 2: 40 points" in text
    assert "forehead" not in text


def test_full_screen(launch):
    key(window := launch(), "F11")
    assert window.isFullScreen()
    key(window, "F11")
    assert not window.isFullScreen()


def test_an_unexpected_error_is_logged_and_says_where_the_game_is(launch):
    window = launch(played(moves=0))
    crashes.report(ValueError, ValueError("oops"), None)
    assert str(window.keeper.kept.path) in dialog(window).text()
    assert "ValueError: oops" in (folders.logs() / "errors.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_app_says_so(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = subprocess.run([sys.executable, "-m", "prophet_qt"], capture_output=True, text=True, cwd=FIXTURES.parents[1])
    assert (done.returncode, "there is no display" in done.stderr) == (1, True)

import os
import re
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from prophet_qt.engine.rules import Rules
from prophet_qt.play import lineups
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.book import Book, games, history, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import narration
from prophet_qt.ui.shell import crashes
from tests.books import id_of, unfinished_games, without_ids
from tests.drivers import driver
from tests.games import FIXTURES, played
from tests.storage.disks import short_write
from tests.ui.screen import command, dialog, game_of, key, press, ready, saved, spoken, until

PACKAGE = FIXTURES.parents[1] / "prophet_qt"
CONTROL = Qt.KeyboardModifier.ControlModifier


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
    saved(window)
    assert unfinished_games() == [old]
    press(command(window, "resume"), "Continue")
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


def test_the_app_starts_with_damaged_settings(launch):
    (window := launch(played(moves=0))).close()
    window.store.path.write_text("\0\0\0")
    assert "settings.json" in launch().notices.text.text()


def test_a_full_disk_is_told_once_and_quitting_asks(launch):
    table = ready(window := launch(played(moves=0, schedule="down")))
    with short_write(None):
        driver.click(table.bidding.chips[1])
        ready(window)
        assert ["the disk is full" in str(notice) for notice in window.notices.queue] == [True]
        assert not window.close()
        press(dialog(window), "Cancel")
    assert window.close()
    assert games.load(Book(), saved(window).id) == saved(window)


def test_commands_are_retranslated_in_place_and_no_key_is_bound_twice(launch):
    actions = dict((window := launch(played(moves=0))).menus.actions)
    window.change_settings(language="de")
    assert (window.menus.actions == actions, actions["undo"].text()) == (True, "Zurücknehmen")
    keys = [each.toString() for action in actions.values() for each in action.shortcuts()]
    assert len(keys) == len(set(keys))
    listed = command(window, "shortcuts").findChildren(QLabel)
    assert {a.iconText() for a in actions.values() if a.shortcuts()} <= {each.text() for each in listed}


def test_every_command_that_a_page_requests_exists(launch):
    sources = " ".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "ui").rglob("*.py"))
    requested = set(re.findall(r'requested\.emit(?:\(|, )"(\w+)"', sources))
    assert requested
    assert requested <= launch().menus.commands.keys()


def test_the_start_loads_no_game_dialog_bot_server_or_decoder(home):
    (store := SettingsStore()).update(pace="brisk", rules=Rules(hook=True))
    store.flush()
    program = (
        "import sys; from PySide6.QtWidgets import QApplication; from prophet_qt.ui.shell.app import open_window;"
        "app = QApplication([]); window = open_window(None); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=PACKAGE.parent)
    assert "prophet_qt.ui.shell.window" in done.stdout
    ours = "engine.game|play.host|storage.gamefile|ui.(?:setup|history|phones|game|pad|study)"
    assert re.findall(rf"\b(?:numpy|aiohttp|asyncio|bs4|prophet_qt.(?:{ours}))\b", done.stdout) == []


def test_a_slow_disk_holds_up_neither_a_new_game_nor_save_as(launch, monkeypatch, tmp_path):
    window, disk, write = launch(), threading.Event(), os.fsync
    waited_on = []

    def slow_write(*arguments):
        waited_on.append(threading.current_thread())
        assert threading.current_thread() is threading.main_thread() or disk.wait(30)
        write(*arguments)

    monkeypatch.setattr(os, "fsync", slow_write)
    window.start(SavedGame(played(moves=0)))
    window.game.save_as(path := tmp_path / "Oma.prophet")
    assert not path.exists()
    disk.set()
    until(lambda: "The game is saved as Oma.prophet." in spoken(window))
    assert threading.main_thread() not in waited_on
    assert (window.windowTitle(), without_ids(gamefile.load(path).game).lineup) == (
        "Prophet – Oma.prophet",
        played().lineup,
    )


def test_a_restart_would_find_a_new_game_before_anything_happens_in_it(launch):
    window, found = launch(), []
    window.game.replaced.connect(lambda: window.host.watch(lambda _: found.append(history.on_table(Book()))))
    window.start(SavedGame(played(moves=0)))
    assert until(lambda: found)[0] == saved(window).id


def test_copying_confirms_and_the_deal_number_is_told_only_after_the_game(launch):
    (window := launch(played(moves=20, seed=77))).run("copy")
    assert any("scoresheet is copied" in text for text in spoken(window))
    window.run("deal_number")
    assert QApplication.clipboard().text() != "77"
    window.start(SavedGame(played(seed=77, max_cards=1)))
    window.run("deal_number")
    until(lambda: QApplication.clipboard().text() == "77")
    assert [text for text in spoken(window) if "copied" in text] == ["Deal number 77 is copied."]


def test_undo_and_the_saying_keys_reach_the_table_and_the_pad(launch, monkeypatch):
    ready(window := launch(played(moves=20)))
    asked = []
    monkeypatch.setattr(window.page, "say", asked.append)
    key(window, *"1234", modifier=CONTROL)
    assert asked == [narration.hand, narration.current_trick, narration.bids, narration.scores]
    window.start(lineups.new_pad(played(moves=0).lineup))
    key(window, "1")
    until(lambda: game_of(window).tally(0).bids[0] == 1 and window.menus.actions["undo"].isEnabled())
    key(window, "Z", modifier=CONTROL)
    until(lambda: game_of(window).tally(0).bids[0] is None)


def test_full_screen(launch):
    key(window := launch(), "F11")
    assert window.isFullScreen()
    key(window, "F11")
    assert not window.isFullScreen()


def test_an_unexpected_error_is_logged_and_says_where_the_game_is(launch):
    window = launch(played(moves=0))
    crashes.report(ValueError, ValueError("oops"), None)
    assert str(folders.data()) in dialog(window).text()
    assert "ValueError: oops" in (folders.logs() / "errors.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_app_says_so(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = subprocess.run([sys.executable, "-m", "prophet_qt"], capture_output=True, text=True, cwd=FIXTURES.parents[1])
    assert (done.returncode, "there is no display" in done.stderr) == (1, True)


def test_phones_on_the_command_line_print_their_link_or_why_they_cannot(launch, capsys):
    (window := launch()).open_phones("127.0.0.1", 0)
    (link,) = capsys.readouterr().out.splitlines()
    assert link.startswith("http://127.0.0.1:")
    assert window.menus.actions["phones"].isEnabled()
    (second := launch()).open_phones("127.0.0.1", port := urlsplit(link).port)
    printed = capsys.readouterr()
    assert (printed.out, str(port) in printed.err, str(port) in dialog(second).text()) == ("", True, True)


def test_a_person_who_is_renamed_is_renamed_at_the_table(launch):
    shown = command(window := launch(played(moves=0)), "people")
    people.rename(Book(), id_of(Book(), "Anna"), "Anne")
    shown.reject()
    assert game_of(window).lineup.names[0] == "Anne"
    until(lambda: "Anne" in window.windowTitle())


def test_every_command_can_be_given_while_a_page_of_study_covers_the_game(launch):
    window = launch(played(moves=3))
    for name in [each for each in window.menus.actions if each not in ("quit", "print", "home", "gather")]:
        if not window.pages.studies:
            window.run("course")
        assert window.host and not window.game_page
        window.run(name)
        for opened in window.findChildren(QDialog):
            opened.reject()

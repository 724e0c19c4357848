import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab import driver
from prophet_qt.storage import folders, gamefile, history, spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.shell import crashes
from tests.games import AWKWARD, FIXTURES, played
from tests.storage.test_saving import full_disk
from tests.ui.screen import dialog, key, name_file, press, ready, spoken, until


def command(window, name):
    window.menus.actions[name].trigger()
    return dialog(window)


def choose(choice, text):
    choice.setCurrentIndex(choice.findText(text))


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
    game = window.page.session.game
    assert (game.seed, game.lineup.rules, game.lineup.people) == (42, Rules.preset("oh_hell", 6), (0, 1))
    window.close()
    again = command(launch(), "new")
    assert (again.rows[1].name.text(), again.house_rules.preset.currentText()) == ("Oma", "Oh Hell")


def test_quitting_and_starting_carries_on_with_the_same_layout(launch):
    ready(window := launch(played(moves=20)))
    game = window.page.session.game
    key(window, "S")
    window.close()
    again = launch()
    assert again.page.session.game == game
    assert not again.page.side.isVisible()


def test_a_new_game_keeps_the_old_one(launch):
    ready(window := launch(played(moves=20)))
    old = window.page.session.game
    window.start(SavedGame(played(moves=0, seed=2)))
    games = command(window, "resume")
    games.games.selectRow([saved.game for _, saved in games.games.items].index(old))
    press(games, "Continue")
    assert window.page.session.game == old


def test_save_as_open_and_the_command_line(launch, tmp_path):
    ready(window := launch(played(moves=0)))
    command(window, "save_as")
    name_file(window, tmp_path / "ours")
    driver.click(ready(window).bidding.chips[1])
    assert gamefile.load(tmp_path / "ours.prophet").game.round.board.bids[0] == 1
    command(window, "open")
    name_file(window, shutil.copy(FIXTURES / "pad-v1.prophet", tmp_path))
    assert window.autosave.saved.game.lineup.names[2] == "Jürgen"
    window.close()
    assert launch(path=tmp_path / "ours.prophet").page.session.game.rounds[0].board.bids[0] == 1


def test_a_date_in_a_file_name_is_no_suffix(launch, tmp_path):
    ready(window := launch(played(moves=0)))
    (taken := tmp_path / "Oma 24.12.prophet").write_text("precious")
    command(window, "save_as")
    name_file(window, tmp_path / "Oma 24.12")
    assert (taken.read_text(), dialog(window).selectedFiles()) == ("precious", [taken.as_posix()])
    dialog(window).reject()
    command(window, "save_as")
    name_file(window, tmp_path / "Oma 25.12.2026")
    assert gamefile.load(tmp_path / "Oma 25.12.2026.prophet").game == played(moves=0)


def test_deleting_names_the_users_file_and_spares_the_game_on_the_table(launch, tmp_path):
    (window := launch(played(moves=0))).save_as(path := tmp_path / "Familie.prophet")
    window.start(SavedGame(played(moves=0, seed=2)))
    games = command(window, "resume")
    paths = [each for each, _ in games.games.items]
    games.games.selectRow(paths.index(window.autosave.slot.path))
    assert not games.delete.isEnabled()
    games.games.selectRow(paths.index(path))
    press(games, "Delete")
    assert "Familie.prophet" in " ".join(spoken(dialog(window)))


def test_a_damaged_file_disturbs_nothing(launch, tmp_path):
    (path := tmp_path / "torn.prophet").write_text("{")
    ready(window := launch(played(moves=0)))
    page = window.page
    window.open(path)
    assert "torn.prophet: It is not valid JSON" in dialog(window).text()
    assert (window.page, path.read_text()) == (page, "{")
    window.close()
    again = launch(path=path)
    assert again.page.session.game == played(moves=0)
    assert "torn.prophet" in again.notices.text.text()


def test_the_app_starts_with_damaged_settings_and_a_damaged_game(launch):
    (window := launch(played(moves=0))).close()
    window.autosave.slot.path.write_text("")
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
    assert gamefile.load(window.autosave.slot.path) == window.autosave.saved


def test_export_from_the_window(launch, tmp_path):
    options = command(window := launch(played(max_cards=2)), "export")
    choose(options.separator, "Semicolon (German Excel)")
    press(options, "Export…")
    name_file(window, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == spreadsheet.export(
        played(max_cards=2).scoresheet(), "sheet", ";", "en"
    )
    assert command(window, "export").separator.value == ";"


def test_awkward_names_show_as_typed(launch):
    window = launch(played(map(Player, AWKWARD), max_cards=1))
    table = ready(window)
    labels = [label for label in table.overlay.findChildren(QLabel) if label.text()]
    assert set(AWKWARD) <= {label.text() for label in labels}
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    for name, seat in zip(AWKWARD, table.seats, strict=True):
        assert name in QTextDocumentFragment.fromHtml(seat.toolTip()).toPlainText()
        assert name in window.windowTitle()
    window.menus.actions["copy"].trigger()
    clipboard = QGuiApplication.clipboard().mimeData()
    assert "\t'=1+1 bid\t" in clipboard.text()
    assert "<b>Bob</b> bid" in QTextDocumentFragment.fromHtml(clipboard.html()).toPlainText()
    QGuiApplication.clipboard().clear()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@pytest.mark.parametrize("name", ["pdf", "pdf_blank"])
def test_paper(launch, tmp_path, name):
    game = played(map(Player, AWKWARD[:3]))
    command(window := launch(game), name)
    name_file(window, tmp_path / "sheet.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "sheet.pdf", "-"], text=True)
    last = next(line.split() for line in text.splitlines() if line.split()[:2] == ["19", "1"])
    figures = [str(value) for score in game.scoresheet().lines[-1].scores for value in score]
    assert (last[3:], "<b>Bob</b>" in text) == ((figures, True) if name == "pdf" else ([], False))


def test_the_score_pad_by_keyboard_and_by_buttons(launch):
    setup = command(window := launch(rules=Rules(max_cards=2, schedule="up", hook=True)), "pad")
    for row, name in zip(setup.rows, "ABCD", strict=False):
        row.name.setText(name)
    press(setup, "Start")
    window.activateWindow()
    until(window.isActiveWindow)
    form = window.page.panel.form
    key(window, *"1000")
    assert form.problem.text().startswith("The last bid may not be 0")
    key(window, *"11000")
    assert (form.deal.text(), form.question.text()) == ("2 cards each · B deals", "What does B bid?")
    for number in (2, 1, 0, 0, 2, 0, 0, 0):
        driver.click(form.keys[number])
    assert "B wins!" in spoken(window.page.panel.standings)
    assert history.listing().entries[0].totals == [21, 22, 10, 10]


def test_review_finds_slips_and_branches_into_practice(launch):
    game = played(max_cards=3)
    window = launch(game)
    original, review = window.autosave.slot.path, command(window, "review_game")
    until(review.progress.isHidden)
    assert len(review.reviews) == 5
    review.slips.selectRow(0)
    index, verdict = review.slips.chosen
    assert "Better by" in review.explanation.text()
    assert "Not dealt: " in review.hands.accessibleDescription()
    press(review, "Try again from here")
    assert window.autosave.saved.practice
    assert (len(window.page.session.game.rounds), window.page.session.view()) == (index + 1, verdict.view)
    assert gamefile.load(original).game == game


def test_a_review_can_be_stopped(launch):
    review = command(launch(played()), "review_game")
    press(review, "Stop")
    assert review.progress.isHidden()
    assert len(review.reviews) < 19


def test_history_lists_exports_reopens_and_deletes(launch, tmp_path):
    window = launch(played(max_cards=2))
    window.start(SavedGame(played(max_cards=2, seed=2), used_undo=True))
    games = command(window, "history")
    until(lambda: len(games.games.items) == 2)
    games.tabs.setCurrentIndex(1)
    assert [games.statistics.figures[index].text() for index in (0, 4)] == ["2", "1"]
    games.tabs.setCurrentIndex(0)
    press(games, "Export all games…")
    press(dialog(window), "Export…")
    name_file(window, tmp_path / "all.csv")
    assert len((tmp_path / "all.csv").read_bytes().splitlines()) == 1 + 2 * 9
    press(games, "Delete")
    press(dialog(window), "Delete")
    (kept,) = history.listing().entries
    press(games, "Open")
    assert window.autosave.slot.path == kept.path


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
    assert str(window.autosave.slot.path) in dialog(window).text()
    assert "ValueError: oops" in (folders.logs() / "errors.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_app_says_so(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = subprocess.run([sys.executable, "-m", "prophet_qt"], capture_output=True, text=True, cwd=FIXTURES.parents[1])
    assert (done.returncode, "there is no display" in done.stderr) == (1, True)

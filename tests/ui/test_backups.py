import pytest
from PySide6.QtWidgets import QProgressDialog

from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import gamefile, opening
from prophet_qt.storage.backups import dated, file
from prophet_qt.storage.book import Book, DamagedBookError, games
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.opening import look_after
from prophet_qt.ui.backups.namesakes import Namesakes
from prophet_qt.ui.shell import safekeeping
from prophet_qt.ui.shell.app import open_window
from tests.books import contents, empty_pad, games_and_wins, with_win
from tests.drivers import driver
from tests.family import play
from tests.homes import old_home
from tests.storage.disks import spoil
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import command, dialog, key, name_file, press, saved, spoken, until


@pytest.fixture
def cousins(tmp_path):
    """Another family's book, with an Anna of their own."""
    play(theirs := Book(tmp_path / "cousins" / "book.sqlite"), "2026-02-01", Anna=20, Max=10)
    return theirs


def told(backups):
    return until(lambda: backups.outcome.text() or backups.complaint.text())


def question(window):
    return until(lambda: [each for each in window.findChildren(Namesakes) if each.isVisible()])[0]


def answer(window, tile):
    press(question(window), tile)
    press(question(window), "Add")


def test_a_backup_made_in_the_window_brings_games_and_settings_back(launch, book, tmp_path):
    play(book, "2026-01-01", Anna=20, Ben=10)
    press(backups := command(window := launch(felt="wine"), "backups"), "Back up…")
    name_file(window, path := tmp_path / "all.prophet-backup")
    assert told(backups) == "Backed up as all.prophet-backup: 1 game · 2 people."
    backups.reject()
    then = contents(book)
    window.change_settings(felt="blue")
    window.start(SavedGame(with_win(empty_pad("Anna", "Oma", rounds=2), 0)))
    saved(window)
    press(backups := command(window, "backups"), "Restore…")
    press(dialog(window), "Choose a file…")
    name_file(window, path)
    press(dialog(window), "Restore")
    assert told(backups).startswith("Everything is as it was on")
    assert (contents(book), window.store.values.felt, window.host) == (then, "wine", None)
    assert file.about(dated.newest_first()[0]).games == 2


def test_return_alone_restores_nothing(launch, book):
    play(book, "2026-01-01", Anna=20, Ben=10)
    look_after(book)
    play(book, "2026-01-02", Anna=20, Ben=10)
    press(command(window := launch(), "backups"), "Restore…")
    driver.click((choice := dialog(window)).tiles[0])
    key(dialog(window), "Return")
    assert (dialog(window), games_and_wins(book)["Anna"]) == (choice, (2, 2))


@pytest.mark.parametrize(
    ("tile", "annas"), [("The same person", {"Anna": (2, 2)}), ("Somebody else", {"Anna": (1, 1), "Anna (2)": (1, 1)})]
)
def test_an_import_asks_about_a_namesake_and_has_no_answer_ready(launch, book, cousins, tmp_path, tile, annas):
    play(book, "2026-01-01", Anna=20, Ben=10)
    file.write(cousins, path := tmp_path / "cousins.prophet-backup")
    press(backups := command(window := launch(), "backups"), "Import…")
    name_file(window, path)
    key(question(window), "Return")
    assert "In this file, Anna plays with Max." in spoken(question(window))
    answer(window, tile)
    assert told(backups).startswith("1 game added. New in the family: ")
    assert games_and_wins(book) == annas | {"Ben": (1, 0), "Max": (1, 0)}


def test_a_bad_import_is_named(launch, tmp_path):
    (path := tmp_path / "cut.prophet-backup").write_bytes(b"PK\3\4")
    press(backups := command(window := launch(), "backups"), "Import…")
    name_file(window, path)
    assert told(backups) == f"{path}: The backup is damaged or incomplete. Nothing has been changed."


def test_a_finished_game_joins_the_history_once_its_namesake_is_known(launch, book, cousins, tmp_path):
    play(book, "2026-01-01", Anna=20, Ben=10)
    (path := tmp_path / "mailed.prophet").write_text(cousins.value("SELECT document FROM documents"))
    press(window := launch(path=path), "Add it")
    question(window).reject()
    press(window, "Add it")
    answer(window, "The same person")
    saved(window)
    assert games_and_wins(book) == {"Anna": (2, 2), "Ben": (1, 0), "Max": (1, 0)}


@pytest.mark.parametrize("at_the_start", [True, False])
def test_an_unfinished_game_opens_once_its_namesake_is_known(launch, qtbot, book, cousins, tmp_path, at_the_start):
    ours = play(book, "2026-01-01", Anna=20, Ben=10).game.lineup.players[0]
    theirs = games.put(cousins, SavedGame(with_win(empty_pad("Anna", "Max", rounds=2), 0)))
    (path := tmp_path / "mailed.prophet").write_bytes(gamefile.encode(theirs))
    if at_the_start:
        qtbot.addWidget(window := open_window(path))
    else:
        (window := launch()).open(path)
    assert (question(window).isVisible(), list(games_and_wins(book))) == (True, ["Anna", "Ben"])
    answer(window, "The same person")
    assert saved(window).game.lineup.players[0].id == ours.id


def test_the_first_start_shows_its_progress_and_carries_on_with_the_game_of_release_2(qtbot, home, monkeypatch):
    old_home(home, 2)
    shown = []
    monkeypatch.setattr(safekeeping, "_QUICK_TO_MOVE", 5)
    monkeypatch.setattr(QProgressDialog, "setValue", lambda self, done: shown.append((done, self.maximum())))
    qtbot.addWidget(window := open_window(None))
    assert shown == [(done, 15) for done in range(15)]
    assert (saved(window).started[:4], window.notices.queue) == ("2025", [])


@pytest.mark.parametrize(
    "harm",
    [lambda book: spoil(book, "people"), lambda book: book.run("UPDATE documents SET document = '{'")],
    ids=["page", "text"],
)
def test_a_large_book_is_mended_as_soon_as_its_damage_shows(launch, qtbot, book, monkeypatch, harm):
    monkeypatch.setattr(opening, "_QUICK_TO_CHECK", 0)
    game = Autosave.new(SavedGame(with_win(empty_pad("Anna", "Ben", rounds=2), 0))).saved
    look_after(book)
    harm(book)
    with qtbot.captureExceptions() as raised:
        window = launch()
        until(lambda: window.host)
    assert all(isinstance(error, DamagedBookError) for _, error, _ in raised)
    assert (saved(window).game, "restored its backup" in str(window.notices.queue[-1])) == (game.game, True)


def test_a_book_that_is_damaged_in_mid_game_costs_no_move(launch, qtbot, book):
    (window := launch()).start(SavedGame(with_win(empty_pad("Anna", "Ben", rounds=3), 0)))
    saved(window)
    look_after(book)
    window.host.change(lambda pad: with_win(pad, 1)).result()
    spoil(book, "documents")
    window.host.change(lambda pad: with_win(pad, 1)).result()
    until(lambda: any("restored its backup" in str(each) for each in window.notices.queue))
    assert (window.game.is_saved(), games_and_wins(book)["Ben"]) == (True, (1, 1))


def test_the_dialogs_fit_in_large_german(launch, book, cousins, tmp_path, any_font):
    play(book, "2026-01-01", Anna=20, Ben=10)
    look_after(book)
    file.write(cousins, path := tmp_path / "cousins.prophet-backup")
    assert_dialog_fits(backups := command(window := launch(language="de", text_size=200), "backups"))
    press(backups, "Wiederherstellen …")
    assert_dialog_fits(dialog(window))
    dialog(window).reject()
    backups.add([path], {})
    assert_dialog_fits(question(window))

from datetime import date, datetime, timedelta

from PySide6.QtCore import QDate
from PySide6.QtTest import QTest

from prophet_qt.engine.players import Player
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.storage.book import games
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.table.evening import Tonight
from tests.books import empty_pad, with_win
from tests.family import play, ranked
from tests.games import played
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import choose, command, dialog, key, name_file, press, saved, spoken, until

THIS_YEAR = date.today().year


def counted(table):
    until(lambda: table.report and table.report.season == table.season.value)
    return table


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def lines(page):
    return [plain(line.spoken) for line in page.lines.shown]


def tonight(window):
    shown = until(lambda: [each for each in window.findChildren(Tonight) if each.isVisible()])
    return plain(shown[0].accessibleName())


def hours_ago(hours):
    return (datetime.now() - timedelta(hours=hours)).isoformat(timespec="seconds")


def test_the_pads_podium_has_the_evenings_total_and_follows_a_correction(launch, book):
    play(book, hours_ago(1), Anna=10, Ben=15)
    (window := launch()).start(SavedGame(with_win(empty_pad("Anna", "Ben", rounds=2), 0), hours_ago(0)))
    saved(window)
    key(window, "1", "1", "0", "1")  # Ben deals
    assert tonight(window) == "After 2 games · Winner of the night: Anna. Anna 32 · Ben 15"
    window.run("undo")
    until(lambda: not window.page.panel.standings)
    window.page.host.change(lambda pad: pad.with_round(1, Tally((1, 1), (0, 1))))
    assert tonight(window) == "After 2 games · Winner of the night: Ben. Ben 26 · Anna 21"


def test_a_played_games_podium_has_it_too_and_leads_to_the_table(launch, book):
    play(book, hours_ago(1), Anna=100, Ben=100)
    game = played((Player("Anna"), Player("Merlin", "casual"), Player("Ben")), seed=0, max_cards=3)
    anna, _, ben = game.scoresheet().totals
    (window := launch()).game.resume(games.put(book, SavedGame(game, hours_ago(0))).id)
    assert tonight(window) == f"After 2 games · Winner of the night: Anna. Anna {100 + anna} · Ben {100 + ben}"
    press(window, "Family table…")
    assert counted(dialog(window)).banner.accessibleName().startswith("Anna leads. ")


def test_the_table_covers_this_year_a_season_or_all_time(launch, book):
    play(book, f"{THIS_YEAR}-01-01", Anna=20, Ben=10)
    play(book, "2020-07-01", Anna=10, Ben=20)
    play(book, "2020-12-24", Anna=10, Ben=20, Oma=30)
    table = counted(command(window := launch(), "family_table"))
    assert lines(table.places) == ["1. Anna, 100.0 points, 1 game · 1 win", "2. Ben, 0.0 points, 1 game · 0 wins"]
    choose(table.season, "All time")
    assert counted(table).banner.accessibleName() == "Oma leads. All time · 3 games · 3 evenings"
    table.head_to_head.choose(table.report.rows[1].person)
    assert lines(table.head_to_head)[0] == "Ben ahead 2 times · Anna ahead 1 time"
    assert lines(table.evenings)[1].endswith("1 game. Winner of the night: Oma. Oma 30 · Ben 20 · Anna 10")
    press(table, "New season…")
    (editor := dialog(window)).name.setText("<b>Summer")
    editor.first.setDate(QDate(2020, 6, 1))
    editor.last.setDate(QDate(2020, 8, 31))
    press(editor, "Save")
    assert counted(table).banner.accessibleName() == "Champion: Ben. <b>Summer · 1 game · 1 evening"


def test_a_paper_result_is_typed_with_the_keyboard_alone(launch, book):
    press(table := counted(command(window := launch(), "family_table")), "Enter a paper result…")
    (sheet := dialog(window)).day.setDate(QDate(1998, 12, 24))
    sheet.rows[0][0].setFocus()
    for text in ("Oma", "87", "Opa", "many", ""):
        QTest.keyClicks(sheet.focusWidget(), text)
        QTest.keyClick(sheet.focusWidget(), "\r")
    assert "Opa needs a total: a whole number such as 87 or −5." in spoken(sheet)
    sheet.focusWidget().setText("−5")
    press(sheet, "Save")
    assert ranked(book) == [("Oma", 1, 1, 1, 100), ("Opa", 1, 0, 2, 0)]
    assert counted(table).banner.accessibleName() == "Champion: Oma. 1998 · 1 game · 1 evening"


def test_the_table_is_exported_and_printed(launch, book, tmp_path):
    play(book, "2020-07-01", **{"Jürgen": 20, "=Ben": 10})
    press(table := counted(command(window := launch(separator=";"), "family_table")), "Export CSV…")
    name_file(window, path := tmp_path / "table.csv")
    assert until(lambda: path.exists() and path.read_text("utf-8-sig")).replace(",", ".").splitlines() == [
        "person;games;wins;place;points",
        "Jürgen;1;1;1;100.0",
        "'=Ben;1;0;2;0.0",
    ]
    press(table, "Print or PDF…")
    press(dialog(window), "Save as PDF…")
    name_file(window, path := tmp_path / "table.pdf")
    assert b"/Count 1" in until(lambda: path.exists() and path.read_bytes())


def test_the_dialogs_fit_in_large_german(launch, book, any_font):
    play(book, "2020-07-01", Anna=20, Ben=10)
    table = counted(command(window := launch(language="de", text_size=200), "family_table"))
    for index in range(table.tabs.count()):
        table.tabs.setCurrentIndex(index)
        assert_dialog_fits(table)
    for button in ("Neue Saison …", "Ergebnis vom Papier …"):
        press(table, button)
        assert_dialog_fits(dialog(window))
        dialog(window).reject()

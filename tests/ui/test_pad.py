import threading
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.padentry import BID, TRICKS, Cell
from prophet_qt.ui.pad import panel as panel_module
from prophet_qt.ui.pad.geometry import split
from prophet_qt.ui.pad.players import Players
from tests.books import empty_pad, finished_games, with_win
from tests.drivers import driver
from tests.evenings import blank, eventful
from tests.ui.fitting import SMALL_WINDOW, assert_dialog_fits
from tests.ui.screen import choose, command, dialog, game_of, key, press, saved, spoken, until


def form_of(window):
    """Once it shows all that was entered."""
    saved(window)
    until(lambda: window.page.panel.session == window.host.state.session)
    return window.page.panel.form


def focus(window):
    form_of(window)
    return window.focusWidget().accessibleName()


def pick(window, chip, *texts):
    driver.click(getattr(form_of(window), chip))
    menu = top = until(lambda: [each for each in window.page.findChildren(QMenu) if each.isVisible()])[0]
    for title in texts[:-1]:  # not by `QAction.menu`, which hands the menu's ownership to Python in PySide6 6.8
        (menu,) = [each for each in menu.findChildren(QMenu) if each.title() == title]
    (action,) = [each for each in menu.actions() if each.text() == texts[-1]]
    top.close()
    action.trigger()


def test_a_game_by_keyboard_and_by_buttons(launch):
    window = launch(blank("ABCD", max_cards=2, schedule="up", hook=True))
    key(window, *"100")
    assert form_of(window).message.text == "What does D bid? 0 is not allowed."
    key(window, "0")
    assert form_of(window).message.text.startswith("The last bid may not be 0")
    key(window, *"11")
    form = form_of(window)
    assert (form.cards.caption, form.dealer.caption, focus(window)) == ("2 cards each", "B deals", "What does B bid?")
    for number in (2, 1, 0, 0):
        driver.click(form.keys[number])
    assert (form_of(window).bid_sum.text, form.trick_sum.text) == (
        "Bids: 3 of 2 (1 more than there are tricks)",
        "Tricks: 0 of 2",
    )
    key(window, "2")
    assert focus(window).startswith("B wins!")
    key(window, "Return")  # out of habit, after the last number: it must not start a rematch
    assert game_of(window).finished
    assert finished_games()[0].scoresheet().totals == (21, 22, 10, 10)
    press(window.page.panel.standings, "Correct a round")
    assert (focus(window), form.title.text) == ("B bids 2.", "Correcting round 2")


def test_a_click_chooses_the_cell_on_the_form_or_on_the_sheet(launch):
    window = launch(blank(hands=(3, 3)))
    driver.click(form_of(window).players.cell(Cell(2, BID)))
    key(window, "2")
    sheet = window.page.side.sheet_view
    place = sheet.visualRect(sheet.model().index(0, 2)).center()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=sheet.viewport().mapTo(window, place))
    key(window, "3")
    assert (game_of(window).rounds[0].bids, focus(window)) == ((None, 3, 2), "What does A bid?")


def test_the_menus_note_the_rest_of_a_round(launch):
    window = launch(blank(("A", "R&D", "C"), hands=(3, 3, 3)))
    pick(window, "cards", "With a larger pack", "20 cards each")
    pick(window, "dealer", "R&&D deals")
    pick(window, "trump", "Trump: hearts")
    pick(window, "more", "Who plays this round", "A")
    pick(window, "large", "17")
    pick(window, "more", "Add or take off points…")
    choose((points := dialog(window)).player, "R&D")
    assert points.outcome.text().endswith("from 0 to −5.")
    press(points, "Write it down")
    key(window, "3", "Return", *"173")
    pick(window, "more", "Skip this round")
    sheet = game_of(window).scoresheet()
    assert (sheet.lines[0][:4], sheet.totals) == ((1, 20, 1, "H"), (0, 22, 13))
    assert [(each.out, each.void) for each in sheet.sittings] == [({0}, False), (set(), True), (set(), False)]


def test_keys_typed_while_the_disk_hangs_all_arrive(launch, monkeypatch):
    window, disk_is_ready, save = launch(blank(deck=None, hands=(2, 12, 2))), threading.Event(), Autosave.save
    monkeypatch.setattr(Autosave, "save", lambda self: disk_is_ready.wait(30) and save(self))
    key(window, *"201", "Backspace", *"011", *"12", "1", "Return", "Right", "Left", "4")
    QApplication.processEvents()
    assert window.page.panel.session.pad.rounds == ()
    disk_is_ready.set()
    assert game_of(window).rounds == (((2, 0, 0), (1, 1, 0)), ((4, 12, 1), None))


@pytest.mark.parametrize("change", ["setting", "system"])
def test_a_change_of_theme_keeps_what_is_half_entered(launch, change):
    window = launch(blank(deck=None, hands=(20,)))
    key(window, *"345", *"41")
    before = form_of(window)
    if change == "setting":
        window.change_settings(theme="dark")
    else:
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    until(lambda: form_of(window) is not before)
    assert [form_of(window).players.cell(Cell(seat, TRICKS)).caption for seat in range(3)] == ["4", "1…", ""]
    key(window, *"15")
    assert game_of(window).rounds[0].tricks == (4, 11, 5)


def test_undo_is_the_window_s_command(launch):
    window = launch(blank())
    key(window, *"10")
    form_of(window)
    key(window, "Z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert (game_of(window).rounds[0].bids, focus(window)) == ((1, None, None), "What does B bid?")


def test_a_screen_reader_hears_the_scores_the_next_round_and_refusals(launch, monkeypatch):
    window, heard = launch(blank(hands=(1, 2))), []
    monkeypatch.setattr(panel_module, "announce", lambda _, text: heard.append(text))
    key(window, *"1001")
    form_of(window)
    key(window, "3")
    form_of(window)
    assert heard == [
        "A, 11 points, in the lead. B, 10 points. C, 10 points. Round 2 of 2. 2 cards each. B deals.",
        "3 is more than the cards in this round.",
    ]
    assert window.focusWidget().accessibleDescription() == "Bids: 0 of 2."


def test_tab_goes_round_and_everything_on_its_way_has_a_name(launch):
    window = launch(eventful())
    names = [focus(window)]
    while len(names) < 30 and (len(names) == 1 or names[-1] != names[0]):
        key(window, "Tab")
        names.append(window.focusWidget().accessibleName() or window.focusWidget().text())
    assert names[-1] == names[0]
    assert {"11 cards each", "Note the trump", "Previous round", "Scoresheet"} < set(names)
    assert all(names)


def test_the_keys_still_arrive_when_the_player_at_the_cursor_leaves(launch):
    window = launch(blank("ABCD", hands=(2, 2)))
    key(window, *["Down"] * 3)
    assert focus(window) == "What does D bid?"
    pick(window, "more", "Who plays this round", "D")
    form_of(window)
    key(window, "2")
    assert game_of(window).rounds[0].bids == (2, None, None, None)


def test_an_early_end_is_taken_back_from_the_standings(launch):
    window = launch(changes.ended(eventful()))
    form_of(window)
    press(window.page.panel.standings, "Carry on")
    assert form_of(window).title.text == "Round 7 of 8"


@pytest.mark.parametrize("text_size", [100, 200])
def test_twelve_players_fit_a_small_window(launch, text_size):
    window = launch(eventful(12), language="de", text_size=text_size)
    window.resize(SMALL_WINDOW)
    key(window, *["Down"] * 23)
    form = form_of(window)
    QApplication.processEvents()
    assert window.size() == SMALL_WINDOW

    def shown(widget, within):
        return within.rect().contains(QRect(widget.mapTo(within, QPoint()), widget.size()))

    assert all(shown(part, window) for part in (form.title, form.more, form.message, form.keys[0], form.erase))
    cells = form.players.cell
    wanted = window.host.state.session.cells[0 if text_size == 100 else -1 :]  # large text may scroll
    assert all(shown(cells(cell), form.scroller.viewport()) for cell in wanted)
    assert cells(wanted[0]).height() >= 20 * text_size / 100
    key(window, "Minus")
    assert_dialog_fits(dialog(window))


def test_no_click_is_lost_between_two_cells(launch):
    players = form_of(launch(blank())).findChild(Players)
    first, last = players.cell(Cell(0, BID)).geometry(), players.cell(Cell(2, TRICKS)).geometry()
    across = [QPoint(x, first.center().y()) for x in range(first.left(), last.right())]
    down = [QPoint(first.center().x(), y) for y in range(first.top(), last.bottom())]
    assert all(players.childAt(point) for point in across + down)


def test_the_gaps_between_cells_do_not_depend_on_rounding():
    for width in range(300, 400):
        parts = split(QRect(0, 0, width, 30), [2.6, 1, 1], gap=2)
        assert [after.left() - before.right() for before, after in pairwise(parts)] == [3, 3]


@pytest.mark.parametrize(
    ("scoring", "hands", "keys", "totals"),
    [
        ("0 counts more in large hands", "6 5", "032 033  220 23", (20, 25, 0)),
        ("Each trick off costs more", "4 5", "021 211  121 104", (-45, 6, -4)),
        ("In tens", "3", "110 110 !", (30, 30, 20)),
    ],
)
def test_families_score_their_games_from_the_set_up_on(launch, scoring, hands, keys, totals):
    setup = command(window := launch(), "pad")
    for row, name in zip(setup.seats.rows, ("Anna", "Ben", "Oma"), strict=True):
        row.field.setText(name)
    setup.house_rules.hands.sizes.selectAll()
    setup.house_rules.hands.sizes.insert(hands)
    choose(setup.house_rules.scoring.kind, scoring)
    press(setup, "Start")
    window.activateWindow()
    until(window.isActiveWindow)
    for each in keys.replace(" ", ""):
        if each == "!":
            press(form_of(window), "Count it as played")
        else:
            key(window, each)
    assert (game_of(window).finished, finished_games()[0].scoresheet().totals) == (True, totals)
    form_of(window)
    assert not window.menus.actions["hint"].isVisible()
    press(window.page.panel.standings, "Print or PDF…")
    assert dialog(window).windowTitle() == "Print or PDF"


def test_the_podium_shows_whom_its_title_names_and_who_else_had_the_seat(launch):
    game = with_win(empty_pad("Anna", "Ben", rounds=2), 0)
    window = launch(with_win(changes.taken_over(game, 0, Player("Opa")), 0))
    texts = spoken(window.page)
    assert {"Anna wins!", "Opa took over from Anna in round 2.", "1. Anna, 22 points. 2. Ben, 0 points"} <= set(texts)

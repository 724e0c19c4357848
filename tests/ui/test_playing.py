import re
from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prophet_qt.bots import levels
from prophet_qt.bots.network import policy
from prophet_qt.engine.game import Game
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import computers, hotseat, lineups
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.book import people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.game import advice, inputs
from prophet_qt.ui.game.stage import Stage
from prophet_qt.ui.game.states import Asking, Covered, RoundOver, Standings
from prophet_qt.ui.shell.safekeeping import Safekeeper
from prophet_qt.ui.study.grader import Grader
from prophet_qt.ui.table.caption import Tone
from tests.books import finished_games
from tests.drivers import driver
from tests.drivers.watch import check_secrets
from tests.games import FAMILY, SOLO, game_at, played, with_other_secrets
from tests.play.hosting import PATIENCE, Gate
from tests.ui.screen import command, game_of, key, press, ready, saved, settle, spoken, sprite, until

LEFT, CONTROL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


MUST_TRUMP = game_at(["C8 H7 HA", "DK S7 S8", "DT CJ C9"], "H9", 0, 0, 1, "DK", "DT", dealer=1)
LEADING = game_at(["HJ HK HA", "DK S7 S8", "DT CJ C9"], "H9", 3, 0, 0)


def plays(window):
    return [str(card) for _, card in game_of(window).round.board.plays]


def running_timers(window):
    """But for the long pauses before the next grading and the next backup."""
    running = [timer for timer in window.findChildren(QTimer) if timer.isActive()]
    return [
        timer for timer in running if not (isinstance(timer.parent(), Grader | Safekeeper) and timer.isSingleShot())
    ]


def state(window):
    return window.page.presenter.state


def play_to_the_end(window, act):
    while window.page.presenter.latest.step is not Step.GAME_OVER or not window.page.table.overlay:
        table = ready(window)
        check_secrets(window.page, table.scene.board.turn if table.scene.asking else None)
        if not game_of(window).finished:
            act(table)


@pytest.fixture
def clock(launch, monkeypatch):
    """The curtain's real patience, on a clock that only the test moves."""
    now = [0.0]
    monkeypatch.setattr(hotseat, "QUIET", 1.0)
    monkeypatch.setattr(inputs, "TAPPING", 0.6)
    for module in (hotseat, inputs):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


def test_clicks_play_a_solo_game_to_the_end(launch):
    window, rng, heard = launch(), Random(1), []
    window.start(lineups.new_game(SOLO, Rules(max_cards=6), aids=True))
    window.page.stage.announced.connect(heard.append)
    play_to_the_end(window, lambda _: driver.act(window, rng))
    game = game_of(window)
    assert len(game.rounds) == 11
    assert len(re.findall(r"plays? the \w+ of ", " ".join(heard))) == 108
    assert len(re.findall(r"takes? the trick\.", " ".join(heard))) == 36
    press(window, "Final standings")
    assert all(f"{total} points" in heard[-1] for total in game.scoresheet().totals)
    press(window, "Rematch")
    assert (len(game_of(window).rounds), game_of(window).lineup.names) == (1, game.lineup.names)
    assert finished_games() == [game]


def test_a_family_plays_a_whole_game_by_clicks_behind_the_curtain(launch):
    window, rng, curtains = launch(played(FAMILY, moves=0, max_cards=4)), Random(2), []

    def act(table):
        if isinstance(state(window), Covered):
            curtains.append(table.overlay.accessibleName())
        driver.act(window, rng)

    play_to_the_end(window, act)
    assert len(game_of(window).rounds) == 7
    assert any("Ben" in text and "Anna plays the" in text for text in curtains)


@pytest.mark.parametrize("players", [SOLO, FAMILY])
def test_a_whole_game_by_keyboard_alone(launch, players):
    window = launch(played(players, moves=0, max_cards=3))

    def act(table):
        if table.bidding:
            key(window, "1")
            return
        while QApplication.focusWidget() not in driver.choices(window.page):
            key(window, "Right")
        key(window, "Return")

    play_to_the_end(window, act)
    assert {each.board.bids[0] for each in game_of(window).rounds} == {1}


def test_arrows_move_a_visible_focus(launch):
    table = ready(window := launch(LEADING))
    key(window, "Right", "Right", "Right")
    assert sprite(table, "HA").shows_focus
    key(window, "Space")
    assert plays(window)[0] == "HA"


@pytest.mark.parametrize(("keys", "bid"), [(["1", "0"], 10), (["1", "Return"], 1), (["7"], 7)])
def test_digits_bid_up_to_ten(launch, keys, bid):
    ready(window := launch(played(moves=0, schedule="down")))
    key(window, *keys)
    assert game_of(window).round.board.bids[0] == bid


def test_a_refused_card_says_why(launch):
    table = ready(window := launch(MUST_TRUMP))
    assert sprite(table, "C8").y() > sprite(table, "H7").y()
    driver.click(sprite(table, "C8"))
    assert (table.caption.text, table.caption.tone) == ("You have no diamonds, so you must trump.", Tone.REFUSAL)
    window.change_settings(suits="german", language="de")
    driver.click(sprite(table := ready(window), "C8"))
    assert table.caption.text == "Du kannst Schellen nicht bedienen, also musst du stechen."
    assert plays(window) == ["DK", "DT"]


@pytest.mark.parametrize(
    ("way", "expected"), [(QPoint(30, -220), ["HA"]), (QPoint(-200, 0), []), (QPoint(6, 5), ["HA"])]
)
def test_dragging_up_plays_and_dragging_aside_does_not(launch, way, expected):
    start = driver.spot(sprite(ready(window := launch(LEADING)), "HA"))
    QTest.mousePress(window.windowHandle(), LEFT, pos=start)
    QTest.mouseMove(window.windowHandle(), start + way)
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=start + way)
    assert plays(window)[:1] == expected


def test_a_touch_plays_a_card(launch):
    point, finger = driver.spot(sprite(ready(window := launch(LEADING)), "HA")), QTest.createTouchDevice()
    QTest.touchEvent(window.windowHandle(), finger, False).press(0, point).commit()
    QTest.touchEvent(window.windowHandle(), finger, False).release(0, point).commit()
    assert plays(window)[:1] == ["HA"]


def second_click(window, point):
    """Qt takes a click so soon after the last, and at the same place, for a double click."""
    QTest.mousePress(window.windowHandle(), LEFT, pos=point, delay=1)
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=point, delay=1)


def test_a_double_click_never_plays_two_cards(launch):
    table = ready(window := launch(LEADING))
    point = driver.spot(sprite(table, "HK")) + QPoint(30, 0)
    second_click(window, point)
    ready(window)
    assert window.childAt(point) in table.cards.hand
    second_click(window, point)
    assert len(plays(window)) == 3


def test_tapping_holding_and_impatient_clicks_never_lift_the_curtain(launch, clock):
    table = ready(window := launch(played(FAMILY, moves=0)))
    clock[0] += 1
    key(window, "Return", "1")
    ready(window)

    def hold_return():
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(window.windowHandle(), event)

    def click():
        driver.click(table.overlay.buttons[0])

    for impatience in (lambda: key(window, "Return"), hold_return, click, lambda: key(window, "Space", "1")) * 5:
        clock[0] += 0.9
        impatience()
        assert state(window) == Covered(1)
    clock[0] += 1.01
    click()
    assert isinstance(state(window), Asking)


def test_more_presses_meant_for_the_curtain_make_no_bid(launch, clock):
    ready(window := launch(played(FAMILY, moves=0)))
    clock[0] += 1
    key(window, "Return", "Return", "Space", "Return")
    assert isinstance(state(window), Asking)
    assert game_of(window) == played(FAMILY, moves=0)


def test_a_hand_goes_with_its_move_even_while_the_disk_is_slow(launch, monkeypatch):
    table = ready(window := launch(game_at(["HJ HK", "DK S7", "DT CJ"], "H9", 1, 0, 0, players=FAMILY)))
    key(window, "Return")
    disk = Gate(monkeypatch, Autosave, "change")
    driver.click(sprite(table, "HK"))
    assert disk.reached.wait(PATIENCE)
    QApplication.processEvents()
    assert (table.scene.hand, table.scene.board.plays) == ((), ())
    disk.opened.set()
    ready(window)
    assert state(window) == Covered(1)


@pytest.mark.parametrize(("players", "covered"), [(FAMILY, True), (SOLO, False)])
def test_a_dialog_hides_the_hand_where_others_may_come_to_look(launch, players, covered):
    table = ready(window := launch(game_at(["HJ HK", "DK S7", "DT CJ"], "H9", 1, 0, 0, players=players)))
    if covered:
        key(window, "Return")
    assert table.scene.hand
    changing = command(window, "change_table")
    assert (state(window) == Covered(0), not table.scene.hand) == (covered, covered)
    changing.reject()
    assert (state(window) == Covered(0)) == covered


def test_undo_past_a_shown_card_asks_the_table(launch):
    game = game_at(["HJ HK", "DK S7", "DT CJ"], "H9", 1, 0, 0, "HK", players=FAMILY)
    ready(window := launch(game))
    key(window, "Z", modifier=CONTROL)
    key(window, "Return")
    assert (game_of(window), state(window)) == (game, Covered(1))
    key(window, "Z", modifier=CONTROL)
    press(window, "We all agree")
    ready(window)
    assert (plays(window), state(window)) == ([], Covered(0))


@pytest.mark.parametrize("device", ["keys", "mouse"])
def test_tapping_to_skip_waits_plays_nothing(launch, clock, device):
    window = launch(game_at(["HJ HK HA", "DK S7 S8", "DT CJ C9"], "H9", 3, 0, 0), confirm_tricks=True)
    driver.click(sprite(table := ready(window), "HA"))
    until(lambda: table.scene.resting)
    clock[0] += 1
    spot = driver.spot(sprite(table, "HK"))
    for _ in range(6):
        key(window, "Space", "Return") if device == "keys" else QTest.mouseClick(window.windowHandle(), LEFT, pos=spot)
        clock[0] += 0.3
        ready(window)
    assert len(plays(window)) == 3


def test_arrows_stay_among_the_buttons_of_a_summary(launch):
    table = ready(window := launch(played(moves=6)))
    for _ in table.overlay.buttons:
        key(window, "Right")
    assert QApplication.focusWidget() is table.overlay.buttons[0]


def test_rebuilding_the_table_changes_nothing_in_the_game(launch):
    ready(window := launch(MUST_TRUMP))
    before = window.host.state
    window.change_settings(theme="dark")
    assert (ready(window).scene.asking, window.host.state.revision) == (True, before.revision)


def test_the_last_trick_leads_back_to_the_standings(launch):
    ready(window := launch(played(max_cards=2)))
    key(window, "L")
    assert "Last trick" in spoken(window.page.table.overlay)
    key(window, "Escape")
    assert state(window) == Standings()
    assert "Rematch" in spoken(window.page.table.overlay)


def test_a_fault_in_a_bot_is_told_and_the_game_goes_on(launch, monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda *_, **__: 1 / 0)
    ready(window := launch(played(moves=1)))
    assert state(window) == RoundOver()
    assert "Sibylle ran into an error" in window.notices.text.text()


def test_a_settled_round_is_offered_to_be_played_out(launch):
    table = ready(window := launch(game_at(["HA HK HQ", "C7 C8 C9", "D7 D8 D9"], "H7", 3, 0, 0)))
    driver.click(table.play_out)
    until(lambda: state(window) == RoundOver())
    assert not ready(launch(MUST_TRUMP)).play_out.isVisible()


def test_a_blind_player_hears_the_foreheads_and_where_a_resumed_game_stands(launch):
    ready(window := launch(game_at(["SQ", "S9", "DJ"], "H9", 1, 0, dealer=1)))
    heard = []
    stage = Stage(window.page.presenter, window.store)
    stage.announced.connect(heard.append)
    stage.draw()
    assert all(part in heard[0] for part in ("Round 1 of 1", "Sibylle: bid 1", "Merlin shows the jack of diamonds"))
    assert "queen" not in heard[0]


def test_a_finished_trick_can_wait_for_a_click_and_be_seen_again(launch):
    table = ready(window := launch(MUST_TRUMP, confirm_tricks=True))
    driver.click(sprite(table, "H7"))
    until(lambda: table.scene.resting)
    assert [str(card) for card, each in table.cards.sprites.items() if each.spot.marked] == ["H7"]
    assert not running_timers(window)
    QTest.mouseClick(table, LEFT, pos=QPoint(3, 3))
    driver.click(ready(window).last_trick)
    assert "Sibylle plays the king of diamonds." in table.overlay.accessibleName()
    key(window, "Escape")
    assert ready(window).overlay is None


def test_forced_cards_can_play_themselves(launch):
    window = launch(game_at(["C8 H7", "DK S7", "DT CJ"], "H9", 0, 0, 1, "DK", "DT", dealer=1), play_forced=True)
    ready(window)
    assert state(window) == RoundOver()
    assert len(plays(window)) == 6


def test_nothing_runs_while_the_table_waits_for_a_person(launch):
    window = launch(MUST_TRUMP, pace="brisk")
    ready(window)
    running = QAbstractAnimation.State.Running
    until(lambda: all(motion.state() != running for motion in window.findChildren(QAbstractAnimation)))
    assert not running_timers(window)


def test_undo_while_an_expert_thinks(launch, monkeypatch):
    """The answer to the first bid comes only when the expert is asked again, about another bid."""
    monkeypatch.setattr(computers, "decide", lambda view, *_: (view.board.bids[0], None))
    late = Gate(monkeypatch, computers, "decide")
    start = played((Player("Anna"), Player("B", "expert"), Player("C", "expert")), moves=0, schedule="down")
    ready(window := launch(start))
    key(window, "3")
    until(lambda: "is bidding" in window.page.table.caption.text and late.reached.is_set())
    key(window, "Z", modifier=CONTROL)
    assert ready(window).bidding
    again = Gate(monkeypatch, computers, "decide")
    key(window, "5")
    until(again.reached.is_set)
    late.release()
    assert game_of(window).round.board.bids == (5, None, None)
    again.opened.set()
    assert ready(window).scene.board.bids == (5, 5, 5)


@pytest.mark.parametrize("game", [played(moves=0), played(moves=6, schedule="down"), played(FAMILY, moves=0)])
def test_hidden_cards_change_no_pixel_and_no_word(launch, game):
    while game.round.board.turn != 0:
        game = game.after(game.round.legal_moves()[0])
    twin = Game(game.lineup, 99, (with_other_secrets(game.round, 0, Random(4)),))
    assert twin.round.dealt != game.round.dealt
    seen = []
    for each in (game, twin):
        table = ready(window := launch(each, card_memory=True))
        if table.overlay:
            key(window, "Return")
        key(window, "H")
        until(lambda table=table: table.caption.tone is Tone.HINT)
        seen.append((window.grab().toImage(), spoken(window)))
        window.close()
    assert seen[0] == seen[1]


def test_enter_on_nothing_says_how_to_choose(launch):
    table = ready(window := launch(LEADING, tips=True))
    key(window, "Return")
    assert "arrow keys" in table.caption.text


def test_tips_come_once(launch):
    table = ready(window := launch(played(moves=0), tips=True))
    assert table.caption.tone is Tone.TIP
    driver.click(table.caption.dismiss)
    window.close()
    assert ready(launch()).caption.tone is Tone.ASKING


def test_each_person_has_their_own_tips_and_permission_for_hints(launch):
    window = launch(tips=True)
    people.add(window.store.book, people.Person("Anna", tips=False, hints=False))
    people.add(window.store.book, people.Person("Ben", hints=True))
    window.start(SavedGame(played(FAMILY, moves=0), aids=False))
    offered = []
    for _ in ("Anna", "Ben"):
        ready(window)
        key(window, "Return")
        offered.append((window.page.table.caption.tone is Tone.TIP, window.page.presenter.can_hint))
        key(window, "0")
    assert offered == [(False, False), (True, True)]


def test_the_deal_of_the_day_allows_neither_hints_nor_undo(launch):
    window = launch()
    people.add(window.store.book, people.Person("Anna", hints=True))
    window.start(SavedGame(game := played(moves=3, schedule="down"), daily="2026-12-24"))
    ready(window)
    assert not window.host.undo(window.host.state.revision).result()
    assert (window.page.presenter.can_hint, window.page.presenter.can_undo, game_of(window)) == (False, False, game)


def test_without_weights_the_game_goes_on_and_says_so(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(policy, "WEIGHTS", tmp_path / "gone.npz")
    policy.shipped_network.cache_clear()
    ready(window := launch(played((Player("B", "expert"), Player("C", "strong"), Player("Anna")), 0, schedule="down")))
    assert ["missing or damaged" in str(notice) for notice in window.notices.queue] == [True]


DUCK = game_at(["SK S7", "SQ D7", "S9 D8"], "H7", 1, 1, 0, "SQ", "S9", dealer=1)


def test_a_hint_marks_the_card_and_the_game(launch):
    table = ready(window := launch(DUCK))
    key(window, "H")
    until(lambda: table.caption.tone is Tone.HINT)
    assert table.caption.text.startswith("Duck with the 7 of spades")
    assert sprite(table, "S7").spot.marked
    assert (saved(window).used_hints, saved(window).hinted) == (True, {(0, 5)})


@pytest.mark.parametrize(
    ("answer", "played_card"), [("Think again", []), ("Show the hint", []), ("Keep my move", ["SK"])]
)
def test_the_tutor_stops_a_blunder(launch, answer, played_card):
    table = ready(window := launch(DUCK, tutor=True))
    driver.click(sprite(table, "SK"))
    press(until(lambda: table.overlay), answer)
    assert plays(window)[2:3] == played_card


def test_a_hint_does_not_take_away_a_move_that_the_tutor_is_checking(launch, monkeypatch):
    monkeypatch.setattr(advice, "warning", lambda *_: None)
    tutor = Gate(monkeypatch, advice, "warning")
    ready(window := launch(played(moves=0, schedule="down"), tutor=True))
    key(window, "3", "H")
    until(tutor.reached.is_set)
    tutor.release()
    until(lambda: game_of(window).round.board.bids[0] == 3)


def test_undo_takes_back_the_move_that_the_tutor_is_checking_and_no_other(launch, monkeypatch):
    monkeypatch.setattr(advice, "warning", lambda *_: None)
    tutor = Gate(monkeypatch, advice, "warning")
    driver.click(sprite(ready(window := launch(DUCK, tutor=True)), "S7"))
    key(window, "Z", modifier=CONTROL)
    until(tutor.reached.is_set)
    tutor.release()
    QApplication.processEvents()
    assert (game_of(window), state(window)) == (DUCK, Asking())


def test_aids_can_be_switched_off_for_a_game(launch):
    ready(window := launch(DUCK, tutor=True, card_memory=True))
    assert window.page.side.memory.isVisible()
    window.menus.actions["aids"].trigger()
    until(lambda: not window.page.side.memory.isVisible() and not window.menus.actions["hint"].isEnabled())
    driver.click(sprite(ready(window), "SK"))
    assert plays(window)[2] == "SK"


def test_a_table_that_waits_for_a_lost_phone_leads_to_the_phones(launch):
    window = launch(game_at(["HJ HK HA", "DK S7 S8", "DT CJ C9"], "H9", 3, players=FAMILY))
    table, requests = window.page.table, []
    until(lambda: window.phones._is_painted)  # or it would take this for a restart, and offer to open the table
    settle()
    window.page.stage.requested.disconnect()
    window.page.stage.requested.connect(requests.append)
    for seat in (0, 1):
        window.host.hand_over(saved(window).game.lineup.players[seat].id, f"phone {seat}")
    window.host.set_connected({"phone 0"})
    until(table.phones.isVisible)
    press(window, "Phones…")
    assert requests == ["phones"]
    window.host.set_connected({"phone 0", "phone 1"})
    until(table.phones.isHidden)


def test_while_a_trick_rests_the_last_trick_panel_shows_what_its_button_does(launch):
    window = launch(game_at(["HJ HK HA", "DK S7 S8", "DT CJ C9"], "H9", 3, 0, 0, "HA", "DK", "DT"), confirm_tricks=True)
    driver.click(sprite(table := ready(window), "HK"))
    until(lambda: table.scene.resting)
    driver.click(table.last_trick)
    assert "ace of hearts" in table.overlay.accessibleName()


def test_an_undo_pressed_while_the_move_is_still_being_saved_takes_it_back(launch):
    ready(window := launch(played(SOLO, moves=0, schedule="down")))
    before, presenter = game_of(window), window.page.presenter
    presenter.send(0)
    window.run("undo")
    until(lambda: saved(window).used_undo, patience=5)
    assert game_of(window) == before

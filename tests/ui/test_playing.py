from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prophet_qt.bots.network import policy
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.lab import driver
from prophet_qt.lab.monkey import check_secrets
from prophet_qt.storage import history
from prophet_qt.ui.table.caption import Tone
from prophet_qt.ui.table.curtain import Curtain
from tests.games import FAMILY, SOLO, after, dealt, played, with_other_secrets
from tests.ui.screen import key, press, ready, spoken, sprite, until

LEFT = Qt.MouseButton.LeftButton


def game_at(hands, turned, *moves, dealer=0, players=SOLO):
    rules = {"schedule": "down", "max_cards": len(hands[0].split())}
    state = after(dealt(hands, turned, dealer, **rules), *moves)
    return Game(Lineup(state.board.rules, players, dealer), 1, (state,))


MUST_TRUMP = game_at(["C8 H7 HA", "DK S7 S8", "DT CJ C9"], "H9", 0, 0, 1, "DK", "DT", dealer=1)
LEADING = game_at(["HJ HK HA", "DK S7 S8", "DT CJ C9"], "H9", 3, 0, 0)


def plays(window):
    return [str(card) for _, card in window.page.session.game.round.board.plays]


def play_to_the_end(window, act):
    while not window.page.session.game.finished or not window.page.table.overlay:
        table = ready(window)
        check_secrets(window.page)
        if not window.page.session.game.finished:
            act(table)


def test_one_click_starts_a_solo_game_that_clicks_play_to_the_end(launch):
    window, rng, heard = launch(), Random(1), []
    press(window, "Play")
    window.page.presenter.announced.connect(heard.append)
    play_to_the_end(window, lambda _: driver.act(window, rng))
    game = window.page.session.game
    assert len(game.rounds) == 19
    assert sum(" play" in text and " the " in text and "bid" not in text for text in heard) == 300
    assert sum("the trick." in text for text in heard) == 100
    press(window, "Final standings")
    assert {str(total) for total in game.scoresheet().totals} <= set(spoken(window.page.table.overlay))
    press(window, "Rematch")
    assert (len(window.page.session.game.rounds), window.page.session.lineup.names) == (1, game.lineup.names)
    assert [entry.scoresheet() for entry in history.listing().entries] == [game.scoresheet()]


def test_a_family_plays_a_whole_game_by_clicks_behind_the_curtain(launch):
    window, rng, curtains = launch(played(FAMILY, moves=0)), Random(2), []

    def act(table):
        if isinstance(table.overlay, Curtain):
            curtains.append(table.overlay.accessibleName())
        driver.act(window, rng)

    play_to_the_end(window, act)
    assert len(window.page.session.game.rounds) == 19
    assert any(text.startswith("Pass to Ben.") and "Anna plays the" in text for text in curtains)


@pytest.mark.parametrize("players", [SOLO, FAMILY])
def test_a_whole_game_by_keyboard_alone(launch, players):
    window = launch(played(players, moves=0, max_cards=3))

    def act(table):
        assert QApplication.focusWidget() in driver.choices(table)
        key(window, "1" if table.bidding else "Return")

    play_to_the_end(window, act)
    assert {each.board.bids[0] for each in window.page.session.game.rounds} == {1}


def test_arrows_move_a_visible_focus(launch):
    table = ready(window := launch(LEADING))
    key(window, "Right", "Right")
    assert sprite(table, "HA").shows_focus
    key(window, "Space")
    assert plays(window)[0] == "HA"


@pytest.mark.parametrize(("keys", "bid"), [(["1", "0"], 10), (["1", "Return"], 1), (["7"], 7)])
def test_digits_bid_up_to_ten(launch, keys, bid):
    ready(window := launch(played(moves=0, schedule="down")))
    key(window, *keys)
    assert window.page.session.game.round.board.bids[0] == bid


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


def test_a_hasty_click_or_key_does_not_lift_the_curtain(launch, monkeypatch):
    monkeypatch.setattr(Curtain, "GRACE", 600)
    table = ready(window := launch(played(FAMILY, moves=0)))
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=driver.spot(table.overlay.buttons[0]))
    key(window, "Return", "Space", "Escape")
    assert isinstance(table.overlay, Curtain)


def test_a_second_press_meant_for_the_curtain_makes_no_bid(launch, monkeypatch):
    table = ready(window := launch(played(FAMILY, moves=0)))
    table.overlay._fell -= 600
    monkeypatch.setattr(Curtain, "GRACE", 600)
    key(window, "Return", "Return")
    assert table.bidding
    assert window.page.session.game == played(FAMILY, moves=0)


def test_a_finished_trick_can_wait_for_a_click_and_be_seen_again(launch):
    table = ready(window := launch(MUST_TRUMP, confirm_tricks=True))
    driver.click(sprite(table, "H7"))
    assert [str(card) for card, each in table.cards.sprites.items() if each.spot.marked] == ["H7"]
    assert not [timer for timer in window.findChildren(QTimer) if timer.isActive()]
    QTest.mouseClick(table, LEFT, pos=QPoint(3, 3))
    driver.click(ready(window).last_trick)
    assert "Sibylle plays the king of diamonds." in table.overlay.accessibleName()
    key(window, "Escape")
    assert ready(window).overlay is None


def test_forced_cards_can_play_themselves(launch):
    window = launch(game_at(["C8 H7", "DK S7", "DT CJ"], "H9", 0, 0, 1, "DK", "DT", dealer=1), play_forced=True)
    assert "10 for the exact bid + 1 trick" in spoken(ready(window).overlay)
    assert len(plays(window)) == 6


def test_nothing_runs_while_the_table_waits_for_a_person(launch):
    window = launch(MUST_TRUMP, pace="brisk")
    ready(window)
    running = QAbstractAnimation.State.Running
    until(lambda: all(motion.state() != running for motion in window.findChildren(QAbstractAnimation)))
    assert not [timer for timer in window.findChildren(QTimer) if timer.isActive()]


def test_undo_while_an_expert_thinks(launch):
    start = played((Player("Anna"), Player("B", "expert"), Player("C", "expert")), moves=0, schedule="down")
    ready(window := launch(start, pace="brisk"))
    key(window, "3")
    until(lambda: "is bidding" in window.page.table.caption.text)
    key(window, "Z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert ready(window).bidding
    assert window.page.session.game == start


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


def test_tips_come_once(launch):
    table = ready(window := launch(played(moves=0), tips=True))
    assert table.caption.tone is Tone.TIP
    driver.click(table.caption.dismiss)
    window.close()
    assert ready(launch()).caption.tone is Tone.ASKING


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
    assert table.caption.text.endswith("Your bid is met; the 7 of spades stays under the queen of spades.")
    assert sprite(table, "S7").spot.marked
    assert window.autosave.saved.used_hints


@pytest.mark.parametrize(("answer", "count"), [("Think again", 2), ("Show the hint", 2), ("Play on", 3)])
def test_the_tutor_stops_a_blunder(launch, answer, count):
    table = ready(window := launch(DUCK, tutor=True))
    driver.click(sprite(table, "SK"))
    press(until(lambda: table.overlay), answer)
    assert len(plays(window)) == count


def test_aids_can_be_switched_off_for_a_game(launch):
    ready(window := launch(DUCK, tutor=True, card_memory=True))
    assert window.page.side.memory.accessibleDescription() == "Gone: 7 of hearts, 9 of spades, queen of spades"
    window.menus.actions["aids"].trigger()
    assert not window.menus.actions["hint"].isEnabled()
    assert not window.page.side.memory.isVisible()
    driver.click(sprite(ready(window), "SK"))
    assert len(plays(window)) == 3

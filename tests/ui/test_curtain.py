"""Several people at one screen."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.play import hotseat
from prophet_qt.play.snapshot import Step
from prophet_qt.storage import gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.game.states import Asking, Covered
from prophet_qt.ui.phones import questions
from prophet_qt.ui.table.caption import Tone
from tests.drivers import driver
from tests.drivers.watch import check_secrets
from tests.games import FAMILY, game_at, played
from tests.ui.screen import command, game_of, key, press, ready, saved, settle, sprite, until
from tests.ui.test_setup import name

CONTROL = Qt.KeyboardModifier.ControlModifier
PEOPLE = tuple(map(Player, ("Anna", "Ben", "Cleo")))
SECOND_TRICK = game_at(["HJ HK C7", "DK S7 S8", "DT CJ C9"], "H9", 1, 0, 0, "HK", "S7", "DT", players=FAMILY)


def state(window):
    return window.page.presenter.state


def lifted(window):
    table = ready(window)
    key(window, "Return")
    assert table.scene.hand
    return table


def open_a_menu(window):
    window.findChildren(QMenu)[-1].popup(window.pos())


def go_to_another_window(window):
    (other := QWidget(window, Qt.WindowType.Window)).show()
    settle()
    other.activateWindow()
    until(lambda: not window.windowHandle().isActive() or QApplication.activeWindow() is other, 3)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda window: key(window, "Escape"),
        lambda window: press(window, "Hide my cards"),
        lambda window: key(window, "Z", modifier=CONTROL),
        lambda window: key(window, "L"),
        lambda window: command(window, "settings"),
        lambda window: questions.ask(window, "Is that Ben?", "", questions.Answer("Yes")),
        lambda window: window.notices.offer(Message("Add it"), Message("Add it"), lambda: None),
        open_a_menu,
        go_to_another_window,
    ],
)
def test_whatever_interrupts_a_turn_covers_the_hand(launch, interrupt):
    table = lifted(window := launch(SECOND_TRICK, card_memory=True))
    interrupt(window)
    assert state(window) == Covered(0) and not table.cards.hand and table.hide_hand.isHidden()
    check_secrets(window.page)
    for menu in window.findChildren(QMenu):
        menu.close()


def test_no_command_opens_anything_over_a_hand(launch):
    window, opened = launch(played(FAMILY, moves=10)), set()
    for name_of_command in sorted(window.menus.commands.keys() - {"quit", "home", "quick", "rematch", "gather"}):
        if not ready(window).scene.hand:
            lifted(window)
        page = window.page
        window.run(name_of_command)
        settle()
        dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
        if dialogs or window.page is not page or page.table.overlay:
            opened.add(name_of_command)
            assert window.page is not page or not page.table.cards.hand, name_of_command
        if page.presenter.aside:
            page.presenter.close_aside()
        for each in dialogs:
            each.reject()
        if window.pages.studies:
            window.page.left.emit()
            assert isinstance(state(window), Covered)
        window.activateWindow()
        until(window.isActiveWindow)
    assert opened >= {"settings", "phones", "review", "course", "change_table", "history"}


def test_a_second_undo_is_not_the_tables_yes(launch):
    lifted(window := launch(SECOND_TRICK))
    key(window, "Z", "Z", "Z", modifier=CONTROL)
    assert game_of(window).round == SECOND_TRICK.round
    press(window, "We all agree")
    assert len(game_of(window).round.board.plays) == 1


def test_a_hint_from_the_menu_comes_with_the_cards(launch):
    table = lifted(window := launch(SECOND_TRICK))
    open_a_menu(window)
    window.findChildren(QMenu)[-1].close()
    window.run("hint")
    assert not table.scene.hand and table.overlay.note == "The hint comes with your cards."
    press(window, "Show my cards")
    until(lambda: table.caption.tone is Tone.HINT)


def test_whoever_keeps_clicking_is_shown_the_wait(launch, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(hotseat, "QUIET", 60.0)
    monkeypatch.setattr(hotseat, "monotonic", lambda: now[0])
    call = ready(window := launch(SECOND_TRICK)).overlay
    assert call.buttons[0].fullness < 0.5 and not call.plea
    now[0] += 40
    window.page.refresh()
    assert 0.6 < call.buttons[0].fullness < 1
    press(window, "Show my cards")
    assert call.buttons[0].fullness < 0.5 and call.plea == "Hands off until the button is all gold."
    now[0] += 61
    window.page.refresh()
    assert call.buttons[0].fullness == 1 and call.plea == "Now press once."
    press(window, "Show my cards")
    assert isinstance(state(window), Asking)


def test_an_only_card_is_played_for_its_holder_and_undo_goes_back_past_it(launch):
    game = game_at(["HJ HK", "H7 S7", "DT DJ"], "C9", 1, 0, 0, players=PEOPLE)
    (window := launch()).start(SavedGame(game, sharing="only_card"))
    driver.click(sprite(lifted(window), "HK"))
    ready(window)
    assert [str(card) for _, card in game_of(window).round.board.plays] == ["HK", "H7"]
    assert state(window) == Covered(2)
    key(window, "Z", modifier=CONTROL)
    press(window, "We all agree")
    assert not game_of(window).round.board.plays


def test_with_all_cards_open_there_is_no_curtain_and_every_card_is_in_sight(launch):
    window, rng = launch(), Random(1)
    window.start(SavedGame(played(FAMILY, moves=0, hands=(1, 3)), sharing="open"))
    while (table := ready(window)) and window.page.presenter.latest.step is not Step.GAME_OVER:
        now = game_of(window).round
        if not now.board.finished:
            assert table.overlay is None and game_of(window).lineup.names[now.board.turn] in table.caption.text
            held = {card for seat in range(3) for card in now.hand(seat)}
            assert held <= {each.card for each in table.cards.sprites.values() if each.isVisible()}
        driver.act(window, rng)


def test_a_seat_on_a_phone_brings_the_curtain_back(launch):
    (window := launch()).start(SavedGame(SECOND_TRICK, sharing="open"))
    assert ready(window).scene.open_hands
    window.host.hand_over(window.host.state.lineup.players[1].id, "a phone").result()
    until(lambda: state(window) == Covered(0), 3)
    check_secrets(window.page)
    assert not window.host.seen_by("a phone").open_hands


def test_the_way_of_sharing_is_set_up_remembered_and_kept_for_the_rematch(launch):
    name(setup := command(window := launch(), "together"), *"ABC")
    press(setup, "All cards open")
    setup.accept()
    assert saved(window).sharing == "open"
    window.run("rematch")
    assert saved(window).sharing == "open"
    assert command(window, "together").sharing.value == "open"


def test_the_way_of_sharing_is_saved_with_the_game():
    data = gamefile.encode(replace(SavedGame(SECOND_TRICK), sharing="only_card"))
    assert gamefile.decode(data).sharing == "only_card"
    with pytest.raises(ProphetError, match="sharing"):
        gamefile.decode(data.replace(b"only_card", b"peek"))

"""Phones at the real window: the dialog, consent, a restart, and whole games in Chromium."""

import shutil
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtWidgets import QMessageBox

from prophet_qt.engine.cards import Card
from prophet_qt.engine.players import Player
from prophet_qt.phones import agreement, keys, limits
from prophet_qt.play.snapshot import Step
from prophet_qt.ui.phones import addresses, desk
from prophet_qt.ui.phones.addresses import Address
from prophet_qt.ui.phones.dialog import PhonesDialog
from prophet_qt.ui.shell.app import open_window
from tests.drivers import driver
from tests.games import AWKWARD, FAMILY, played
from tests.phones.browser import Handset, chromium
from tests.phones.client import Client
from tests.ui.fitting import assert_dialog_fits
from tests.ui.screen import command, dialog, game_of, key, press, spoken, until


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(limits, "BETWEEN_POLLS", 600)
    monkeypatch.setattr(desk, "USUAL_PORT", 0)


@pytest.fixture
def connect():
    clients = []

    def connect(link, **options):
        clients.append(Client(link, **options))
        return clients[-1]

    yield connect
    for client in clients:
        client.drop()


def question(window):
    return until(lambda: [box for box in window.findChildren(QMessageBox) if box.isVisible()])[-1]


def choose(seat_row, text):
    seat_row.fill_menu()
    next(action for action in seat_row.moves.actions() if action.text() == text).trigger()


def test_the_qr_code_on_a_screenshot_leads_to_the_table(launch, connect, tmp_path):
    if not shutil.which("zbarimg"):
        pytest.skip("zbarimg is not installed")
    window = launch(played(FAMILY, 0), theme="dark")
    shown = command(window, "phones")
    assert_dialog_fits(shown)
    shown.grab().save(str(tmp_path / "dialog.png"))
    reading = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "dialog.png"]
    link = subprocess.run(reading, capture_output=True, text=True, check=True).stdout.strip()
    assert link.startswith(f"http://{shown.address.text()}/#")
    connect(link).sit("Ben")
    until(lambda: [row.status.text() for row in shown.rows] == ["No phone yet", "Phone connected"])


def test_a_seat_moves_to_another_phone_the_curtain_and_a_computer(launch, connect):
    window = launch(played(FAMILY, 0, hands=(3,)))
    shown = command(window, "phones")
    code = until(shown.code.text).removeprefix("Code: ").replace(" ", "")
    link = f"http://{shown.address.text()}/#{code}"
    old, new = connect(link).sit("Anna"), connect(link)

    new.ask_for("Anna")
    assert "still connected" in question(window).text()
    new.send(type="stand")
    until(lambda: not any(box.isVisible() for box in window.findChildren(QMessageBox)))
    new.sees("lobby", asking=None)
    new.ask_for("Anna")
    press(question(window), "Allow")
    assert new.sees()["you"] == 0
    new.drop()
    until(lambda: shown.rows[0].status.text() == "Phone not connected")

    choose(shown.rows[0], "To this screen")
    until(lambda: shown.rows[0].status.text() == "Plays on this screen" and not window.keeper.state.phones)
    old.ask_for("Anna")
    until(question(window).isActiveWindow)
    key(question(window), "Return")  # meant for the curtain
    assert old.told() == "seat_refused"

    choose(shown.rows[0], "To a computer (Beginner)")
    until(lambda: game_of(window).round.stand_in_moves == {0})


@pytest.mark.parametrize("answer", ["Open the table", "Not now"])
def test_after_a_restart_the_table_opens_again_only_if_the_user_agrees(launch, qtbot, connect, answer):
    window = launch(played(FAMILY, 0))
    link = window.phones.desk.open("127.0.0.1", 0)
    ben = connect(link).sit("Ben")
    ben.drop()
    window.close()

    qtbot.addWidget(window := open_window(None))  # `launch` would wait for the focus, which the question takes
    box = question(window)
    assert not window.phones.desk.is_open
    press(box, answer)
    assert window.phones.desk.is_open == (answer == "Open the table")
    if window.phones.desk.is_open:
        assert connect(link, token=ben.token).sees()["hand"] == ben.screen["hand"]


def test_a_rematch_keeps_the_phones_and_stopping_gives_the_seats_back(launch, connect):
    window = launch(played(FAMILY, hands=(2,)))
    anna = connect(window.phones.desk.open("127.0.0.1", 0)).sit("Anna")
    assert anna.screen["step"] == "game_over"
    window.run("rematch")
    until(lambda: not game_of(window).finished)
    assert anna.sees(bidding=True)["hand"]
    until(lambda: window.phones.desk.overview.guests and window.keeper.state.phones == {0: True})
    press(command(window, "phones"), "Stop using phones")
    press(question(window), "Stop using phones")
    assert anna.told() == "closed"
    until(lambda: not window.keeper.state.phones)
    assert not window.phones.desk.is_open and not keys.path().exists()


def test_ending_prophet_after_the_last_round_forgets_the_table(launch, connect):
    window = launch(played(FAMILY, hands=(2,)))
    anna = connect(window.phones.desk.open("127.0.0.1", 0)).sit("Anna")
    assert keys.remembered()
    window.close()
    assert (anna.told(), keys.remembered()) == ("closed", None)


def test_the_help_offers_the_other_addresses_and_fits(launch, monkeypatch, any_font):
    offered = [Address("127.0.0.1", ""), Address("192.0.2.7", "wlan0", wireless=True)]
    monkeypatch.setattr(addresses, "offered", lambda: offered)
    window = launch(played(tuple(map(Player, AWKWARD)), 0, deck=52), language="de", text_size=200)
    shown = command(window, "phones")
    assert isinstance(shown, PhonesDialog)
    until(lambda: len(shown.rows) == len(AWKWARD))
    press(shown, "Keine Verbindung?")
    assert_dialog_fits(shown)
    assert all(word in " ".join(spoken(shown)) for word in ("Firewall", "Gast", "WLAN", "<b>Bob</b>"))

    asked = []
    monkeypatch.setattr(window.phones.desk, "open", lambda *where: asked.append(where))
    shown.trouble.addresses.setCurrentText("192.0.2.7 (WLAN)")
    shown.trouble.addresses.activated.emit(1)
    assert asked == [("192.0.2.7", 0)]
    assert dialog(window) is shown


def test_the_home_network_is_offered_first_and_the_internet_never():
    wifi, cable = Address("192.168.1.20", "wlan0", wireless=True), Address("10.0.0.2", "eth0")
    inner, public = Address("172.17.0.1", "docker0", inner=True), Address("11.0.0.1", "eth1")
    assert addresses.ranked([public, inner, cable, wifi])[:3] == [wifi, cable, inner]
    assert addresses.ranked([public])[0].is_loopback


def test_the_check_for_a_table_to_reopen_loads_no_server():
    script = "import sys, prophet_qt.phones.keys; print({'aiohttp', 'segno', 'PySide6'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "set()"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.mark.parametrize(
    ("players", "on_phones"),
    [((Player("Anna"), Player("Ben"), Player("Cleo")), (0, 1, 2)), (FAMILY, (1,))],
    ids=["three phones", "phone, curtain and computer"],
)
def test_a_whole_game(launch, browser, monkeypatch, players, on_phones):
    monkeypatch.setattr(agreement, "GRACE", 0)
    window = launch(played(players, 0, hands=(1, 3)))
    link, host, rng = window.phones.desk.open("127.0.0.1", 0), window.keeper, Random(1)
    sizes = [(320, 568), (390, 750), (667, 331)]
    phones = {seat: Handset(browser, sizes[seat]).visit(link).sit(players[seat].name) for seat in on_phones}
    shown_here, made = set(), []

    def settled():
        shown_here.add(window.page.presenter.snapshot.view.seat)
        moment = host.state
        return moment.pause is None and window.page.presenter.latest is moment and moment

    while (moment := until(settled)).step is not Step.GAME_OVER:
        state, seat = game_of(window).round, moment.asked
        if seat in phones:
            made.append((seat, move := rng.choice(state.legal_moves())))
            phones[seat].shows("html.asked")
            assert set(phones[seat].hand) == set(map(str, state.view(seat).hand))
            phones[seat].move(str(move) if isinstance(move, Card) else move)
        elif seat is None:
            for phone in phones.values():
                phone.tap(".table > .primary", "Turn the cards" if moment.step is Step.LOOK else "next round")
        else:
            until(lambda: host.state is not moment or driver.act(window, rng))  # the curtain, and then the move
            continue
        until(lambda: host.state.revision > moment.revision)

    game = game_of(window)
    log = iter(move for each in game.rounds for move in each.board.moves)
    assert len(made) == 4 * len(phones) and all(move in log for move in made)
    assert shown_here - {None} == set(game.lineup.people) - phones.keys()  # no hand-over for a phone
    totals = [str(each.total) for each in game.scoresheet().standings()]
    for phone in phones.values():
        phone.shows(".scored")
        phone.tap(".tool.scores")
        assert phone.page.locator(".standings b").all_text_contents() == totals
        phone.close()

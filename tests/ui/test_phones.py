"""Phones at the real window: the lobby, the dialog, consent and a restart."""

import shutil
import subprocess
from urllib.request import ProxyHandler, build_opener

import pytest
from PySide6.QtWidgets import QMessageBox

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.phones import keys, limits
from prophet_qt.ui.phones import addresses, desk, invitation
from prophet_qt.ui.phones.addresses import Address
from prophet_qt.ui.phones.dialog import PhonesDialog
from prophet_qt.ui.phones.qr import TableCode
from prophet_qt.ui.shell.app import open_window
from prophet_qt.ui.shell.home import Home
from tests.games import AWKWARD, FAMILY, SOLO, played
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


def choose(row, text):
    next(action for action in row.moves.actions() if action.text() == text).trigger()


def seat(window, phone, name):
    """With the table's consent."""
    phone.ask_for(name)
    press(question(window), "Allow")
    return phone.seated()


def read_code(widget, folder):
    if not shutil.which("zbarimg"):
        pytest.skip("zbarimg is not installed")
    widget.grab().save(str(folder / "screen.png"))
    reading = ["zbarimg", "--quiet", "--raw", "--nodbus", folder / "screen.png"]
    return subprocess.run(reading, capture_output=True, text=True, check=True).stdout.strip()


def test_the_lobby_begins_with_the_qr_code_and_a_late_guest_finds_it_on_the_table(launch, connect, tmp_path):
    window = launch(theme="dark")
    press(command(window, "together"), "Play on phones")
    lobby = window.page
    until(lambda: lobby.invitation.code.text())
    anna = connect(link := read_code(window, tmp_path)).sit("Anna")
    press(lobby, "Add a computer")
    until(lambda: [each.accessibleName() for each in lobby.places.taken.values()] == ["Anna", "Sibylle"])
    key(window, "Return")
    until(lambda: window.game_page)
    assert anna.sees()["you"] == 0 and window.page.presenter.latest.seat is None
    assert read_code(window, tmp_path) == link


@pytest.mark.parametrize(
    ("forehead", "moves"),
    [(False, 1), (False, 2 * len(FAMILY)), (True, 1), (True, 2 * len(FAMILY))],
    ids=["curtain", "summary", "foreheads", "banner"],
)
def test_a_late_guest_finds_the_code_beside_whatever_waits_on_the_table(launch, tmp_path, forehead, moves):
    window = launch(played(FAMILY, moves, hands=(1, 2), forehead=forehead))
    window.resize(960, 520)
    link = window.phones.desk.open("127.0.0.1", 0)
    table = window.page.table
    overlay, code = until(lambda: table.overlay), until(lambda: table.findChild(TableCode))
    assert code.isVisible() and not code.geometry().intersects(overlay.geometry())
    assert code.width() >= 74 and read_code(table, tmp_path) == link


def test_a_guest_who_comes_during_the_podium_finds_the_code_too(launch, tmp_path):
    window = launch(played(FAMILY, 2 * len(FAMILY), hands=(1, 2)))
    link = window.phones.desk.open("127.0.0.1", 0)
    window.host.change(changes.ended).result()
    until(lambda: window.page.table.overlay and any(map(TableCode.isVisible, window.page.side.findChildren(TableCode))))
    assert read_code(window, tmp_path) == link


def test_leaving_the_lobby_and_stopping_its_phones(launch, connect):
    window = launch(played(FAMILY, 3))
    window.run("gather")
    anna = connect(window.phones.desk.opened_with.link).sit("Anna")
    window.run("home")
    assert isinstance(window.page, Home) and window.phones.is_open
    window.run("phones")
    until(lambda: window.page.places.taken)
    press(window.page, "Stop using phones")
    press(question(window), "Stop using phones")
    until(lambda: isinstance(window.page, Home))
    assert anna.told() == "closed"


def test_with_the_flag_phones_choose_their_names_and_enter_confirms_the_seats(launch, connect, capsys):
    window = launch(played((*FAMILY, Player("Cleo")), 0, hands=(3,)))
    window.open_phones("127.0.0.1", 0)
    link, shown = capsys.readouterr().out.strip(), dialog(window)
    assert_dialog_fits(shown)
    anna, ben, impostor = phones = [connect(link) for _ in range(3)]
    for phone, name in zip(phones, ("Anna", "Ben", "Cleo"), strict=True):
        phone.ask_for(name)
    until(lambda: len(shown.rows) == 3 and all(row.request for row in shown.rows))
    assert str(anna.sees("asking")["sign"]) in shown.rows[0].status.text() and not window.host.state.phones
    shown.rows[2].refuse.click()
    key(shown, "Return")
    assert (anna.sees()["you"], ben.sees()["you"], impostor.told()) == (0, 1, "seat_refused")
    assert window.host.state.phones == {0: True, 1: True}


def test_a_seat_moves_to_another_phone_the_curtain_and_a_computer(launch, connect):
    window = launch(played(FAMILY, 0, hands=(3,)))
    link = window.phones.desk.open("127.0.0.1", 0)
    old, new = seat(window, connect(link), "Anna"), connect(link)
    until(lambda: window.phones.desk.overview.guests[0].connected)

    new.ask_for("Anna")
    assert "still connected" in question(window).text()
    new.press("Cancel")
    until(lambda: not any(box.isVisible() for box in window.findChildren(QMessageBox)))
    assert seat(window, new, "Anna").screen["you"] == 0
    new.drop()
    shown = command(window, "phones")
    until(lambda: shown.rows[0].status.text().startswith("Phone not connected"))

    choose(shown.rows[0], "To this screen")
    until(lambda: shown.rows[0].status.text() == "Plays on this screen" and not window.host.state.phones)
    choose(shown.rows[0], "To a computer (Beginner)")
    until(lambda: game_of(window).round.stand_in_moves == {0})
    shown.reject()
    old.ask_for("Ben")
    until(question(window).isActiveWindow)
    key(question(window), "Return")  # meant for the curtain
    assert old.told() == "seat_refused"


@pytest.mark.parametrize("answer", ["Open the table", "Play on this screen", "Not now"])
def test_after_a_restart_a_phones_hand_stays_hidden_until_the_user_decides(launch, qtbot, connect, answer):
    window = launch(played(SOLO, 0, hands=(3,)))
    link = window.phones.desk.open("127.0.0.1", 0)
    anna = seat(window, connect(link), "Anna")
    anna.drop()
    window.close()

    qtbot.addWidget(window := open_window(None))  # `launch` would wait for the focus, which the question takes
    box = question(window)
    assert not window.phones.desk.is_open and window.host.state.seat is None
    press(box, answer)
    window.host.flush().result()
    assert window.phones.desk.is_open == (answer == "Open the table")
    assert bool(window.host.state.view.hand) == (answer == "Play on this screen")
    if window.phones.desk.is_open:
        assert connect(link, token=anna.token).sees()["hand"] == anna.screen["hand"]


def test_a_rematch_keeps_the_phones_and_stopping_gives_the_seats_back(launch, connect):
    window = launch(played(FAMILY, hands=(2,)))
    anna = seat(window, connect(window.phones.desk.open("127.0.0.1", 0)), "Anna")
    assert anna.screen["type"] == "podium"
    window.run("rematch")
    assert 0 in window.host.state.phones  # from the first moment
    assert anna.sees(bidding=True)["hand"]
    until(lambda: window.phones.desk.overview.guests[0].connected)
    press(command(window, "phones"), "Stop using phones")
    press(question(window), "Stop using phones")
    assert anna.told() == "closed"
    until(lambda: not window.host.state.phones)
    assert not window.phones.desk.is_open and not keys.path().exists()


def test_ending_prophet_after_the_last_round_forgets_the_table(launch, connect):
    window = launch(played(FAMILY, hands=(2,)))
    anna = seat(window, connect(window.phones.desk.open("127.0.0.1", 0)), "Anna")
    assert keys.remembered()
    window.close()
    assert (anna.told(), keys.remembered()) == ("closed", None)


def test_the_help_unfolds_for_a_phone_that_gets_no_further_and_folds_when_it_is_in(launch, connect, monkeypatch):
    monkeypatch.setattr(limits, "STUCK", 0)
    (window := launch()).run("gather")
    link, help_ = window.phones.desk.opened_with.link, window.page.help
    connect(link).sit("Anna")
    assert not help_.trouble
    with build_opener(ProxyHandler({})).open(link):
        until(lambda: help_.trouble)
    connect(link).sit("Ben")
    until(lambda: not help_.trouble)


def test_the_help_unfolds_if_nobody_comes_and_stays_if_it_was_asked_for(launch, connect, monkeypatch):
    monkeypatch.setattr(invitation, "PATIENCE", 0)
    (window := launch()).run("gather")
    until(lambda: window.page.help.trouble)
    press(window.page, "Hide the help")
    press(window.page, "Nothing connects?")
    connect(window.phones.desk.opened_with.link).sit("Anna")
    until(lambda: window.page.places.taken)
    assert window.page.help.trouble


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
    shown.help.trouble.addresses.setCurrentText("192.0.2.7 (WLAN)")
    shown.help.trouble.addresses.activated.emit(1)
    assert asked == [("192.0.2.7", 0)]
    assert dialog(window) is shown


def test_the_home_network_is_offered_first_and_the_internet_never():
    wifi, cable = Address("192.168.1.20", "wlan0", wireless=True), Address("10.0.0.2", "eth0")
    inner, public = Address("172.17.0.1", "docker0", inner=True), Address("11.0.0.1", "eth1")
    assert addresses.ranked([public, inner, cable, wifi])[:3] == [wifi, cable, inner]
    assert addresses.ranked([public])[0].is_loopback

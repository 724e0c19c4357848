"""Nobody gets in where they don't belong, and whoever misbehaves is told so while the game goes on."""

import gzip
import json
import logging
import socket
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from prophet_qt.assets import RESOURCES
from prophet_qt.phones import keys, limits
from prophet_qt.phones.cipher import KeyPair
from prophet_qt.phones.guards import Allowance, Door
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.room import Room
from prophet_qt.phones.service import ListenError, Service
from tests.games import FAMILY, played
from tests.phones.client import PATIENCE, Unanswered
from tests.phones.room import eventually


@pytest.fixture
def table(room):
    return room(played(FAMILY, 0, hands=(3,)))


def fetch(table, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", table.service.keys.port, timeout=PATIENCE)) as connection:
        connection.request(method, path, KeyPair().public if method == "POST" else None, headers)
        with connection.getresponse() as response:
            return response.status, response.read(), response.headers


def plain_socket(table):
    return socket.create_connection(("127.0.0.1", table.service.keys.port), PATIENCE)


def test_only_the_pages_own_files_are_served(table):
    status, body, headers = fetch(table, "/")
    assert status == 200 and b'href="page.css"' in body and b'href="line.js"' in body
    assert fetch(table, "/line.js")[1] == (RESOURCES / "phone" / "line.js").read_bytes()
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert json.loads(gzip.decompress(fetch(table, "/art/de")[1])) == {"lines": ["de"], "pictures": {"of": [0]}}
    assert json.loads(fetch(table, "/words/de")[1])["Close"] == "Schließen"
    for path in (
        "/policy.npz",
        "/../policy.npz",
        "/..%2fpolicy.npz",
        "/..\\icon.svg",
        "/art/back.svg",
        "/art/",
        "/%00",
    ):
        assert fetch(table, path)[0] == 404, path
    assert fetch(table, "/", "PUT")[0] == 405


@pytest.mark.parametrize("path", ["/", "/art/en", "/line"])
def test_foreign_host_and_origin_headers_are_refused(table, path):
    own = table.service.keys.authority
    method = "POST" if path == "/line" else "GET"
    assert fetch(table, path, method, Origin=f"http://{own}")[0] == 200
    for host in ("example.invalid", f"example.invalid:{table.service.keys.port}", "127.0.0.1", f"{own}.invalid", ""):
        assert fetch(table, path, method, Host=host, Origin=f"http://{own}")[0] in (400, 403)
    for origin in ("http://example.invalid", "null", "http://127.0.0.1", f"https://{own}", f"http://{own}.invalid"):
        assert fetch(table, path, method, Origin=origin)[0] == 403
    assert fetch(table, "/line", "POST")[0] == 403


def test_nothing_is_shown_without_the_secret_or_the_code(table):
    for key in ("", keys.new_secret(), table.service.keys.secret[:-1]):
        phone = table.connect(key=key)
        assert (phone.told(), phone.receive()["type"], len(phone.frames)) == ("wrong_key", "ended", 1)
    phone = table.connect(hello=False)
    phone.send(type="sit", person=table.person(0))
    assert (phone.told(), phone.receive()["type"], len(phone.frames)) == ("malformed", "ended", 1)
    table.seat("Anna", key=eventually(lambda: table.overview.code)).move()


def test_wrong_codes_are_slowed_and_then_refused(table, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_KEY_DELAY", 0.02)
    code = eventually(lambda: table.overview.code)
    for attempt in range(1, limits.WRONG_KEYS_PER_ADDRESS + 1):
        began = time.monotonic()
        assert table.connect(key=f"{(int(code) + attempt) % 10**6:06}").told() == "wrong_key"
        assert time.monotonic() - began >= 0.02 * attempt - 0.016  # Windows' clock is that coarse
    assert table.connect(key=code).told() == "locked"
    assert table.overview.locked_out
    table.connect().sees("who")  # the QR code still works
    table.service.ask(Room.renew_code)
    eventually(lambda: not table.overview.locked_out)
    table.connect(key=table.overview.code).sees("who")


def test_guesses_from_many_addresses_wear_the_code_out():
    door = Door(secret := keys.new_secret())
    code = door.code
    for guesser in range(limits.WRONG_CODES):
        with pytest.raises(Refusal, match="wrong_key"):
            door.check(f"{(int(code) + 1) % 10**6:06}", f"guesser {guesser}")
    with pytest.raises(Refusal, match="locked"):
        door.check(code, "newcomer")
    door.check(secret, "guesser 0")
    assert door.code is None


def test_malformed_messages_are_refused_and_the_game_goes_on(table, caplog):
    anna = table.seat("Anna")
    question = anna.screen["question"]
    moves = [{"type": "move", "question": question, "move": move} for move in (True, 1.0, None, "XX", [1], "\ud800")]
    others = [{}, [], {"type": 1}, {"type": "sit"}, {"type": "peek"}, {"type": "hello", "key": "", "token": anna.token}]
    for text in ["{", "[" * 1000, "null", *map(json.dumps, moves + others)]:
        anna.say(text.encode())
        assert anna.told() == "malformed", text
    anna.say(b"\xff{}")
    assert anna.told() == "malformed"
    anna.send(type="sit", person="\ud800")
    assert anna.told() == "no_such_seat"
    with plain_socket(table) as raw:
        raw.sendall(b"\x00nonsense\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    assert table.game.round.board.moves == ()
    anna.move()
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_too_large_and_too_fast(table, monkeypatch):
    anna, large = table.seat("Anna"), table.connect()
    with pytest.raises(Unanswered, match="413"):
        large.send(type="ping", padding="x" * limits.MESSAGE_BYTES)
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 0)
    fast = table.connect()
    for _ in range(limits.MESSAGE_BURST):  # the hello was the first
        fast.send(type="ping")
    assert (fast.told(), fast.receive()["type"]) == ("too_fast", "ended")
    anna.move()


def test_the_allowance_grows_back():
    now = 0.0
    allowance = Allowance(lambda: now)
    for _ in range(limits.MESSAGE_BURST):
        allowance.spend()
    now = 1.0
    for _ in range(limits.MESSAGES_PER_SECOND):
        allowance.spend()
    with pytest.raises(Refusal):
        allowance.spend()


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_too_many_connections(table, monkeypatch, limit):
    anna = table.seat("Anna")
    with ExitStack() as stack, monkeypatch.context() as patch:
        patch.setattr(limits, limit, 3)
        *_, last = [stack.enter_context(plain_socket(table)) for _ in range(4)]
        assert last.recv(100).startswith(b"HTTP/1.1 503")
    anna.move()
    monkeypatch.setattr(limits, limit, 8)
    lines = [fetch(table, "/line", "POST", Origin=f"http://{table.service.keys.authority}")[0] for _ in range(8)]
    assert lines == [200] * 7 + [503]


def test_silent_connections_are_ended_and_a_vanished_phone_is_noticed(table, monkeypatch):
    with monkeypatch.context() as patch:
        ben = table.seat("Ben")
        ben.stop_polling()  # as when its battery is flat: nothing is closed
        patch.setattr(limits, "BETWEEN_POLLS", 0.05)
        ben.send(type="ping")
        eventually(lambda: table.host.state.phones == {1: False})
    monkeypatch.setattr(limits, "SILENCE", 0.05)
    with plain_socket(table) as raw:
        assert raw.recv(100) == b""


def test_the_computer_is_told_of_a_browser_that_loads_the_page_and_gets_no_further(table, monkeypatch):
    monkeypatch.setattr(limits, "STUCK", 0)
    fetch(table, "/")
    eventually(lambda: table.overview.stuck)
    assert not table.overview.reached
    table.connect()
    eventually(lambda: table.overview.reached and not table.overview.stuck)


def test_a_phone_that_does_not_read_is_dropped():
    phone = Phone("127.0.0.1")
    for _ in range(2 * limits.UNSENT_MESSAGES):
        phone.refuse(Reason.STALE)
    assert (phone.is_gone, len(phone.take_news())) == (True, limits.UNSENT_MESSAGES)


def test_a_port_in_use_is_named_and_a_stopped_table_listens_no_more(table):
    port = table.service.keys.port
    with pytest.raises(ListenError, match=f"another program is using port {port}"):
        Service("127.0.0.1", port, table.computer)
    table.close()
    Service("127.0.0.1", port, table.computer).stop()

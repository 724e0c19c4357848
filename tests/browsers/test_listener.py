"""A listener on the Wi-Fi reads nothing, and what it has recorded makes no move."""

from contextlib import closing

import pytest

from prophet_qt.engine.cards import Card
from prophet_qt.engine.players import Player
from prophet_qt.phones.cipher import KEY_BYTES, Cipher, KeyPair, Lane
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.messages import digest
from prophet_qt.storage.settings import Settings
from prophet_qt.text import words
from prophet_qt.ui.phones.style import for_phones
from tests.browsers.wiretap import Message, Wiretap
from tests.games import played
from tests.phones.room import eventually

NAMES = ("Wilhelmine", "Bartholomew")
RUN = 8  # bytes of ciphertext do not equal so many of a message by chance


@pytest.fixture
def tap(monkeypatch):
    with closing(Wiretap()) as tap:
        monkeypatch.setattr(Keys, "authority", f"127.0.0.1:{tap.port}")
        yield tap


@pytest.fixture
def plain(monkeypatch):
    """By lane, every message that the computer has sealed or has accepted."""
    texts, seal, unseal = {lane: [] for lane in Lane}, Cipher.seal, Cipher.unseal

    def noted(lane, text):
        texts[lane].append(text)
        return text

    monkeypatch.setattr(Cipher, "seal", lambda self, lane, text: seal(self, lane, noted(lane, text)))
    monkeypatch.setattr(Cipher, "unseal", lambda self, lane, sealed: noted(lane, unseal(self, lane, sealed)))
    return texts


def runs(texts):
    return {text[start : start + RUN] for text in texts for start in range(len(text) - RUN + 1)}


def test_a_recording_holds_nothing_and_replaying_it_makes_no_move(tap, plain, room, handset):
    table = room(played(map(Player, NAMES), 0, hands=(3,)), style=for_phones(Settings()))
    tap.table_port, code = table.service.keys.port, eventually(lambda: table.overview.code)
    scanned, typed = phones = handset(table.link).sit(NAMES[0]), handset(table.link.partition("#")[0])
    typed.page.fill("#code", code)
    typed.sit(NAMES[1])
    for count in range(5):
        move = table.game.round.legal_moves()[0]
        phones[table.game.round.board.turn].move(str(move) if isinstance(move, Card) else move)
        eventually(lambda count=count: len(table.game.round.board.moves) > count)
    scanned.page.reload()
    scanned.shows(".hand")
    phones[table.game.round.board.turn].shows("html.asked")

    tokens = [phone.page.evaluate("JSON.parse(localStorage.token)") for phone in phones]
    cards = [words.card_name(card) for hand in table.game.round.dealt for card in hand]
    said = plain[Lane.SAY] + plain[Lane.NEWS]
    for secret in (*NAMES, *cards, *tokens, code, table.service.keys.secret):
        assert secret.encode() in b"".join(said) and secret.encode() not in tap.recording
    assert not any(digest(token).encode() in tap.recording for token in tokens)

    files = [each for each in tap.exchanges() if each[0].head.startswith(b"GET")]
    posts = [each for each in tap.exchanges() if each not in files]
    assert all(tap.send(request).body == answer.body for request, answer in files)  # anybody may have those
    assert not runs(said) & runs(message.body for both in posts for message in both)
    public_keys = [message.body[:KEY_BYTES] for both in posts if both[0].path == "/line" for message in both]
    assert len(set(public_keys)) == len(public_keys) >= 2 * 3
    assert {len(request.body) for request, _ in posts if request.path.endswith("/say")} <= {16, 256 + 16}

    game, heard = table.game, len(plain[Lane.SAY])
    answers = replay(tap, [request for request, _ in posts])
    assert 400 in answers and answers <= {400, 410}
    assert (table.game, len(plain[Lane.SAY])) == (game, heard)
    phones[game.round.board.turn].move(str(game.round.legal_moves()[0]))  # nor has it cut anybody off
    eventually(lambda: table.game != game)


def replay(tap, requests):
    """Everything again: on its own line, and on new ones that are opened with a recorded key and with a new key."""
    openings = [each for each in requests if each.path == "/line"]
    openings.append(openings[0]._replace(body=KeyPair().public))
    names = [tap.send(each).body[KEY_BYTES:] for each in openings]
    statuses = set()
    for request in requests:
        if request not in openings:
            own = request.path.split("/")[2].encode()
            for name in (own, *names):
                statuses.add(tap.send(Message(request.head.replace(own, name), request.body)).status)
    return statuses

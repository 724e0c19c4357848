"""The swap test, for every byte: moving the cards that a seat cannot see changes nothing that its phone receives."""

import logging
from dataclasses import replace
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from prophet_qt.engine.players import Player
from prophet_qt.phones import keys, screens
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame
from tests.games import played, random_table, with_other_secrets
from tests.phones.room import PLAIN
from tests.phones.test_guards import fetch

PEOPLE = tuple(Player(name, id=name) for name in ["Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn", "Gus", "Hanna"])


def swapped(game, seat, rng):
    return replace(game, seed=game.seed + 1, rounds=(*game.rounds[:-1], with_other_secrets(game.round, seat, rng)))


def test_no_screen_depends_on_what_its_seat_cannot_see():
    rng, changed = Random(1), 0
    for seed in range(60):
        rules, seats = random_table(rng)
        game = played(PEOPLE[:seats], rng.randrange(40), seed, **rules.as_mapping())
        for seat in range(seats):
            other, shown = swapped(game, seat, rng), []
            for each in (game, other):
                host = Host(Autosave.nowhere(SavedGame(each)), Pace())
                host.hand_over(host.state.lineup.players[seat].id, "phone")
                host.close()
                snapshot = host.seen_by("phone")
                shown.append(screens.table(snapshot, PLAIN, screens.question(snapshot, "salt")))
            assert shown[0] == shown[1]
            changed += game.round.dealt != other.round.dealt
    assert changed > 150


@pytest.mark.parametrize("cards", [1, 4], ids=["forehead", "open"])
def test_a_phone_receives_the_same_bytes_wherever_the_hidden_cards_lie(room, monkeypatch, cards):
    game, seat = played(PEOPLE[:3], 0, hands=(cards, 2)), 1
    moves = [1, 0, 1]
    if cards > 1:
        moves += [game.round.hand(0)[0]]
    # Among the swaps, one in which the same moves can be made.
    others = (swapped(game, seat, Random(seed)) for seed in count())
    other = next(each for each in others if cards == 1 or moves[-1] in each.round.hand(0))
    assert other.round.dealt != game.round.dealt

    def received(game):
        monkeypatch.setattr(keys, "os", SimpleNamespace(urandom=bytes))
        table = room(game)
        phone = table.seat("Ben", token="0" * 32)
        for move in moves:
            holder = table.host.holders.of(table.game.lineup.players[table.game.round.board.turn])
            table.host.submit(table.host.state.revision, move, holder).result()
        phone.sees(step="look" if cards == 1 else "play", turn=0 if cards == 1 else seat)
        for probe in ("CA", "S7", "HK", "D9"):
            if probe not in phone.screen["hand"]:
                phone.send(type="move", question=phone.screen["question"], move=probe)
                phone.told()
        phone.catch_up()
        files = [fetch(table, path)[:2] for path in ("/", "/main.js", "/art/en")]
        table.close()
        return phone.frames, files

    frames, files = received(game)
    assert (frames, files) == received(other)
    assert len(frames) > 8


def test_secrets_stay_out_of_saved_games_and_logs(room, home, caplog):
    caplog.set_level(logging.DEBUG)
    table = room(played(PEOPLE[:2], 0))
    home.mkdir(exist_ok=True)
    table.host.save_as(home / "game.prophet").result()
    anna = table.seat("Anna", key=table.connect().sees("who") and table.overview.code)
    anna.move()
    secrets = (table.service.keys.secret, table.service.keys.salt, table.overview.code, anna.token)
    table.close()
    files = [file.read_text("latin-1") for file in home.rglob("*") if file.is_file() and file != keys.path()]
    assert any("Anna" in text for text in files)
    for text in (*files, caplog.text, repr(table.service.keys), repr(table.overview)):
        assert not any(secret in text for secret in secrets)

"""Sitting down, moving, coming back and changing places, with scripted phones."""

import sys
from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.phones import agreement, keys, limits
from prophet_qt.phones.room import Room
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.pace import Pace
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.gamefile import SavedGame
from tests.games import played
from tests.phones.room import eventually

THREE = (Player("Anna"), Player("Ben"), Player("Cleo"))


def fresh(players=THREE, moves=0, **rules):
    return played(players, moves, **{"hands": (3, 2)} | rules)


def codes(cards):
    return [str(card) for card in cards]


def waits_for(*seats):
    return lambda screen: screen["goingOn"] and screen["goingOn"]["missing"] == list(seats)


def moves_of(table):
    return [move for _, move in table.game.round.board.moves]


def test_a_phone_gets_its_own_hand_and_the_table_knows_when_it_is_away(room):
    table = room(fresh((*THREE[:2], Player("Merlin", "beginner"))))
    phone = table.connect()
    assert [each["name"] for each in phone.sees("who")["people"]] == ["Anna", "Ben"]
    assert phone.sit("Ben").screen["hand"] == codes(table.game.round.hand(1))
    assert table.host.state.phones == {1: True}
    phone.drop()
    eventually(lambda: table.host.state.phones == {1: False})


def test_only_the_seat_on_turn_moves_and_only_by_the_rules(room):
    table = room(fresh())
    anna, ben, watcher = table.seat("Anna"), table.seat("Ben"), table.connect()
    for phone, question, move, reason in [
        (ben, ben.screen["question"], 0, "stale"),
        (ben, anna.screen["question"], 0, "stale"),
        (watcher, anna.screen["question"], 0, "not_seated"),
        (anna, anna.screen["question"], 4, "illegal"),
        (anna, anna.screen["question"], -(10**200), "illegal"),
        (anna, anna.screen["question"], anna.screen["hand"][0], "illegal"),
    ]:
        phone.send(type="move", question=question, move=move)
        assert phone.told() == reason
    assert moves_of(table) == []
    anna.move(2)
    assert moves_of(table) == [2]


def test_a_resent_move_counts_once_also_after_an_undo_or_in_the_same_game_opened_again(room):
    table = room(fresh())
    anna = table.seat("Anna")
    sent = anna.move(1)
    anna.send(**sent)
    assert anna.told() == "stale"

    table.host.undo(table.host.state.revision).result()
    anna.sees(turn=0)
    anna.send(**sent)
    assert anna.told() == "stale"

    sent = anna.move(1)
    table.open(Autosave.fresh(SavedGame(fresh(table.game.lineup.players)), phones=table.host.holders.phones))
    anna.sees(turn=0)
    anna.send(**sent)
    assert (anna.told(), moves_of(table)) == ("stale", [])


def test_after_a_restart_a_phone_has_its_seat_and_its_unsent_move_counts_once(room):
    table = room(fresh(moves=1))
    ben = table.seat("Ben")
    unsent, game_id = {"type": "move", "question": ben.screen["question"], "move": 2}, table.host.kept.saved.id
    for expected in ([*moves_of(table), 2],) * 2:
        table.close()
        link, table = table.link, room(Autosave.resume(game_id), keys.remembered())
        assert table.link == link
        ben = table.connect(token=ben.token)
        assert ben.sees()["you"] == 1
        ben.send(**unsent)
        ben.sees(turn=2)
        ben.catch_up()
        assert moves_of(table) == expected


def test_the_newer_connection_of_a_phone_takes_over(room):
    table = room(fresh())
    first = table.seat("Anna")
    second = table.connect(token=first.token)
    assert first.told() == "replaced"
    first.drop()
    second.move()
    assert table.host.state.phones == {0: True}


def test_play_goes_on_when_somebody_joins(room):
    table = room(fresh(moves=12))
    ben = table.seat("Ben")
    table.host.change(lambda game: changes.joined(game, 0, Player("Dora")))
    assert ben.sees(you=2)["players"][0]["name"] == "Dora"
    table.host.proceed(table.host.state.revision)
    ben.move()


def test_the_computer_moves_a_seat_to_its_screen_or_lets_a_computer_stand_in(room):
    table = room(fresh())
    for name in ("Anna", "Ben"):
        table.seat(name).drop()
    table.service.ask(Room.move_to_screen, table.person(0))
    eventually(lambda: table.host.state.phones == {1: False})
    assert table.host.submit(table.host.state.revision, 0).result()
    table.service.ask(Room.set_stand_in, table.person(1), "beginner")
    eventually(lambda: table.game.round.stand_in_moves == {1})


@pytest.mark.parametrize("step", [Step.ROUND_OVER, Step.TRICK, Step.LOOK])
def test_the_game_goes_on_when_every_phone_is_ready_and_not_before(room, step):
    games = {Step.ROUND_OVER: fresh(moves=12), Step.TRICK: fresh(moves=3), Step.LOOK: fresh(hands=(1, 2))}
    table = room(games[step], pace=Pace(confirm_tricks=True))
    phones = [table.seat(player.name) for player in THREE]
    for phone in phones if step is not Step.ROUND_OVER else ():
        phone.move()
    for phone in (phones[0], phones[0], phones[1]):
        phone.ready()
    assert phones[2].sees(where=waits_for(2))["step"] == step.name.lower()
    phones[2].catch_up()
    assert table.game and table.host.state.step is step
    revision = table.host.state.revision
    phones[2].ready()
    eventually(lambda: table.host.state.revision > revision)


def test_those_without_a_phone_get_time_to_read(room, monkeypatch):
    monkeypatch.setattr(agreement, "GRACE", 600)
    table = room(fresh(moves=12))
    anna = table.seat("Anna")
    anna.ready()
    anna.sees(where=waits_for())
    anna.catch_up()
    assert len(table.game.rounds) == 1
    monkeypatch.setattr(agreement, "GRACE", 0.01)
    anna.ready()
    anna.sees(round=2)


def test_a_phone_cannot_hurry_anything_else(room):
    table = room(fresh((Player("Merlin", "beginner"), Player("Anna"))), pace=Pace(turn=600_000))
    anna = table.seat("Anna")
    anna.send(type="ready", question=anna.screen["question"])
    assert (anna.told(), moves_of(table)) == ("stale", [])


def test_closing_for_good_tells_the_phones_and_forgets_the_keys(room):
    table = room(fresh())
    anna = table.seat("Anna")
    table.service.ask(Room.close, True)
    assert anna.told() == "closed"
    eventually(lambda: not keys.path().exists())


def test_the_key_file_is_private_and_holds_no_token(room):
    anna = room(fresh()).seat("Anna")
    assert anna.token not in keys.path().read_text()
    if sys.platform != "win32":
        assert (keys.path().stat().st_mode & 0o777, keys.path().parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_a_damaged_key_file_is_no_table():
    sound = keys.Keys("127.0.0.1", 7777, host="anna")
    keys.remember(sound)
    assert keys.remembered() == sound
    for damage in ({"secret": ""}, {"address": "0.0.0.0"}, {"address": "x"}, {"port": 0}, {"host": 1}):
        keys.remember(replace(sound, **damage))
        assert keys.remembered() is None
    for content in (b"", b"\xff", b"[]", b"[" * 9999):
        keys.path().write_bytes(content)
        assert keys.remembered() is None


def test_the_game_goes_on_if_the_keys_cannot_be_written(room):
    keys.path().parent.parent.mkdir(parents=True, exist_ok=True)
    keys.path().parent.write_text("in the way")
    table = room(fresh())
    table.seat("Anna").move()
    assert "the phones will have to join again" in str(table.notices[0])


def test_a_seat_is_never_crowded_out(room, monkeypatch):
    table = room(fresh())
    (anna := table.seat("Anna")).drop()
    eventually(lambda: table.host.state.phones == {0: False})
    monkeypatch.setattr(limits, "PHONES", 1)
    table.connect().sees("who")
    assert table.connect().told() == "full"
    table.connect(token=anna.token).move()

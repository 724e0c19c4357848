"""No hand gets out: every way to somebody else's cards that a phone with the link might try."""

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.phones import keys
from prophet_qt.phones.room import Room
from prophet_qt.play.autosave import Autosave
from tests.phones.room import eventually
from tests.phones.test_seats import THREE, codes, fresh


@pytest.fixture
def table(room):
    return room(fresh(), allows_all=False)


def has_seen_cards(table, phone):
    table.settle()
    phone.catch_up()
    hands = codes(card for hand in table.game.round.dealt for card in hand)
    return any(f'"{card}"' in frame for frame in phone.frames for card in hands)


def try_for(table, name):
    phone = table.connect()
    phone.ask_for(name)
    phone.sees("asking")
    return phone


def test_a_tapped_name_shows_no_card_until_the_table_has_confirmed_it(table):
    phone = try_for(table, "Ben")
    assert phone.screen["sign"] == table.request("Ben").sign
    assert not has_seen_cards(table, phone)
    table.decide("Ben", True)
    assert phone.sees()["hand"] == codes(table.game.round.hand(1))
    assert has_seen_cards(table, phone)


def test_nor_does_a_typed_one(table):
    assert not has_seen_cards(table, try_for(table, " anna "))


@pytest.mark.parametrize("way_back", ["restart", "continue"])
def test_a_seat_is_not_free_when_its_game_comes_back(room, table, way_back):
    ben, game_id = table.seat("Ben"), table.host.kept.saved.id
    ben.drop()
    if way_back == "restart":
        table.close()
        table = room(Autosave.resume(game_id), keys.remembered(), allows_all=False)
    else:
        table.deal(fresh(THREE[::-1]))
        table.open(Autosave.resume(game_id))
    assert not any(has_seen_cards(table, try_for(table, name)) for name in ("Anna", "Ben"))
    assert table.host.state.phones == {1: False}
    assert table.connect(token=ben.token).sees()["hand"] == ben.screen["hand"]


def test_a_phone_has_no_seat_in_another_game_of_the_same_people(table):
    ben = table.seat("Ben")
    table.deal(fresh(hands=(4, 2)))
    assert ben.sees("who") and table.host.state.phones == {}


def test_the_old_phone_loses_a_seat_that_somebody_else_takes_over(table):
    ben = table.seat("Ben")
    table.host.change(lambda game: changes.taken_over(game, 1, Player("Oma")))
    ben.sees("who")
    assert (table.host.state.phones, table.host.seen_by(next(iter(table.host.holders.connected))).seat) == ({}, None)


@pytest.mark.parametrize("how", ["cancel", "leave", "connect again", "ask for another"])
def test_a_request_that_its_phone_has_abandoned_cannot_be_allowed(table, how):
    phone, number = try_for(table, "Anna"), table.request("Anna").number
    if how == "cancel":
        phone.press("Cancel")
    elif how == "ask for another":
        phone.send(type="sit", person=table.person(1))
    elif how == "leave":
        phone.drop()
    if how in ("leave", "connect again"):
        (phone := table.connect(token=phone.token)).sees("who")
    other = try_for(table, "Anna")
    table.service.ask(Room.decide, [number], True)
    assert not has_seen_cards(table, phone) and not has_seen_cards(table, other)
    assert table.host.state.phones == {}


def test_one_phone_asks_for_a_seat_at_a_time_and_a_refused_one_must_wait(table):
    first, second = try_for(table, "Anna"), table.connect()
    second.ask_for("Anna")
    assert second.told() == "seat_contested"
    table.decide("Anna", False)
    assert first.told() == "seat_refused"
    for phone in (first, table.connect()):  # also under a new token
        phone.ask_for("Anna")
        assert phone.told() == "seat_refused"
    assert table.overview.requests == ()


def test_giving_a_seat_up_opens_no_other(table):
    cleo = table.seat("Cleo")
    cleo.send(type="sit", person=table.person(1))
    assert cleo.told() == "stale"
    cleo.press("Give up this seat")
    cleo.ask_for("Ben")
    cleo.sees("asking")
    assert eventually(lambda: table.host.state.phones == {})


def test_the_hosts_phone_cannot_give_away_a_hand_that_is_being_played(table):
    host, ben = table.seat("Anna"), table.seat("Ben")
    for name in ("Ben", "Cleo"):  # on a connected phone, and on the screen
        accomplice = try_for(table, name)
        host.send(type="decide", request=table.request(name).number, allow=True)
        assert host.told() == "stale" and "request" not in host.catch_up()
        assert not has_seen_cards(table, accomplice)
    assert ben.sees(where=lambda now: "request" in now)["request"]["title"] == "Another phone asks for your seat."


def test_a_seat_moves_to_a_new_phone_if_the_old_one_agrees_or_for_a_flat_battery_the_hosts(table):
    host, ben = table.seat("Anna"), table.seat("Ben")
    second = try_for(table, "Ben")
    ben.press("Allow")
    assert second.sees()["hand"] == ben.screen["hand"]
    ben.sees("who")
    second.drop()
    third = try_for(table, "Ben")
    ben.send(type="decide", request=table.request("Ben").number, allow=True)
    assert ben.told() == "not_seated"
    host.press("Allow")
    assert third.sees()["you"] == 1


@pytest.mark.parametrize("cards", [1, 3], ids=["forehead", "open"])
def test_neither_an_onlooker_nor_somebody_who_sits_out_sees_a_card(room, cards):
    table = room(changes.joined(fresh(hands=(cards, 2)), 3, Player("Dora")))
    dora, onlooker = table.seat("Dora"), table.connect()
    onlooker.press("Just watch")
    assert (onlooker.sees()["you"], dora.screen["you"]) == (None, 3)
    assert not has_seen_cards(table, onlooker) and not has_seen_cards(table, dora)


def test_nobody_slips_into_the_lobby_between_the_look_and_the_start(room):
    lobby = room(allows_all=False)
    host, ben = lobby.seat("Anna"), lobby.seat("Ben")
    start = host.sees("lobby", where=lambda now: now["start"])["start"]["send"]
    ben.press("Leave the table")
    impostor = lobby.seat("Ben")
    host.send(**start)
    assert "Look who is here" in host.hears("refused")["text"] and lobby.host is None
    try_for(lobby, "Ben")  # a name that has a phone is not to be had by a tap
    assert "request" in impostor.sees("lobby", where=lambda now: "request" in now)

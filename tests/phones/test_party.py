"""Nobody needs the mouse: the lobby, late guests, sitting out, the score pad, the podium and the rematch."""

from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.phones import display, keys
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, people, saved_rules
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import SavedGame
from tests.books import empty_pad, with_win
from tests.games import FIXTURES, played
from tests.phones.room import eventually
from tests.phones.test_seats import THREE, codes, fresh

MERLIN = Player("Merlin", "beginner")


@pytest.fixture
def party(room):
    """Nobody is at the computer."""
    return lambda *arguments: room(*arguments, allows_all=False)


def names(phone, count):
    return [each["name"] for each in phone.sees("lobby", where=lambda now: len(now["players"]) == count)["players"]]


def test_people_pick_or_type_their_names_and_the_first_phone_sets_the_game_up(party):
    oma = people.add(Book(), Person("Oma", avatar=4))
    saved_rules.put(Book(), "Ours", Rules(hook=True))
    lobby = party()
    anna, grandma = lobby.connect(), lobby.connect(language="de")
    anna.ask_for("  Anna  <b>", avatar=4)
    anna.seated()
    grandma.press("Oma")
    assert grandma.sees("lobby")["waiting"] == "Anna <b> startet das Spiel." and "Start" not in grandma.offers
    grandma.send(type="choose", option="length", index=1)
    assert grandma.told() == "not_host"
    for button in ("Merlin", "Short game", "Ours"):
        anna.press(button)
    anna.press("Add", name="Opa", avatar=7)
    assert names(anna, 4) == ["Anna <b>", "Oma", "Merlin", "Opa"]
    anna.send(**anna.screen["players"][3]["buttons"][0]["send"])
    assert [each.player.name for each in lobby.overview.guests] == ["Anna <b>", "Oma", "Opa", "Merlin"]
    assert "add up" in str(anna.catch_up()["rules"])
    start = anna.press("Start")
    anna.send(**start)  # a double tap

    assert (anna.sees()["you"], grandma.sees()["you"]) == (0, 1)
    lineup = lobby.game.lineup
    assert (lineup.rules.hook, lineup.hand_sizes, lineup.players[1].id) == (True, (1, 2, 3, 4, 3, 2, 1), oma.id)
    assert len({lineup.avatar(seat) for seat in lineup.people}) == 3
    assert set(lobby.host.state.phones) == {0, 1} and people.named(Book(), "Opa").avatar == 7


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("\t", "needs a name"), ("x" * 101, "at most 100"), ("a\0", "control"), ("MERLIN", "already")],
)
def test_a_bad_name_is_told_why(party, name, complaint):
    lobby = party()
    lobby.seat("Anna").press("Merlin")
    phone = lobby.connect()
    phone.ask_for(name)
    assert complaint in phone.hears("refused")["text"]


def test_the_lobby_says_why_it_cannot_start(party):
    host = party().seat("Anna")
    assert (host.screen["start"], host.screen["waiting"]) == (None, "It takes at least two players.")
    host.press("Merlin")
    host.press("Real cards")
    assert host.sees("lobby", waiting="Computers cannot play with real cards.")["start"] is None


def test_the_host_passes_on_and_stays_the_host_over_a_restart(party):
    lobby = party()
    anna, ben, cleo = map(lobby.seat, ("Anna", "Ben", "Cleo"))
    anna.press("Leave the table")
    assert names(ben, 2) and ben.sees("lobby", title="You are the host")
    ben.press("Make host")
    cleo.press("Start")
    cleo.sees()
    lobby.close()
    again = party(Autosave.resume(lobby.host.kept.saved.id), keys.remembered())
    assert eventually(lambda: [each.player.name for each in again.overview.guests if each.is_host]) == ["Cleo"]


def test_a_late_guest_joins_when_the_hosts_phone_allows_it(party):
    table = party(fresh(moves=12))
    anna, dora = table.seat("Anna"), table.connect()
    dora.ask_for("Dora")
    dora.press("Join from the next round")
    assert "Anna" in dora.sees("asking")["text"]
    assert anna.sees(where=lambda now: "request" in now)["request"]["title"] == "Dora would like to join."
    anna.press("Allow")
    assert (dora.sees(you=3)["hand"], dora.screen["prompt"]["line"]) == ([], "You play from the next round.")
    anna.sees(where=lambda now: len(now["players"]) == 4)
    anna.press("Go on without waiting")
    assert dora.sees(round=2)["hand"] == codes(table.game.round.hand(3))
    assert table.game.scoresheet().totals[3] == min(table.game.scoresheet().totals[:3])


def test_an_onlooker_takes_over_a_computers_seat(party):
    table = party(fresh((THREE[0], MERLIN)))
    anna, dora = table.seat("Anna"), table.connect()
    dora.press("Just watch")
    dora.press("Join in")
    dora.ask_for("Dora")
    dora.press("Take over from Merlin")
    anna.press("Allow")
    assert dora.sees(you=1)["hand"] == codes(table.game.round.hand(1))
    anna.move()
    dora.move()
    assert table.game.lineup.names == ("Anna", "Dora")


def test_nobody_joins_the_deal_of_the_day(party):
    table = party(Autosave.fresh(SavedGame(fresh((THREE[0], MERLIN)), daily="2026-01-01")))
    dora = table.connect()
    dora.ask_for("Dora")
    dora.sees("way_in")
    assert list(dora.offers) == ["Just watch", "I am somebody else"]
    dora.send(type="take_over", person=table.person(1))
    assert dora.told() == "no_such_seat"


def test_no_phone_names_a_winner_of_the_deal_of_the_day(party):
    table = party(Autosave.fresh(SavedGame(played((THREE[0], MERLIN), max_cards=2), daily="2026-01-01")))
    assert table.seat("Anna").sees("podium")["title"] == "The computer shows who has won the duel."


def test_a_player_sits_out_and_comes_back(party):
    table = party(fresh(hands=(1, 2, 2), forehead=False))
    anna, ben, cleo = map(table.seat, ("Anna", "Ben", "Cleo"))
    cleo.press("Sit out")
    for phone in (anna, ben):
        phone.sees(where=lambda now: now["players"][2]["standIn"])
        phone.move()
    for phone in (anna, ben):
        phone.ready()
    assert cleo.sees(round=2)["hand"] == []
    ben.press("Sit out")
    assert "At least two" in ben.hears("refused")["text"]
    cleo.press("Come back")
    eventually(lambda: table.game.lineup.players[2] == replace(table.game.lineup.players[2], away=False, stand_in=None))
    assert [len(each.board.out) for each in table.game.rounds] == [0, 1]


def test_the_hosts_phone_gets_the_game_past_a_flat_battery(party):
    table = party(fresh(moves=1))
    anna, ben = table.seat("Anna"), table.seat("Ben")
    ben.drop()
    anna.press("Let a computer play for Ben")
    eventually(lambda: table.game.round.stand_in_moves == {1})
    table.connect(token=ben.token).press("Take over again")
    eventually(lambda: table.game.lineup.players[1].stand_in is None)


def test_another_phone_is_the_host_until_the_hosts_is_back_but_gives_away_no_hand(party):
    table = party(fresh(hands=(1,), forehead=False))
    anna, ben, cleo = map(table.seat, ("Anna", "Ben", "Cleo"))
    ben.send(type="deputise")
    assert ben.told() == "stale"
    anna.drop()
    ben.press("Be the host for now")
    ben.send(type="make_host", person=table.person(1))
    assert ben.told() == "not_host"
    (second := table.connect()).ask_for("Anna")
    assert second.sees("asking")["text"] == "Confirm it at the computer."
    ben.send(type="decide", request=table.request("Anna").number, allow=True)
    assert ben.told() == "stale"
    ben.press("Let a computer play for Anna")
    for phone in (ben, cleo):
        phone.move()
    ben.press("To the podium")
    ben.sees("podium", where=lambda now: now["buttons"])
    assert table.connect(token=anna.token).sees("podium")["buttons"] and ben.sees("podium", buttons=[])


@pytest.mark.parametrize("restarts", [False, True])
def test_a_game_with_a_newcomer_goes_on_and_lists_her(party, restarts):
    table = party(Autosave.fresh(gamefile.load(FIXTURES / "newcomer-v2.prophet")))
    phones = [table.seat(name) for name in table.game.lineup.names]
    if restarts:
        table.close()
        table = party(Autosave.resume(table.host.kept.saved.id), keys.remembered())
        phones = [table.connect(token=each.token) for each in phones]
    standings = phones[0].sees()["players"]
    assert (standings[3]["name"], standings[3]["total"]) == ("Dora", min(each["total"] for each in standings[:3]))
    assert standings[3]["place"] and phones[3].sees()["hand"] == []
    while not (board := table.game.round.board).finished:
        if len(table.game.round.hand(board.turn)) > 1:
            phones[board.turn].move()
    for phone in phones:
        phone.ready()
    assert phones[3].sees(round=5)["hand"] == codes(table.game.round.hand(3)) and not table.notices


def test_the_last_summary_comes_first_and_then_the_podium_and_the_rematch_on_all_screens(party):
    table = party(fresh(THREE[:2], hands=(1,), forehead=False))
    anna, ben, late = table.seat("Anna"), table.seat("Ben"), table.connect()
    late.ask_for("Dora")
    for phone in (anna, ben):
        phone.move()
    assert ben.sees(step="game_over")["action"] is None and not table.host.state.podium
    assert ben.screen["waiting"] == "Waiting for Anna…"
    ben.send(type="go_on", question=ben.screen["question"])
    assert ben.told() == "not_host"
    anna.press("To the podium")
    totals = [each.total for each in table.game.scoresheet().standings()]
    for phone in (anna, ben):
        assert [each["total"] for each in phone.sees("podium")["places"]] == totals
    assert table.host.state.podium and "Dora" in anna.screen["waiting"]

    first = table.host
    anna.press("Rematch")
    for phone in (anna, ben):
        assert phone.sees(bidding=True)["hand"] == codes(table.game.round.hand(phone.screen["you"]))
    assert table.host is not first


def test_after_an_early_end_everybody_meets_in_the_lobby_again(party):
    table = party(fresh((*THREE[:2], MERLIN), moves=12))
    anna, ben, late = table.seat("Anna"), table.seat("Ben"), table.connect()
    late.ask_for("Dora")
    anna.press("End the game now")
    anna.press("Carry on")
    anna.sees(step="round_over")
    anna.press("End the game now")
    anna.press("Other players or rules")
    assert names(late, 4) == names(ben, 4) == ["Anna", "Ben", "Merlin", "Dora"]
    anna.press("Start")
    assert late.sees()["you"] == 3


def pad(**rules):
    return Pad(Lineup(Rules(**{"hands": (2, 1)} | rules), THREE))


def test_everybody_enters_their_own_numbers_on_the_pad_and_the_host_anybodys(party):
    table = party(pad())
    anna, ben, onlooker = table.seat("Anna"), table.seat("Ben"), table.connect()
    onlooker.press("Just watch")
    late = ben.screen["due"]["send"]
    ben.enter(1)
    ben.send(type="bid", round=1, person=table.person(0), number=2)
    assert ben.told() == "not_host"
    anna.enter(0)
    assert "Cleo" in anna.screen["due"]["text"]
    anna.enter(1)
    ben.enter(2)  # all tricks, so the zeros fill themselves
    rows = onlooker.sees("pad", where=lambda now: now["scores"]["sheet"])["rows"]
    assert {each["name"]: each["total"] for each in rows} == {"Anna": 10, "Ben": 2, "Cleo": 0}
    assert not onlooker.screen["due"]
    ben.send(**late, number=0)
    assert not table.game.begun(1)
    anna.press("Take back the last entry")
    assert ben.sees("pad", where=lambda now: not now["scores"]["sheet"])["due"]["send"]["type"] == "tricks"


def test_the_pad_calls_the_next_bidder_and_whoever_has_not_counted_their_tricks(party):
    table = party(pad())
    phones = list(map(table.seat, ("Anna", "Ben", "Cleo")))

    def called():
        table.settle()
        return [bool(phone.catch_up()["alert"]) for phone in phones]

    for seat, phone in enumerate(phones):
        assert called() == [each == seat for each in range(3)]
        assert phones[0].screen["waiting"] == f"Waiting for {THREE[seat].name}…"
        phone.enter(1)
    assert called() == [False, False, False]
    phones[1].enter(1)
    assert called() == [True, False, True]
    assert "Scoring" in [each["heading"] for each in phones[0].screen["rules"]]


def test_the_hosts_phone_can_insist_and_the_pad_ends_on_the_podium(party):
    table = party(pad(hands=(1,), hook=True))
    anna, cleo = table.seat("Anna"), table.seat("Cleo")
    anna.enter(0)
    anna.enter(0)
    assert "1 is not allowed" in cleo.sees("pad", where=lambda now: now["alert"])["due"]["text"]
    cleo.enter(1)
    assert cleo.screen["trouble"] and not cleo.screen["action"]
    anna.press("Count it as played")
    cleo.sees("pad", trouble="")
    cleo.enter(1)
    assert cleo.sees("podium")["title"] == "Cleo wins!" and table.game.sittings[0].as_played
    anna.press("Rematch")
    assert cleo.sees("pad")["scores"]["you"] == 2


def test_an_error_for_one_phone_stops_no_other_and_is_shown_at_the_computer(party, monkeypatch, caplog):
    table = party(played(THREE, 0))
    ben, anna = table.seat("Ben"), table.seat("Anna")
    screen = display.screen
    monkeypatch.setattr(display, "screen", lambda *values: 1 / 0 if values[1].seat == 1 else screen(*values))
    anna.move()
    assert "ran into an error" in str(eventually(lambda: table.notices)[0]) and "ZeroDivisionError" in caplog.text
    monkeypatch.setattr(display, "screen", screen)
    ben.send(type="language", language="en")
    ben.move()


def test_the_podium_shows_whom_its_title_names_and_who_else_had_the_seat(party):
    game = with_win(empty_pad("Anna", "Ben", rounds=2), 0)
    table = party(with_win(changes.taken_over(game, 0, Player("Opa")), 0))
    shown = table.seat("Ben").sees("podium")
    assert (shown["title"], shown["places"][0]["name"]) == ("Anna wins!", "Anna")
    assert shown["notes"][0] == "Opa took over from Anna in round 2."


def test_the_podium_has_the_evenings_total_from_the_second_game_on(party):
    table = party(empty_pad("Anna", "Ben", rounds=2))
    anna = table.seat("Anna")
    table.host.change(lambda game: with_win(with_win(game, 0), 0))
    assert anna.sees("podium")["evening"] is None
    anna.press("Rematch")
    anna.sees("pad")
    table.host.change(lambda game: with_win(with_win(game, 0), 1))
    assert anna.sees("podium")["evening"] == {
        "title": "After 2 games · Winner of the night: Anna",
        "totals": "Anna 33 · Ben 11",
    }


def test_a_latecomer_holds_up_no_round_before_theirs(party):
    table = party(fresh(THREE[:2], hands=(1, 2), forehead=True))
    anna, ben, dora = table.seat("Anna"), table.seat("Ben"), table.connect()
    dora.ask_for("Dora")
    dora.press("Join from the next round")
    anna.press("Allow")
    for phone in (anna, ben):
        phone.sees(where=lambda now: len(now["players"]) == 3)
        phone.move()
    assert anna.sees(step="look")["goingOn"]["missing"] == [0, 1] and dora.sees(step="look")["goingOn"] is None
    anna.ready()
    ben.ready()
    assert dora.sees(step="round_over")["goingOn"]["missing"] == [0, 1, 2]


def test_tricks_that_do_not_add_up_come_with_the_way_out(party):
    table = party(empty_pad("Anna", "Ben", rounds=2))
    anna, ben = table.seat("Anna"), table.seat("Ben")
    for phone in (anna, ben, anna, ben):
        phone.enter(0)
    assert ben.screen["trouble"].endswith("the round has 1. Tap a wrong number to change it.")

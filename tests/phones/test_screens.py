"""What the computer words and decides for the page."""

import json
from dataclasses import replace
from random import Random

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.phones import screens
from prophet_qt.phones.screens import GoingOn
from prophet_qt.play.snapshot import Step
from prophet_qt.storage.settings import Settings
from prophet_qt.text.language import speaking_to
from prophet_qt.ui.phones.style import for_phones
from tests.games import game_at, played, with_other_secrets
from tests.phones.showcase import snapshot

PEOPLE = tuple(Player(name) for name in ["Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn", "Gus", "Hanna"])


def shown(game, seat, language="en", going_on=None, settings=None, **changes):
    style = for_phones(settings or Settings())
    with speaking_to(style.reader(language)):
        return screens.table(snapshot(game, seat, **changes), style, "question", going_on)


def test_each_phone_reads_the_engines_reasons_in_its_own_language_and_the_tables_suits():
    game = game_at(["CA HK S7", "C7 H8 DK", "H9 S8 D7"], "HA", 1, 1, 0, "CA", players=PEOPLE[:3])
    assert shown(game, 1)["whyNotCard"] == "You have clubs, so you must follow suit."
    german = shown(game, 1, "de", settings=Settings(suits="german"))
    assert german["whyNotCard"] == "Du hast Eichel, also musst du bedienen."
    assert (german["legal"], german["confirmations"]) == (["C7"], {"C7": "Eichel-7 spielen"})
    assert (shown(game, 2)["legal"], shown(game, 2)["whyNotCard"]) == ([], "It is not your turn yet.")


def test_the_hand_alternates_in_colour_as_in_the_window():
    game = game_at(["C7 S7 H7", "C8 S8 H8", "C9 S9 H9"], "DA", players=PEOPLE[:3])
    assert shown(game, 0)["hand"][1] == "H7"


def test_a_forced_bid_says_why_until_the_cards_come_down():
    game = game_at(["CA", "SK", "D9"], "H7", 0, 0, players=PEOPLE[:3], hook=True)
    why = "The last bid may not be 1: the bids would add up to 1."
    assert shown(game, 2)["prompt"] == {
        "headline": "The rules leave you no other choice.",
        "line": why,
        "tone": "plain",
    }
    assert shown(game.after(0), 2, step=Step.LOOK)["prompt"]["line"] == why
    assert why not in json.dumps(shown(game, 1))
    free = game_at(["CA", "SK", "D9"], "H7", 1, 1, players=PEOPLE[:3], hook=True)
    assert shown(free, 2)["legal"] == [0, 1]


def test_whoever_the_table_waits_for_is_called():
    game = played(PEOPLE[:3], 0, hands=(2, 2))
    assert [shown(game, seat)["alert"] for seat in (0, 1, None)] == ["question", None, None]
    over = played(PEOPLE[:3], 9, hands=(2, 2))

    def called(missing, **changes):
        going_on = {seat: GoingOn(seat not in missing, missing) for seat in range(3)}
        return [seat for seat in range(3) if shown(over, seat, going_on=going_on[seat], **changes)["alert"]]

    assert (called([0, 1, 2]), called([0, 2]), called([])) == ([], [0, 2], [])
    assert called([1], phones={1: True}) == [1]


def test_the_winning_card_is_marked_but_a_forehead_round_keeps_its_verdict_to_the_end():
    game = game_at(["CA HK", "C7 H8", "H9 S8"], "HA", 1, 1, 0, "CA", "C7", players=PEOPLE[:3])
    assert shown(game, 2)["trick"]["best"] == 0
    game = game_at(["CA", "SK", "H9"], "H7", 1, 0, 0, "CA", "SK", players=PEOPLE[:3])
    assert [each["expression"] for each in shown(game, 2)["players"]] == ["thinking", "pleased", "waiting"]
    assert shown(game, 2, step=Step.TURN_OVER)["trick"]["best"] is None


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("seats", "moves", "cards"), [(4, 1, 13), (4, 4, 13), (4, 6, 13), (8, 3, 1), (3, 8, 4)])
def test_the_length_of_a_screen_tells_nothing_of_its_cards(language, seats, moves, cards):
    game, rng, lengths, hands = (
        played(PEOPLE[:seats], moves, deck=52, hands=(cards,), hook=True),
        Random(1),
        set(),
        set(),
    )
    seat = game.round.board.turn
    for _ in range(6):
        other = replace(game, rounds=(with_other_secrets(game.round, None, rng),))
        screen = shown(other, seat, language, settings=Settings(suits="german"))
        lengths.add(len(json.dumps(screen, separators=(",", ":"))))
        hands.add((*screen["hand"], *screen["foreheads"]))
        assert screen["filling"]
    assert (len(lengths), len(hands)) == (1, 6)


@pytest.mark.parametrize("opener", ["dealer", "left_of_dealer"])
def test_a_forehead_round_marks_whose_suit_will_count(opener):
    bidding, playing = (played(PEOPLE[:3], moves, hands=(1,), opener=opener) for moves in (0, 3))
    tags = {seat: each["tag"] for seat, each in enumerate(shown(bidding, 0)["players"]) if each["tag"]}
    assert tags == {playing.round.board.turn: "Leads"}


def test_a_latecomers_first_result_leaves_out_the_points_that_they_joined_with():
    game = game_at(["CA", "C7"], "H7", 1, 0, "CA", "C7", players=PEOPLE[:2])
    game = replace(game, lineup=replace(game.lineup, rules=replace(game.lineup.rules, hands=(1, 1, 1))))
    game = changes.joined(game, 2, Player("Dora", start="lowest")).dealt()
    assert shown(game, 2)["players"][2]["total"] == 10
    while not game.round.board.finished:
        game = game.after(game.round.legal_moves()[0])
    screen = shown(game, 2)
    earned = screen["players"][2]["total"] - 10
    assert (
        screen["players"][2]["progress"]["text"] == f"+{earned}" and f"+{earned}\u00a0" in screen["prompt"]["headline"]
    )


def test_phones_are_told_to_look_away_while_the_computer_shows_their_foreheads():
    game = game_at(["CA", "SK", "H9"], "H7", players=PEOPLE[:3])
    assert shown(game, 1, phones={1: True})["prompt"]["line"] == "Look away from the computer: it shows your card."
    assert shown(game, 1)["prompt"]["line"] == "You see every card but your own."

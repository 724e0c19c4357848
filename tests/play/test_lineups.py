from dataclasses import replace
from itertools import product

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import duration, hand_plan, lineups
from prophet_qt.play.hand_plan import ORDERS, HandPlan
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings
from tests.games import played

PEOPLE = tuple(map(Player, "ABCD"))
USUAL = Settings()


def test_a_plan_of_hands_is_recognised_in_the_rules_that_it_makes():
    assert HandPlan("down_up", 8, 10, turn_twice=True).sizes == (10, 9, 8, 8, 9, 10)
    assert HandPlan("up_down", 2, 4).sizes == (2, 3, 4, 3, 2)
    for order, smallest, largest, twice in product(ORDERS, (1, 3), (3, 10), (False, True)):
        plan = HandPlan(order, smallest, largest, twice)
        rules = plan.applied(Rules(), 3)
        assert HandPlan.of(rules, 3).sizes == rules.hand_sizes(3) == plan.sizes
    assert HandPlan("up_down", 1, 10).applied(Rules(), 3) == Rules()
    assert HandPlan.of(Rules(hands=(1, 3, 5)), 3) is None


def test_a_larger_table_turns_round_earlier():
    rules = HandPlan("up_down", 3, 10, turn_twice=True).applied(Rules(), 3)
    assert hand_plan.fitted(rules, 6).hands == (3, 4, 5, 5, 4, 3)


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_short_game_is_shorter_at_every_table(seats):
    for rules in (Rules(), Rules(deck=52, schedule="down"), Rules(hands=(2, 2, 3, 1))):
        full, short = rules.hand_sizes(seats), hand_plan.shortened(rules, seats).hand_sizes(seats)
        assert 0.4 <= len(short) / len(full) <= 0.7


def test_minutes_follow_the_length_the_pace_and_the_passing():
    full, short = Lineup(Rules(), PEOPLE), Lineup(Rules(max_cards=4), PEOPLE)
    usual, slow = Pace.of(USUAL), Pace.of(Settings(pace="leisurely"))
    minutes = duration.minutes_on_screen
    assert minutes(short, usual, False) < minutes(full, usual, False)
    alone = Lineup(Rules(), lineups.first_players("A"))
    assert minutes(alone, usual, False) < minutes(alone, slow, False)
    assert minutes(full, usual, False) < minutes(full, usual, True)
    assert duration.minutes_with_real_cards(short) < duration.minutes_with_real_cards(full)


def test_a_rematch_is_for_those_who_stayed_all_starting_afresh():
    game = played(PEOPLE, moves=12)
    game = changes.joined(game, 1, Player("E", start="average"))
    game = changes.with_player(game, 0, replace(game.lineup.players[0], away=True))
    game = changes.with_player(game, 2, replace(game.lineup.players[2], stand_in="casual"))
    again = lineups.rematch(SavedGame(changes.ended(game)), USUAL).game
    assert again.lineup.players == (Player("E", avatar=4), *(replace(PEOPLE[n], avatar=n) for n in (1, 2, 3)))
    assert (again.lineup.rules, again.finished) == (Rules(), False)


def test_a_rematch_has_the_length_that_was_set_up():
    def rematch_hands(game, settings=USUAL):
        return lineups.rematch(SavedGame(game), settings).game.lineup.hand_sizes

    game = played(PEOPLE, moves=12)
    assert rematch_hands(changes.with_coming(game, [3])) == Rules().hand_sizes(4)
    assert rematch_hands(changes.joined(game, 4, Player("E"))) == Rules().hand_sizes(5)
    own = Rules(hands=(1, 3, 5, 7))
    assert rematch_hands(played(PEOPLE, moves=0, hands=own.hands)) == own.hands
    cut = changes.with_coming(played(PEOPLE, moves=12, hands=own.hands), [])
    assert rematch_hands(cut, Settings(rules=own)) == own.hands


def test_on_a_pad_the_next_who_stayed_deals_the_rematch():
    players = (PEOPLE[0], replace(PEOPLE[1], away=True), *PEOPLE[2:])
    lineup = lineups.rematch(SavedGame(Pad(Lineup(Rules(), players))), USUAL).game.lineup
    assert (lineup.names, lineup.names[lineup.first_dealer]) == (("A", "C", "D"), "C")

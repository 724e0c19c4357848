import pytest

from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.rules import PRESETS, SEATS, Rules
from prophet_qt.engine.scoresheet import standings


def test_three_players_play_nineteen_rounds():
    assert Rules().hand_sizes(3) == (*range(1, 11), *range(9, 0, -1))


def test_one_card_stays_to_turn_up():
    assert [Rules().largest_hand(seats) for seats in SEATS] == [10, 10, 7, 6, 5, 4, 3]


@pytest.mark.parametrize(
    ("schedule", "sizes"),
    [("up_down", (1, 2, 3, 2, 1)), ("down_up", (3, 2, 1, 2, 3)), ("up", (1, 2, 3)), ("down", (3, 2, 1))],
)
def test_schedules(schedule, sizes):
    assert Rules(max_cards=3, schedule=schedule).hand_sizes(4) == sizes
    assert Rules(max_cards=1, schedule=schedule).hand_sizes(4) == (1,)


@pytest.mark.parametrize(
    ("scoring", "hit", "over", "under"),
    [
        ("classic", 13, 3, 1),
        ("exact", 13, 0, 0),
        ("penalty", 13, -2, -2),
        ("squares", 19, -4, -4),
        ("tens", 50, -20, -20),
    ],
)
def test_scoring(scoring, hit, over, under):
    rules = Rules(scoring=scoring)
    assert (rules.points(3, 3), rules.points(1, 3), rules.points(3, 1)) == (hit, over, under)


def test_rotating_trump():
    assert [Rules(trump="rotating").rotating_trump(index) for index in range(6)] == [*"CSHD", None, Suit.CLUBS]


def test_presets_fit_every_table():
    for seats in SEATS:
        for name in PRESETS:
            Rules.preset(name, seats).check_seats(seats)
    assert [Rules.preset("short", seats).largest_hand(seats) for seats in SEATS] == [5, 5, 5, 5, 5, 4, 3]
    assert Rules.preset("oh_hell", 4) == Rules(52, None, "down_up", "left_of_dealer", False, True, False)


@pytest.mark.parametrize("values", [{"deck": 36}, {"deck": 32.0}, {"hook": 1}, {"max_cards": True}, {"jokers": 2}])
def test_bad_rules_are_named(values):
    with pytest.raises(ProphetError, match=next(iter(values))):
        Rules.from_mapping(values)


def test_rules_are_read_as_people_write_them():
    written = {"deck": "52", "hook": "True", "max_cards": " 4", "scoring": " TENS "}
    assert Rules.from_mapping(written) == Rules(deck=52, hook=True, max_cards=4, scoring="tens")


def test_cards_are_read_as_people_write_them():
    assert {str(Card.parse(text)) for text in ("CT", "ct", "C10", " c10 ")} == {"CT"}


def test_a_tie_shares_the_place():
    assert standings([5, 9, 9, 2]) == [(1, 1, 9), (1, 2, 9), (3, 0, 5), (4, 3, 2)]

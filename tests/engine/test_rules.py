import pytest

from prophet_qt.engine.cards import Card, Suit, pack
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import PACKS, SEATS, Rules
from prophet_qt.engine.scoresheet import standings
from tests.games import played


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
    assert (rules.points(3, 3, 5), rules.points(1, 3, 5), rules.points(3, 1, 5)) == (hit, over, under)


def test_rotating_trump():
    assert [Rules(trump="rotating").rotating_trump(index) for index in range(6)] == [*"CSHD", None, Suit.CLUBS]


def test_presets_fit_every_table():
    for seats in SEATS:
        for name in ("prophet", "stiche_raten", "oh_hell"):
            Rules.preset(name, seats).check_seats(seats)
    assert Rules.preset("oh_hell", 4) == Rules(52, None, "down_up", "left_of_dealer", False, True, False)


def test_a_pack_has_the_highest_ranks():
    assert [str(min(pack(Rules.from_mapping({"deck": deck}).deck))) for deck in PACKS] == [f"C{n}" for n in "98765432"]


@pytest.mark.parametrize("seats", range(3, 7))
def test_romanian_whist(seats):
    rules = Rules.preset("romanian", seats)
    game = played([Player(name) for name in "ABCDEF"[:seats]], **vars(rules))
    ones, boards = [1] * seats, [each.board for each in game.rounds]
    assert [board.cards for board in boards] == [*ones, 2, 3, 4, 5, 6, 7, *[8] * seats, 7, 6, 5, 4, 3, 2, *ones]
    assert all((board.trump is None) == (board.cards == 8) for board in boards)
    assert all(board.bid_total != board.cards and board.order[-1] == board.dealer for board in boards)
    assert (rules.deck, rules.must_trump, rules.forehead) == (8 * seats, True, False)
    assert (rules.points(2, 2, 5), rules.points(1, 3, 5)) == (7, -2)


@pytest.mark.parametrize("seats", [2, 7])
def test_romanian_whist_needs_three_to_six(seats):
    with pytest.raises(ProphetError, match="3 to 6"):
        Rules.preset("romanian", seats)


@pytest.mark.parametrize("values", [{"deck": 34}, {"deck": 32.0}, {"hook": 1}, {"max_cards": True}, {"jokers": 2}])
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

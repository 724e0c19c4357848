import pytest

from prophet_qt.engine.board import legal_bids
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.rules import Rules


@pytest.mark.parametrize(
    ("numbers", "made", "missed"),
    [
        ({"bonus": 5, "per_trick": 1, "per_off": -1}, 7, -2),
        ({"bonus": 10, "per_trick": 3, "per_off": -3}, 16, -6),
        ({"bonus": 10, "per_trick": 2, "per_off": -2}, 14, -4),
        ({"bonus": 5, "per_trick": 1}, 7, 0),
        ({"bonus": 10, "per_trick": 2, "miss_per_trick": 1}, 14, 3),
        ({"bonus": 5, "per_trick": 5, "per_off": -5}, 15, -10),
        ({"bonus": 10, "per_trick_squared": 1, "per_off": -10}, 14, -20),
        ({"bonus": 10, "per_trick": 1, "miss": -10, "per_off": -1}, 12, -12),
    ],
)
def test_families_formulas(numbers, made, missed):
    rules = Rules.from_mapping({"scoring": numbers})
    assert (rules.points(2, 2, 5), rules.points(1, 3, 5)) == (made, missed)
    assert rules.as_mapping()["scoring"] == numbers


def test_a_bid_of_zero_has_numbers_of_its_own():
    def zero(**numbers):
        return Rules.from_mapping({"scoring": {"bonus": 10, **numbers}}).points(0, 0, 7)

    assert (zero(), zero(zero_bonus=0), zero(zero_bonus=5, zero_per_card=1)) == (10, 0, 12)


def test_lists_of_hands_and_trumps():
    rules = Rules.from_mapping({"Hands": [3, "2", 2], "trump": ["s", None], "hook": True, "HOOK_FROM": "3"})
    assert rules.hand_sizes(4) == (3, 2, 2)
    assert [rules.rotating_trump(index) for index in range(3)] == ["S", None, "S"]
    assert not rules.turns_a_card(4, 2)
    assert (legal_bids(rules, 2, [1, None]), legal_bids(rules, 3, [1, None])) == ((0, 1, 2), (0, 1, 3))
    assert Rules.from_mapping(rules.as_mapping()) == rules


@pytest.mark.parametrize(
    ("values", "limit"),
    [
        ({"scoring": {"bonus": 1001}}, "1000"),
        ({"scoring": {"bonus": 1.5}}, "whole number"),
        ({"hands": [31]}, "1 to 30"),
        ({"hands": []}, "1 to 60"),
        ({"hands": [1] * 61}, "1 to 60"),
        ({"trump": []}, "1 to 60"),
        ({"hook_from": 0}, "1 to 30"),
    ],
)
def test_a_number_out_of_range_is_told_the_limit(values, limit):
    with pytest.raises(ProphetError, match=limit):
        Rules.from_mapping(values)


def test_only_a_pad_takes_any_pack():
    with pytest.raises(ProphetError, match="Only a score pad"):
        Rules(deck=None).check_seats(3)

import subprocess
import sys
from random import Random

import pytest

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Formula


def scored_by(made, missed="0", **rules):
    return Lineup(
        Rules.from_mapping({"scoring": {"made": made, "missed": missed}, **rules}), (Player("A"), Player("B"))
    )


@pytest.mark.parametrize(
    ("text", "points"),  # for a bid of 1 and 4 tricks, of 6 cards
    [
        ("-5 * off * (off + 1) / 2", -30),
        ("−10 − BID × Tricks", -14),
        ("when(cards >= 6, 15, 5)", 15),
        ("2 * cards : 2", 6),
        ("WHEN (bid == 0; 1; 2)", 2),
        ("when(bid == 0, 0, 12 * bid / bid)", 12),
        ("max(-2, -off, min(bid, -9))", -2),
        ("10 * (0 < bid ≤ 1) + (off <> 3)", 10),
        ("0.1 * tricks * 10 + 1 / 3 * 3", 5),
        ("\u00a0010\t+\n2\r\n", 12),
        ("(" * 99 + "1" + ")" * 99, 1),
        ("-" * 199 + "1", -1),
        (-3, -3),
    ],
)
def test_formulas_as_people_write_them(text, points):
    rules = scored_by("0", text).rules
    assert rules.points(1, 4, 6) == points
    assert type(rules.points(1, 4, 6)) is int
    assert Rules.from_mapping(rules.as_mapping()) == rules


def test_a_formula_gives_the_table_of_the_scoring_that_it_spells():
    spelled = scored_by("10 + tricks * tricks", "-off * off").rules
    assert all(spelled.points_table(cards) == Rules(scoring="squares").points_table(cards) for cards in range(1, 31))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("10 + trick", "'trick' is not a word"),
        ("tricks²", "'tricks²' is not a word"),
        ("3²", "'²' is not a word"),
        ("9**9**9", r"'\*\*' is not a word"),
        ("__import__('os')", "'__import__' is not a word"),
        ("bid.real", r"'\.' is not a word"),
        ("1 if bid else 2", "'if' is not a word"),
        ("tricks = 10", "write =="),
        ("10 tricks", "'tricks' cannot follow '10'"),
        ("2(bid)", r"'\(' cannot follow '2'"),
        ("1,5 * off", "',' cannot follow '1'"),
        ("(1,5) * off", "',' cannot follow '1'"),
        ("min + 1", "cannot follow 'min'"),
        ("min(*bid)", r"'\*' cannot follow"),
        ("* 2", "cannot begin with"),
        ("10 +", r"missing after '\+'"),
        ("(10", "closing bracket"),
        ("10)", r"'\)' cannot follow"),
        ("max(1)", "two values"),
        ("when(bid, 1)", "three things"),
        (" ", "empty"),
        (None, "must be text"),
        (["1"], "must be text"),
        ("(" * 10**6, "at most 200"),
        ("tricks / 2", "bid 1, tricks 1 and cards 1 it gives 1/2"),
        ("12 / (cards - 3) * 0", "bid 0, tricks 0 and cards 3 it divides by 0"),
        ("9" * 200, "more than 1000000"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_formula_is_refused_with_the_word_or_the_bid(text, told):
    with pytest.raises(ProphetError, match="formula for an exact bid: .*" + told):
        scored_by(text)


def test_a_formula_must_hold_only_for_the_hands_of_the_game():
    assert scored_by("cards / 2", hands=[2, 4]).rules.points(0, 0, 4) == 2
    with pytest.raises(ProphetError, match=r"missed bid: .* cards 3"):
        scored_by("0", "cards / 2", hands=[2, 3])


@pytest.mark.parametrize("scoring", [{"made": "1"}, {"made": "1", "missed": "0", "bonus": 10}])
def test_half_a_scoring_is_refused(scoring):
    with pytest.raises(ProphetError, match="“made” and “missed”"):
        Rules.from_mapping({"scoring": scoring})


def test_any_jumble_gives_whole_numbers_or_a_message():
    rng, accepted = Random(1), 0
    pieces = [*"012+-*/(),<", "==", "bid", "off", "cards", "0.5", "min(", "when(", "max", ")"]
    for _ in range(6000):
        text = " ".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            table = Rules(scoring=Formula("0", text)).points_table(2)
        except ProphetError:
            continue
        accepted += 1
        assert {type(points) for row in table for points in row} == {int}
    assert accepted > 200


def test_the_evaluator_is_loaded_only_for_a_formula():
    code = "import sys, prophet_qt.engine.rules as r; r.Rules().points(0, 0, 1); sys.exit('simpleeval' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

"""The computers read the table of points and the pack, however the rules spell them."""

from random import Random

import pytest

from prophet_qt.bots.levels import choose
from prophet_qt.bots.simulation.payoffs import outline
from prophet_qt.engine.players import LEVELS
from prophet_qt.engine.rules import PACKS, Rules
from prophet_qt.engine.scoring import Formula, Scoring
from tests.games import dealt, decision


def test_the_outline_of_nine_numbers_is_those_numbers():
    assert outline(Rules(scoring=Scoring(5, 2, 1, 7, 1, -3, 1, -2, -1)), 6) == (5, 2, 8, 1, -3, 1, -2, -1)
    assert outline(Rules(), 1) == outline(Rules(), 2) == (10, 1, 0, 0, 0, 1, 0, 0)


@pytest.mark.parametrize("deck", PACKS[:-1])
def test_a_formula_that_spells_the_classic_scoring_gives_the_same_moves(deck):
    named, spelled = (
        decision(Random(deck), rules=Rules(deck, max_cards=4, scoring=scoring), seats=3)
        for scoring in ("classic", Formula("10 + tricks", "tricks"))
    )
    for level in LEVELS:
        move = choose(named.view(named.board.turn), level)
        assert move in named.legal_moves()
        assert choose(spelled.view(spelled.board.turn), level) == move


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_price_that_only_a_formula_can_set_is_heeded(level):
    hands = ["S7 D7 C7", "S9 D9 C9", "SK DK CK"]
    assert choose(dealt(hands, "H7").view(0), level) == 0
    assert choose(dealt(hands, "H7", scoring=Formula("10", "when(bid == 2, 50, 0)")).view(0), level) == 2

"""The shipped weights fit exactly these inputs. A change here needs new weights, and then new sums."""

from random import Random

import numpy as np
import pytest

from prophet_qt.bots.network.features import INPUTS
from prophet_qt.bots.network.layers import Question
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from tests.games import states

TABLES = {
    "default": (Rules(), 3, 7, 45138.12, 61519),
    "two seats": (Rules(hook=True, scoring="penalty"), 2, 10, 48370.82, 107931),
    "no trump": (Rules(max_cards=8, scoring="exact"), 4, 8, 74821.12, 106896),
    "52 cards": (
        Rules(deck=52, max_cards=13, must_trump=False, trump="rotating", scoring="tens"),
        4,
        13,
        173296.70,
        374798,
    ),
    "numbers": (Rules(scoring=Scoring(5, 2, 1, 7, 1, -3, 1, -2, -1), hook=True, hook_from=6), 5, 5, 55415.77, 47082),
    "eight seats": (Rules(deck=52, opener="left_of_dealer", scoring="squares"), 8, 6, 143894.52, 93267),
}


def fingerprint(rules, seats, cards):
    """Sums that weigh every place differently, over each choice in three rounds."""
    rng, inputs, outputs = Random(1), 0.0, 0
    for _ in range(3):
        for state in states(Round.shuffled(rules, 0, 1, seats, cards, rng), rng):
            if len(state.legal_moves()) < 2:
                continue
            batch = Position(state.view(state.board.turn)).now
            question = Question.of(batch, Choices.of(batch))
            inputs += float(question.features.inputs()[0] @ np.sqrt(np.arange(1, INPUTS + 1)))
            outputs += int(question.outputs.ravel() @ np.arange(1, question.outputs.size + 1))
    return inputs, outputs


@pytest.mark.parametrize("name", TABLES)
def test_the_network_is_told_what_it_was_trained_on(name):
    *table, inputs, outputs = TABLES[name]
    assert fingerprint(*table) == (pytest.approx(inputs, abs=0.01), outputs)

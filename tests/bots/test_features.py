"""The shipped weights fit exactly these inputs. A change here needs new weights, and then new sums."""

from random import Random

import numpy as np
import pytest

from prophet_qt.bots.network.features import Features
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from tests.games import states

TABLES = {
    "default": (Rules(), 3, 7, 15567.39, 164335),
    "two seats": (Rules(hook=True, scoring="penalty"), 2, 10, 17435.34, 235443),
    "no trump": (Rules(max_cards=8, scoring="exact"), 4, 8, 29828.21, 279222),
    "52 cards": (
        Rules(deck=52, max_cards=13, must_trump=False, trump="rotating", scoring="tens"),
        4,
        13,
        66814.10,
        784046,
    ),
    "eight seats": (Rules(deck=52, opener="left_of_dealer", scoring="squares"), 8, 6, 50396.31, 304947),
}


def fingerprint(rules, seats, cards):
    """Sums that weigh every place differently, over each choice in three rounds."""
    rng, inputs, outputs = Random(1), 0.0, 0
    for _ in range(3):
        for state in states(Round.shuffled(rules, 0, 1, seats, cards, rng), rng):
            if len(state.legal_moves()) < 2:
                continue
            batch = Position(state.view(state.board.turn)).now
            features = Features.of(batch, Choices.of(batch))
            inputs += float(features.inputs[0] @ np.sqrt(np.arange(1, features.inputs.size + 1)))
            outputs += int(features.outputs.ravel() @ np.arange(1, features.outputs.size + 1))
    return inputs, outputs


@pytest.mark.parametrize("name", TABLES)
def test_the_network_is_told_what_it_was_trained_on(name):
    *table, inputs, outputs = TABLES[name]
    assert fingerprint(*table) == (pytest.approx(inputs, abs=0.01), outputs)

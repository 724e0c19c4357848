from dataclasses import replace
from random import Random

import pytest

from prophet_qt.engine.rules import Rules
from tests.games import random_round, states

pytest.importorskip("pyspiel", reason="the referee is in the `referee` extra")


@pytest.mark.parametrize("deck", [32, 52])
@pytest.mark.parametrize("seats", range(3, 8))
def test_openspiel_agrees_on_moves_and_points(deck, seats):
    from prophet_qt.lab.openspiel import action, mirror

    rng, rules = Random(seats), replace(Rules.preset("stiche_raten", seats), deck=deck)
    for _ in range(12):
        for state in states(random_round(rng, rules, seats), rng):
            twin, board = mirror(state), state.board
            assert twin.legal_actions() == sorted(action(move, deck) for move in state.legal_moves())
            assert board.finished or twin.current_player() == board.turn
        assert twin.returns() == [
            rules.points(bid, board.won(seat), board.cards) for seat, bid in enumerate(board.bids)
        ]

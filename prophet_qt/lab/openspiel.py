"""OpenSpiel's Oh Hell, as a referee for the rules and as an opponent.

Its search bot peeks: it reshuffles only the cards that were really dealt, so it knows the other hands as a whole.
"""

from functools import cache
from typing import Any

import numpy as np
import pyspiel

from prophet_qt.cli.contestants import Contestant, contestant
from prophet_qt.engine.cards import ACE, Card, Move
from prophet_qt.engine.round import Round

NAME = "openspiel"
_SUITS = "CDSH"


@cache
def _game(seats: int, deck: int, cards: int) -> Any:
    return pyspiel.load_game("oh_hell", {"players": seats, "num_cards_per_suit": deck // 4, "num_tricks_fixed": cards})


def action(move: Move, deck: int) -> int:
    if isinstance(move, Card):
        return 4 * (move.rank - (ACE + 1 - deck // 4)) + _SUITS.index(move.suit)
    return deck + move


def mirror(state: Round) -> Any:
    """The same round in OpenSpiel. It must be played by the Stiche-Raten rules, with either pack."""
    board, deck = state.board, state.board.rules.pack_size
    assert board.turned
    twin = _game(board.seats, deck, board.cards).new_initial_state()
    dealt = [card for turn in zip(*state.dealt, strict=True) for card in turn]
    moves: list[Move] = [*dealt, board.turned, *(move for _, move in board.moves)]
    for each in (board.cards, board.dealer, *(action(move, deck) for move in moves)):
        twin.apply_action(each)
    return twin


def recruit(name: str, seed: int) -> Contestant:
    """The arena's players, and OpenSpiel's ISMCTS with 3,000 simulations."""
    if name != NAME:
        return contestant(name, seed)
    seed = int(np.random.default_rng(seed).integers(2**31))
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 7.0, 3000, -1, most_visited, False, False)

    def decide(state: Round) -> Move:
        chosen = bot.step(mirror(state))
        return next(move for move in state.legal_moves() if action(move, state.board.rules.pack_size) == chosen)

    return decide

"""Which of a network's outputs speak for a move. Its score is the sum of two.

A card has one output for its place in the ranking and one for its role: winning or not, and the highest or the
lowest of its like. A bid has one for itself and one for the total that it makes.
"""

import numpy as np

from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import RANKS, SUITS, Ints, all_of_suit, count, higher_than, highest, suit_of
from prophet_qt.bots.simulation.choices import Choices

_ROLES = 4 * RANKS
_BIDS = _ROLES + 4 * 8
_TOTALS = _BIDS + RANKS + 1
OUTPUTS = _TOTALS + 7


def outputs_in_use(bidding: bool) -> slice:
    return slice(_BIDS, OUTPUTS) if bidding else slice(0, _BIDS)


def outputs_for(batch: Batch, choices: Choices, order: Ints) -> Ints:
    """Two for each choice and round, counted from the first output in use. `order` is that of the features."""
    if batch.bidding:
        total = np.maximum(batch.bids, 0).sum(axis=0) + choices.moves
        fair_total = round(batch.cards * (batch.position + 1) / batch.seats)
        return np.stack([choices.moves, _TOTALS - _BIDS + 3 + np.clip(total - fair_total, -3, 3)])
    card, suit = 1 << choices.moves, suit_of(choices.moves)
    hand, ranked, beating, whole_suit = batch.hand(), batch.ranked(), batch.beating(), all_of_suit(suit)
    places = np.empty_like(order)
    places.put(batch.at(order), SUITS.repeat(len(batch), axis=1))
    place = places.take(batch.at(suit))

    higher = higher_than(card)
    wins = (card & beating) != 0
    alike = hand & whole_suit & np.where(wins, beating, ~beating)
    next_unheld = highest(ranked & ~hand & ~higher)
    is_highest = (alike & higher) == 0
    is_lowest = (alike & ~higher_than(next_unheld)) == 0
    role = 4 * wins + 2 * is_highest + is_lowest
    return np.stack([place * RANKS + count(ranked & whole_suit & higher), _ROLES + 8 * place + role])

"""What the seat to move can do in each round of a batch. Reads that seat's hand and no other."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints, code_of, count, highest, under_a_neighbour

RULED_OUT = np.float32(-1e9)


@dataclass
class Choices:
    """Legal moves, padded to one length. Of cards that are worth the same, only the highest is listed."""

    moves: Ints  # choice, round
    valid: Bools

    @classmethod
    def of(cls, batch: Batch) -> "Choices":
        if batch.bidding:
            return cls(np.arange(batch.cards + 1)[:, None].repeat(len(batch), axis=1), batch.legal_bids())
        legal = batch.legal_cards()
        rest = legal & ~under_a_neighbour(legal, batch.ranked())
        cards = np.empty((count(rest).max(), len(batch)), np.int64)
        for line in cards:
            line[:] = highest(rest)
            rest ^= line
        valid = cards != 0
        return cls(np.where(valid, code_of(cards), 0), valid)

    def take(self, rounds: Ints) -> "Choices":
        return Choices(self.moves.take(rounds, axis=1), self.valid.take(rounds, axis=1))

    def counts(self) -> Ints:
        counts: Ints = self.valid.sum(axis=0)
        return counts

    def first(self) -> Ints:
        """The place of the first legal move in each round. Only the hook can rule out the one before it."""
        return np.where(self.valid[0], 0, 1)

    def place_of(self, move: int) -> Ints:
        """Where a legal move, or the card that stands for it, is listed in each round."""
        places = np.arange(len(self.moves))[:, None]
        place: Ints = np.where(self.valid & (self.moves <= move), places, 0).max(axis=0)
        return place

    def at(self, places: Ints) -> Ints:
        moves: Ints = self.moves[places, np.arange(len(places))]
        return moves


def chances(scores: Floats) -> Floats:
    """Softmax along the first axis."""
    weights = np.exp(np.maximum(scores - scores.max(axis=0), -60))  # smaller numbers are slow, and as good as 0
    shares: Floats = weights / weights.sum(axis=0)
    return shares


def draw(weights: Floats, luck: Floats) -> Ints:
    """A place along the first axis for each round, in proportion to its weight. `luck` is uniform in [0, 1)."""
    running = weights.copy()
    for place in range(1, len(running)):  # several times as fast as cumsum along a short axis
        running[place] += running[place - 1]
    places: Ints = (running < running[-1] * (1 - luck)).sum(axis=0)
    return places

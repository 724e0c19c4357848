"""What the seat to move can do in each row of a batch. Reads that seat's hand and no other."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.simulation.batch import SUITS, Batch
from prophet_qt.bots.simulation.bits import BITS, RANKS, Bools, Floats, Ints

RULED_OUT = np.float32(-1e9)


@dataclass
class Choices:
    """Legal moves, padded to one width. Of cards that are worth the same, only the highest is listed."""

    moves: Ints  # row, choice
    valid: Bools

    @classmethod
    def of(cls, batch: Batch) -> "Choices":
        if batch.bidding:
            valid = batch.legal_bids()
            return cls(np.broadcast_to(np.arange(batch.cards + 1), valid.shape), valid)
        legal = batch.legal_cards()
        # Adding the carry lets each held card's bit run down through gone ranks to its next live neighbour.
        gone = ~ranked(batch)
        neighbours = (gone + (legal << 1)) & legal
        rows, cards = np.divmod(np.flatnonzero(BITS.take(legal & ~neighbours, axis=0)), 4 * RANKS)
        counts = np.bincount(rows, minlength=len(batch))
        valid = np.arange(counts.max()) < counts[:, None]
        moves = np.zeros(valid.shape, np.int64)
        moves[valid] = cards
        return cls(moves, valid)

    def take(self, rows: Ints) -> "Choices":
        return Choices(self.moves.take(rows, axis=0), self.valid.take(rows, axis=0))

    def free(self) -> Bools:
        """The rows with more than one choice."""
        free: Bools = self.valid.sum(axis=1) > 1
        return free

    def column_of(self, move: int) -> Ints:
        """Where a legal move, or the card that stands for it, is listed in each row."""
        column: Ints = np.where(self.valid & (self.moves <= move), self.moves, -1).argmax(axis=1)
        return column

    def at(self, columns: Ints) -> Ints:
        moves: Ints = self.moves[np.arange(len(columns)), columns]
        return moves


def ranked(batch: Batch) -> Ints:
    """The cards whose rank still matters: those in play, and the one winning this trick."""
    if not batch.following:
        return batch.live
    suit, rank = np.divmod(batch.best[:, None], RANKS)
    cards: Ints = batch.live | (suit == SUITS) << rank
    return cards


def beating(batch: Batch) -> Ints:
    """For each suit, the ranks that would be winning the trick once played."""
    everything = (1 << RANKS) - 1
    if not batch.following:
        return np.full((len(batch), 4), everything)
    suit, rank = np.divmod(batch.best[:, None], RANKS)
    return np.where(suit == SUITS, (1 << rank) - 1, everything * (batch.has_trump & (SUITS == 0)))


def chances(scores: Floats) -> Floats:
    """Softmax over each row."""
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Floats = weights / weights.sum(axis=1, keepdims=True)
    return shares


def draw(weights: Floats, luck: Floats) -> Ints:
    """A column for each row, in proportion to its weight. `luck` is uniform in [0, 1)."""
    running = weights.cumsum(axis=1)
    columns: Ints = (running < running[:, -1:] * (1 - luck[:, None])).sum(axis=1)
    return columns

"""Deal the unseen cards at random, exactly uniformly among the deals that fit the voids shown.

Voids bind suits, not ranks. So count the ways to give a suit to each unknown place in a hand, draw the
suits place by place in proportion to the ways that remain, and then draw any card of that suit.
"""

from math import factorial, prod

import numpy as np

from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import SUIT_WIDTH, SUITS, Ints, count, in_suit, nth_highest
from prophet_qt.bots.simulation.position import Position


class Dealer:
    def __init__(self, position: Position) -> None:
        seats = position.now.seats
        # The seat that moved last comes last: its moves are the freshest evidence, and are thinned least.
        self.rivals = [(position.seat + step) % seats for step in range(1, seats)]
        self._position = position
        lengths = count(in_suit(np.array([position.unseen]), SUITS))[:, 0].astype(np.int64)
        voids = [int(position.now.voids[seat, 0]) for seat in self.rivals for _ in range(position.held[seat])]
        undealt = int(lengths.sum()) - len(voids)

        # A cell says how many cards of each suit are left. Their sum tells which place is next, so one table
        # serves all places. Each axis is padded in front with a zero, for taking a card from an empty suit.
        shape = tuple(lengths + 2)
        self._strides = np.array([prod(shape[suit + 1 :]) for suit in range(4)])
        left = np.indices(shape).reshape(4, -1) - 1
        size = np.where((left >= 0).all(axis=0), left.sum(axis=0), -1)
        ways = (size == 0).astype(np.float64)
        self._thresholds = np.zeros((3, len(ways)))  # the chance of the first suit, the first two and the first three
        for cards, lacking in enumerate(reversed(voids + [0] * undealt), start=1):
            cells = np.flatnonzero(size == cards)
            running = np.where(lacking >> SUITS & 1, 0, ways[cells - self._strides[:, None]]).cumsum(axis=0)
            ways[cells] = running[-1]
            self._thresholds[:, cells] = running[:-1] / np.maximum(running[-1], 1)
        orders = prod(map(factorial, [undealt, *(position.held[seat] for seat in self.rivals)]))
        self.deals = round(ways[-1] * prod(map(factorial, lengths)) / orders)  # how many there are

    def hands(self, seat: int, left: Ints, rng: np.random.Generator) -> Ints:
        """A hand from each set in `left`. Call it for each of `rivals` in turn, with the cards still left."""
        rest = left.copy()
        cells = self._strides @ (count(in_suit(rest, SUITS)) + 1)
        for suit_luck, card_luck in rng.random((self._position.held[seat], 2, len(left))):
            suit = (suit_luck >= self._thresholds.take(cells, axis=1)).sum(axis=0)
            ranks = in_suit(rest, suit)
            rank = nth_highest(ranks, (card_luck * count(ranks)).astype(np.int64))
            rest ^= 1 << SUIT_WIDTH * suit + rank
            cells -= self._strides.take(suit)
        return left ^ rest

    def deal(self, rounds: int, rng: np.random.Generator) -> Batch:
        """The position, with every hand filled in."""
        batch, left = self._position.now.copies(rounds), np.full(rounds, self._position.unseen)
        for seat in self.rivals:
            batch.hands[seat] = self.hands(seat, left, rng)
            left ^= batch.hands[seat]
        return batch

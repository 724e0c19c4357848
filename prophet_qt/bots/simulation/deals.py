"""Deal the unseen cards at random, exactly uniformly among the deals that fit the voids shown.

Voids bind suits, not ranks. So count the ways to give a suit to each unknown place in a hand, draw the
suits place by place in proportion to the ways that remain, and then draw any card of that suit.
"""

import numpy as np
from numpy.typing import NDArray

from prophet_qt.bots.simulation.bits import COUNT, NTH_BIT, Ints
from prophet_qt.bots.simulation.choices import draw
from prophet_qt.bots.simulation.position import Position


class Dealer:
    def __init__(self, position: Position) -> None:
        seats = position.now.seats
        # The seat that moved last comes last: its moves are the freshest evidence, and are thinned least.
        self.rivals = [(position.seat + step) % seats for step in range(1, seats)]
        self._held = position.held
        self._voids = position.now.voids[0]
        lengths = COUNT[position.unseen]
        places = [int(self._voids[seat]) for seat in self.rivals for _ in range(self._held[seat])]
        places += [0] * (int(lengths.sum()) - len(places))

        # The number of cards left tells which place is next, so one table serves all places.
        # Each axis is padded in front with a zero, for taking a card from an empty suit.
        shape = tuple(lengths + 2)
        self._strides = np.array([int(np.prod(shape[suit + 1 :])) for suit in range(4)])
        left = np.indices(shape).reshape(4, -1) - 1
        size = np.where((left >= 0).all(axis=0), left.sum(axis=0), -1)
        self._ways: NDArray[np.float64] = (size == 0).astype(np.float64)
        for count, voids in enumerate(reversed(places), start=1):
            cells = np.flatnonzero(size == count)
            self._ways[cells] = self._next_ways(cells, voids).sum(axis=1)
        self.possible = bool(self._ways[-1] > 0)

    def _next_ways(self, cells: Ints, voids: int) -> NDArray[np.float64]:
        ways: NDArray[np.float64] = self._ways[cells[:, None] - self._strides] * (~voids >> np.arange(4) & 1)
        return ways

    def deal(self, seat: int, left: Ints, rng: np.random.Generator) -> Ints:
        """A hand from each row of `left`. Call it for each of `rivals` in turn, with the cards still left."""
        rows, rest = np.arange(len(left)), left.copy()
        cells = (COUNT[rest] + 1) @ self._strides
        for _ in range(self._held[seat]):
            ways = self._next_ways(cells, int(self._voids[seat]))
            suit = draw(ways.astype(np.float32), rng.random(len(rows), np.float32))
            cards = rest[rows, suit]
            rest[rows, suit] = cards ^ 1 << NTH_BIT[cards, rng.integers(COUNT[cards])].astype(np.int64)
            cells -= self._strides[suit]
        return left ^ rest

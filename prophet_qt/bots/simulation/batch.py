"""Many rounds played in lock step on arrays. A property test holds this equal to the engine.

Seat 0 opens, suit 0 is trump if there is one, and a card is `13 * suit + rank` with rank 0 the ace.
"""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from prophet_qt.bots.simulation.bits import RANKS, Bools, Floats, Ints
from prophet_qt.engine.rules import LARGEST_HAND, Rules

SUITS = np.arange(4)
_ARRAYS = ("hands", "live", "voids", "bids", "won", "turn", "led", "best", "taker")


@cache
def points_table(rules: Rules) -> Floats:
    """Points by bid and tricks."""
    counts = range(LARGEST_HAND + 1)
    return np.array([[rules.points(bid, tricks) for tricks in counts] for bid in counts], np.float32)


def margins(points: Floats) -> Floats:
    """Each seat's points minus the mean of the others'."""
    seats = points.shape[-1]
    leads: Floats = (seats * points - points.sum(axis=-1, keepdims=True)) / np.float32(seats - 1)
    return leads


@dataclass
class Batch:
    rules: Rules
    seats: int
    cards: int
    has_trump: bool
    hands: Ints  # row, seat, suit
    live: Ints  # row, suit: neither played nor turned up
    voids: Ints  # row, seat: a bit for each suit that the seat has shown to lack
    bids: Ints  # row, seat; -1 before the bid
    won: Ints  # row, seat
    turn: Ints
    led: Ints  # the suit led; like `best` and `taker`, stale between tricks
    best: Ints  # the card that is winning the trick
    taker: Ints  # and its seat
    step: int = 0

    @classmethod
    def start(cls, rules: Rules, cards: int, has_trump: bool, hands: Ints, live: Ints) -> "Batch":
        rows, seats, _ = hands.shape
        voids, bids, won = np.zeros((3, rows, seats), np.int64)
        turn, led, best, taker = np.zeros((4, rows), np.int64)
        return cls(rules, seats, cards, has_trump, hands, live, voids, bids - 1, won, turn, led, best, taker)

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Ints) -> "Batch":
        """A copy of these rows, which may repeat."""
        return replace(self, **{name: getattr(self, name).take(rows, axis=0) for name in _ARRAYS})

    @property
    def bidding(self) -> bool:
        return self.step < self.seats

    @property
    def position(self) -> int:
        """How many seats have moved before this one, in the bidding or in the trick."""
        return self.step % self.seats

    @property
    def following(self) -> bool:
        return not self.bidding and self.position > 0

    @property
    def tricks_left(self) -> int:
        return self.cards - max(0, self.step // self.seats - 1)

    def hand(self) -> Ints:
        """The hand of the seat to move."""
        return self.hands.reshape(-1, 4).take(np.arange(len(self)) * self.seats + self.turn, axis=0)

    def legal_bids(self) -> Bools:
        legal = np.ones((len(self), self.cards + 1), bool)
        if self.rules.hook and self.step == self.seats - 1:
            legal &= np.arange(self.cards + 1) != self.cards - self.bids[:, :-1].sum(axis=1, keepdims=True)
        return legal

    def legal_cards(self) -> Ints:
        hand = self.hand()
        if not self.following:
            return hand
        duty = self.led
        bound = hand[np.arange(len(self)), duty] > 0
        if self.rules.must_trump and self.has_trump:
            duty = duty * bound
            bound |= hand[:, 0] > 0
        legal: Ints = hand * (~bound[:, None] | (duty[:, None] == SUITS))
        return legal

    def play(self, moves: Ints) -> None:
        rows = np.arange(len(self))
        if self.bidding:
            self.bids[:, self.step] = moves
        else:
            self._play_cards(rows, moves)
        trick_ends = not self.bidding and self.position == self.seats - 1
        if trick_ends:
            self.won[rows, self.taker] += 1
        self.turn = self.taker if trick_ends else (self.turn + 1) % self.seats
        self.step += 1

    def _play_cards(self, rows: Ints, cards: Ints) -> None:
        suit, rank = np.divmod(cards, RANKS)
        self.hands[rows, self.turn, suit] &= ~(1 << rank)
        self.live[rows, suit] &= ~(1 << rank)
        if not self.following:
            self.led, self.best, self.taker = suit, cards, self.turn
            return
        lacks = 1 << self.led
        if self.rules.must_trump and self.has_trump:
            lacks |= suit > 0
        self.voids[rows, self.turn] |= lacks * (suit != self.led)
        takes = np.where(suit == self.best // RANKS, cards < self.best, (suit == 0) & self.has_trump)
        self.best = np.where(takes, cards, self.best)
        self.taker = np.where(takes, self.turn, self.taker)

    def points(self) -> Floats:
        points: Floats = points_table(self.rules)[self.bids, self.won]
        return points

"""Many rounds played in lock step on arrays. A property test holds this equal to the engine.

Seat 0 opens, and suit 0 is trump if there is one. The rounds are the last axis of every array, because NumPy is
fast along a long last axis and slow along a short one.
"""

import numpy as np

from prophet_qt.bots.simulation.bits import (
    WHOLE_PACK,
    WHOLE_SUIT,
    Bools,
    Floats,
    Ints,
    all_of_suit,
    higher_than,
    highest,
    only_if,
    suit_of,
)
from prophet_qt.bots.simulation.payoffs import points_table
from prophet_qt.engine.rules import Rules

NO_BID = -1
TRUMPS = WHOLE_SUIT
_PER_SEAT = 7


class Batch:
    def __init__(self, rules: Rules, cards: int, has_trump: bool, state: Ints, step: int = 0) -> None:
        self.rules, self.cards, self.has_trump, self.step = rules, cards, has_trump, step
        self._state = state  # everything below is a part of it, so that rounds are copied in one go
        self.live: Ints = state[0]  # the cards that are neither played nor turned up
        self.turn: Ints = state[1]
        self.led: Ints = state[2]  # the suit led; like `best` and `taker`, stale between tricks
        self.best: Ints = state[3]  # the card that is winning the trick
        self.taker: Ints = state[4]  # and its seat
        by_seat = state[5:].reshape(_PER_SEAT, -1, state.shape[1])
        self.hands: Ints = by_seat[0]
        self.voids: Ints = by_seat[1]  # a bit for each suit that the seat has shown to lack
        self.bids: Ints = by_seat[2]
        self.won: Ints = by_seat[3]
        self.played: Ints = by_seat[4]
        self.doubted: Ints = by_seat[5]  # cards that the seat might well have played instead, had it held them
        self.denied: Ints = by_seat[6]  # those of them that it would almost surely have played
        self.seats = len(self.hands)

    @classmethod
    def start(cls, rules: Rules, cards: int, has_trump: bool, hands: Ints, live: Ints) -> "Batch":
        seats, rounds = hands.shape
        batch = cls(rules, cards, has_trump, np.zeros((5 + _PER_SEAT * seats, rounds), np.int64))
        batch.hands[:], batch.live[:], batch.bids[:] = hands, live, NO_BID
        return batch

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rounds: Ints) -> "Batch":
        """A copy of these rounds, which may repeat."""
        return Batch(self.rules, self.cards, self.has_trump, self._state.take(rounds, axis=1), self.step)

    def copies(self, count: int) -> "Batch":
        """The first round, many times."""
        return Batch(self.rules, self.cards, self.has_trump, self._state[:, :1].repeat(count, axis=1), self.step)

    @property
    def ranks(self) -> int:
        return self.rules.pack_size // 4

    @property
    def must_trump(self) -> bool:
        return self.rules.must_trump and self.has_trump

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

    @property
    def steps_left(self) -> int:
        return self.seats * (self.cards + 1) - self.step

    def at(self, seats: Ints) -> Ints:
        """Where these seats, one or more for each round, are in a flattened array by seat and round."""
        return seats * len(self) + np.arange(len(self))

    def hand(self) -> Ints:
        """The hand of the seat to move."""
        return self.hands.take(self.at(self.turn))

    def ranked(self) -> Ints:
        """The cards whose rank still matters: those in play, and the one winning this trick."""
        return self.live | 1 << self.best if self.following else self.live

    def beating(self) -> Ints:
        """The cards that would be winning the trick once played."""
        if not self.following:
            return np.full(len(self), WHOLE_PACK)
        higher = higher_than(1 << self.best)
        same_suit = higher & all_of_suit(suit_of(self.best))
        return same_suit | higher & TRUMPS if self.has_trump else same_suit

    def equals(self, codes: Ints) -> Ints:
        """The cards of the hand that are worth the same as these, which are the highest of their like."""
        hand, downwards = self.hand(), all_of_suit(suit_of(codes)) & ~higher_than(1 << codes)
        return hand & downwards & higher_than(highest(self.ranked() & downwards & ~hand))

    def legal_bids(self) -> Bools:
        """By bid and round."""
        if self.rules.hooks(self.cards) and self.step == self.seats - 1:
            legal: Bools = np.arange(self.cards + 1)[:, None] != self.cards - self.bids[:-1].sum(axis=0)
            return legal
        return np.ones((self.cards + 1, len(self)), bool)

    def legal_cards(self) -> Ints:
        hand = self.hand()
        if not self.following:
            return hand
        follows = hand & all_of_suit(self.led)
        if self.must_trump:
            hand = np.where(hand & TRUMPS, hand & TRUMPS, hand)
        return np.where(follows, follows, hand)

    def play(self, moves: Ints) -> None:
        if self.bidding:
            self.bids[self.step] = moves
        else:
            self._play_cards(moves)
        if not self.bidding and self.position == self.seats - 1:
            self.won += self.taker == np.arange(self.seats)[:, None]
            self.turn[:] = self.taker
        else:
            self.turn[:] = np.where(self.turn == self.seats - 1, 0, self.turn + 1)
        self.step += 1

    def _play_cards(self, codes: Ints) -> None:
        cards, suits, mover, beating = 1 << codes, suit_of(codes), self.at(self.turn), self.beating()
        self._note_tells(mover, cards, beating & all_of_suit(suits), ~beating & all_of_suit(suits))
        self.hands &= ~cards
        self.live &= ~cards
        if not self.following:
            self.led[:], self.best[:], self.taker[:] = suits, codes, self.turn
            return
        lacking = 1 << self.led
        if self.must_trump:
            lacking |= suits > 0
        self.voids.reshape(-1)[mover] |= np.where(suits == self.led, 0, lacking)
        takes = (cards & beating) != 0
        self.best[:] = np.where(takes, codes, self.best)
        self.taker[:] = np.where(takes, self.turn, self.taker)

    def _note_tells(self, mover: Ints, cards: Ints, winners: Ints, losers: Ints) -> None:
        """Players are rid of their highest card that does the job, and take or duck a trick as their bid asks."""
        need, wins = self.bids.take(mover) - self.won.take(mover), (cards & winners) != 0
        higher = higher_than(cards) & np.where(wins, winners, losers)
        handier = np.where(wins, only_if(losers, need == 0), only_if(winners, need > 0))
        self.played.reshape(-1)[mover] |= cards
        self.doubted.reshape(-1)[mover] |= higher | handier
        if self.following:
            self.denied.reshape(-1)[mover] |= only_if(higher, need == wins) | only_if(handier, wins)

    def points(self) -> Floats:
        """By seat and round."""
        return points_table(self.rules, self.cards).take(self.bids * (self.cards + 1) + self.won)

"""What the network is told: the mover's hand and the open facts, in a form that hides nothing but noise.

Trump is the first suit and the suit led comes next; the rest are sorted by the mover's holding. Cards that
are gone are squeezed out of the ranking. Changing anything here means training new weights.
"""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.simulation.batch import SUITS, Batch
from prophet_qt.bots.simulation.bits import BITS, COUNT, RANKS, Floats, Ints, above, squeeze
from prophet_qt.bots.simulation.choices import Choices, beating, ranked
from prophet_qt.engine.rules import CHOICES, SEATS

_RANK_BITS = BITS.astype(np.float32)
_SUIT_BITS = _RANK_BITS[:16, :4].copy()
_PER_SUIT, _PER_RIVAL, _OWN, _TABLE = 9, 12, 22, 26
INPUTS = 4 * (RANKS + _PER_SUIT) + _OWN + _TABLE + (SEATS[-1] - 1) * _PER_RIVAL

# A move's score is the sum of two outputs. A card has one for its place in the ranking and one for its role
# (winning or not; highest or lowest of its like). A bid has one for itself and one for the total it makes.
_ROLES = 4 * RANKS
_BIDS = _ROLES + 4 * 8
_TOTALS = _BIDS + RANKS + 1
OUTPUTS = _TOTALS + 7


def _need_table() -> Floats:
    need = np.arange(-RANKS, RANKS + 1)[:, None]
    return np.hstack([need < 0, need == np.arange(4), np.clip(need, -2, RANKS) / 4]).astype(np.float32)


_NEED = _need_table()


@dataclass
class Features:
    inputs: Floats  # row, INPUTS
    outputs: Ints  # 2, row, choice
    order: Ints  # row, suit: the suits in the order that the network sees them

    @classmethod
    def of(cls, batch: Batch, choices: Choices) -> "Features":
        rows = np.arange(len(batch))[:, None]
        hand, live, winning = batch.hand(), ranked(batch), beating(batch)
        held = squeeze(hand, live)
        led = (batch.led[:, None] == SUITS) & batch.following
        key = COUNT[hand] << 18 | (8191 - held) << 4 | COUNT[live] | led.astype(np.int64) << 24
        key[:, 0] |= batch.has_trump << 25
        order = np.argsort(-key, axis=1)
        by_order = order + 4 * rows

        inputs = np.zeros((len(batch), INPUTS), np.float32)
        cards, suits, own, table, rivals = np.split(inputs, np.cumsum([4 * RANKS, 4 * _PER_SUIT, _OWN, _TABLE]), axis=1)
        cards[:] = _RANK_BITS.take(held.take(by_order), axis=0).reshape(len(batch), -1)
        _describe_suits(suits, *(a.take(by_order) for a in (hand, batch.live, winning, led)))
        _describe_seats(own, rivals, batch, order)
        table[:] = _describe_table(batch)
        return cls(inputs, _outputs(batch, choices, order, hand, live, winning), order)


def _describe_suits(out: Floats, hand: Ints, live: Ints, winning: Ints, led: Ints) -> None:
    unseen = live & ~hand
    length = COUNT[hand]
    highest = hand & -hand
    under_all = ~((1 << np.frexp(hand)[1]) - 1)
    columns = (
        length / 3,
        length == 0,
        COUNT[unseen] / 5,
        unseen == 0,
        led,
        COUNT[hand & ~winning] / 2,
        COUNT[unseen & winning] / 5,
        COUNT[unseen & under_all] / 4 * (length > 0),
        COUNT[unseen & (highest - 1)] / 4 * (length > 0),
    )
    for index, column in enumerate(columns):
        out[:, 4 * index : 4 * index + 4] = column


def _describe_seats(own: Floats, rivals: Floats, batch: Batch, order: Ints) -> None:
    count, seats = len(batch), batch.seats
    clockwise = (batch.turn[:, None] + np.arange(seats)) % seats
    at = clockwise + seats * np.arange(count)[:, None]
    bids = batch.bids.take(at)
    has_bid = bids >= 0
    need = (bids - batch.won.take(at)) * has_bid
    needs = _NEED.take(need + RANKS, axis=0) * has_bid[:, :, None]
    voids = batch.voids.take(at)
    voids = np.sum([(voids >> order[:, [slot]] & 1) << slot for slot in range(4)], axis=0)

    about = np.zeros((count, seats, _PER_RIVAL), np.float32)
    about[:, :, :6] = needs
    about[:, :, 6:10] = _SUIT_BITS.take(voids, axis=0)
    about[:, :, 10] = bids * has_bid / 4
    if batch.following:
        about[:, :, 11] = clockwise == batch.taker[:, None]
    rivals[:, : (seats - 1) * _PER_RIVAL] = about[:, 1:].reshape(count, -1)

    spare = batch.tricks_left - np.maximum(need, 0).sum(axis=1)
    own[:, :11] = about[:, 0, :11]
    own[:, 11] = need[:, 0] == batch.tricks_left
    own[:, 12] = need[:, 0] > batch.tricks_left
    own[:, 13] = need[:, 0] / batch.tricks_left
    own[:, 14] = np.clip(spare, -6, 9) / 3
    own[:, 15] = spare < 0
    own[:, 16] = spare == 0
    if batch.following:
        own[:, 17:] = (about[:, :, :5] * about[:, :, 11:]).sum(axis=1)


def _describe_table(batch: Batch) -> list[float]:
    rules, left = batch.rules, batch.tricks_left
    behind = batch.seats - 1 - batch.position
    held_by_others = left * (batch.seats - 1) - batch.position * batch.following
    undealt = rules.deck - batch.seats * batch.cards
    return [
        batch.bidding,
        not batch.bidding and not batch.following,
        behind == 0,
        behind == 1,
        behind / 3,
        batch.position / 3,
        left / 5,
        *(left == count for count in (2, 3, 4)),
        batch.cards / 5,
        2 * held_by_others / (held_by_others + undealt),
        undealt / 20,
        batch.seats / 4,
        *(batch.seats == count for count in (2, 3, 4)),
        rules.deck == 52,
        batch.has_trump,
        rules.must_trump and batch.has_trump,
        rules.hook and batch.bidding,
        *(rules.scoring == scoring for scoring in CHOICES["scoring"]),
    ]


def _outputs(batch: Batch, choices: Choices, order: Ints, hand: Ints, live: Ints, winning: Ints) -> Ints:
    if batch.bidding:
        total = np.maximum(batch.bids, 0).sum(axis=1, keepdims=True) + choices.moves
        share = round(batch.cards * (batch.position + 1) / batch.seats)
        return np.stack([_BIDS + choices.moves, _TOTALS + 3 + np.clip(total - share, -3, 3)])
    suit, rank = np.divmod(choices.moves, RANKS)
    at = suit + 4 * np.arange(len(batch))[:, None]
    slot = np.argsort(order, axis=1).take(at)
    live, winning, hand, bit = live.take(at), winning.take(at), hand.take(at), 1 << rank
    wins = winning & bit > 0
    alike = hand & np.where(wins, winning, ~winning)
    highest = alike & (bit - 1) == 0
    next_gap = live & ~hand & -bit
    lowest = alike & -(next_gap & -next_gap) == 0
    return np.stack([slot * RANKS + above(live, rank), _ROLES + slot * 8 + 4 * wins + 2 * highest + lowest])

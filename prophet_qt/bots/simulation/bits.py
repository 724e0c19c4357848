"""Sets of cards as bit masks. Each suit has 16 bits and starts with its ace, so a lower bit is a higher card.

A card's code is the number of its bit. The functions work on a whole hand as well as on one suit of it.
"""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bools = NDArray[np.bool_]
Counts = NDArray[np.uint8]

RANKS = 13
SUIT_WIDTH = 16
WHOLE_SUIT = (1 << RANKS) - 1
SUITS: Ints = np.arange(4)[:, None]
WHOLE_PACK = sum(WHOLE_SUIT << SUIT_WIDTH * suit for suit in range(4))

_BITS = np.arange(1 << RANKS)[:, None] >> np.arange(RANKS) & 1
_NTH_RANK = np.argsort(_BITS == 0, axis=1, kind="stable").astype(np.int8).ravel()


def count(cards: Ints) -> Counts:
    counts: Counts = np.bitwise_count(cards)
    return counts


def suit_of(code: Ints) -> Ints:
    return code >> 4


def rank_of(code: Ints) -> Ints:
    return code & SUIT_WIDTH - 1


def all_of_suit(suit: Ints) -> Ints:
    return WHOLE_SUIT << SUIT_WIDTH * suit


def in_suit(cards: Ints, suit: Ints) -> Ints:
    """The ranks held in a suit. With SUITS for `suit`, a line for each of the four."""
    return cards >> SUIT_WIDTH * suit & WHOLE_SUIT


def only_if(cards: Ints, condition: Bools) -> Ints:
    """The set, or an empty one where `condition` is false. Multiplying is quicker than `np.where`."""
    return cards * condition


def highest(cards: Ints) -> Ints:
    """The set of just the highest card; empty if there is none."""
    return cards & -cards


def higher_than(card: Ints) -> Ints:
    """The ranks above a set of one card. Every rank is above an empty set."""
    return card - 1


def lower_than_all(ranks: Ints) -> Ints:
    return -1 << np.frexp(ranks.astype(np.float32))[1].astype(np.int64)


def code_of(card: Ints) -> Ints:
    """The code of a set of one card."""
    return count(higher_than(card)).astype(np.int64)


def nth_highest(ranks: Ints, place: Ints) -> Ints:
    return _NTH_RANK.take(ranks * RANKS + place).astype(np.int64)


def under_a_neighbour(cards: Ints, ranked: Ints) -> Ints:
    """Those of `cards` whose next higher card among `ranked` is one of `cards` too."""
    # Added just below each card, a carry runs down through the ranks that are gone and stops at the next one.
    return ((WHOLE_PACK & ~ranked) + (cards << 1)) & cards


def _squeezed_bytes() -> Ints:
    kept, ranks = np.indices((256, 256))
    table = np.zeros((256, 256), np.int64)
    for bit in range(8):
        table |= ((kept & ranks) >> bit & 1) << count(kept & (1 << bit) - 1)
    return table.ravel()


_SQUEEZED_BYTES = _squeezed_bytes().astype(np.uint8)


def squeeze(ranks: Ints, kept: Ints) -> Ints:
    """`ranks` with those outside `kept` closed up: once the ace is gone, the king is bit 0."""
    high_cards = _SQUEEZED_BYTES.take((kept & 255) << 8 | ranks & 255).astype(np.int64)
    if kept.max() < 256:
        return high_cards
    low_cards = _SQUEEZED_BYTES.take(kept & ~255 | ranks >> 8).astype(np.int64)
    return high_cards | low_cards << count(kept & 255)


def spread_out(ranks: Ints, width: int = RANKS) -> NDArray[np.int16]:
    """1 where a rank is held and 0 elsewhere, along a new first axis."""
    places = np.arange(width, dtype=np.int16).reshape(-1, *[1] * ranks.ndim)
    return ranks.astype(np.int16) >> places & 1

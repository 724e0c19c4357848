"""The order in which a hand is held, on the table and on a phone."""

from collections.abc import Sequence
from itertools import pairwise, permutations

from prophet_qt.engine.cards import Card, Suit

_USUAL = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


def arranged(hand: Sequence[Card], trump: Suit | None, order: str, high_first: bool) -> tuple[Card, ...]:
    """`order` is "trumps_left", "trumps_right" or "fixed". Red and black alternate wherever that allows."""
    suits = list(_USUAL)
    anchor = trump if order != "fixed" else None
    if anchor:
        first = suits.index(anchor) + (order == "trumps_right")
        suits = suits[first:] + suits[:first]
    held = [suit for suit in suits if any(card.suit == suit for card in hand)]
    rows = [row for row in permutations(held) if anchor not in held or row.index(anchor) == held.index(anchor)]
    best = min(rows, key=_clashes)  # the first of equals, which is the nearest to the usual order
    return tuple(sorted(hand, key=lambda card: (best.index(card.suit), -card.rank if high_first else card.rank)))


def _clashes(suits: Sequence[Suit]) -> int:
    return sum((left in _RED) == (right in _RED) for left, right in pairwise(suits))

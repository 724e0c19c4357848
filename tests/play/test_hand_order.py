from itertools import combinations, pairwise, permutations, product

from prophet_qt.engine.cards import Card, Suit
from prophet_qt.play.hand_order import arranged
from tests.games import cards


def clashes(suits):
    return sum((left in "HD") == (right in "HD") for left, right in pairwise(suits))


def test_a_red_suit_parts_two_black_ones():
    assert arranged(cards("S8 SK C9 CQ D7"), Suit.SPADES, "trumps_right", False) == cards("C9 CQ D7 S8 SK")
    assert arranged(cards("S8 SK C9 CQ D7"), Suit.SPADES, "trumps_left", True) == cards("SK S8 D7 CQ C9")


def test_colours_alternate_wherever_they_can_and_trumps_keep_their_end():
    hands = [held for count in range(1, 5) for held in combinations(Suit, count)]
    ends = {"trumps_left": 0, "trumps_right": -1, "fixed": None}
    for held, trump, (order, end) in product(hands, (None, *Suit), ends.items()):
        shown = tuple(card.suit for card in arranged([Card(suit, 7) for suit in held], trump, order, False))
        allowed = [row for row in permutations(held) if end is None or trump not in held or row[end] == trump]
        assert shown in allowed and clashes(shown) == min(map(clashes, allowed))

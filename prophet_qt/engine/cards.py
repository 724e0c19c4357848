"""Suits, cards and packs."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from prophet_qt.engine.message import Message, ProphetError, excerpt

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_RANK_LETTERS = "23456789TJQKA"


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def parse(cls, text: object) -> "Suit":
        try:
            return cls(text.strip().upper() if isinstance(text, str) else "")
        except ValueError:
            raise ProphetError(Message("{text} is not a suit (C, S, H or D).", text=excerpt(text))) from None


class Card(NamedTuple):
    suit: Suit
    rank: int  # 2 to 14

    def __str__(self) -> str:
        return self.suit.value + _RANK_LETTERS[self.rank - 2]

    def __repr__(self) -> str:
        return str(self)

    @staticmethod
    def parse(text: object) -> "Card":
        """Read `CT`, and also `ct` or `C10`."""
        card = _BY_CODE.get(text.strip().upper().replace("10", "T")) if isinstance(text, str) else None
        if card is None:
            raise ProphetError(Message("{text} is not a card.", text=excerpt(text)))
        return card

    def beats(self, best: "Card", trump: Suit | None) -> bool:
        """Whether this card takes over a trick that `best` is winning."""
        return self.rank > best.rank if self.suit == best.suit else self.suit == trump


Move = int | Card  # a bid or a card


@cache
def pack(size: int) -> tuple[Card, ...]:
    return tuple(Card(suit, rank) for suit in Suit for rank in range(ACE + 1 - size // 4, ACE + 1))


_BY_CODE = {str(card): card for card in pack(52)}

"""All that the table is told."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from prophet_qt.engine.board import Board, Trick
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.view import View

_ALTERNATING = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)


@dataclass(frozen=True)
class Scene:
    view: View
    lineup: Lineup
    number: int  # of the round
    totals: tuple[int, ...]
    bottom: int  # the seat nearest the screen
    hand: tuple[Card, ...]  # the View's, in the order that the player likes
    resting: bool = False  # a finished trick still lies on the table
    asking: bool = False  # the table waits for the person's move
    phones: Mapping[int, bool] = field(default_factory=dict)  # seats held on a phone, and whether it is connected

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def trick(self) -> Trick:
        return self.board.tricks[-1] if self.resting else self.board.trick

    @property
    def last_trick(self) -> Trick | None:
        swept = self.board.tricks[:-1] if self.resting else self.board.tricks
        return swept[-1] if swept else None

    def place(self, seat: int) -> int:
        """Counted clockwise from the bottom."""
        return (seat - self.bottom) % self.board.seats


def arranged(hand: tuple[Card, ...], trump: Suit | None, order: str, high_first: bool) -> tuple[Card, ...]:
    suits = list(_ALTERNATING)
    if trump and order != "fixed":
        first = suits.index(trump) + (order == "trumps_right")
        suits = suits[first:] + suits[:first]
    return tuple(sorted(hand, key=lambda card: (suits.index(card.suit), -card.rank if high_first else card.rank)))

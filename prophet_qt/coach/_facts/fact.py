"""What all facts have in common, and the phrases that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import reduce

from prophet_qt.coach._facts.trial import Estimate
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message

Names = Sequence[str | Message]  # by seat
_FRACTIONS = ((0, 1), (1, 15), (1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2))
_FRACTIONS_OF_ALL = (*_FRACTIONS, (3, 5), (2, 3), (3, 4), (4, 5), (9, 10), (1, 1))


class Fact(ABC):
    @abstractmethod
    def sentence(self, names: Names) -> Message:
        """It starts with a word, a name or `{card}`: that is the one value that `say` gives a capital."""


def seat_names(seats: int) -> Names:
    return [Message("Seat {number}", number=seat) for seat in range(seats)]


def fraction(estimate: Estimate) -> tuple[int, int]:
    """As a player would round it."""
    return min(_FRACTIONS_OF_ALL, key=lambda each: abs(each[0] / each[1] - estimate.share))


def exceeds(more: Estimate, less: Estimate, by: float = 0.1) -> bool:
    """By so much that it is worth saying, and that the two are not said in the same words."""
    return more.share - less.share >= by and fraction(more) != fraction(less)


def often(estimate: Estimate) -> Message:
    """Never "always" or "never": a sample proves neither."""
    match fraction(estimate):
        case (0, _):
            return Message("almost never")
        case (_, 1):
            return Message("almost always")
        case (1, 2):
            return Message("half the time")
        case (1, of):
            return Message("1 time in {of}", of=of)
        case (times, of):
            return Message("{times} times in {of}", times=times, of=of)


def percent(share: float) -> int:
    return round(100 * share)


def named(move: Move) -> Card | Message:
    return move if isinstance(move, Card) else Message("a bid of {bid}", bid=move)


def after(move: Move) -> Message:
    """The start of a sentence on what follows a move."""
    return Message("After {card}", card=move) if isinstance(move, Card) else Message("With a bid of {bid}", bid=move)


def listed(things: Sequence[object]) -> object:
    if len(things) == 1:
        return things[0]
    first = reduce(lambda one, other: Message("{first}, {second}", first=one, second=other), things[:-1])
    return Message("{first} and {second}", first=first, second=things[-1])


def joined(sentences: Sequence[Message]) -> Message:
    return reduce(lambda one, other: Message("{first} {second}", first=one, second=other), sentences)

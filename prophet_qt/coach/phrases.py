"""The parts that the coach's sentences share."""

from collections.abc import Sequence
from functools import reduce

from prophet_qt.engine.cards import ACE, JACK, Card, Move, Suit
from prophet_qt.engine.message import Message

Names = Sequence[str | Message]  # by seat
LONGEST_NAME = 12  # with which every reason fits into 140 characters
_FRACTIONS = ((0, 1), (1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10), (1, 1))


def called(names: Sequence[str], seats: int) -> Names:
    """Without names the players are "Seat 0", "Seat 1" and so on."""
    if not names:
        return [Message("Seat {number}", number=seat) for seat in range(seats)]
    return [name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…" for name in names]


def percent(share: float) -> int:
    return round(100 * share)


def often(share: float) -> Message:
    """As a player would round it. Never "always" or "never": a sample proves neither."""
    match min(_FRACTIONS, key=lambda each: abs(each[0] / each[1] - share)):
        case (0, _):
            return Message("once in a while")
        case (_, 1):
            return Message("almost always")
        case (1, 2):
            return Message("half the time")
        case (1, of):
            return Message("1 time in {of}", of=of)
        case (times, of):
            return Message("{times} times in {of}", times=times, of=of)


def named(move: Move) -> Card | Message:
    return move if isinstance(move, Card) else Message("a bid of {bid}", bid=move)


def either(things: Sequence[object]) -> object:
    return reduce(lambda one, other: Message("{first} or {second}", first=one, second=other), things)


def commas(parts: Sequence[Message]) -> Message:
    return reduce(lambda one, other: Message("{first}, {second}", first=one, second=other), parts)


def winners(cards: Sequence[Card], trump: Suit | None) -> Card | Message:
    """The cards that a plan counts on, in no more room than one card takes and a half."""
    suits = list(dict.fromkeys(card.suit for card in cards))
    are_high = all(card.rank >= JACK for card in cards)
    if len(cards) == 1:
        return cards[0]
    if suits == [trump]:
        return Message("your top trumps") if are_high else Message("your trumps")
    if len(suits) == 1 and are_high:
        return Message("your top {suit}", suit=suits[0])
    if all(card.rank == ACE for card in cards) and trump not in suits:
        return Message("your aces")
    if len(suits) == 2 and trump in suits and len(side := [card for card in cards if card.suit != trump]) == 1:
        if len(cards) == 2:
            return Message("a trump and {card}", card=side[0])
        return Message("trumps and {card}", card=side[0])
    if len(suits) == 2 and trump not in suits and are_high:
        return Message("your top {suit} and {other_suit}", suit=suits[0], other_suit=suits[1])
    return Message("your likely winners")

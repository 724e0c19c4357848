"""Reasons for a card that loses this trick and leaves the better hand, whether it is led or thrown."""

from prophet_qt.coach import certain
from prophet_qt.coach.marks import DANGER
from prophet_qt.coach.reasons.pair import EVEN, NOTABLE, SLIGHT, UNLIKELY, Pair
from prophet_qt.coach.trial import End, Fate
from prophet_qt.engine.cards import JACK
from prophet_qt.engine.message import Message


def void_to_throw(pair: Pair) -> Message | None:
    if (pair.board.rules.must_trump and pair.trumps) or not pair.has_plenty:
        return None
    if not pair.empties_suit(pair.card) or pair.empties_suit(pair.other) or pair.now > UNLIKELY:
        return None
    danger = max(pair.rest, key=lambda card: (pair.more_often(Fate.WASTED, card) >= NOTABLE, card.rank))
    if danger.rank < JACK or danger in pair.count.winners or pair.gain(danger) > -SLIGHT:
        return None
    if danger == pair.other or pair.more_often(Fate.WASTED, danger) < NOTABLE:
        return None
    return Message(
        "Play {card}, your last card in {suit}: if they are led again, you can throw off {danger}.",
        card=pair.card,
        suit=pair.card.suit,
        danger=danger,
    )


def void_to_trump(pair: Pair) -> Message | None:
    if not pair.empties_suit(pair.card) or pair.empties_suit(pair.other) or pair.now >= EVEN:
        return None
    if pair.count.missing <= 0 and not any(each in pair.count.winners for each in pair.trumps):
        return None
    if pair.rest == pair.trumps or pair.more_often(Fate.WINS_BY_TRUMPING, *pair.trumps) < SLIGHT:
        return None
    return _void_to_trump(pair)


def void_to_trump_anyway(pair: Pair) -> Message | None:
    """Where the hand counts on trumping, though the other card would do nearly as well."""
    trumping = sum(pair.taken.fares(each, Fate.WINS_BY_TRUMPING) for each in pair.trumps if each in pair.count.winners)
    return (
        _void_to_trump(pair)
        if pair.empties_suit(pair.card) and pair.rest != pair.trumps and pair.now < EVEN <= trumping
        else None
    )


def _void_to_trump(pair: Pair) -> Message:
    return Message(
        "Play {card}, your last card in {suit}: if they are led again, you can trump with {trump}.",
        card=pair.card,
        suit=pair.card.suit,
        trump=next((each for each in pair.trumps if each in pair.count.winners), pair.trumps[0]),
    )


def suit_against_trumping(pair: Pair) -> Message | None:
    if not pair.board.rules.must_trump or not pair.empties_suit(pair.other) or pair.empties_suit(pair.card):
        return None
    if pair.now >= EVEN or pair.count.missing > 0 or any(each in pair.count.winners for each in pair.trumps):
        return None
    if pair.more_often(Fate.WINS_BY_TRUMPING, *pair.trumps) > -NOTABLE:
        return None
    return Message(
        "Play {card}, and keep {other}: without it, a lead of {suit} would force you to trump.",
        card=pair.card,
        other=pair.other,
        suit=pair.other.suit,
    )


def guard_to_duck(pair: Pair) -> Message | None:
    high = certain.own(pair.view, pair.other.suit)[-1]
    if high.suit in (pair.card.suit, pair.trump) or pair.guard(high) != pair.lowest(pair.other):
        return None
    if pair.gain(high) > -SLIGHT or pair.now > UNLIKELY or high in pair.count.winners or pair.need > 1:
        return None
    if pair.instead.wins(high) < DANGER or high.rank < JACK:
        return None
    return Message(
        "Lose the trick with {card}, not {other}: you need that one to duck with when {suit} are led.",
        card=pair.low,
        other=pair.lowest(pair.other),
        suit=high.suit,
    )


def guard_to_win(pair: Pair) -> Message | None:
    suit = certain.own(pair.view, pair.other.suit)
    high = suit[-1]
    if pair.card.suit == high.suit or suit != [pair.guard(high), high] or pair.other == high or pair.now >= EVEN:
        return None
    if pair.gain(high) < SLIGHT or len(pair.higher(high)) != 1:
        return None
    return Message(
        "You can spare {card}, but not your low card in {suit}: it keeps {high} from falling to a higher one.",
        card=pair.low,
        suit=high.suit,
        high=high,
    )


def high_and_low(pair: Pair) -> Message | None:
    """A suit in which the hand can win or duck as it likes."""
    suit = certain.own(pair.view, pair.other.suit)
    if not pair.need or pair.now > UNLIKELY or pair.other.suit in (pair.card.suit, pair.trump) or len(suit) != 2:
        return None
    if pair.other != suit[0] or pair.taken.ends(End.MADE) - pair.instead.ends(End.MADE) < SLIGHT / 2:
        return None
    if pair.higher(suit[-1]) or len(pair.higher(suit[0])) <= len(pair.lower(suit[0])):
        return None
    return Message(
        "Play {card}. Keep your high and your low card in {suit}: with both, you can win or duck as you need.",
        card=pair.card,
        suit=pair.other.suit,
    )

"""Reasons for a card that opens a trick. The more telling ones come first."""

from prophet_qt.coach import certain
from prophet_qt.coach.readings import PROBABLY
from prophet_qt.coach.reasons import contesting, outlook, shaping
from prophet_qt.coach.reasons.pair import EVEN, LIKELY, NOTABLE, SLIGHT, UNLIKELY, Finder, Pair
from prophet_qt.coach.trial import Fate
from prophet_qt.engine.cards import JACK, Card
from prophet_qt.engine.message import Message


def _is_unstoppable(pair: Pair, card: Card) -> bool:
    threats = certain.may_hold(pair.view, pair.behind)
    return card.suit != pair.trump and not any(each.suit in (card.suit, pair.trump) for each in threats)


def _is_exit(pair: Pair) -> bool:
    """Whether the card is led to lose, and loses more surely than the other."""
    is_spare = pair.now <= (UNLIKELY if pair.need else 0.7) and pair.count.missing <= 0
    return is_spare and pair.other_now - pair.now >= SLIGHT / 2


def _avoids_unstoppable(pair: Pair) -> Message | None:
    if pair.now > LIKELY or pair.wins or not _is_unstoppable(pair, pair.other):
        return None
    return Message(
        "Lead {card}, not {other}: nobody else has {suit} or a trump left, so that would be sure to win.",
        card=pair.low,
        suit=pair.other.suit,
        other=pair.other,
    )


def _spare_trump(pair: Pair) -> Message | None:
    if pair.card.suit != pair.trump or pair.other.suit == pair.trump or pair.wins or pair.now > 0.65:
        return None
    if not pair.higher(pair.card) or pair.kept - pair.now < NOTABLE:
        return None
    if pair.more_often(Fate.WINS_BY_TRUMPING, pair.card, *pair.trumps) > -NOTABLE or not pair.board.rules.must_trump:
        return None
    if pair.need:
        return Message(
            "Lead {card}, so that a higher trump can take it. Else your trumps may bring you one trick too many.",
            card=pair.card,
        )
    return Message(
        "Lead {card}, so that a higher trump can take it. If you keep it, you may be forced to trump and win.",
        card=pair.card,
    )


def _loses_early(pair: Pair) -> Message | None:
    if not pair.need or not pair.plan or not _is_exit(pair):
        return None
    if pair.taken.fares(pair.card, Fate.BEATEN) < UNLIKELY or pair.kept < NOTABLE:
        return None
    return Message(
        "Lose a trick early with {card}, while others can still beat it. For your bid, count on {cards}.",
        card=pair.card,
        cards=pair.plan,
    )


def _saves_lowest(pair: Pair) -> Message | None:
    low = pair.guard(pair.card)
    if not pair.is_above or not low or pair.now > UNLIKELY or not pair.higher(pair.card):
        return None
    return Message(
        "Lead {card}: even that should lose this trick, and you keep {low} for ducking later.", card=pair.high, low=low
    )


def _avoids_suit(pair: Pair) -> Message | None:
    suit = pair.other.suit
    if not _is_exit(pair) or suit in (pair.card.suit, pair.trump):
        return None
    for seat in pair.behind:
        if {suit, pair.trump} <= pair.board.voids(seat):
            return Message(
                "Give up the lead with {card}. Not with {suit}: {name} has none, and no trump to take them.",
                card=pair.low,
                name=pair.names[seat],
                suit=suit,
            )
        if suit in pair.board.voids(seat) and pair.lacks(seat, pair.trump) >= PROBABLY:
            return Message(
                "Give up the lead with {card}. Not with {suit}: {name} has none, and probably no trump to take them.",
                card=pair.low,
                name=pair.names[seat],
                suit=suit,
            )
    if pair.is_promoted(pair.other):
        return Message(
            "Give up the lead with {card}, not with {other}: the higher {suit} are gone, so that could well win.",
            card=pair.low,
            other=pair.lowest(pair.other),
            suit=suit,
        )
    return None


def _counted_exit(pair: Pair) -> Message | None:
    card, higher = pair.low, pair.higher(pair.card)
    if (
        pair.need
        or card.suit == pair.trump
        or not _is_exit(pair)
        or pair.taken.fares(pair.card, Fate.BEATEN) < UNLIKELY
    ):
        return None
    exits = (certain.own(pair.view, each.suit)[0] for each in pair.rest if each.suit not in (card.suit, pair.trump))
    is_lowest = all(len(higher) > len(pair.higher(each)) for each in exits)
    if card.rank > min(each.rank for each in pair.view.unseen()) and not pair.lower(card) and pair.lower(pair.other):
        return Message(
            "Give up the lead with {card}: all the {suit} still out are higher, so whoever follows suit must beat it.",
            card=card,
            suit=card.suit,
        )
    if is_lowest and len(higher) > 1 and pair.other.suit not in (card.suit, pair.trump):
        return Message(
            "Give up the lead with {card}: {count} higher {suit} are still out, more than in your other suits.",
            card=card,
            count=len(higher),
            suit=card.suit,
        )
    seat = pair.taken.usual_taker(pair.card)
    if 0 < pair.board.need(seat) <= len(pair.view.hand) and pair.taken.fares(pair.card, Fate.LOSES, seat) >= EVEN:
        return Message(
            "Give up the lead with {card}: {name} still needs tricks, and will probably be glad to take it.",
            card=card,
            name=pair.names[seat],
        )
    return None


def _risky_card_first(pair: Pair) -> Message | None:
    """Although another card would lose this trick more surely."""
    safest = min(pair.rest, key=lambda each: (len(pair.lower(each)), each.rank))
    if pair.need or not pair.higher(pair.card) or len(pair.lower(safest)) >= len(pair.lower(pair.card)) - 1:
        return None
    if safest.suit == pair.trump or pair.now > LIKELY:
        return None
    return Message(
        "Risk {card} first, while {higher} can still take it. You keep {low} to duck with.",
        card=pair.high,
        higher=pair.what_beats(pair.card),
        low=safest,
    )


def bare_card_first(pair: Pair) -> Message | None:
    """A high card that may win if it is led, and more often if it is kept."""
    if pair.best or pair.need or pair.guard(pair.card) or pair.kept <= pair.now or pair.card.rank < JACK:
        return None
    return Message(
        "Lead {card} now, though it may win: you have no low {suit} to duck with, and later it wins more often.",
        card=pair.high,
        suit=pair.kind(pair.card),
    )


def _draws_trumps(pair: Pair) -> Message | None:
    if pair.card.suit != pair.trump or pair.other.suit == pair.trump:
        return None
    for side in sorted(pair.rest, key=lambda card: (pair.count.shares[card], card.rank), reverse=True):
        equals = [each for each in pair.rest if certain.are_equals(pair.view, side, each)]
        is_spared = pair.more_often(Fate.TRUMPED, *equals) <= -NOTABLE and sum(map(pair.gain, equals)) >= SLIGHT
        if is_spared and pair.count.shares[side] >= UNLIKELY:
            return _drawing(pair, side)
    return None


def draws_trumps_anyway(pair: Pair) -> Message | None:
    """Where a side winner needs it, though the other card would do nearly as well."""
    side = next((each for each in pair.count.winners if each.suit != pair.trump), None)
    if pair.best or pair.card.suit != pair.trump or not pair.wins or not side:
        return None
    return _drawing(pair, side) if any(pair.lacks(seat, pair.trump) < EVEN for seat in pair.behind) else None


def _drawing(pair: Pair, side: Card) -> Message:
    if len(out := certain.still_out(pair.view, pair.trump)) == 1:
        return Message(
            "Lead {card} first: that draws {last}, the one unseen trump that could take {side}.",
            card=pair.high,
            last=out[0],
            side=side,
        )
    if not pair.trumps and pair.higher(pair.card):
        return Message(
            "Lead {card}: whoever has a trump must give one, so {side} is less likely to be trumped.",
            card=pair.card,
            side=side,
        )
    return Message(
        "Draw the others' trumps with {card} first, so that {side} is less likely to be trumped.",
        card=pair.high,
        side=side,
    )


def _forces_trump(pair: Pair) -> Message | None:
    seat, suit = pair.taken.usual_taker(pair.card, Fate.TRUMPED), pair.card.suit
    if suit not in pair.board.voids(seat) or pair.taken.fares(pair.card, Fate.TRUMPED, seat) < LIKELY:
        return None
    return Message(
        "Lead {card}: {name} has no {suit} and will probably use up a trump on it, which helps your winners.",
        card=pair.low,
        name=pair.names[seat],
        suit=suit,
    )


def _cannot_be_stopped(pair: Pair) -> Message | None:
    if not _is_unstoppable(pair, pair.card) or certain.is_sure_now(pair.view, pair.other):
        return None
    return Message(
        "Lead {card} while you can: nobody else has {suit} or a trump left, so it is sure to win.",
        card=pair.card,
        suit=pair.card.suit,
    )


def _safer_suit(pair: Pair) -> Message | None:
    card, other = pair.card, pair.other
    if not pair.wins or pair.trump in (card.suit, other.suit) or card.suit == other.suit or pair.higher(other):
        return None
    if pair.instead.fares(other, Fate.TRUMPED) - pair.taken.fares(card, Fate.TRUMPED) < NOTABLE:
        return None
    if len(certain.still_out(pair.view, card.suit)) <= len(certain.still_out(pair.view, other.suit)):
        return None
    return Message(
        "Go for the trick with {card}: more {suit} than {other_suit} are still out, so it is less often trumped.",
        card=pair.high,
        suit=card.suit,
        other_suit=other.suit,
    )


def _top_first(pair: Pair) -> Message | None:
    if not pair.is_above or not pair.wins or pair.need < 2:
        return None
    second = max(each for each in pair.rest if each.suit == pair.card.suit and each < pair.low)
    if second not in pair.count.winners or not pair.higher(second):
        return None
    return Message(
        "Lead {card} first: it draws the others' {suit}, so that {second} has a better chance afterwards.",
        card=pair.high,
        suit=pair.kind(second),
        second=second,
    )


def _keeps_the_lead(pair: Pair) -> Message | None:
    if pair.need < len(pair.view.hand) or pair.now < EVEN or pair.now <= pair.other_now:
        return None
    return Message("You need every trick. Start with {card}, which is the most likely to win.", card=pair.high)


FEWER: tuple[Finder, ...] = (
    _avoids_unstoppable,
    contesting.to_be_trumped,
    _spare_trump,
    _saves_lowest,
    contesting.wins_high,
    contesting.to_be_beaten,
    _avoids_suit,
    shaping.void_to_throw,
    shaping.suit_against_trumping,
    contesting.wins_anyway,
    _loses_early,
    shaping.guard_to_duck,
    _risky_card_first,
    outlook.what_next,
    _counted_exit,
    shaping.high_and_low,
)
MORE: tuple[Finder, ...] = (
    _draws_trumps,
    _cannot_be_stopped,
    contesting.wins_cheaply,
    contesting.promoted,
    contesting.trumps_are_gone,
    contesting.others_duck,
    _safer_suit,
    _top_first,
    contesting.before_it_is_trumped,
    contesting.while_it_can,
    _forces_trump,
    shaping.void_to_trump,
    contesting.drives_out,
    contesting.waits,
    shaping.guard_to_win,
    _keeps_the_lead,
)

"""Reasons to be rid of a card in a trick that neither it nor the other can win. The more telling ones come first."""

from collections import Counter

from prophet_qt.coach import certain
from prophet_qt.coach.phrases import often
from prophet_qt.coach.readings import PROBABLY
from prophet_qt.coach.reasons import outlook, shaping
from prophet_qt.coach.reasons.pair import NOTABLE, SLIGHT, Finder, Pair
from prophet_qt.coach.trial import End, Fate
from prophet_qt.engine.cards import JACK, QUEEN, Card
from prophet_qt.engine.message import Message

_SAFE = 0.97


def _is_riskier(pair: Pair) -> bool:
    return pair.is_above or (not pair.is_below and pair.kept > max(pair.other_kept, SLIGHT / 2))


def _low_cards(pair: Pair, card: Card) -> int:
    """Of its suit, that the hand can duck with."""
    return sum(each < pair.lowest(card) for each in certain.own(pair.view, card.suit))


def _before_another_high_card(pair: Pair) -> Message | None:
    """Against the card of another suit that looks as dangerous."""
    card = pair.high
    legal = (each for each in pair.rest if each in pair.view.legal_moves() and each.suit != card.suit)
    top = max(legal, key=lambda each: each.rank, default=None)
    if pair.need or top is None or top.rank < min(card.rank, JACK) or not pair.lower(card):
        return None
    if card != certain.own(pair.view, card.suit)[-1]:
        return None
    if not certain.still_out(pair.view, top.suit):
        return Message(
            "Get rid of {card}, and do not fear {top}: nobody else has {suit} to lead.",
            card=card,
            top=top,
            suit=top.suit,
        )
    seat = pair.taken.usual_taker(pair.card)
    if pair.taken.fares(pair.card, Fate.LOSES, seat) >= 0.9 and top.suit in pair.board.voids(seat):
        return Message(
            "Get rid of {card}. {name} should lead next and has no {suit}, so {top} can wait.",
            card=card,
            name=pair.names[seat],
            suit=top.suit,
            top=top,
        )
    if (low := pair.guard(top)) and not pair.guard(card) and (low.rank >= card.rank or card.rank < JACK):
        if len(certain.own(pair.view, card.suit)) > 1 or len(pair.lower(card)) < 2:
            return None
        return Message(
            "Get rid of {card}, your only card in {suit}: if a lower one were led, you could not duck.",
            card=card,
            suit=card.suit,
        )
    if low and not pair.guard(card):
        return Message(
            "Get rid of {card}, which has no low card beside it. Your high {suit} can wait: there you can still duck.",
            card=card,
            suit=top.suit,
        )
    if _low_cards(pair, top) > _low_cards(pair, card):
        return Message(
            "Get rid of {card} before {top}: in {suit} you have more low cards to duck with.",
            card=card,
            top=top,
            suit=top.suit,
        )
    if top.rank >= card.rank and len(pair.lower(top)) < len(pair.lower(card)):
        return Message(
            "Get rid of {card} before {top}: fewer low {suit} are left that could be led to you.",
            card=card,
            top=top,
            suit=top.suit,
        )
    return None


def _spare_winner(pair: Pair) -> Message | None:
    if not pair.need or not _is_riskier(pair) or not pair.plan or pair.kept < SLIGHT:
        return None
    if not pair.lower(pair.card) or any(each.suit == pair.card.suit and each < pair.low for each in pair.count.winners):
        return None
    if any(certain.are_equals(pair.view, pair.card, each) for each in pair.count.winners):
        if pair.high.rank < JACK:
            return None
        return Message(
            "Get rid of {card} while it cannot win: with so many high {suit} you could take a trick too many.",
            card=pair.high,
            suit=pair.kind(pair.card),
        )
    return Message(
        "Get rid of {card}, which could win one too many later: for your bid, count on {cards}.",
        card=pair.high,
        cards=pair.plan,
    )


def _unwanted_trump(pair: Pair) -> Message | None:
    if pair.card.suit != pair.trump or not pair.is_above or pair.instead.fares(pair.card, Fate.WINS) < NOTABLE:
        return None
    return Message(
        "Drop {card} under this higher trump: later it would be harder to lose than {other}.",
        card=pair.high,
        other=pair.lowest(pair.other),
    )


def _threat(pair: Pair) -> Message | None:
    """Who would make the card win, if it were kept."""
    card, suit, board = pair.high, pair.card.suit, pair.board
    if pair.need or not _is_riskier(pair) or pair.kept < SLIGHT or not pair.lower(card):
        return None
    leaders = Counter(run.leader(pair.card) for run in pair.instead.runs if run.wins(pair.card))
    seat, taker = leaders.most_common(1)[0][0], pair.taken.usual_taker(pair.card)
    takes_this = pair.taken.fares(pair.card, Fate.LOSES, seat) >= 0.8
    if seat != board.turn and board.need(seat) == 1 and takes_this:
        return Message(
            "Get rid of {card}: after this trick {name} wants no more, and may lead low {suit} to push one on you.",
            card=card,
            name=pair.names[seat],
            suit=suit,
        )
    rivals = certain.rivals(pair.view)
    shy = next(
        (each for each in rivals if not board.need(each) and each != taker and pair.lacks(each, suit) < 0.7), None
    )
    if shy is not None and pair.higher(card):
        return Message(
            "Get rid of {card}: if {suit} are led later, {name} will duck too, and may leave the trick to you.",
            card=card,
            name=pair.names[shy],
            suit=suit,
        )
    if pair.trump and all(pair.lacks(each, pair.trump) >= PROBABLY for each in rivals):
        return Message(
            "Get rid of {card} now: the others are probably out of trumps, so nobody would trump it for you later.",
            card=card,
        )
    if seat != board.turn and takes_this and len(pair.higher(card)) < 2 and not pair.guard(card):
        return Message(
            "Get rid of {card}: {name} should take this trick and may lead {suit} next, and then you could not duck.",
            card=card,
            name=pair.names[seat],
            suit=suit,
        )
    return None


def _what_is_left(pair: Pair) -> Message | None:
    if pair.need or not _is_riskier(pair) or len(pair.rest) < 2:
        return None
    riskiest = max(pair.rest, key=lambda each: (pair.taken.wins(each), each.rank))
    worry = max(each for each in pair.rest if each.suit == riskiest.suit)
    highest = max((each for each in pair.view.hand if each != pair.high), key=lambda each: each.rank)
    is_safe = pair.taken.ends(End.MADE) >= _SAFE
    if is_safe and highest.rank < min(QUEEN, pair.low.rank) and not pair.trumps and pair.low == pair.high:
        if pair.instead.ends(End.MADE) >= _SAFE:
            return None
        return Message(
            "Get rid of {card}, your highest card, and your bid is as good as made: the rest are low enough to duck.",
            card=pair.high,
        )
    if not is_safe and worry.suit not in (pair.trump, pair.card.suit) and pair.taken.wins(riskiest) >= SLIGHT:
        return Message(
            "Get rid of {card}. Your next worry is {danger}, which can win if low {suit} are led: drop it next.",
            card=pair.high,
            danger=worry,
            suit=worry.suit,
        )
    low = pair.guard(highest)
    if highest.rank < QUEEN or highest.suit == pair.trump or not low or low == pair.high or not pair.higher(low):
        return None
    return Message(
        "Get rid of {card} now, and of {danger} next. Until then you can duck with {low}.",
        card=pair.high,
        danger=highest,
        low=low,
    )


def _keeps_safest(pair: Pair) -> Message | None:
    other = pair.lowest(pair.other)
    if pair.need or not _is_riskier(pair) or not pair.lower(pair.card):
        return None
    if pair.lower(other) or not pair.higher(other):
        return None
    return Message(
        "Get rid of {card}, and keep {other}: it can duck under any of the {suit} that are still out.",
        card=pair.high,
        other=other,
        suit=pair.kind(other),
    )


def _hard_to_beat(pair: Pair) -> Message | None:
    if pair.need or not _is_riskier(pair) or not 0 < len(pair.higher(pair.card)) < len(pair.lower(pair.card)):
        return None
    return Message(
        "Get rid of {card} while it cannot win: most of the {suit} still out are lower, so later it easily could.",
        card=pair.high,
        suit=pair.kind(pair.card),
    )


def _danger(pair: Pair) -> Message | None:
    if not _is_riskier(pair) or pair.kept < NOTABLE:
        return None
    if not pair.need:
        return Message(
            "Get rid of {card} while it cannot win: if you keep it, it takes an unwanted trick {often}.",
            card=pair.high,
            often=often(pair.kept),
        )
    if pair.other_kept > pair.kept - SLIGHT or not pair.lower(pair.card) or not pair.has_plenty:
        return None
    hope = next(iter((*pair.count.winners, *pair.count.hopes)), None)
    if hope is None or certain.are_equals(pair.view, hope, pair.card):
        return None
    return Message(
        "Get rid of {card}: you hope to win with {high}, and if both won you could end up with one too many.",
        card=pair.high,
        high=pair.highest(hope),
    )


REASONS: tuple[Finder, ...] = (
    _before_another_high_card,
    _unwanted_trump,
    _spare_winner,
    shaping.void_to_throw,
    shaping.suit_against_trumping,
    _threat,
    outlook.what_next,
    _what_is_left,
    _keeps_safest,
    shaping.high_and_low,
    _danger,
    _hard_to_beat,
)

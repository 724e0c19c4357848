"""Reasons for a card that guards against a trick too few. The more telling ones come first."""

from collections import Counter

from prophet_qt.coach import certain
from prophet_qt.coach.phrases import often
from prophet_qt.coach.reasons.pair import EVEN, LIKELY, NOTABLE, SLIGHT, TRIES, UNLIKELY, Pair
from prophet_qt.coach.trial import End, Fate
from prophet_qt.engine.cards import ACE
from prophet_qt.engine.message import Message


def _draws_trumps(pair: Pair) -> Message | None:
    if pair.best or pair.card.suit != pair.trump or pair.other.suit == pair.trump:
        return None
    for side in sorted(pair.rest, key=pair.taken.wins, reverse=True):
        spared = pair.instead.fares(side, Fate.TRUMPED) - pair.taken.fares(side, Fate.TRUMPED)
        if spared >= NOTABLE and pair.gain(side) >= SLIGHT and pair.taken.wins(side) >= UNLIKELY:
            return Message(
                "Draw the others' trumps with {card} first, so that {side} is less likely to be trumped.",
                card=pair.card,
                side=side,
            )
    return None


def _cannot_be_stopped(pair: Pair) -> Message | None:
    card, threats = pair.card, certain.may_hold(pair.view, certain.behind(pair.view))
    if pair.best or card.suit == pair.trump or any(each.suit in (card.suit, pair.trump) for each in threats):
        return None
    if certain.is_sure_now(pair.view, pair.other):
        return None
    return Message(
        "Lead {card} while you can: nobody else has {suit} or a trump left, so it is sure to win.",
        card=card,
        suit=card.suit,
    )


def _waits(pair: Pair) -> Message | None:
    if pair.now > EVEN or not pair.other_ahead or pair.other_kept < 0.3 or pair.other_kept - pair.other_now < NOTABLE:
        return None
    fate = max((Fate.TRUMPED, Fate.BEATEN), key=lambda each: pair.instead.fares(pair.other, each))
    seat = pair.instead.usual_taker(pair.other, fate)
    if pair.instead.fares(pair.other, fate, seat) < 0.15:
        return None
    card, other, name = pair.card, pair.other, pair.names[seat]
    if fate is Fate.TRUMPED:
        return Message(
            "Play {card}, and save {other} until fewer trumps are left: now {name} could trump it.",
            card=card,
            other=other,
            name=name,
        )
    return Message(
        "Play {card}, and save {other} for a better moment: now {name} could still beat it.",
        card=card,
        other=other,
        name=name,
    )


def _wins_cheaply(pair: Pair) -> Message | None:
    is_cheaper = pair.other.suit == pair.card.suit and pair.other > pair.card
    if not is_cheaper or pair.now < EVEN or pair.other_kept < UNLIKELY or pair.need < 2:
        return None
    card, other = pair.card, pair.other
    if certain.is_sure_now(pair.view, card):
        return Message(
            "{card} is enough to win here. That saves {other} for another trick that you need.", card=card, other=other
        )
    return Message(
        "{card} wins here {often}, and that saves {other} for another trick that you need.",
        card=card,
        often=often(pair.now),
        other=other,
    )


def _cashes(pair: Pair) -> Message | None:
    if pair.now < EVEN or pair.now - pair.kept < NOTABLE or pair.card.suit == pair.trump:
        return None
    card, suit = pair.card, pair.card.suit
    if pair.other.suit == suit and pair.other_ahead:
        return None
    trumped, wasted = -pair.more_often(Fate.TRUMPED, card), -pair.more_often(Fate.WASTED, card)
    if trumped >= max(wasted / 2, NOTABLE):
        return Message(
            "Go for the trick with {card} now: if you wait, somebody may run out of {suit} and trump it.",
            card=card,
            suit=suit,
        )
    if wasted < NOTABLE:
        return None
    if pair.best:
        return Message(
            "Go for the trick with {card} now: {suit} may not be led again, and then it could never win.",
            card=card,
            suit=suit,
        )
    return Message(
        "Cash {card} while you have the lead: you may not get it back, and the others may never lead {suit}.",
        card=card,
        suit=suit,
    )


def _goes_high(pair: Pair) -> Message | None:
    if not pair.other_ahead or pair.now < 0.4 or pair.now - pair.other_now < NOTABLE:
        return None
    if pair.card.suit != pair.other.suit and (pair.other_now < UNLIKELY or pair.need > 1):
        return None
    fate = max((Fate.TRUMPED, Fate.BEATEN), key=lambda each: pair.instead.fares(pair.other, each))
    card, other, name = pair.card, pair.other, pair.names[pair.instead.usual_taker(pair.other, fate)]
    if fate is Fate.BEATEN or card.suit == other.suit:
        return Message(
            "Go for the trick with {card}: {name} plays after you, and could beat {other}.",
            card=card,
            name=name,
            other=other,
        )
    return Message(
        "Go for the trick with {card}: {name} may be out of {suit}, and could trump {other}.",
        card=card,
        name=name,
        suit=other.suit,
        other=other,
    )


def _drives_out(pair: Pair) -> Message | None:
    if not pair.ahead or pair.now > EVEN:
        return None
    for high in reversed(certain.own(pair.view, pair.card.suit)):
        is_below = any(each > high for each in certain.still_out(pair.view, high.suit))
        if high > pair.card and is_below and pair.gain(high) >= NOTABLE and pair.taken.wins(high) >= UNLIKELY:
            return Message(
                "Play {card} to draw out a higher card: once that is gone, {high} has a better chance.",
                card=pair.card,
                high=high,
            )
    return None


def _makes_void(pair: Pair) -> Message | None:
    trumps = [each for each in pair.rest if each.suit == pair.trump]
    if not pair.empties_suit(pair.card) or pair.empties_suit(pair.other):
        return None
    if pair.more_often(Fate.WINS_BY_TRUMPING, *trumps) < SLIGHT:
        return None
    return Message(
        "Play {card}, your last card in {suit}: then you can win by trumping them with {trump}.",
        card=pair.card,
        suit=pair.card.suit,
        trump=trumps[0],
    )


def _takes_trick(pair: Pair) -> Message | None:
    if not pair.ahead or pair.now < 0.2 or pair.now - pair.other_now < NOTABLE:
        return None
    if pair.need == len(pair.view.hand) and not pair.other_ahead:
        return Message("Go for this trick with {card}: you need every one that is left.", card=pair.card)
    if pair.now >= LIKELY and (planned := takes_as_planned(pair)):
        return planned
    if (short := pair.instead.ends(End.SHORT)) < UNLIKELY or pair.other_ahead:
        return None
    return Message(
        "Go for this trick with {card}: if you let it pass, you fall short of your bid {often}.",
        card=pair.card,
        often=often(short),
    )


def takes_as_planned(pair: Pair) -> Message | None:
    """A trick that is needed, and what comes after it."""
    card, count = pair.card, pair.count
    if pair.need < 1 or pair.now < TRIES:
        return None
    if pair.need == len(pair.view.hand) and not pair.best:
        return (
            Message("You need every trick. Start with {card}, which is the most likely to keep you on lead.", card=card)
            if pair.now > pair.other_now
            else None
        )
    if pair.need > 1:
        return pair.plan and Message(
            "Go for this trick with {card}, and count on {cards} for the rest of your bid.", card=card, cards=pair.plan
        )
    leads = Counter(list(run.fates)[1] for run in pair.taken.runs if run.wins(card))
    ((low, _),) = leads.most_common(1)
    if count.winners or pair.taken.wins(low) > UNLIKELY:
        danger = count.winners[0] if count.winners else low
        return Message(
            "Go for the one trick that you need with {card}. The hard part is then to lose {danger}.",
            card=card,
            danger=danger,
        )
    return Message(
        "Go for the one trick that you need with {card}. Then give up the lead with {low}.", card=card, low=low
    )


def _keeps_guard(pair: Pair) -> Message | None:
    suit = certain.own(pair.view, pair.other.suit)
    high = suit[-1]
    if pair.card.suit == high.suit or suit != [pair.other, high] or pair.gain(high) < SLIGHT or pair.now > EVEN:
        return None
    if not any(each > high for each in certain.still_out(pair.view, high.suit)):
        return None
    return Message(
        "Play {card}. Keep both your {suit}, so that {high} need not fall under a higher card.",
        card=pair.card,
        suit=high.suit,
        high=high,
    )


def _keeps_winner(pair: Pair) -> Message | None:
    card, other, later = pair.card, pair.other, pair.other_kept
    is_higher = card.suit == other.suit and other > card
    is_lower = card.suit == other.suit and other < card
    if pair.now > 0.3 or is_lower or later - pair.other_now < SLIGHT:
        return None
    if later < 0.2 and not is_higher and pair.count.missing <= 0:
        return None
    if (
        other.rank < ACE
        and later >= UNLIKELY
        and not any(each > other for each in certain.still_out(pair.view, other.suit))
    ):
        return Message(
            "Give up {card}, and keep {other}: after this trick no higher card of its suit is left to beat it.",
            card=card,
            other=other,
        )
    if other in pair.count.winners or pair.count.missing > 0:
        return Message(
            "Give up {card}, and keep {other}: it wins a later trick {often}, and you need that.",
            card=card,
            other=other,
            often=often(later),
        )
    return Message(
        "Give up {card}, and keep {other} in reserve, in case a trick that you count on fails.", card=card, other=other
    )


def _tries_for_trick(pair: Pair) -> Message | None:
    if pair.now < 0.15 or pair.now - pair.other_now < SLIGHT or pair.count.missing < (pair.now < TRIES):
        return None
    return Message(
        "Try for this trick with {card}: it wins {often}, and you have no trick to spare.",
        card=pair.card,
        often=often(pair.now),
    )


REASONS = (
    _draws_trumps,
    _cannot_be_stopped,
    _waits,
    _wins_cheaply,
    _cashes,
    _goes_high,
    _drives_out,
    _makes_void,
    _takes_trick,
    _keeps_guard,
    _keeps_winner,
    _tries_for_trick,
)

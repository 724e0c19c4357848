"""Reasons to keep the other card, in a trick that neither can win. The more telling ones come first."""

from collections import Counter

from prophet_qt.coach import certain
from prophet_qt.coach.reasons import shaping
from prophet_qt.coach.reasons.pair import EVEN, NOTABLE, SLIGHT, Finder, Pair
from prophet_qt.coach.trial import Fate
from prophet_qt.engine.message import Message


def _promoted(pair: Pair) -> Message | None:
    if pair.is_above or pair.other_kept < 0.25 or not pair.is_promoted(pair.other):
        return None
    return Message(
        "Give up {card}, and keep {other}: nobody else has higher {suit} now, so it can bring you a trick.",
        card=pair.low,
        other=pair.highest(pair.other),
        suit=pair.kind(pair.other),
    )


def _what_stops_it(pair: Pair) -> Message | None:
    """The way in which the kept card, which the bid needs, most often fails."""
    card, other = pair.low, pair.highest(pair.other)
    if not pair.is_below or pair.other not in (*pair.count.winners, *pair.count.hopes[: max(0, pair.count.missing)]):
        return None
    fate = max((Fate.TRUMPED, Fate.BEATEN, Fate.WASTED), key=lambda each: pair.taken.fares(pair.other, each))
    if pair.taken.fares(pair.other, fate) < 2 * NOTABLE:
        return None
    seat, higher, own = pair.taken.usual_taker(pair.other, fate), pair.higher(other), certain.own(pair.view, other.suit)
    if fate is Fate.TRUMPED and not higher and pair.lacks(seat, pair.trump) < EVEN and len(own) == 2:
        return Message(
            "Give up {card}. You keep the best card in {suit}, but beware: {name} may soon trump that suit.",
            card=card,
            suit=other.suit,
            name=pair.names[seat],
        )
    if fate is Fate.BEATEN and len(higher) == 1 and len(pair.rest) > pair.need:
        return Message(
            "Give up {card}, and hold back {other} until {higher} has fallen.", card=card, other=other, higher=higher[0]
        )
    if fate is Fate.WASTED and not higher and pair.taken.fares(pair.other, Fate.WINS_ON_LEAD) >= 2 * NOTABLE:
        return Message(
            "Give up {card}, and lead {other} as soon as you win a trick: the others may never lead {suit}.",
            card=card,
            other=other,
            suit=other.suit,
        )
    return None


def _how_it_wins(pair: Pair) -> Message | None:
    """The way in which the kept card most often comes by its trick."""
    card, other, later = pair.low, pair.highest(pair.other), pair.other_kept
    if pair.is_above or later < (SLIGHT if pair.is_below else 0.15):
        return None
    if not pair.is_below and later - pair.kept < SLIGHT:
        return None
    if pair.other not in pair.count.winners and pair.count.missing <= 0:
        return Message(
            "Give up {card}, and keep {other} in reserve, in case a trick that you count on fails.",
            card=card,
            other=other,
        )
    wins = [run for run in pair.taken.runs if run.wins(pair.other)]
    fate = Counter(run.fates[pair.other][0] for run in wins).most_common(1)[0][0]
    wins = [run for run in wins if run.fates[pair.other][0] is fate]
    if fate is Fate.WINS_BY_TRUMPING:
        ((suit, _),) = Counter(run.trick(pair.other).led for run in wins).most_common(1)
        if any(each.suit == suit for each in pair.count.winners):
            return None
        return Message(
            "Give up {card}, and keep {other}: its best chance of a trick is to trump {suit}.",
            card=card,
            other=other,
            suit=suit,
        )
    if fate is Fate.WINS_ON_LEAD and len(pair.higher(other)) > 1:
        return None
    if fate is Fate.WINS_ON_LEAD:
        ((entry, _),) = Counter(run.before(pair.other) for run in wins).most_common(1)
        if certain.are_equals(pair.view, entry, other):
            return Message(
                "Give up {card}, and keep your high {suit} together: once one wins, you can lead the next.",
                card=card,
                suit=pair.kind(other),
            )
        if len(pair.higher(entry)) < 2:
            return Message(
                "Give up {card}. The plan: win the lead with {entry}, and then cash {other}.",
                card=card,
                entry=entry,
                other=other,
            )
        return Message(
            "Give up {card}, and keep {other}: if you win the lead with {entry}, you can cash it.",
            card=card,
            entry=entry,
            other=other,
        )
    ((seat, _),) = Counter(run.leader(pair.other) for run in wins).most_common(1)
    if len(higher := pair.higher(other)) == 1 and len(pair.higher(card)) > 1:
        return Message(
            "Give up {card}, and keep {other} for a trick: in its suit you need fear only {higher}.",
            card=card,
            other=other,
            higher=higher[0],
        )
    if pair.lacks(seat, other.suit) >= EVEN:
        return Message(
            "Give up {card}, and hope for a lead of {suit}: that is the best chance for {other}.",
            card=card,
            suit=pair.kind(other),
            other=other,
        )
    return Message(
        "Give up {card}. {name} is the most likely to lead {suit}, and then {other} can win.",
        card=card,
        other=other,
        suit=pair.kind(other),
        name=pair.names[seat],
    )


REASONS: tuple[Finder, ...] = (
    shaping.void_to_trump,
    shaping.guard_to_win,
    shaping.high_and_low,
    _what_stops_it,
    _promoted,
    _how_it_wins,
)

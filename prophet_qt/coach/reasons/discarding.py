"""Reasons for a card when neither it nor the other can win the trick. The more telling ones come first."""

from prophet_qt.coach import certain
from prophet_qt.coach.phrases import often
from prophet_qt.coach.reasons import shaping
from prophet_qt.coach.reasons.pair import NOTABLE, SLIGHT, UNLIKELY, Finder, Pair
from prophet_qt.coach.trial import Fate
from prophet_qt.engine.cards import ACE
from prophet_qt.engine.message import Message


def _is_riskier(pair: Pair) -> bool:
    return pair.is_above or (not pair.is_below and pair.kept > max(pair.other_kept, SLIGHT / 2))


def _spare_winner(pair: Pair) -> Message | None:
    if not pair.need or not _is_riskier(pair) or not pair.plan or (pair.kept < NOTABLE and not pair.is_above):
        return None
    if any(certain.are_equals(pair.view, pair.card, each) for each in pair.count.winners):
        return Message(
            "Get rid of {card} while it cannot win: with so many high {suit} you could take a trick too many.",
            card=pair.high,
            suit=pair.card.suit,
        )
    return Message(
        "Get rid of {card} now: you count on {cards}, so a later trick with it would be one too many.",
        card=pair.high,
        cards=pair.plan,
    )


def _bare_before_guarded(pair: Pair) -> Message | None:
    if pair.need or not _is_riskier(pair) or pair.guard(pair.card):
        return None
    legal = (each for each in pair.rest if each in pair.view.legal_moves() and each.suit != pair.card.suit)
    top = max(legal, key=lambda each: each.rank, default=None)
    if top is None or top.rank < pair.high.rank:
        return None
    if not certain.still_out(pair.view, top.suit):
        return Message(
            "Get rid of {card}, and do not fear {top}: nobody else has {suit} to lead.",
            card=pair.high,
            top=top,
            suit=top.suit,
        )
    if not pair.guard(top):
        return None
    return Message(
        "Get rid of {card}, which has no low card beside it. Your high {suit} can wait: there you can still duck.",
        card=pair.high,
        suit=top.suit,
    )


def _unwanted_trump(pair: Pair) -> Message | None:
    if pair.card.suit != pair.trump or not pair.is_above or pair.instead.fares(pair.card, Fate.WINS) < NOTABLE:
        return None
    return Message(
        "Drop {card} under this higher trump: later it would be harder to lose than {other}.",
        card=pair.high,
        other=pair.lowest(pair.other),
    )


def _rival_would_push(pair: Pair) -> Message | None:
    """Somebody who has enough tricks leads low cards, and ducks under a high one."""
    if pair.need or not _is_riskier(pair) or not pair.board.trick.best:
        return None
    seat = pair.board.trick.winner
    pushed = sum(run.wins(pair.card) and run.leader(pair.card) == seat for run in pair.instead.runs)
    if pair.board.need(seat) != 1 or pushed < 0.12 * len(pair.instead.runs):
        return None
    if pair.taken.fares(pair.card, Fate.LOSES, seat) < 0.8:
        return None
    return Message(
        "Get rid of {card}: after this trick {name} wants no more, and may lead low {suit} to push one on you.",
        card=pair.high,
        name=pair.names[seat],
        suit=pair.card.suit,
    )


def _counted_danger(pair: Pair) -> Message | None:
    """By the cards of its suit that are still out."""
    card, higher, lower = pair.high, pair.higher(pair.card), pair.lower(pair.card)
    if pair.need or not _is_riskier(pair) or not lower:
        return None
    if not higher and card.rank < ACE:
        return Message(
            "Get rid of {card} while it cannot win: all the {suit} still out are lower, so it would be hard to lose.",
            card=card,
            suit=card.suit,
        )
    if len(higher) == 1:
        return Message(
            "Get rid of {card} while it cannot win: of the {suit} still out, only {higher} could beat it later.",
            card=card,
            suit=card.suit,
            higher=higher[0],
        )
    if pair.kept >= 0.25:
        return None
    if pair.higher(pair.other) and not pair.lower(pair.other):
        return Message(
            "Get rid of {card}, and keep {other}: it can duck under any of the {suit} that are still out.",
            card=card,
            other=pair.lowest(pair.other),
            suit=pair.other.suit,
        )
    if higher and len(lower) > max(1, len(pair.lower(pair.other))):
        return Message(
            "Get rid of {card} while it cannot win: {count} lower {suit} are still out, and it may have to beat one.",
            card=card,
            count=len(lower),
            suit=card.suit,
        )
    return None


def _danger(pair: Pair) -> Message | None:
    if not _is_riskier(pair) or pair.kept < NOTABLE:
        return None
    if not pair.need:
        return Message(
            "Get rid of {card} while it cannot win: if you keep it, it takes an unwanted trick {often}.",
            card=pair.high,
            often=often(pair.kept),
        )
    if pair.other_kept > pair.kept - SLIGHT:
        return None
    return Message(
        "Get rid of {card}: you have more possible winners than you need, and {other} is easier to lose later.",
        card=pair.high,
        other=pair.lowest(pair.other),
    )


def _promoted(pair: Pair) -> Message | None:
    if pair.is_above or pair.other_kept < 0.25 or not pair.is_promoted(pair.other):
        return None
    return Message(
        "Give up {card}, and keep {other}: nobody else has higher {suit} now, so it can bring you a trick.",
        card=pair.low,
        other=pair.highest(pair.other),
        suit=pair.kind(pair.other),
    )


def _better_hope(pair: Pair) -> Message | None:
    card, other, later = pair.low, pair.highest(pair.other), pair.other_kept
    if (
        pair.is_above
        or later < (SLIGHT if pair.is_below else 0.15)
        or (not pair.is_below and later - pair.kept < SLIGHT)
    ):
        return None
    if pair.other in pair.count.winners or pair.count.missing > 0:
        if len(higher := pair.higher(other)) == 1 and later >= UNLIKELY:
            return Message(
                "Give up {card}, and keep {other} for a trick: in its suit you need fear only {higher}.",
                card=card,
                other=other,
                higher=higher[0],
            )
        return Message(
            "Give up {card}, and keep {other}: it wins a later trick {often}, and you need that.",
            card=card,
            other=other,
            often=often(later),
        )
    return Message(
        "Give up {card}, and keep {other} in reserve, in case a trick that you count on fails.", card=card, other=other
    )


FEWER: tuple[Finder, ...] = (
    _bare_before_guarded,
    _spare_winner,
    _unwanted_trump,
    shaping.void_to_throw,
    shaping.suit_against_trumping,
    _rival_would_push,
    _counted_danger,
    shaping.high_and_low,
    shaping.guard_to_duck,
    _danger,
)
MORE: tuple[Finder, ...] = (
    _promoted,
    shaping.void_to_trump,
    shaping.guard_to_win,
    shaping.high_and_low,
    _better_hope,
)

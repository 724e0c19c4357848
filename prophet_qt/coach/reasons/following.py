"""Reasons for a card when it or the other could take the trick under way. The more telling ones come first."""

from prophet_qt.coach.phrases import often
from prophet_qt.coach.reasons import contesting, outlook
from prophet_qt.coach.reasons.pair import EVEN, LIKELY, NOTABLE, UNLIKELY, Finder, Pair
from prophet_qt.coach.trial import End
from prophet_qt.engine.message import Message


def _ducks_for_now(pair: Pair) -> Message | None:
    if pair.ahead or pair.other_now < 0.25 or not pair.need:
        return None
    card, other = pair.high, pair.other
    if other in pair.count.winners and pair.other_kept >= LIKELY and pair.kept >= 2 * NOTABLE:
        return Message(
            "Lose {card} now, and win with {other} later. The other way round, both might win: one too many.",
            card=card,
            other=other,
        )
    if pair.plan and other not in pair.count.winners:
        return Message(
            "Duck with {card}: you count on {cards}, so this trick would be one too many.", card=card, cards=pair.plan
        )
    if pair.other_kept >= LIKELY:
        return Message(
            "Duck with {card}, and keep {other}: later you can still choose whether you need its trick.",
            card=card,
            other=other,
        )
    return Message(
        "Duck with {card}: if {other} won this trick, you would often end up with one too many.", card=card, other=other
    )


def _ducks(pair: Pair) -> Message | None:
    if pair.ahead or pair.other_now < NOTABLE or pair.need:
        return None
    card, other, lowest = pair.high, pair.other, pair.guard(pair.card)
    if lowest:
        return Message(
            "Duck with {card}, your highest card that still loses. That keeps {low} for the next danger.",
            card=card,
            low=lowest,
        )
    if pair.other_now < 0.85:
        return Message(
            "Duck with {card}. It is tempting to get rid of {other}, but it would take this trick {often}.",
            card=card,
            other=other,
            often=often(pair.other_now),
        )
    if pair.other_kept > 0.4:
        return Message(
            "Duck with {card}. That leaves {other} to lose later, which is hard, but your only hope.",
            card=card,
            other=other,
        )
    return Message(
        "Duck with {card}, and do not fear {other}: you can get rid of it later, {often}.",
        card=card,
        other=other,
        often=often(1 - pair.other_kept),
    )


def _plays_last(pair: Pair) -> Message | None:
    if pair.behind or not pair.wins or pair.other_ahead or pair.kept > LIKELY or not pair.higher(pair.card):
        return None
    return Message(
        "Take this trick with {card}: you play last, so it is safe now. Later {higher} could beat it.",
        card=pair.card,
        higher=pair.what_beats(pair.card),
    )


def _cannot_let_it_pass(pair: Pair) -> Message | None:
    if pair.other_ahead or pair.now < 0.2:
        return None
    if pair.need == len(pair.view.hand):
        return Message("Go for this trick with {card}: you need every one that is left.", card=pair.card)
    if pair.instead.ends(End.SHORT) < EVEN or pair.taken.ends(End.SHORT) > pair.instead.ends(End.SHORT) - 2 * NOTABLE:
        return None
    return Message("Go for this trick with {card}: your other cards will hardly make up for it.", card=pair.card)


def _keeps_low_card(pair: Pair) -> Message | None:
    if not pair.wins or pair.other_ahead or pair.kept < LIKELY or pair.other_kept > UNLIKELY:
        return None
    if pair.now < 0.8 or pair.other.suit == pair.trump or len(pair.higher(pair.other)) <= len(pair.lower(pair.other)):
        return None
    return Message(
        "Win now with {card}, and keep {other}: you will want a low card once you have enough tricks.",
        card=pair.high,
        other=pair.lowest(pair.other),
    )


FEWER: tuple[Finder, ...] = (
    contesting.to_be_trumped,
    contesting.wins_high,
    _ducks_for_now,
    contesting.to_be_beaten,
    contesting.wins_anyway,
    _keeps_low_card,
    outlook.what_next,
    _ducks,
    contesting.best_chance_to_lose,
)
MORE: tuple[Finder, ...] = (
    contesting.waits,
    contesting.others_duck,
    _plays_last,
    contesting.before_it_is_trumped,
    contesting.while_it_can,
    outlook.what_next,
    contesting.wins_cheaply,
    contesting.promoted,
    contesting.goes_high,
    contesting.drives_out,
    _cannot_let_it_pass,
    contesting.tries,
)

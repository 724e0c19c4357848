"""Choose the reason for a card: against which other card, and of which kind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from prophet_qt.bots.analysis import Prospect
from prophet_qt.bots.sense import making_pays, takes_lead
from prophet_qt.coach import certain
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.reasons import contesting, following, keeping, leading, outlook, shaping, shedding, spoiling
from prophet_qt.coach.reasons.pair import EVEN, SLIGHT, UNLIKELY, Finder, Pair
from prophet_qt.coach.trial import Trials
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

HOPELESS = 0.03  # a chance of making the bid
_WORTH_SPOILING = 0.12  # the fall in a rival's chance, for somebody whose own bid is still alive
_PLANS = (
    contesting.promoted,
    contesting.trumps_are_gone,
    contesting.doubtful_first,
    leading.draws_trumps_anyway,
    shaping.void_to_trump_anyway,
    outlook.what_next,
    contesting.as_planned,
    contesting.best_chance_to_lose,
    leading.bare_card_first,
)


@dataclass(frozen=True)
class _Search:
    against: Callable[[Prospect, Prospect], bool]  # whether the second card is one to set the first against
    find: Finder


def reason(
    view: View, trials: Trials, chosen: Sequence[Prospect], others: Sequence[Prospect], names: Names
) -> tuple[Pair, Message] | None:
    """The most telling one for any of the `chosen` cards, set against the best of the `others` that it can be."""
    is_lost = max(each.chance for each in (*chosen, *others)) < HOPELESS
    chosen = in_order(view, chosen)
    for search in _searches(view, is_lost):
        for one in chosen:
            for other in _by_temptation(view, one, others):
                assert isinstance(one.move, Card) and isinstance(other.move, Card)
                if not certain.are_equals(view, one.move, other.move) and search.against(one, other):
                    pair = Pair(view, trials, one.move, other.move, names)
                    if found := search.find(pair):
                        return pair, found
    return None


def in_order(view: View, prospects: Sequence[Prospect]) -> list[Prospect]:
    """The best chance first. Among like chances, somebody who wants no trick thinks of the highest card."""

    def place(one: Prospect) -> tuple[float, int]:
        assert isinstance(one.move, Card)
        is_thrown = not view.board.need(view.board.turn) and not takes_lead(view, one.move)
        return round(one.chance, 2), one.move.rank if is_thrown else 0

    return sorted(prospects, key=place, reverse=True)


def _by_temptation(view: View, one: Prospect, others: Sequence[Prospect]) -> list[Prospect]:
    """Whoever needs tricks and is told to duck asks first why they should not win."""

    def could_win(each: Prospect) -> bool:
        return isinstance(each.move, Card) and takes_lead(view, each.move)

    asks = view.board.need(view.board.turn) > 0 and not could_win(one)
    return sorted(others, key=lambda each: (asks and could_win(each), each.chance), reverse=True)


def _searches(view: View, is_lost: bool) -> Iterator[_Search]:
    if is_lost:
        yield _Search(lambda one, other: one.loss < other.loss, _lost_bid)
    if is_lost or not making_pays(view):
        yield _Search(lambda one, other: one.points > other.points, spoiling.more_points)
        return
    yield _Search(lambda one, other: one.chance - other.chance >= SLIGHT, _for_own_bid)
    yield _Search(lambda one, other: one.chance > other.chance, _for_own_bid)
    yield _Search(lambda one, other: one.chance >= other.chance - SLIGHT / 2, _plan)
    yield _Search(lambda one, other: one.loss < other.loss and one.chance - other.chance < SLIGHT / 2, _at_no_cost)
    yield _Search(lambda one, other: one.chance - other.chance >= SLIGHT, _result)


def _for_own_bid(pair: Pair) -> Message | None:
    if not pair.best:
        fewer, more = leading.FEWER, leading.MORE
    elif pair.ahead or pair.other_ahead:
        fewer, more = following.FEWER, following.MORE
    else:
        fewer, more = shedding.REASONS, keeping.REASONS
    return next(filter(None, (find(pair) for find in (fewer if pair.for_fewer else more))), None)


def _plan(pair: Pair) -> Message | None:
    """Where nothing simple tells the two apart: what the card is for."""
    if pair.now <= UNLIKELY and pair.other_now > UNLIKELY and pair.plan:
        return Message(
            "Try to lose this trick with {card}: {cards} should bring all the tricks you need.",
            card=pair.card,
            cards=pair.plan,
        )
    return next(filter(None, (find(pair) for find in _PLANS)), None)


def _result(pair: Pair) -> Message:
    if (
        pair.need
        and pair.ahead
        and pair.now >= UNLIKELY
        and pair.card.suit != pair.trump
        and not pair.higher(pair.card)
    ):
        return Message("Try for a trick with {card} now: only a trump can beat it.", card=pair.high)
    if pair.for_fewer and pair.is_above and pair.now < EVEN and pair.kept > pair.other_kept:
        return Message(
            "Use this trick to lose {card}: later it is more likely than {other} to win one too many.",
            card=pair.high,
            other=pair.lowest(pair.other),
        )
    if not pair.for_fewer and not pair.ahead and pair.other_ahead and pair.other_now < min(EVEN, pair.other_kept):
        return Message(
            "Duck with {card}, and save {other}: it would probably lose this trick, and has a better chance later.",
            card=pair.low,
            other=pair.highest(pair.other),
        )
    if pair.for_fewer:
        return Message(
            "Play {card}: after {other} you more often end up with a trick too many.", card=pair.card, other=pair.other
        )
    return Message("Play {card}: after {other} you more often end up a trick short.", card=pair.card, other=pair.other)


def _at_no_cost(pair: Pair) -> Message | None:
    how = None if pair.need else spoiling.harm(pair, _WORTH_SPOILING)
    return how and Message("You can spoil a bid at little risk: {how}.", how=how)


def _lost_bid(pair: Pair) -> Message | None:
    how = spoiling.harm(pair)
    if certain.has_too_many(pair.view) or certain.has_too_few(pair.view):
        return how and Message("Your bid is lost, so spoil one: {how}.", how=how)
    return how and Message("Your bid looks lost, so spoil one: {how}.", how=how)

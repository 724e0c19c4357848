"""What there is to say for a bid or a card, each point with its weight."""

from dataclasses import replace
from enum import IntEnum

from prophet_qt.bots.analysis import Prospect
from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach import _judge
from prophet_qt.coach._facts import counting, failures, forehead, lost, stakes
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, percent
from prophet_qt.coach._facts.finding import Finder, purpose
from prophet_qt.coach._facts.purposes import Ducks
from prophet_qt.coach._facts.trial import End
from prophet_qt.engine.cards import Card

_CLEARLY_SPOILS = 0.1  # of a rival's chance; in a toss-up anything less may be noise


class Weight(IntEnum):
    EXTRA = 0
    USEFUL = 1
    NEEDED = 2


Point = tuple[Fact | None, Weight]


def shows_more_points(one: Prospect, other: Prospect) -> bool:
    return round(one.points, 1) > round(other.points, 1)


def shows_more_chance(one: Prospect, other: Prospect) -> bool:
    return percent(one.chance) > percent(other.chance)


def points_for(contrast: Contrast, is_lost: Fact | None) -> list[Point]:
    if contrast.board.forehead:
        return _for_forehead_bid(contrast)
    return _for_bid(contrast) if contrast.board.bidding else _for_card(contrast, is_lost)


def _against_the_chart(contrast: Contrast) -> list[Point]:
    """Why a move is advised that shows fewer points or a lower chance, or that gains mostly at the others' cost."""
    chosen, rejected = contrast.chosen, contrast.rejected
    if chosen.loss > rejected.loss:
        return []
    if shows_more_points(rejected, chosen):
        if contrast.is_toss_up and -contrast.own_gain < _judge.LIMITS[0] * _judge.classic_point(contrast.board):
            return [(stakes.spoils(contrast), Weight.NEEDED)]
        gain = stakes.beyond_own_points(contrast)
        return [(gain, Weight.NEEDED), (None if contrast.is_toss_up else stakes.AtAPrice(rejected.move), Weight.USEFUL)]
    if contrast.is_for_the_others and contrast.is_toss_up:
        return [(stakes.spoils(contrast, _CLEARLY_SPOILS), Weight.NEEDED)]
    if contrast.is_for_the_others:
        return [(stakes.beyond_own_points(contrast), Weight.NEEDED)]
    if shows_more_chance(rejected, chosen) and not contrast.is_toss_up:
        return [(stakes.ScoresMore(rejected.move), Weight.NEEDED)]
    return []


def _for_forehead_bid(contrast: Contrast) -> list[Point]:
    view, bid, other = contrast.view, contrast.chosen.move, contrast.rejected.move
    assert isinstance(bid, int) and isinstance(other, int)
    cards = forehead.winning_cards(view)
    if hopeless := forehead.cannot_win_game(view, bid, other):
        return [(hopeless, Weight.NEEDED), (cards, Weight.USEFUL)]
    clue = forehead.telling_bid(view, cards)
    return [(cards, Weight.USEFUL), (clue, Weight.USEFUL), *_against_the_chart(contrast)]


def _for_bid(contrast: Contrast) -> list[Point]:
    view, trial, bid = contrast.view, contrast.taken, contrast.chosen.move
    assert isinstance(bid, int)
    sources, counted = counting.sources(view, trial, bid)
    danger, threat = counting.danger(view, trial, counted, bid), counting.threat(view, trial, counted)
    if not bid:  # what counts is then why the hand can lose, or else what might win
        sources, danger = list(filter(None, [counting.harmless(view, trial) or danger])), None
    why = _against_the_chart(contrast)
    if not _has_fact(why):
        one_more = counting.one_more(contrast, counted) if contrast.is_safer else None
        apart = one_more or failures.telling_failure(contrast)
        has_named_enough = len(sources) > 1 or threat or any(isinstance(each, counting.SureTrumps) for each in sources)
        if isinstance(apart, failures.Fails) and has_named_enough:
            apart = replace(apart, cause=None)
        why = [
            (
                apart or (None if contrast.is_toss_up else stakes.Figures(contrast.chosen, contrast.rejected)),
                Weight.NEEDED,
            )
        ]
    counts: list[Point] = [(each, Weight.USEFUL) for each in (counting.hooked(view, trial), *sources)]
    return [*counts, (threat, Weight.EXTRA), (danger, Weight.EXTRA), *why]


def _for_card(contrast: Contrast, is_lost: Fact | None) -> list[Point]:
    left = lost.what_is_left(contrast.view, contrast.taken.ends(End.OVER).share > 0.5) if is_lost else None
    if _has_fact(why := _against_the_chart(contrast)):
        spoiled = why[0][0]
        how = purpose(contrast) if isinstance(spoiled, stakes.ScoresMore) else None
        if isinstance(spoiled, stakes.Spoils) and spoiled.way is End.OVER:
            how = Finder(contrast).forces_trump(spoiled.seat)
        return [(left if left and not left.sign else None, Weight.EXTRA), (how, Weight.USEFUL), *why]
    if found := purpose(contrast):
        plan = _plan(contrast) if isinstance(found, Ducks) and contrast.need > 0 and not is_lost else []
        return [(left if left and left.sign else None, Weight.USEFUL), (found, Weight.NEEDED), *plan]
    if fails := failures.telling_failure(contrast):
        return [(fails, Weight.NEEDED)]
    if not contrast.is_toss_up:
        return [(stakes.spoils(contrast) or stakes.Figures(contrast.chosen, contrast.rejected), Weight.NEEDED)]
    if is_lost:
        return [(left if left and left.sign else None, Weight.EXTRA), (_out_of_reach(contrast, is_lost), Weight.USEFUL)]
    plan = _plan(contrast)
    return plan if _has_fact(plan) else [(_out_of_reach(contrast, None), Weight.USEFUL)]


def _out_of_reach(contrast: Contrast, is_lost: Fact | None) -> Fact | None:
    view, best = contrast.view, contrast.board.trick.best
    if not best or isinstance(is_lost, lost.CannotBeat):
        return None
    can_beat = any(takes_lead(view, card) for card in view.board.legal_cards(view.hand))
    return None if can_beat else counting.OutOfReach(*best)


def without_repeats(points: list[Point], contrast: Contrast) -> list[Point]:
    """Beside a slip, its failure and both chances are shown anyway. Say something else, if there is anything."""
    fresh: list[Point] = [
        (fact, weight) for fact, weight in points if not isinstance(fact, failures.Fails | stakes.Figures)
    ]
    if not _has_fact(fresh) and not contrast.board.bidding:
        fresh = _plan(contrast)
    return fresh if _has_fact(fresh) else points


def _plan(contrast: Contrast) -> list[Point]:
    """How the rest of the hand should go. It is no reason against another move, so it never stands alone for one."""
    view, trial, card = contrast.view, contrast.taken, contrast.chosen.move
    assert isinstance(card, Card)
    need = max(0, contrast.need - (trial.wins(card).share > 0.5))
    sources, counted = counting.sources(view, trial, need)
    if sources:
        return [(each, Weight.USEFUL) for each in sources]
    if min(contrast.chosen.chance, contrast.rejected.chance) >= counting.SAFE:
        return [(_out_of_reach(contrast, None), Weight.USEFUL), (counting.Safe(), Weight.USEFUL)]
    return [(counting.danger(view, trial, counted, need), Weight.USEFUL)]


def _has_fact(points: list[Point]) -> bool:
    return any(fact for fact, _ in points)

"""Put the facts for a move together: against which other move, in what order, and which give way for length."""

from dataclasses import dataclass, replace
from enum import IntEnum

from prophet_qt.bots.analysis import Analysis, Prospect
from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach import _judge
from prophet_qt.coach._facts import counting, failures, forehead, lost, reading, stakes
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, Names, joined, named, percent
from prophet_qt.coach._facts.finding import Finder, purpose
from prophet_qt.coach._facts.purposes import Ducks, Purpose
from prophet_qt.coach._facts.trial import End
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

# Letters of English, with a card counted at its spoken length. German then stays within about 240.
_ROOM = 205
_CARD_LETTERS = 15
_CLEARLY_SPOILS = 0.1  # of a rival's chance; in a toss-up anything less may be noise


class Weight(IntEnum):
    EXTRA = 0
    USEFUL = 1
    NEEDED = 2


@dataclass(frozen=True)
class Forced(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("The rules leave you no other choice.")


@dataclass(frozen=True)
class Figures(Fact):
    """The last resort, for a move that is better for no reason that has a name."""

    chosen: Prospect
    rejected: Prospect

    def sentence(self, names: Names) -> Message:
        return Message(
            "You make your bid {chance}% of the time this way, and {otherwise}% with {other}.",
            chance=percent(self.chosen.chance),
            otherwise=percent(self.rejected.chance),
            other=named(self.rejected.move),
        )


# The facts that speak against the rejected move. The others describe the position.
AGAINST = (
    Purpose,
    failures.Overtrick,
    failures.LetsTrickGo,
    failures.Fails,
    failures.TricksCost,
    counting.OneMore,
    stakes.Spoils,
    stakes.CostsRival,
    stakes.Standings,
)
Point = tuple[Fact | None, Weight]


@dataclass(frozen=True)
class Argument:
    chosen: Prospect
    rejected: Prospect | None  # None if there is no other move to tell it from
    facts: tuple[Fact, ...]

    def message(self, names: Names) -> Message:
        return joined([fact.sentence(names) for fact in self.facts])


def argue(view: View, analysis: Analysis, chosen: Prospect, names: Names, against: Prospect | None = None) -> Argument:
    """The case for a move: against a given one, or else against the one that most needs an answer."""
    others = [each for each in analysis.prospects if not reading.are_equals(view, each.move, chosen.move)]
    equals = tuple(each.move for each in analysis.prospects if each not in others and each.move != chosen.move)
    is_lost = None if view.board.bidding else lost.lost_bid(view, analysis.prospects)
    if not others:
        cards = sorted(each.move for each in analysis.prospects if isinstance(each.move, Card))
        only = stakes.NoRealChoice(cards[0], cards[-1]) if equals else Forced()
        return Argument(chosen, None, (is_lost, only) if is_lost else (only,))

    close = [each for each in others if _is_toss_up(view, chosen, each)]
    contrast = Contrast(view, analysis, chosen, against or _to_answer(view, chosen, others, close))
    points: list[Point] = [(is_lost, Weight.NEEDED)]
    if view.board.forehead:
        points += _for_forehead_bid(contrast)
    elif view.board.bidding:
        points += _for_bid(contrast)
    else:
        points += _for_card(contrast, is_lost)
    if against:
        points = _without_repeats(points, contrast)
    if any(isinstance(fact, forehead.CannotWinGame) for fact, _ in points):
        close = []
    if close and against is None:
        close.sort(key=lambda each: each is not contrast.rejected)
        despite = close[0] is contrast.rejected and any(isinstance(fact, AGAINST) for fact, _ in points)
        points.append((stakes.TossUp(_distinct(view, close), despite), Weight.NEEDED))
    elif equals and against is None:
        points.append((stakes.Equals(tuple(each for each in equals if isinstance(each, Card))), Weight.EXTRA))
    return Argument(chosen, contrast.rejected, _fitted(points, names))


def _is_toss_up(view: View, one: Prospect, other: Prospect) -> bool:
    return not _judge.severity(view.board, one) and not _judge.severity(view.board, other)


def _distinct(view: View, prospects: list[Prospect]) -> tuple[int | Card, ...]:
    moves = [each.move for each in prospects]
    return tuple(
        move for at, move in enumerate(moves) if not any(reading.are_equals(view, move, m) for m in moves[:at])
    )


def _shows_more_points(one: Prospect, other: Prospect) -> bool:
    return round(one.points, 1) > round(other.points, 1)


def _shows_more_chance(one: Prospect, other: Prospect) -> bool:
    return percent(one.chance) > percent(other.chance)


def _to_answer(view: View, chosen: Prospect, others: list[Prospect], close: list[Prospect]) -> Prospect:
    """A move that looks better on the chart; or else the best of those that are clearly worse; or the runner-up."""
    worse = [each for each in others if each not in close]
    for among in (worse, close):
        if richer := [each for each in among if _shows_more_points(each, chosen)]:
            return max(richer, key=lambda each: each.points)
        if safer := [each for each in among if _shows_more_chance(each, chosen)]:
            return max(safer, key=lambda each: each.chance)
    if view.board.bidding:  # nobody needs to hear what is wrong with a bid that is far off
        others = _nearest_bids(chosen, others)
    return next((each for each in others if each in worse), others[0])


def _nearest_bids(chosen: Prospect, others: list[Prospect]) -> list[Prospect]:
    def distance(other: Prospect) -> int:
        assert isinstance(other.move, int) and isinstance(chosen.move, int)
        return abs(other.move - chosen.move)

    return [each for each in others if distance(each) == min(map(distance, others))]


def _against_the_chart(contrast: Contrast) -> list[Point]:
    """Why a move is advised that shows fewer points or a lower chance, or that gains mostly at the others' cost."""
    chosen, rejected = contrast.chosen, contrast.rejected
    is_close = _is_toss_up(contrast.view, chosen, rejected)
    if chosen.loss > rejected.loss:
        return []
    if _shows_more_points(rejected, chosen):
        if is_close and -contrast.own_gain < _judge.LIMITS[0] * _judge.classic_point(contrast.board):
            return [(stakes.spoils(contrast), Weight.NEEDED)]
        gain = stakes.beyond_own_points(contrast)
        return [(gain, Weight.NEEDED), (None if is_close else stakes.AtAPrice(rejected.move), Weight.USEFUL)]
    if contrast.is_for_the_others:
        return [
            (
                stakes.spoils(contrast, _CLEARLY_SPOILS) if is_close else stakes.beyond_own_points(contrast),
                Weight.NEEDED,
            )
        ]
    if _shows_more_chance(rejected, chosen) and not is_close:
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
        if isinstance(apart, failures.Fails) and (len(sources) > 1 or threat):  # they have named enough cards
            apart = replace(apart, cause=None)
        is_close = _is_toss_up(view, contrast.chosen, contrast.rejected)
        why = [(apart or (None if is_close else Figures(contrast.chosen, contrast.rejected)), Weight.NEEDED)]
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
    if not _is_toss_up(contrast.view, contrast.chosen, contrast.rejected):
        return [(stakes.spoils(contrast) or Figures(contrast.chosen, contrast.rejected), Weight.NEEDED)]
    if is_lost:
        return [(left if left and left.sign else None, Weight.EXTRA), (_out_of_reach(contrast, is_lost), Weight.USEFUL)]
    plan = _plan(contrast)
    return plan if _has_fact(plan) else [(_out_of_reach(contrast, None), Weight.USEFUL)]


def _out_of_reach(contrast: Contrast, is_lost: Fact | None) -> Fact | None:
    view, best = contrast.view, contrast.board.trick.best
    if not best or isinstance(is_lost, lost.CannotBeat):
        return None
    return (
        None
        if any(takes_lead(view, card) for card in view.board.legal_cards(view.hand))
        else counting.OutOfReach(*best)
    )


def _without_repeats(points: list[Point], contrast: Contrast) -> list[Point]:
    """Beside a slip, its failure and both chances are shown anyway. Say something else, if there is anything."""
    fresh: list[Point] = [(fact, weight) for fact, weight in points if not isinstance(fact, failures.Fails | Figures)]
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


def _fitted(points: list[Point], names: Names) -> tuple[Fact, ...]:
    """Drop the lightest, and of those the last, until the rest fits."""
    kept = [(fact, weight) for fact, weight in points if fact]
    while len(kept) > 1 and sum(_letters(fact.sentence(names)) + 1 for fact, _ in kept) > _ROOM:
        lightest = min(reversed(kept), key=lambda each: each[1])
        if lightest[1] is Weight.NEEDED:
            break
        kept.remove(lightest)
    return tuple(fact for fact, _ in kept)


def _letters(value: object) -> int:
    if isinstance(value, Message):
        return len(value.template.format_map(dict.fromkeys(value.values, ""))) + sum(
            map(_letters, value.values.values())
        )
    return _CARD_LETTERS if isinstance(value, Card) else len(str(value))

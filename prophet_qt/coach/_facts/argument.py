"""Put the facts for a move together: against which other move, in what order, and which give way for length."""

from dataclasses import dataclass

from prophet_qt.bots.analysis import Analysis, Prospect
from prophet_qt.coach import _judge
from prophet_qt.coach._facts import counting, failures, forehead, lost, reading, stakes
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, Names, joined
from prophet_qt.coach._facts.points import (
    Point,
    Weight,
    points_for,
    shows_more_chance,
    shows_more_points,
    without_repeats,
)
from prophet_qt.coach._facts.purposes import Purpose
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

# Letters of English, with a card counted at its spoken length. German then stays within about 240.
_ROOM = 205
_CARD_LETTERS = 15
_FAR_LESS_SAFE = 0.08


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
        only = stakes.NoRealChoice(cards[0], cards[-1]) if equals else stakes.Forced()
        return Argument(chosen, None, (is_lost, only) if is_lost else (only,))

    close = [each for each in others if _judge.is_toss_up(view.board, chosen, each)]
    contrast = Contrast(view, analysis, chosen, against or _to_answer(view, chosen, others, close))
    points = [(is_lost, Weight.NEEDED), *points_for(contrast, is_lost)]
    if against:
        points = without_repeats(points, contrast)
    if any(isinstance(fact, forehead.CannotWinGame) for fact, _ in points):
        close = []
    if close and against is None:
        close.sort(key=lambda each: each is not contrast.rejected)
        despite = close[0] is contrast.rejected and any(isinstance(fact, AGAINST) for fact, _ in points)
        points.append(
            (stakes.TossUp(_distinct(view, close), despite, _makes_up_for_risk(close[0], chosen)), Weight.NEEDED)
        )
    elif equals and against is None:
        points.append((stakes.Equals(tuple(each for each in equals if isinstance(each, Card))), Weight.EXTRA))
    return Argument(chosen, contrast.rejected, _fitted(points, names))


def _makes_up_for_risk(other: Prospect, chosen: Prospect) -> bool:
    return chosen.chance - other.chance >= _FAR_LESS_SAFE and other.loss < (chosen.points - other.points) / 2


def _distinct(view: View, prospects: list[Prospect]) -> tuple[int | Card, ...]:
    """Of equal cards, the first."""
    moves: list[int | Card] = []
    for each in prospects:
        if not any(reading.are_equals(view, each.move, move) for move in moves):
            moves.append(each.move)
    return tuple(moves)


def _to_answer(view: View, chosen: Prospect, others: list[Prospect], close: list[Prospect]) -> Prospect:
    """A move that looks better on the chart; or else the best of those that are clearly worse; or the runner-up."""
    worse = [each for each in others if each not in close]
    for among in (worse, close):
        if richer := [each for each in among if shows_more_points(each, chosen)]:
            return max(richer, key=lambda each: each.points)
        if safer := [each for each in among if shows_more_chance(each, chosen)]:
            return max(safer, key=lambda each: each.chance)
    if view.board.bidding:  # nobody needs to hear what is wrong with a bid that is far off
        others = _nearest_bids(chosen, others)
    return next((each for each in others if each in worse), others[0])


def _nearest_bids(chosen: Prospect, others: list[Prospect]) -> list[Prospect]:
    def distance(other: Prospect) -> int:
        assert isinstance(other.move, int) and isinstance(chosen.move, int)
        return abs(other.move - chosen.move)

    return [each for each in others if distance(each) == min(map(distance, others))]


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
        words = value.template.format_map(dict.fromkeys(value.values, ""))
        return len(words) + sum(map(_letters, value.values.values()))
    return _CARD_LETTERS if isinstance(value, Card) else len(str(value))

"""How the rejected move tends to fail."""

from collections import Counter
from dataclasses import dataclass

from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, Names, after, exceeds, fraction, often
from prophet_qt.coach._facts.trial import End, Estimate, Event, Fate
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message

USUAL = 1 / 3  # of the failures, for a cause to be named
_HOPE = 0.3  # a card that wins less often than this was never counted on, and is not blamed


@dataclass(frozen=True)
class Overtrick(Fact):
    card: Card

    def sentence(self, names: Names) -> Message:
        return Message("{card} is sure to take this trick, one more than you bid.", card=self.card)


@dataclass(frozen=True)
class LetsTrickGo(Fact):
    card: Card
    best: Card
    short: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "{card} cannot beat {best}, and without this trick you fall short {often}.",
            card=self.card,
            best=self.best,
            often=often(self.short),
        )


@dataclass(frozen=True)
class Fails(Fact):
    missed: Estimate
    cause: Estimate | None  # the same miss, together with one card's fate

    def sentence(self, names: Names) -> Message:
        start, rate = after(self.missed.move), often(self.missed)
        if self.missed.event.end is End.OVER:
            miss = Message("{after} you take too many tricks {often}", after=start, often=rate)
        else:
            miss = Message("{after} you fall short {often}", after=start, often=rate)
        if self.cause is None:
            return Message("{miss}.", miss=miss)
        return Message("{miss}, {cause}.", miss=miss, cause=_cause(self.cause, names))


@dataclass(frozen=True)
class TricksCost(Fact):
    """The move is no less safe, but loses points by the number of tricks that it takes."""

    move: Move
    too_many: bool

    def sentence(self, names: Names) -> Message:
        if self.too_many:
            return Message("{after} you take more tricks, and they cost points.", after=after(self.move))
        return Message("{after} you take fewer tricks, and so score less.", after=after(self.move))


def _cause(cause: Estimate, names: Names) -> Message:
    event = cause.event
    card = Message("that card") if event.cards[0] == cause.move else event.cards[0]
    if event.taker is not None and event.fate is Fate.TRUMPED:
        return Message("often because {name} trumps {card}", name=names[event.taker], card=card)
    if event.taker is not None:
        return Message("often because {name} beats {card}", name=names[event.taker], card=card)
    if event.fate is Fate.TRUMPED:
        return Message("often because {card} is trumped", card=card)
    if event.fate is Fate.LOSES:
        return Message("often because {card} takes no trick", card=card)
    if event.cards[0] == cause.move:
        return Message("often starting with this one")
    if event.fate is Fate.WINS_ON_LEAD:
        return Message("often stuck on lead with {card}", card=card)
    if event.fate is Fate.WINS_BY_TRUMPING:
        return Message("often by having to trump with {card}", card=card)
    return Message("often with {card}", card=card)


def telling_failure(contrast: Contrast) -> Fact | None:
    """Only a failure that the chosen move is clearly less prone to."""
    missed, otherwise = (each.ends(contrast.avoids) for each in (contrast.instead, contrast.taken))
    return None if contrast.is_safer and not exceeds(missed, otherwise, by=0.04) else failure(contrast)


def failure(contrast: Contrast) -> Fact | None:
    """None unless the rejected move does worse for the player's own points."""
    view, move, end = contrast.view, contrast.rejected.move, contrast.avoids
    if not contrast.is_safer:
        more = contrast.instead.tricks(contrast.seat) - contrast.taken.tricks(contrast.seat)
        if isinstance(move, Card) and contrast.own_gain > 0 and abs(more) >= 0.1 and contrast.chosen.chance < 0.1:
            return TricksCost(move, too_many=more > 0)
        return None
    missed, best = contrast.instead.ends(end), contrast.board.trick.best
    if not fraction(missed)[0]:
        return None
    if isinstance(move, Card) and isinstance(contrast.chosen.move, Card):
        if contrast.need == 0 and reading.is_sure_now(view, move):
            return Overtrick(move)
        if best and end is End.SHORT and not takes_lead(view, move) and takes_lead(view, contrast.chosen.move):
            return LetsTrickGo(move, best[1], missed)
    return Fails(missed, _usual_cause(contrast, missed))


def _usual_cause(contrast: Contrast, missed: Estimate) -> Estimate | None:
    end = missed.event.end
    for card in _culprits(contrast, end):
        if end is End.SHORT and max(trial.wins(card).share for trial in (contrast.taken, contrast.instead)) < _HOPE:
            continue
        ways: list[tuple[Fate, int | None]]
        if end is End.SHORT:
            ways = [(Fate.TRUMPED, contrast.instead.usual_taker(card, Fate.TRUMPED)), (Fate.TRUMPED, None)]
            if (taker := contrast.instead.usual_taker(card, Fate.BEATEN)) is not None:
                ways.append((Fate.BEATEN, taker))
            ways.append((Fate.LOSES, None))
        else:
            ways = [(Fate.WINS_BY_TRUMPING, None)] if contrast.board.rules.must_trump else []
            if not contrast.board.bidding:
                ways.append((Fate.WINS_ON_LEAD, None))
            ways.append((Fate.WINS, None))
        causes = [contrast.instead.estimate(Event(contrast.seat, end, (card,), fate, taker=who)) for fate, who in ways]
        # The last way holds all the others. One of those is named only if it is the larger part of it.
        for cause in causes:
            if cause.share >= max(USUAL * missed.share, causes[-1].share / 2):
                return cause
    return None


def _culprits(contrast: Contrast, end: End | None) -> list[Card]:
    """The cards that most often fare otherwise, in the deals where only the rejected move misses."""
    if contrast.board.bidding:
        return _swing_cards(contrast, end)
    turned: Counter[Card] = Counter()
    for good, bad in zip(contrast.taken.runs, contrast.instead.runs, strict=True):
        if bad.end(contrast.seat) is end and good.end(contrast.seat) is not end:
            turned.update(card for card in bad.fates if bad.wins(card) == (end is End.OVER) != good.wins(card))
    return [card for card, _ in turned.most_common(2)]


def _swing_cards(contrast: Contrast, end: End | None) -> list[Card]:
    """For a bid: the cards whose fate differs most between its made deals and those missed this way."""
    made, missed = (
        [run for run in contrast.instead.runs if run.end(contrast.seat) is each] for each in (End.MADE, end)
    )

    def swing(card: Card) -> float:
        when_missed = sum(run.wins(card) for run in missed) / len(missed)
        when_made = sum(run.wins(card) for run in made) / len(made) if made else float(end is End.SHORT)
        return when_missed - when_made if end is End.OVER else when_made - when_missed

    return sorted(contrast.view.hand, key=swing, reverse=True)[:1]

"""Two cards side by side. A reason for a card is found in such a pair, and so tells the two apart."""

from functools import cached_property

from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach import certain, phrases
from prophet_qt.coach.marks import Count
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.trial import End, Fate, Trials
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

LIKELY, EVEN, UNLIKELY = 0.6, 0.5, 0.35
TRIES = 0.45  # a card that wins so often is played for the trick
NOTABLE, SLIGHT = 0.08, 0.04  # differences between two shares


class Pair:
    """`card` is advised, and `other` is not."""

    def __init__(self, view: View, trials: Trials, card: Card, other: Card, names: Names) -> None:
        self.view, self.board, self.trump, self.names = view, view.board, view.board.trump, names
        self.card, self.other = card, other
        self.taken, self.instead = trials[card], trials[other]
        self.need = view.board.need(view.board.turn)
        self.best = view.board.trick.best[1] if view.board.trick.best else None
        self.ahead, self.other_ahead = takes_lead(view, card), takes_lead(view, other)
        self.now, self.kept = self.taken.wins(card), self.instead.wins(card)
        self.other_now, self.other_kept = self.instead.wins(other), self.taken.wins(other)
        self.rest = [each for each in view.hand if each != card]

    @cached_property
    def for_fewer(self) -> bool:
        """Whether the card guards against a trick too many, rather than one too few."""
        if self.need in (0, len(self.view.hand)):
            return not self.need
        over, short = (self.instead.ends(end) - self.taken.ends(end) for end in (End.OVER, End.SHORT))
        return over > short

    @cached_property
    def count(self) -> Count:
        """Of the rest of the hand, for the tricks that are still needed once the card has done what it mostly does."""
        return Count(self.view, self.taken, self.need - (self.now >= TRIES), self.rest)

    @property
    def plan(self) -> Card | Message | None:
        """The cards that should bring the tricks still needed, if there are such."""
        count = self.count
        return phrases.winners(count.winners, self.trump) if count.winners and not count.missing else None

    def gain(self, card: Card) -> float:
        """How much more often a card wins after the advised one."""
        return self.taken.wins(card) - self.instead.wins(card)

    def more_often(self, fate: Fate, *cards: Card) -> float:
        return sum(self.taken.fares(card, fate) - self.instead.fares(card, fate) for card in cards)

    def is_guarded(self, card: Card) -> bool:
        """Whether the hand has a really lower card of its suit."""
        return not certain.are_equals(self.view, card, certain.own(self.view, card.suit)[0])

    def empties_suit(self, card: Card) -> bool:
        """Whether it is the last of a side suit that may yet be led."""
        out = certain.still_out(self.view, card.suit)
        return card.suit != self.trump and len(certain.own(self.view, card.suit)) == 1 and len(out) > 1

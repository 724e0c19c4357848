"""Two cards side by side. A reason for a card is found in such a pair, and so tells the two apart."""

from collections.abc import Callable
from functools import cached_property

from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach import certain, phrases
from prophet_qt.coach.marks import Count
from prophet_qt.coach.phrases import Names
from prophet_qt.coach.trial import End, Fate, Trials
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

LIKELY, EVEN, UNLIKELY = 0.6, 0.5, 0.35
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
        self.is_above = card.suit == other.suit and card > other
        self.is_below = card.suit == other.suit and card < other
        self.rest = [each for each in view.hand if each != card]
        self.trumps = [each for each in self.rest if each.suit == self.trump]
        self.behind = certain.behind(view)
        # Of equal cards, a sentence names the one that a player would think of.
        self.low, self.high = self.lowest(card), self.highest(card)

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
        return Count(self.view, self.taken, self.need - self.wins, self.rest)

    @cached_property
    def wins(self) -> bool:
        """Whether it is played for the trick: it mostly takes it, also in the deals in which the bid is made."""
        made = [run.wins(self.card) for run in self.taken.runs if run.end(self.board.turn) is End.MADE]
        return self.need > 0 and self.now >= EVEN and sum(made) >= EVEN * len(made)

    @property
    def goes_for_it(self) -> bool:
        """Also where the chance is small, if the other card has none."""
        return self.wins or (self.need > 0 and self.now >= UNLIKELY and not self.other_ahead and not self.for_fewer)

    @property
    def has_plenty(self) -> bool:
        """Whether a trick too many is a real risk beside that of one too few."""
        return 2 * self.instead.ends(End.OVER) >= self.instead.ends(End.SHORT)

    @property
    def plan(self) -> Card | Message | None:
        """The cards that should bring the tricks still needed, if there are such."""
        if not self.count.winners or self.count.missing:
            return None
        plan = phrases.winners(self.count.winners, self.trump)
        named = plan.values.get("card") if isinstance(plan, Message) else plan
        if not isinstance(named, Card) or not certain.are_equals(self.view, named, self.card):
            return plan
        # The sentence may name that very card as the one to play.
        return (
            Message("another of your {suit}", suit=self.kind(named))
            if named is plan
            else Message("your likely winners")
        )

    def gain(self, card: Card) -> float:
        """How much more often a card wins after the advised one."""
        return self.taken.wins(card) - self.instead.wins(card)

    def more_often(self, fate: Fate, *cards: Card) -> float:
        return sum(self.taken.fares(card, fate) - self.instead.fares(card, fate) for card in cards)

    def lowest(self, card: Card) -> Card:
        return next(each for each in self.view.hand if certain.are_equals(self.view, card, each))

    def highest(self, card: Card) -> Card:
        return next(each for each in reversed(self.view.hand) if certain.are_equals(self.view, card, each))

    def higher(self, card: Card) -> list[Card]:
        """Of its suit, that a rival may hold."""
        return [each for each in certain.still_out(self.view, card.suit) if each > card]

    def lower(self, card: Card) -> list[Card]:
        return [each for each in certain.still_out(self.view, card.suit) if each < card]

    def is_promoted(self, card: Card) -> bool:
        """Whether it is the best of its suit because a higher card has been played, and none is left."""
        gone = any(each.suit == card.suit and each > self.highest(card) for _, each in self.board.plays)
        return gone and not any(each.suit == card.suit and each > card for each in self.view.unseen())

    def kind(self, card: Card) -> Suit | Message:
        """What its suit is called in "higher hearts" and "higher trumps"."""
        return Message("trumps") if card.suit == self.trump else card.suit

    def what_beats(self, card: Card) -> Card | Message:
        """In its own suit."""
        if len(higher := self.higher(card)) == 1:
            return higher[0]
        return Message("a higher trump") if card.suit == self.trump else Message("a higher card")

    def lacks(self, seat: int, suit: Suit | None) -> float:
        """The chance that a rival has none of a suit."""
        hands = [run.playout.hands[seat] for run in self.taken.runs]
        return sum(all(card.suit != suit for card in hand) for hand in hands) / len(hands)

    def guard(self, card: Card) -> Card | None:
        """The hand's lowest card of its suit, if that is really lower."""
        low = certain.own(self.view, card.suit)[0]
        return None if certain.are_equals(self.view, card, low) else low

    def empties_suit(self, card: Card) -> bool:
        """Whether it is the last of a side suit that may yet be led."""
        out = certain.still_out(self.view, card.suit)
        return card.suit != self.trump and len(certain.own(self.view, card.suit)) == 1 and len(out) > 1


Finder = Callable[[Pair], Message | None]

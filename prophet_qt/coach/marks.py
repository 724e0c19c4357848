"""Mark each card of a hand as a sure trick, a likely one, a danger or a loser."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from statistics import fmean

from prophet_qt.coach import certain
from prophet_qt.coach.trial import Trial
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.view import View

_MAY_COUNT, _MUST_COUNT = 0.5, 0.7  # between these a card is counted if the marks then add up
DANGER = 0.15


class Mark(StrEnum):
    SURE = "sure"  # wherever the unseen cards lie
    LIKELY = "likely"
    DANGER = "danger"  # it may win or lose
    LOSER = "loser"


class Count:
    """Where the tricks should come from after a move. Cards that are worth the same are marked alike."""

    def __init__(self, view: View, trial: Trial, wanted: int, cards: Sequence[Card]) -> None:
        self._view, self._sure = view, certain.top_trumps(view)
        self.shares = _shares(view, trial, cards)
        by_promise = sorted(self.shares, key=lambda card: (self.shares[card], card.rank), reverse=True)
        limits = [_MUST_COUNT, *(self.shares[card] for card in by_promise if self.shares[card] >= _MAY_COUNT)]
        choices = ([card for card in by_promise if self.shares[card] >= min(limit, _MUST_COUNT)] for limit in limits)
        self.winners = min(choices, key=lambda cards: abs(len(cards) - wanted))
        self.missing = wanted - len(self.winners)  # negative if more are marked than wanted
        self.hopes = [card for card in by_promise if card not in self.winners and self.shares[card] > 0]

    def marks(self, feared: Collection[Card] = ()) -> dict[Card, Mark]:
        """`feared` are cards that would often win if they were played otherwise."""
        return {card: self._mark(card, feared) for card in self.shares}

    def _mark(self, card: Card, feared: Collection[Card]) -> Mark:
        if card in self.winners:
            return Mark.SURE if card in self._sure else Mark.LIKELY
        hoped_for = self.hopes[: 2 * max(0, self.missing)]
        is_needed = any(self.shares[card] >= self.shares[each] for each in hoped_for)
        # No card is harmless while a lower one of its suit is not.
        lower = [each for each in self.shares if each.suit == card.suit and each <= card]
        lower += [each for each in self.shares if certain.are_equals(self._view, card, each)]
        is_danger = any(each in feared or self.shares[each] >= DANGER for each in lower)
        return Mark.DANGER if is_needed or is_danger or self._is_high(card) else Mark.LOSER

    def _is_high(self, card: Card) -> bool:
        """Such a card loses only with care, however well the simulated player is rid of it."""
        out = certain.still_out(self._view, card.suit)
        higher = sum(each > card for each in out)
        return card.suit == self._view.board.trump or (bool(out) and 4 * higher <= len(out))


def _shares(view: View, trial: Trial, cards: Sequence[Card]) -> dict[Card, float]:
    """Which card of a suit wins later is often a matter of order, so the suit's tricks are credited from the top."""
    credited = {card: trial.wins(card) for card in cards if card == trial.move}
    for suit in Suit:
        later = sorted((card for card in cards if card.suit == suit and card != trial.move), reverse=True)
        credited |= zip(later, trial.bring(later), strict=True)
    return {card: fmean(credited[each] for each in cards if certain.are_equals(view, card, each)) for card in cards}

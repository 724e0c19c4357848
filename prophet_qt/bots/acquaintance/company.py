"""The portraits of everybody at the table, laid out for the search to look up."""

import numpy as np

from prophet_qt.bots.acquaintance.evidence import picked
from prophet_qt.bots.acquaintance.portrait import KINDS, portrait
from prophet_qt.bots.acquaintance.traits import CARD_TRAITS, SITUATIONS, Traits
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import RULED_OUT, Choices
from prophet_qt.engine.view import View

_SHARPNESS = np.array([kind.sharpness for kind in KINDS], np.float32)


class Company:
    """Seats are numbered in bidding order here. The View must be compact."""

    def __init__(self, view: View) -> None:
        self._known = any(not board.forehead for board in view.past)
        # The own seat stays a stranger: the search plays it by its own lights.
        portraits = [
            portrait(() if seat == view.seat else view.past, view.past_seats[seat] if view.past_seats else seat)
            for seat in view.board.order
        ]
        self.kinds = np.array([each.kinds for each in portraits], np.float32)  # the chance of each, by seat
        self._picks = np.array([each.picks.T for each in portraits], np.float32)
        bids = np.concatenate([each.bids for each in portraits], dtype=np.float32)
        cards = np.concatenate([each.cards for each in portraits], dtype=np.float32)
        self._sharpness = np.column_stack([cards[..., 0], bids[:, 0]])
        self._bid_leanings, self._card_leanings = bids[:, 1:], cards[..., 1:] @ CARD_TRAITS.T

    def traits(self, batch: Batch, choices: Choices) -> Traits | None:
        """None among strangers, who have no leanings that they would matter to."""
        return Traits.of(batch, choices) if self._known else None

    def scores(self, seats: Ints, kinds: int | Ints, instincts: Floats, traits: Traits | None, valid: Bools) -> Floats:
        """The logit of each choice for these players, from what their kinds' heads make of it."""
        if traits is None:
            return instincts * _SHARPNESS[kinds]
        players = seats * len(KINDS) + kinds
        if traits.bidding:
            leanings = np.einsum("crt,rt->cr", traits.of_choices, self._bid_leanings[players])
        else:
            leanings = self._card_leanings.take(
                (players * SITUATIONS + traits.situation) * len(CARD_TRAITS) + traits.of_choices
            )
        sharpness = self._sharpness.take(players * (SITUATIONS + 1) + traits.situation)
        return np.where(valid, instincts * sharpness + leanings, RULED_OUT)

    def chance_among_equals(self, batch: Batch, listed: Ints, card: int) -> Floats:
        """That the mover, who is the same in every round, plays this card and none that is worth the same."""
        occasion, highest, lowest, among = picked(batch, listed, card)
        of_highest, of_lowest, of_any = self._picks[batch.turn[0]].take(occasion, axis=1)
        chance: Floats = of_highest * highest + of_lowest * lowest + of_any / among
        return chance

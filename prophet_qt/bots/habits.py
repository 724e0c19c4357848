"""Play by rules of thumb. The two lower levels are habits, and so are the expert's models of plain players."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import BITS, COUNT, RANKS, Floats, Ints, above
from prophet_qt.bots.simulation.choices import RULED_OUT, Choices, beating

_PLACE = np.arange(RANKS)


@dataclass(frozen=True)
class Habit:
    optimism: float = 1.0  # scales the tricks that a hand seems worth
    trump_faith: float = 0.8  # what the smallest trump weighs, where a side ace weighs 1
    listens: float = 0.0  # how far the earlier bids move the estimate
    plans: float = 0.0  # 0 grabs or dodges the trick in hand; 1 keeps the whole hand on course for the bid
    thrift: float = 0.3  # how much it minds spending a good card
    doubt: float = 0.5  # the spread of its bids, in tricks
    focus: float = 12.0  # how reliably it picks the card that it likes best

    def scores(self, batch: Batch, choices: Choices) -> Floats:
        """The logit of each choice."""
        scores = self._bids(batch, choices) if batch.bidding else self._cards(batch, choices)
        return np.where(choices.valid, scores.astype(np.float32), RULED_OUT)

    def _weights(self, batch: Batch) -> Floats:
        """Each card's claim on a trick, by suit and rank."""
        fall = 0.5 if batch.rules.deck == 32 else 0.6
        # With few cards dealt, a middling card is less likely to meet a higher one.
        fall += 0.3 * (1 - batch.seats * batch.cards / batch.rules.deck)
        weights = np.tile(fall**_PLACE, (4, 1))
        if batch.has_trump:
            scarcity = 1 + 3 / batch.cards
            weights[0] = scarcity * (self.trump_faith * 0.6 + 0.8 * ((1 + fall) / 2) ** _PLACE)
        return weights.astype(np.float32)

    def _worth(self, batch: Batch, hand: Ints) -> tuple[Floats, Floats]:
        """The tricks that the hand should take, and the tricks per unit of weight."""
        weights, unseen = self._weights(batch).ravel(), batch.live & ~hand
        mine = BITS.take(hand, axis=0).reshape(len(hand), -1) @ weights
        theirs = BITS.take(unseen, axis=0).reshape(len(hand), -1) @ weights
        theirs *= batch.tricks_left * (batch.seats - 1) / np.maximum(COUNT[unseen].sum(axis=1), 1)
        rate = batch.tricks_left / (mine + theirs)
        return mine * rate, rate

    def _bids(self, batch: Batch, choices: Choices) -> Floats:
        worth = self._worth(batch, batch.hand())[0] * self.optimism
        claimed = np.maximum(batch.bids, 0).sum(axis=1)
        unclaimed = (batch.cards - worth) * batch.position / (batch.seats - 1) - claimed
        estimate = worth + self.listens * unclaimed
        scores: Floats = -(((choices.moves - estimate[:, None]) / self.doubt) ** 2) / 2
        return scores

    def _cards(self, batch: Batch, choices: Choices) -> Floats:
        rows, hand = np.arange(len(batch)), batch.hand()
        worth, rate = self._worth(batch, hand)
        spent = np.minimum(self._weights(batch).take(choices.moves) * rate[:, None], 1)
        holds = _chance_to_hold(batch, choices, hand)
        need = (batch.bids[rows, batch.turn] - batch.won[rows, batch.turn])[:, None]
        hungry = (need > 0) | ((need < 0) & (batch.rules.scoring == "classic"))
        impulse = np.where(hungry, 1, -1) * (holds - self.thrift * spent)
        course = -np.abs(holds + worth[:, None] - spent - need)
        scores: Floats = self.focus * np.where(need > 0, impulse + self.plans * (course - impulse), impulse)
        return scores


def _chance_to_hold(batch: Batch, choices: Choices, hand: Ints) -> Floats:
    """Roughly how likely each card is to take this trick."""
    suit, rank = np.divmod(choices.moves, RANKS)
    at = suit + 4 * np.arange(len(batch))[:, None]
    unseen = batch.live & ~hand
    behind = batch.seats - 1 - batch.position
    one_hand = np.minimum(batch.tricks_left / np.maximum(COUNT[unseen].sum(axis=1, keepdims=True), 1), 0.95)
    led = batch.led[:, None] if batch.following else suit
    lacks = (1 - one_hand) ** COUNT[np.take_along_axis(unseen, led, axis=1)]
    threat = 1 - (1 - one_hand) ** above(unseen.take(at), rank)
    threat *= np.where(suit == led, 0.7, lacks)
    if batch.has_trump:
        threat += (suit > 0) * lacks * (1 - (1 - one_hand) ** COUNT[unseen[:, :1]])
    chance: Floats = (beating(batch).take(at) >> rank & 1) * (1 - np.minimum(threat, 0.98)) ** behind
    return chance

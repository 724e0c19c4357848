"""Play by rules of thumb. The two lower levels are habits, and the networks learn from a crowd of them."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from prophet_qt.bots.simulation.batch import TRUMPS, Batch
from prophet_qt.bots.simulation.bits import (
    RANKS,
    SUITS,
    Floats,
    Ints,
    all_of_suit,
    count,
    higher_than,
    in_suit,
    rank_of,
    spread_out,
    suit_of,
)
from prophet_qt.bots.simulation.choices import RULED_OUT, Choices
from prophet_qt.bots.simulation.payoffs import points_table
from prophet_qt.engine.rules import Rules


@dataclass(frozen=True)
class Habit:
    optimism: float = 1.0  # scales the tricks that a hand seems worth
    daring: float = 0.0  # and adds to them, when it bids on five cards or more
    trump_faith: float = 0.8  # what the smallest trump weighs, where a side ace weighs 1
    listens: float = 0.0  # how far the earlier bids move the estimate
    plans: float = 0.0  # 0 grabs or dodges the trick in hand; 1 keeps the whole hand on course for the bid
    thrift: float = 0.3  # how much it minds spending a good card
    spite: float = 0.0  # how much it likes to take tricks that others need, and leave them those that they do not
    doubt: float = 0.5  # the spread of its bids, in tricks
    focus: float = 12.0  # how reliably it picks the card that it likes best

    def scores(self, batch: Batch, choices: Choices) -> Floats:
        """The logit of each choice."""
        scores = self._bids(batch, choices) if batch.bidding else self._cards(batch, choices)
        return np.where(choices.valid, scores.astype(np.float32), RULED_OUT)

    def _weights(self, batch: Batch) -> Floats:
        """Each card's claim on a trick, by rank and suit."""
        fall = 0.5 + 0.1 * (batch.ranks - 8) / (RANKS - 8)
        # With few cards dealt, a middling card is less likely to meet a higher one.
        fall += 0.3 * (1 - batch.seats * batch.cards / (4 * batch.ranks))
        places = np.arange(batch.ranks)
        weights = (fall**places)[:, None].repeat(4, axis=1)
        if batch.has_trump:
            scarcity = 1 + 3 / batch.cards
            weights[:, 0] = scarcity * (self.trump_faith * 0.6 + 0.8 * ((1 + fall) / 2) ** places)
        return weights.astype(np.float32)

    def _worth(self, batch: Batch, hand: Ints) -> tuple[Floats, Floats]:
        """The tricks that the hand should take, and the tricks per unit of weight."""
        weights, unseen = self._weights(batch).ravel(), batch.live & ~hand
        mine, theirs = (
            weights @ spread_out(in_suit(cards, SUITS), batch.ranks).reshape(len(weights), -1).astype(np.float32)
            for cards in (hand, unseen)
        )
        theirs *= batch.tricks_left * (batch.seats - 1) / np.maximum(count(unseen), 1)
        rate = batch.tricks_left / (mine + theirs)
        return mine * rate, rate

    def _bids(self, batch: Batch, choices: Choices) -> Floats:
        worth = self._worth(batch, batch.hand())[0] * self.optimism
        claimed = np.maximum(batch.bids, 0).sum(axis=0)
        unclaimed = (batch.cards - worth) * batch.position / (batch.seats - 1) - claimed
        estimate = worth + self.listens * unclaimed + self.daring * min(1, batch.cards / 5)
        nearest = np.clip(np.rint(estimate), 0, batch.cards).astype(np.int64)
        estimate += _best_bids(batch.rules, batch.cards)[nearest] - nearest
        distance = np.abs(choices.moves - estimate)
        if batch.position == batch.seats - 1:  # unless the bids add up, somebody must miss
            distance += np.where(claimed + choices.moves == batch.cards, self.spite / 2.5, 0)
        scores: Floats = -((distance / self.doubt) ** 2) / 2
        return scores

    def _cards(self, batch: Batch, choices: Choices) -> Floats:
        hand = batch.hand()
        worth, rate = self._worth(batch, hand)
        spent = np.minimum(self._weights(batch)[rank_of(choices.moves), suit_of(choices.moves)] * rate, 1)
        holds = _chance_to_hold(batch, choices, hand)
        wanted = _tricks_wanted(batch, worth)
        grab = holds - self.thrift * spent
        course = -np.abs(holds + worth - spent - wanted)
        liking = np.where(wanted > 0, grab + self.plans * (course - grab), -grab)
        if self.spite:
            liking += self.spite * holds * _harm_in_taking(batch)
        scores: Floats = self.focus * liking
        return scores


@lru_cache(maxsize=64)
def _best_bids(rules: Rules, cards: int) -> Ints:
    """The bid that pays best, by the tricks expected. Under the usual scorings it is that number."""
    tricks = np.arange(cards + 1)
    distance = np.abs(tricks[:, None] - tricks)
    likelihood = 0.3**distance**2
    best: Ints = (points_table(rules, cards) @ likelihood - 1e-4 * distance).argmax(axis=0)
    return best


def _tricks_wanted(batch: Batch, worth: Floats) -> Ints:
    """What the bid lacks; or none, or all, if a trick fewer or more than the hand is worth would pay better."""
    at, left = batch.at(batch.turn), batch.tricks_left
    bid, won, likely = batch.bids.take(at), batch.won.take(at), np.rint(worth).astype(np.int64)
    table = points_table(batch.rules, batch.cards)
    if_exact = np.where((won <= bid) & (bid <= won + left), table[bid, bid], -np.inf)
    if_few = table[bid, won + np.maximum(likely - 1, 0)]
    if_many = table[bid, won + np.minimum(likely + 1, left)]
    return np.where(if_exact >= np.maximum(if_few, if_many), bid - won, np.where(if_many > if_few, left, 0))


def _harm_in_taking(batch: Batch) -> Floats:
    """From 1, if the others who may get this trick need it, to -1 if it would be one too many for them."""
    need = batch.bids - batch.won
    harm = np.where(need <= batch.tricks_left, np.where(need == 0, -1, need > 0), 0)
    seats = np.arange(batch.seats)[:, None]
    after_mover = (seats - batch.turn) % batch.seats
    in_the_running = (after_mover > 0) & (after_mover < batch.seats - batch.position)
    if batch.following:
        in_the_running |= seats == batch.taker
    mean: Floats = harm.mean(axis=0, where=in_the_running)
    return mean


def _chance_to_hold(batch: Batch, choices: Choices, hand: Ints) -> Floats:
    """Roughly how likely each card is to take this trick."""
    card, suit = 1 << choices.moves, suit_of(choices.moves)
    unseen = batch.live & ~hand
    elsewhere = 1 - np.minimum(batch.tricks_left / np.maximum(count(unseen), 1), 0.95).astype(np.float32)

    def lacks(cards: Ints) -> Floats:
        """How likely one rival is to hold none of these."""
        return np.exp(np.log(elsewhere) * count(unseen & cards))

    led = batch.led if batch.following else suit
    cannot_follow = lacks(all_of_suit(led))
    threat = (1 - lacks(all_of_suit(suit) & higher_than(card))) * np.where(suit == led, 0.7, cannot_follow)
    if batch.has_trump:
        threat += np.where(suit > 0, cannot_follow * (1 - lacks(np.array(TRUMPS))), 0)
    behind = batch.seats - 1 - batch.position
    return np.where(card & batch.beating(), (1 - np.minimum(threat, 0.98)) ** behind, 0)

"""What a player may go by in picking a move, in words that they would use themselves. A portrait weighs these."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from prophet_qt.bots.simulation.batch import TRUMPS, Batch
from prophet_qt.bots.simulation.bits import (
    RANKS,
    SUIT_WIDTH,
    WHOLE_SUIT,
    Floats,
    Ints,
    all_of_suit,
    count,
    higher_than,
    highest,
    lower_than_all,
    suit_of,
)
from prophet_qt.bots.simulation.choices import Choices


class Want(IntEnum):
    MORE = 0  # tricks
    NO_MORE = 1
    TOO_MANY = 2


class Turn(IntEnum):
    LEADS = 0
    FOLLOWS = 1
    LAST = 2


SITUATIONS = len(Want) * len(Turn)  # of somebody who plays a card; the turn counts fastest


# Of a card, each is a bit of its marks. Its like are the legal cards that would also be winning, or also be losing.
_MARKS = (
    "wins",
    "strongest",  # of its like, where any trump is above any other card
    "weakest",
    "trump",
    "unbeaten",  # no higher card of its suit is still out
    "best plain",  # the highest of its like that is no trump
    "shortest suit",
    "longest suit",
)
_BITS = (1 << np.arange(len(_MARKS), dtype=np.uint8))[:, None, None]


def _card_traits() -> Floats:
    """By marks and trait. A strong winner and a strong loser are liked for different reasons."""
    wins, strongest, weakest, *rest = np.arange(1 << len(_MARKS)) >> np.arange(len(_MARKS))[:, None] & 1
    extremes = [extreme * side for side in (wins, 1 - wins) for extreme in (strongest, weakest)]
    return np.array([*extremes, wins, *rest], np.float32).T


CARD_TRAITS = _card_traits()
CARD_TRAIT_NAMES = ("strongest winner", "weakest winner", "strongest loser", "weakest loser", "wins", *_MARKS[3:])
# By trait: how much players differ in it, and what it weighs with somebody who goes by fixed rules. Such a player
# picks the strongest or the weakest card, wins or ducks as the bid asks, and bids what the high cards add up to.
CARD_SPREADS = (1, 1, 1, 1, 1, 1, 0.4, 1, 0.4, 0.4)
CARDS_BY_ROTE = {want: (1, 1, 1, 1, wins, 0, 0, 0, 0, 0) for want, wins in zip(Want, (1.5, -1.5, 0), strict=True)}
BID_SPREADS = (*[0.7] * 8, 0.2, 0.7)
BIDS_BY_ROTE = (*[0] * 8, 1, 0)
_EVERY_SUIT = sum(1 << SUIT_WIDTH * suit for suit in range(4))  # spreads the ranks of one suit over all


@dataclass
class Traits:
    bidding: bool
    situation: Ints  # by round; SITUATIONS itself stands for a bid
    of_choices: np.ndarray  # by choice and round: a card's marks, or the amount of each trait of a bid

    @classmethod
    def of(cls, batch: Batch, choices: Choices) -> "Traits":
        if batch.bidding:
            return cls(True, np.full(len(batch), SITUATIONS), _bid_traits(batch, choices))
        return cls(False, situation(batch), _marks(batch, choices))

    def take(self, rounds: Ints) -> "Traits":
        return Traits(self.bidding, self.situation.take(rounds), self.of_choices.take(rounds, axis=1))


def situation(batch: Batch) -> Ints:
    at = batch.at(batch.turn)
    turn = Turn.LAST if batch.position == batch.seats - 1 else min(batch.position, Turn.FOLLOWS)
    want: Ints = 1 - np.sign(batch.bids.take(at) - batch.won.take(at))
    return want * len(Turn) + int(turn)


def _marks(batch: Batch, choices: Choices) -> Ints:
    hand, legal, beating = batch.hand(), batch.legal_cards(), batch.beating()
    trumps = TRUMPS if batch.has_trump else 0
    likes = np.array([legal & beating, legal & ~beating])
    high, plain = likes & trumps, likes & ~trumps
    ranks = _ranks(plain)
    best_plain = plain & highest(ranks) * _EVERY_SUIT
    strongest = np.where(high, highest(high), best_plain)
    weakest = np.where(plain, plain & _lowest(ranks) * _EVERY_SUIT, _lowest(high))

    cards, suit = batch.equals(choices.moves), all_of_suit(suit_of(choices.moves))
    length = count(hand & suit)
    having = [
        (cards & beating) != 0,
        (cards & (strongest[0] | strongest[1])) != 0,
        (cards & (weakest[0] | weakest[1])) != 0,
        (cards & trumps) != 0,
        (batch.ranked() & ~hand & suit & higher_than(1 << choices.moves)) == 0,
        (cards & (best_plain[0] | best_plain[1])) != 0,
        length == np.where(choices.valid, length, RANKS).min(axis=0),
        length == np.where(choices.valid, length, 0).max(axis=0),
    ]
    marks: Ints = (np.array(having) * _BITS).sum(axis=0, dtype=np.uint8).astype(np.int64)
    return marks


def _ranks(cards: Ints) -> Ints:
    """Those that are held in any suit."""
    halves = cards | cards >> 2 * SUIT_WIDTH
    return (halves | halves >> SUIT_WIDTH) & WHOLE_SUIT


def _lowest(ranks: Ints) -> Ints:
    return ranks & lower_than_all(ranks) >> 1


def _bid_traits(batch: Batch, choices: Choices) -> Floats:
    """Most say how much each trick that is bid appeals, given what the hand holds beyond its due."""
    hand, trumps = batch.hand(), TRUMPS if batch.has_trump else 0
    due = batch.cards / count(batch.live)

    def surplus(cards: int) -> np.ndarray:
        beyond: np.ndarray = count(hand & cards) - due * count(batch.live & cards)
        return beyond

    high_trumps, low_trumps = surplus(trumps & 0b111), surplus(trumps & ~0b111)
    aces, kings, queens = (surplus(_EVERY_SUIT << place & ~trumps) for place in range(3))
    share = batch.cards / batch.seats
    counted = share + 0.8 * high_trumps + 0.5 * low_trumps + 0.6 * aces + 0.3 * kings
    earlier = np.maximum(batch.bids, 0).sum(axis=0) - share * batch.position
    bids = choices.moves
    reasons = (1, share / 2, high_trumps / 2, low_trumps / 2, aces / 2, kings / 2, queens / 3, earlier / 3)
    traits = [*((bids - counted) * reason for reason in reasons), -((bids - counted) ** 2), (bids == 0) / 2]
    return np.stack(traits, axis=-1, dtype=np.float32)

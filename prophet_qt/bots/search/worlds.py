"""Imagine the other hands: deals that fit the voids, weighted by how well they explain the moves seen.

Nobody is assumed to play like the expert. Each rival is one of a few kinds of player, and the same moves
that tell of their cards also tell which kind.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import COUNT, RANKS, Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances, draw, ranked
from prophet_qt.bots.simulation.deals import Dealer
from prophet_qt.bots.simulation.position import Position


class Policy(Protocol):
    def scores(self, batch: Batch, choices: Choices) -> Floats: ...


@dataclass(frozen=True)
class Kind:
    policy: Policy
    prior: float
    sharpness: float  # below 1, it often picks its second choice
    stray_share: float  # the share of moves that it makes for no known reason


@dataclass
class Worlds:
    batch: Batch  # the position, with every hand filled in
    kinds: Ints  # row, seat

    def take(self, rows: Ints) -> "Worlds":
        return Worlds(self.batch.take(rows), self.kinds[rows])


def imagine(
    position: Position, kinds: list[Kind], count: int, rng: np.random.Generator, checkpoint: Checkpoint
) -> Worlds:
    """A particle filter over the rivals: deal one of them a hand, keep the deals that explain them, go on."""
    dealer = Dealer(position)
    worlds = Worlds(position.now.take(np.zeros(count, np.int64)), np.zeros((count, position.now.seats), int))
    left = np.tile(position.unseen, (count, 1))
    for seat in dealer.rivals:
        hands = dealer.deal(seat, left, rng)
        _, first, same = np.unique(hands @ (1 << RANKS * np.arange(4)), return_index=True, return_inverse=True)
        fit = _fit(position, seat, hands[first], kinds, checkpoint)[same]
        worlds.batch.hands[:, seat] = hands
        running = fit.sum(axis=1).cumsum()
        kept = np.searchsorted(running, (np.arange(count) + rng.random()) / count * running[-1])
        kept = rng.permutation(np.minimum(kept, count - 1))
        worlds, left = worlds.take(kept), (left ^ hands)[kept]
        worlds.kinds[:, seat] = draw(fit[kept], rng.random(count, np.float32))
    return worlds


def _fit(position: Position, seat: int, hands: Ints, kinds: list[Kind], checkpoint: Checkpoint) -> Floats:
    """For each hand and kind, how likely it is that this seat would have moved as it did."""
    fit = np.tile([kind.prior for kind in kinds], (len(hands), 1))
    for before, move in position.past:
        if before.turn[0] != seat:
            continue
        checkpoint()
        batch = before.take(np.zeros(len(hands), np.int64))
        batch.hands[:, seat] |= hands
        choices = Choices.of(batch)
        if not batch.bidding:
            fit /= _equals(batch, move)[:, None]
        if len(rows := np.flatnonzero(choices.free())):
            batch, choices = batch.take(rows), choices.take(rows)
            made = (np.arange(len(rows)), choices.column_of(move))
            scores = {policy: policy.scores(batch, choices) for policy in {kind.policy for kind in kinds}}
            for index, kind in enumerate(kinds):
                chance = chances(kind.sharpness * scores[kind.policy])[made]
                fit[rows, index] *= (1 - kind.stray_share) * chance + kind.stray_share / choices.valid.sum(axis=1)
    scaled: Floats = (fit / fit.max()).astype(np.float32)
    return scaled


def _equals(batch: Batch, card: int) -> Ints:
    """How many cards of the hand are as good as this one, and might have been played in its place."""
    suit, rank = divmod(card, RANKS)
    hand = batch.hand()[:, suit]
    gaps = ranked(batch)[:, suit] & ~hand
    lower = gaps & -(1 << rank)
    higher = np.frexp(gaps & ((1 << rank) - 1))[1]
    count: Ints = COUNT[hand & ((lower & -lower) - 1) & -(1 << higher)]
    return count

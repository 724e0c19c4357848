"""Imagine the other hands: deals that fit the voids, weighted by how well they explain the moves seen.

Nobody is assumed to play like the expert. Each rival is one of a few kinds of player, with the leanings that they
have shown in earlier rounds, and the same moves that tell of their cards also tell which kind.
"""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.acquaintance.company import Company
from prophet_qt.bots.acquaintance.portrait import KINDS
from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.network.layers import Question
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances, draw
from prophet_qt.bots.simulation.deals import Dealer
from prophet_qt.bots.simulation.position import Position

_SHARE_PER_MOVE = 0.3  # of the effort still left for a rival, spent on the next of their moves
_AT_ONCE = 1200  # hands: more would outgrow the processor's cache, and leave the app holding much memory


@dataclass
class Worlds:
    batch: Batch  # the position, with every hand filled in
    kinds: Ints  # seat, round: a place in KINDS

    def take(self, rounds: Ints) -> "Worlds":
        return Worlds(self.batch.take(rounds), self.kinds.take(rounds, axis=1))


def imagine(
    position: Position, company: Company, effort: int, wanted: int, rng: np.random.Generator, checkpoint: Checkpoint
) -> Worlds:
    """A particle filter over the rivals: deal one of them a hand, keep the deals that explain them, go on.

    `effort` is the number of moves that the mimic may be asked about.
    """
    dealer = Dealer(position)
    evidence = {seat: [past for past in position.past if past[0].turn[0] == seat] for seat in dealer.rivals}
    effort_each = effort // max(1, sum(map(bool, evidence.values())))
    worlds = Worlds(position.now, np.zeros((position.now.seats, 1), np.int64))
    left, weights = np.array([position.unseen]), np.ones(1)
    for seat, moves in evidence.items():
        tries = max(wanted, _allowance(effort_each, len(moves))) if moves else wanted
        kept = _resampled(weights, tries, rng)
        worlds, left = worlds.take(kept), left[kept]
        hands = worlds.batch.hands[seat] = dealer.hands(seat, left, rng)
        left ^= hands
        distinct, same, copies = np.unique(hands, return_inverse=True, return_counts=True)
        fit = _fit(moves, distinct, copies, company, seat, effort_each, rng, checkpoint).take(same, axis=1)
        worlds.kinds[seat] = draw(fit, rng.random(tries, np.float32))
        weights = fit.sum(axis=0, dtype=np.float64)
    return worlds.take(rng.permutation(_resampled(weights, wanted, rng)))


def _resampled(weights: np.ndarray, wanted: int, rng: np.random.Generator) -> Ints:
    running = weights.cumsum()
    kept: Ints = np.searchsorted(running, (np.arange(wanted) + 1 - rng.random()) / wanted * running[-1])
    return kept


def _allowance(effort: int, moves: int) -> int:
    return max(32, int(effort * max(1 / moves, _SHARE_PER_MOVE)))


def _fit(
    moves: list[tuple[Batch, int]],
    hands: Ints,
    copies: Ints,
    company: Company,
    seat: int,
    effort: int,
    rng: np.random.Generator,
    checkpoint: Checkpoint,
) -> Floats:
    """By kind and hand, how likely it is that a rival would have made these moves.

    Most hands are all but refuted by the first few. They are dropped by lot, and those that stay weigh more for it.
    """
    fit = company.kinds[seat, :, None].repeat(len(hands), axis=1)
    alive = np.arange(len(hands))
    for done, (before, move) in enumerate(moves):
        checkpoint()
        if len(alive) > (allowed := _allowance(effort, len(moves) - done)):
            survival = _survival(fit.sum(axis=0) * copies[alive], allowed)
            stay = np.flatnonzero(rng.random(len(alive)) < survival)
            alive, fit = alive[stay], (fit / survival).take(stay, axis=1)
        parts = np.array_split(hands[alive], 1 + len(alive) // _AT_ONCE)
        fit *= np.hstack([_likelihood(before, part, move, company) for part in parts])
        fit /= fit.max()
        effort -= len(alive)
    every_fit = np.zeros((len(KINDS), len(hands)), np.float32)
    every_fit[:, alive] = fit
    return every_fit


def _survival(weights: np.ndarray, room: int) -> Floats:
    """Chances in proportion to the weights, but at most 1, that add up to nearly `room`."""
    chance = weights / weights.sum() * room
    for _ in range(2):
        chance *= room / np.minimum(chance, 1).sum()
    survival: Floats = np.clip(chance, 1e-9, 1).astype(np.float32)
    return survival


def _likelihood(before: Batch, hands: Ints, move: int, company: Company) -> Floats:
    """Of one move, by kind and by the hand that the mover has left now."""
    batch = before.copies(len(hands))
    batch.hands[before.turn[0]] |= hands
    likelihood = np.ones((len(KINDS), len(batch)), np.float32)
    choices = Choices.of(batch)
    places = choices.place_of(move)
    if not batch.bidding:  # any equal card might have been played in its place
        likelihood *= company.chance_among_equals(batch, choices.at(places), move)
    if len(free := np.flatnonzero(choices.counts() > 1)):
        batch, choices = batch.take(free), choices.take(free)
        question, made = Question.of(batch, choices), (places[free], np.arange(len(free)))
        mimic, traits = shipped_network().mimic, company.traits(batch, choices)
        hidden, at_random = mimic.hidden(question.features), 1 / choices.counts()
        instincts = [mimic.read(hidden, question, head) for head in Head]
        for place, kind in enumerate(KINDS):
            on_purpose = chances(company.scores(batch.turn, place, instincts[kind.head], traits, choices.valid))[made]
            likelihood[place, free] *= (1 - kind.strays) * on_purpose + kind.strays * at_random
    return likelihood

"""Play imagined deals to the end, with every seat seeing only its own hand."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from prophet_qt.bots.acquaintance.company import Company
from prophet_qt.bots.acquaintance.portrait import KINDS
from prophet_qt.bots.acquaintance.traits import Traits
from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.network.layers import Question
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.search.worlds import Worlds
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances, draw

_DECIDED = 1.75  # the mimic's chances hold its own doubt about a player, who is more decided than that
_UNWAVERING = 100  # the searcher always takes its best move
_SCRAMBLE = 0x2545F4914F6CDD1D  # an odd number with well mixed bits, for hashing
_HASH_BITS = 61

Bytes = NDArray[np.int8]


@dataclass
class Playouts:
    """The last two axes of each array are the move tried and the deal."""

    points: Floats  # by seat
    bids: Bytes
    won: Bytes
    later_moves: Bytes  # by step, from the move tried to the last card

    @property
    def made(self) -> Bools:
        made: Bools = self.bids == self.won
        return made

    def of_moves(self, places: Ints) -> "Playouts":
        return Playouts(*(each[:, places] for each in vars(self).values()))

    def joined(self, more: "Playouts") -> "Playouts":
        """With further deals for the same moves."""
        pairs = zip(vars(self).values(), vars(more).values(), strict=True)
        return Playouts(*(np.concatenate(pair, axis=-1) for pair in pairs))


def play_out(
    worlds: Worlds, moves: Ints, company: Company, own_head: Head, rng: np.random.Generator, checkpoint: Checkpoint
) -> Playouts:
    """Try each move in each world. All moves meet the same luck, so that they differ by little but their merit."""
    deals, seat = len(worlds.batch), worlds.batch.turn[0]
    worlds = worlds.take(np.tile(np.arange(deals), len(moves)))
    heads = np.array([kind.head for kind in KINDS])
    batch, log = worlds.batch, [moves.repeat(deals)]
    history = np.zeros(len(batch), np.int64)  # a hash of the moves in the log
    while True:
        batch.play(log[-1])
        if not batch.tricks_left:
            break
        checkpoint()
        history = (history + log[-1] + 1) * _SCRAMBLE
        history ^= history >> 29
        choices = Choices.of(batch)
        places, luck = choices.first(), rng.random(deals, np.float32)
        if len(free := np.flatnonzero(choices.counts() > 1)):
            movers, kinds = batch.turn[free], worlds.kinds.take(batch.at(batch.turn))[free]
            own = movers == seat
            instincts, traits = _asked(batch, choices, free, history, np.where(own, own_head, heads[kinds]), company)
            scores = company.scores(movers, kinds, instincts, traits, choices.valid.take(free, axis=1))
            scores = np.where(own, _UNWAVERING * instincts, _DECIDED * scores)
            places[free] = draw(chances(scores), luck[free % deals])
        log.append(choices.at(places))
    shape = (-1, len(moves), deals)
    bids, won, later_moves = (np.array(each, np.int8).reshape(shape) for each in (batch.bids, batch.won, log))
    return Playouts(batch.points().reshape(shape), bids, won, later_moves)


def _asked(
    batch: Batch, choices: Choices, rounds: Ints, history: Ints, heads: Ints, company: Company
) -> tuple[Floats, Traits | None]:
    """The heads' scores for these rounds. A head that meets the same hand after the same moves is asked once."""
    situation = (history ^ batch.hand())[rounds] & (1 << _HASH_BITS) - 1
    keys, first, same = np.unique(heads << _HASH_BITS | situation, return_index=True, return_inverse=True)
    batch, choices, mimic = batch.take(rounds[first]), choices.take(rounds[first]), shipped_network().mimic
    question, traits = Question.of(batch, choices), company.traits(batch, choices)
    instincts = mimic.read(mimic.hidden(question.features), question, keys >> _HASH_BITS)
    return instincts.take(same, axis=1), traits and traits.take(same)

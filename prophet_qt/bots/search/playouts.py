"""Play imagined deals to the end, with every seat seeing only its own hand."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.network.layers import Layers, Question
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.search.worlds import KINDS, Worlds
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances, draw

_SEARCHER = len(KINDS)  # one more kind, which always takes its best move
# The mimic's chances hold its own doubt about a player, who is more decided than that.
_SHARPNESS = np.array([*(1.75 * kind.sharpness for kind in KINDS), 100], np.float32)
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
    worlds: Worlds, moves: Ints, mimic: Layers, own_head: Head, rng: np.random.Generator, checkpoint: Checkpoint
) -> Playouts:
    """Try each move in each world. All moves meet the same luck, so that they differ by little but their merit."""
    deals, seat = len(worlds.batch), worlds.batch.turn[0]
    worlds = worlds.take(np.tile(np.arange(deals), len(moves)))
    worlds.kinds[seat] = _SEARCHER
    heads = np.array([*(kind.head for kind in KINDS), own_head])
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
            kinds = worlds.kinds.take(batch.at(batch.turn))[free]
            scores = _scores(batch, choices, free, history, heads[kinds], mimic)
            places[free] = draw(chances(scores * _SHARPNESS[kinds]), luck[free % deals])
        log.append(choices.at(places))
    shape = (-1, len(moves), deals)
    bids, won, later_moves = (np.array(each, np.int8).reshape(shape) for each in (batch.bids, batch.won, log))
    return Playouts(batch.points().reshape(shape), bids, won, later_moves)


def _scores(batch: Batch, choices: Choices, rounds: Ints, history: Ints, heads: Ints, mimic: Layers) -> Floats:
    """For these rounds. Where the same head meets the same hand after the same moves, it is asked once."""
    situation = (history ^ batch.hand())[rounds] & (1 << _HASH_BITS) - 1
    keys, first, same = np.unique(heads << _HASH_BITS | situation, return_index=True, return_inverse=True)
    question = Question.of(batch.take(rounds[first]), choices.take(rounds[first]))
    return mimic.read(mimic.hidden(question.features), question, keys >> _HASH_BITS).take(same, axis=1)

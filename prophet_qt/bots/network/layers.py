"""A few dense layers, run with NumPy. The last may hold several heads, each a way to score the moves."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from prophet_qt.bots.network.features import Features, varying_inputs
from prophet_qt.bots.network.outputs import OUTPUTS, outputs_for, outputs_in_use
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import RULED_OUT, Choices


@dataclass
class Question:
    """All that a network needs in order to score the choices of a batch."""

    features: Features
    outputs: Ints  # 2, choice, round
    valid: Bools
    bidding: bool

    @classmethod
    def of(cls, batch: Batch, choices: Choices) -> "Question":
        features = Features.of(batch)
        return cls(features, outputs_for(batch, choices, features.order), choices.valid, batch.bidding)


@dataclass(eq=False)
class Layers:
    layers: list[tuple[Floats, Floats]]  # weights by input and output, and biases
    _first_weights: dict[tuple[int, int], Floats] = field(default_factory=dict)  # by ranks and seats

    def hidden(self, features: Features) -> Floats:
        """The last hidden layer, by unit and round."""
        (weights, bias), *later, _ = self.layers
        if (table := (features.ranks, features.seats)) not in self._first_weights:
            self._first_weights[table] = weights[varying_inputs(*table)]
        bias = bias + features.table @ weights[-len(features.table) :]
        units = _rectified(self._first_weights[table], bias, features.varying)
        for weights, bias in later:
            units = _rectified(weights, bias, units)
        return units

    def read(self, hidden: Floats, question: Question, heads: int | Ints = 0) -> Floats:
        """The logit of each choice, by one head or by a head for each round. These must be in rising order."""
        (weights, bias), rounds = self.layers[-1], hidden.shape[1]
        used = outputs_in_use(question.bidding)
        width = used.stop - used.start
        outputs = np.empty((rounds, width), np.float32)
        bounds = np.searchsorted(np.broadcast_to(heads, rounds), np.arange(len(bias) // OUTPUTS + 1))
        for head, (start, stop) in enumerate(pairwise(bounds.tolist())):
            if start < stop:
                np.matmul(hidden[:, start:stop].T, weights[:, head * OUTPUTS :][:, used], out=outputs[start:stop])
        biases = bias.take(question.outputs + (heads * OUTPUTS + used.start))
        first, second = outputs.take(question.outputs + width * np.arange(rounds)) + biases
        return np.where(question.valid, first + second, RULED_OUT)

    def scores(self, question: Question, head: int = 0) -> Floats:
        return self.read(self.hidden(question.features), question, head)


def _rectified(weights: Floats, bias: Floats, inputs: Floats) -> Floats:
    units: Floats = weights.T @ inputs
    units += bias[:, None]
    np.maximum(units, np.float32(0), out=units)
    return units

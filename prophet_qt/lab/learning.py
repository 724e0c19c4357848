"""A network that is being trained: its layers as tensors, and its optimiser."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from prophet_qt.bots.network.features import varying_inputs
from prophet_qt.bots.network.layers import Layers, Question
from prophet_qt.bots.network.outputs import OUTPUTS, outputs_in_use
from prophet_qt.bots.simulation.bits import Floats
from prophet_qt.bots.simulation.choices import RULED_OUT
from prophet_qt.lab.selfplay import Samples

Tensor = Any  # torch is no part of the usual install, so mypy does not see it
_BLOCK = 256  # torch compiles a kernel for each shape, so batches are padded to a multiple of this


def fresh_layers(sizes: tuple[int, ...], rng: np.random.Generator) -> Layers:
    weights = [rng.standard_normal((a, b), np.float32) * (2 / a) ** 0.5 for a, b in pairwise(sizes)]
    weights[-1] *= 0.02
    return Layers([(each, np.zeros(each.shape[1], np.float32)) for each in weights])


class Learner:
    """Muon moves the hidden layers' weights, and Adam the rest. `precision` is that of the arithmetic."""

    def __init__(self, start: Layers, precision: Any) -> None:
        self._layers = [[torch.tensor(each, requires_grad=True) for each in layer] for layer in start.layers]
        self._precision = precision
        self._matrices = [weights for weights, _ in self._layers[:-1]]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam([self._layers[-1][0], *(bias for _, bias in self._layers)], betas=(0.9, 0.99))

    @property
    def layers(self) -> Layers:
        return Layers([(weights.detach().numpy(), bias.detach().numpy()) for weights, bias in self._layers])

    def answer(self, question: Question) -> Floats:
        """As `Layers.scores` does, by the first head, but faster in a low precision."""
        features, rounds = question.features, question.valid.shape[1]
        (weights, bias), *later = [(weights.detach(), bias.detach()) for weights, bias in self._layers]
        bias = bias + torch.from_numpy(features.table) @ weights[-len(features.table) :]
        layers = [(weights[varying_inputs(features.ranks, features.seats)], bias), *later]
        layers[-1] = tuple(each[..., outputs_in_use(question.bidding)] for each in layers[-1])
        inputs = torch.zeros(len(features.varying), rounds + -rounds % _BLOCK, dtype=self._precision)
        inputs[:, :rounds] = torch.from_numpy(features.varying)
        outputs = self._forward(layers, inputs.T).numpy()
        first, second = outputs.take(question.outputs + outputs.shape[1] * np.arange(rounds))
        return np.where(question.valid, first + second, RULED_OUT)

    def scores(self, batch: dict[str, Tensor], heads: int = 1) -> Tensor:
        """By sample, head and choice."""
        outputs = self._forward(self._layers, batch["inputs"]).view(len(batch["inputs"]), -1, OUTPUTS)[:, :heads]
        both = outputs.gather(2, batch["outputs"].flatten(1)[:, None].expand(-1, heads, -1))
        return torch.add(*both.chunk(2, dim=2)).masked_fill(~batch["valid"][:, None], -1e4)

    def batches(self, heap: Samples, size: int, rng: np.random.Generator) -> Iterator[dict[str, Tensor]]:
        tensors = {key: torch.from_numpy(array) for key, array in heap.items()}
        tensors["inputs"] = tensors["inputs"].to(self._precision)
        order = torch.from_numpy(rng.permutation(len(heap["inputs"])))
        for rows in order[: len(order) // size * size].view(-1, size):
            yield {key: tensor.index_select(0, rows) for key, tensor in tensors.items()}

    def improve(self, loss: Tensor, rate: float) -> None:
        loss.backward()
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            update = _orthogonalised(momentum.lerp_(matrix.grad, 0.1).to(self._precision))
            matrix.data.mul_(1 - 2.5e-4 * rate).sub_(update, alpha=0.014 * rate)
            matrix.grad = None
        self._adam.param_groups[0]["lr"] = 1.2e-3 * rate
        self._adam.step()
        self._adam.zero_grad()

    def _forward(self, layers: list[Any], units: Tensor) -> Tensor:
        for depth, (weights, bias) in enumerate(layers):
            units = units.relu_() if depth else units
            units = torch.addmm(bias.to(self._precision), units, weights.to(self._precision))
        return units.float()


def cross_entropy(chances: Tensor, scores: Tensor) -> Tensor:
    """By head."""
    return -(chances * scores.log_softmax(2)).sum(2).mean(0)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The Muon update. torch's own always works in bfloat16, which most processors only emulate."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x

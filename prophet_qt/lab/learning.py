"""What the training of both networks shares: their layers as tensors, and the optimiser."""

from itertools import pairwise
from typing import Any

import torch

from prophet_qt.bots.network.layers import Layers

Tensors = list[tuple[Any, Any]]  # weights and biases, by layer


def new_tensors(sizes: tuple[int, ...]) -> Tensors:
    layers = [(torch.randn(a, b) * (2 / a) ** 0.5, torch.zeros(b)) for a, b in pairwise(sizes)]
    layers[-1][0].mul_(0.02)
    return [(weight.requires_grad_(), bias.requires_grad_()) for weight, bias in layers]


def as_layers(tensors: Tensors) -> Layers:
    return Layers([(weight.detach().numpy(), bias.detach().numpy()) for weight, bias in tensors])


def forward(layers: Tensors, hidden: Any) -> tuple[Any, Any]:
    """The last hidden layer and the outputs."""
    for weight, bias in layers[:-1]:
        hidden = torch.addmm(bias, hidden, weight).relu_()
    return hidden, torch.addmm(layers[-1][1], hidden, layers[-1][0])


def log_chances(outputs: Any, wanted: Any, valid: Any) -> Any:
    """Of each choice, given the two outputs that speak for it."""
    scores = outputs.gather(1, wanted.flatten(1)).view_as(wanted).sum(1)
    return scores.masked_fill(~valid, -60).log_softmax(1)


class Optimiser:
    """Muon for the hidden layers' weights, and Adam for the rest."""

    def __init__(self, *networks: Tensors) -> None:
        self._matrices = [weight for layers in networks for weight, _ in layers[:-1]]
        self._others = [layers[-1][0] for layers in networks] + [bias for layers in networks for _, bias in layers]
        self.parameters = self._matrices + self._others
        self.momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self.adam = torch.optim.Adam(self._others, betas=(0.9, 0.99))

    def step(self, gradients: list[Any], rate: float) -> None:
        for matrix, momentum, gradient in zip(self._matrices, self.momenta, gradients, strict=False):
            momentum.lerp_(gradient, 0.1)
            matrix.data.mul_(1 - 2.5e-4 * rate).sub_(_orthogonalised(momentum), alpha=0.014 * rate)
        for parameter, gradient in zip(self._others, gradients[len(self._matrices) :], strict=True):
            parameter.grad = gradient
        self.adam.param_groups[0]["lr"] = 1.2e-3 * rate
        self.adam.step()


def _orthogonalised(matrix: Any) -> Any:
    """The Muon update. torch's own works in bfloat16, which most CPUs only emulate."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x

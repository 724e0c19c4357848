"""Train the policy network by self-play (PPO): python -m prophet_qt.lab.train --minutes 60

Needs the `lab` extra. A run that is stopped carries on from its checkpoint.
With --refine it improves existing weights instead of starting from nothing.
"""

import argparse
import os
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each worker thread keeps to one core

import numpy as np
import torch

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network.features import INPUTS, OUTPUTS
from prophet_qt.bots.network.policy import WEIGHTS, Network
from prophet_qt.bots.simulation.batch import margins
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.selfplay import SECRETS, Company, Samples, deal, gather, play_out

POLICY = (INPUTS, 256, 256, 256, OUTPUTS)
CRITIC = (POLICY[-2] + SECRETS, 128, 64, 1)
SAMPLES_PER_ROUND = 131_072
STEPS_PER_ROUND = 12
CLIP = 0.2
REFINE_FROM = 0.65  # where on the schedule of learning rates a refining run joins

Layers = list[tuple[Any, Any]]


def _new_layers(sizes: tuple[int, ...]) -> Layers:
    layers = [(torch.randn(a, b) * (2 / a) ** 0.5, torch.zeros(b)) for a, b in pairwise(sizes)]
    layers[-1][0].mul_(0.02)
    return [(weight.requires_grad_(), bias.requires_grad_()) for weight, bias in layers]


def _forward(layers: Layers, hidden: Any) -> tuple[Any, Any]:
    for weight, bias in layers[:-1]:
        hidden = torch.addmm(bias, hidden, weight).relu_()
    return hidden, torch.addmm(layers[-1][1], hidden, layers[-1][0])


def _as_network(layers: Layers) -> Network:
    return Network([(weight.detach().numpy(), bias.detach().numpy()) for weight, bias in layers])


def _orthogonalised(matrix: Any) -> Any:
    """The Muon update. torch's own works in bfloat16, which most CPUs only emulate."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x


class Trainer:
    def __init__(self, seed: int, workers: int) -> None:
        torch.manual_seed(seed)
        self.policy, self.critic = _new_layers(POLICY), _new_layers(CRITIC)
        self.matrices = [weight for layers in (self.policy, self.critic) for weight, _ in layers[:-1]]
        self.others = [self.policy[-1][0], self.critic[-1][0], *(b for _, b in self.policy + self.critic)]
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        self.adam = torch.optim.Adam(self.others, betas=(0.9, 0.99))
        self.seed, self.workers = seed, workers
        self.pool = ThreadPoolExecutor(workers)
        self.seconds, self.samples = 0.0, 0

    def adopt(self, network: Network) -> None:
        """Take over trained weights. They come without a critic, so a new one first learns while they rest."""
        for layer, trained in zip(self.policy, network.layers, strict=True):
            for tensor, values in zip(layer, trained, strict=True):
                tensor.data.copy_(torch.from_numpy(values))
        for _ in range(12):
            self.train_once(REFINE_FROM, resting=self.policy)

    def train_once(self, progress: float, resting: Layers | None = None) -> None:
        rate = 1.01 - progress
        curiosity = 0.004 + 0.022 * (1 - progress) ** 2
        rngs = np.random.default_rng([self.seed, self.samples]).spawn(self.workers)
        learner, critic = _as_network(self.policy), _as_network(self.critic)
        wanted = SAMPLES_PER_ROUND // self.workers
        heaps = list(self.pool.map(lambda rng: gather(learner, critic, wanted, rng), rngs))
        orders = [np.array_split(rngs[0].permutation(len(h["chosen"])), STEPS_PER_ROUND) for h in heaps]
        still = {id(tensor) for layer in resting or [] for tensor in layer}
        shares = [(id(tensor) not in still) / self.workers for tensor in self.matrices + self.others]
        for rows in zip(*orders, strict=True):
            parts = self.pool.map(self._gradients, heaps, rows, [curiosity] * self.workers)
            self._step([share * sum(each) for share, *each in zip(shares, *parts, strict=True)], rate)
        self.samples += sum(len(heap["chosen"]) for heap in heaps)

    def _gradients(self, heap: Samples, rows: np.ndarray, curiosity: float) -> Any:
        s = {key: torch.from_numpy(array.take(rows, axis=0)) for key, array in heap.items()}
        hidden, outputs = _forward(self.policy, s["inputs"])
        scores = outputs.gather(1, s["outputs"].flatten(1)).view_as(s["outputs"]).sum(1)
        log_odds = scores.masked_fill(~s["valid"], -60).log_softmax(1)
        ratio = log_odds.gather(1, s["chosen"][:, None])[:, 0].exp() / s["chance"]
        advantage = s["target"] - s["value"]
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        entropy = -(log_odds.exp() * log_odds).sum(1).mean()
        value = _forward(self.critic, torch.cat([hidden, s["secrets"]], 1))[1][:, 0]
        loss = 0.25 * (value - s["target"]).square().mean() - gain - curiosity * entropy
        return torch.autograd.grad(loss, self.matrices + self.others)

    def _step(self, gradients: list[Any], rate: float) -> None:
        for momentum, gradient in zip(self.momenta, gradients, strict=False):
            momentum.lerp_(gradient, 0.1)
        for matrix, update in zip(self.matrices, self.pool.map(_orthogonalised, self.momenta), strict=True):
            matrix.data.mul_(1 - 2.5e-4 * rate).sub_(update, alpha=0.014 * rate)
        for parameter, gradient in zip(self.others, gradients[len(self.matrices) :], strict=True):
            parameter.grad = gradient
        self.adam.param_groups[0]["lr"] = 1.2e-3 * rate
        self.adam.step()

    def margin_over_habit(self) -> float:
        """A quick yardstick for the progress line: three seats, default rules, always the same deals."""
        rng = np.random.default_rng(0)
        company = Company(_as_network(self.policy), _as_network(self.critic), Habit(doubt=0.1, focus=100))
        learning = np.tile(np.eye(3, dtype=bool), (400, 1))
        results = []
        for cards in range(2, 11):
            batch = deal(Rules(), 3, cards, len(learning), rng)
            play_out(batch, company, learning, rng)
            results.append(margins(batch.points())[learning].mean())
        return float(np.mean(results))

    def save(self, path: Path) -> None:
        tensors = [tensor.detach() for tensor in self.matrices + self.others + self.momenta]
        state = {"tensors": tensors, "adam": self.adam.state_dict(), "done": (self.seconds, self.samples)}
        torch.save(state, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path, weights_only=True)
        for tensor, saved in zip(self.matrices + self.others + self.momenta, state["tensors"], strict=True):
            tensor.data.copy_(saved)
        self.adam.load_state_dict(state["adam"])
        self.seconds, self.samples = state["done"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    parser.add_argument("--refine", type=Path, metavar="WEIGHTS", help="start from these weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()

    torch.set_num_threads(1)
    trainer = Trainer(args.seed, args.workers)
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / "trainer.pt"
    if checkpoint.exists():
        trainer.resume(checkpoint)
    elif args.refine:
        trainer.adopt(Network.load(args.refine))
    total, first = 60 * args.minutes, REFINE_FROM if args.refine else 0
    while trainer.seconds < total:
        pause = min(total, trainer.seconds + 60)
        while trainer.seconds < pause:
            started = time.monotonic()
            trainer.train_once(first + (1 - first) * trainer.seconds / total)
            trainer.seconds += time.monotonic() - started
        trainer.save(checkpoint)
        _as_network(trainer.policy).save(args.checkpoints / "policy.npz")
        print(
            f"{trainer.seconds / 60:5.1f} of {args.minutes:g} min, {trainer.samples / 1e6:6.1f} M decisions, "
            f"margin over a plain habit {trainer.margin_over_habit():+.2f}",
            flush=True,
        )
    _as_network(trainer.policy).save(args.output)


if __name__ == "__main__":
    main()

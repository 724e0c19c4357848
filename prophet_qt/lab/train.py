"""Train the policy by self-play (PPO), and then its mimic: python -m prophet_qt.lab.train --minutes 60

Needs the `lab` extra. A run that is stopped carries on from its checkpoint.
With --refine it improves existing weights instead of starting from nothing.
"""

import argparse
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each worker thread keeps to one core

import numpy as np
import torch

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network.features import INPUTS
from prophet_qt.bots.network.layers import Layers
from prophet_qt.bots.network.outputs import OUTPUTS
from prophet_qt.bots.network.policy import WEIGHTS, Network
from prophet_qt.bots.simulation.payoffs import margins
from prophet_qt.engine.rules import Rules
from prophet_qt.lab import mimicry
from prophet_qt.lab.learning import Optimiser, Tensors, as_layers, forward, log_chances, new_tensors
from prophet_qt.lab.selfplay import SECRETS, Company, Samples, deal, gather, play_out

POLICY = (INPUTS, 256, 256, 256, OUTPUTS)
CRITIC = (POLICY[-2] + SECRETS, 128, 64, 1)
SAMPLES_PER_ROUND = 131_072
STEPS_PER_ROUND = 12
CLIP = 0.2
REFINE_FROM = 0.8  # where on the schedule of learning rates a refining run joins


class Trainer:
    def __init__(self, seed: int, workers: int) -> None:
        torch.manual_seed(seed)
        self.policy, self.critic = new_tensors(POLICY), new_tensors(CRITIC)
        self.optimiser = Optimiser(self.policy, self.critic)
        self.seed, self.workers = seed, workers
        self.pool = ThreadPoolExecutor(workers)
        self.seconds, self.samples = 0.0, 0

    def adopt(self, policy: Layers) -> None:
        """Take over trained weights. They come without a critic, so a new one first learns while they rest."""
        for layer, trained in zip(self.policy, policy.layers, strict=True):
            for tensor, values in zip(layer, trained, strict=True):
                tensor.data.copy_(torch.from_numpy(values))
        for _ in range(12):
            self.train_once(REFINE_FROM, resting=self.policy)

    def train_once(self, progress: float, resting: Tensors | None = None) -> None:
        rate = 1.01 - progress
        curiosity = 0.004 + 0.022 * (1 - progress) ** 2
        rngs = np.random.default_rng([self.seed, self.samples]).spawn(self.workers)
        learner, critic = as_layers(self.policy), as_layers(self.critic)
        wanted = SAMPLES_PER_ROUND // self.workers
        heaps = list(self.pool.map(lambda rng: gather(learner, critic, wanted, rng), rngs))
        orders = [np.array_split(rngs[0].permutation(len(h["chosen"])), STEPS_PER_ROUND) for h in heaps]
        still = {id(tensor) for layer in resting or [] for tensor in layer}
        shares = [0 if id(tensor) in still else 1 / self.workers for tensor in self.optimiser.parameters]
        for rows in zip(*orders, strict=True):
            parts = self.pool.map(self._gradients, heaps, rows, [curiosity] * self.workers)
            self.optimiser.step([share * sum(each) for share, *each in zip(shares, *parts, strict=True)], rate)
        self.samples += sum(len(heap["chosen"]) for heap in heaps)

    def _gradients(self, heap: Samples, rows: np.ndarray, curiosity: float) -> Any:
        s = {key: torch.from_numpy(array.take(rows, axis=0)) for key, array in heap.items()}
        hidden, outputs = forward(self.policy, s["inputs"])
        log_odds = log_chances(outputs, s["outputs"], s["valid"])
        ratio = log_odds.gather(1, s["chosen"][:, None])[:, 0].exp() / s["chance"]
        advantage = s["target"] - s["value"]
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        entropy = -(log_odds.exp() * log_odds).sum(1).mean()
        value = forward(self.critic, torch.cat([hidden, s["secrets"].float()], 1))[1][:, 0]
        loss = 0.25 * (value - s["target"]).square().mean() - gain - curiosity * entropy
        return torch.autograd.grad(loss, self.optimiser.parameters)

    def margin_over_habit(self) -> float:
        """A quick yardstick for the progress line: three seats, default rules, always the same deals."""
        rng = np.random.default_rng(0)
        company = Company(as_layers(self.policy), as_layers(self.critic), Habit(doubt=0.1, focus=100))
        learning = np.tile(np.eye(3, dtype=bool), 400)
        results = []
        for cards in range(2, 11):
            batch = deal(Rules(), 3, cards, learning.shape[1], rng)
            play_out(batch, company, learning, rng)
            results.append(margins(batch.points())[learning].mean())
        return float(np.mean(results))

    def save(self, path: Path) -> None:
        tensors = [tensor.detach() for tensor in self.optimiser.parameters + self.optimiser.momenta]
        state = {"tensors": tensors, "adam": self.optimiser.adam.state_dict(), "done": (self.seconds, self.samples)}
        torch.save(state, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path, weights_only=True)
        for tensor, saved in zip(self.optimiser.parameters + self.optimiser.momenta, state["tensors"], strict=True):
            tensor.data.copy_(saved)
        self.optimiser.adam.load_state_dict(state["adam"])
        self.seconds, self.samples = state["done"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--mimic-minutes", type=float, default=8, help="for the small network, afterwards")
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
        trainer.adopt(Network.load(args.refine).policy)
    total, first = 60 * args.minutes, REFINE_FROM if args.refine else 0
    while trainer.seconds < total:
        pause = min(total, trainer.seconds + 60)
        while trainer.seconds < pause:
            started = time.monotonic()
            trainer.train_once(first + (1 - first) * trainer.seconds / total)
            trainer.seconds += time.monotonic() - started
        trainer.save(checkpoint)
        print(
            f"{trainer.seconds / 60:5.1f} of {args.minutes:g} min, {trainer.samples / 1e6:6.1f} M decisions, "
            f"margin over a plain habit {trainer.margin_over_habit():+.2f}",
            flush=True,
        )
    policy = as_layers(trainer.policy)
    Network(policy, mimicry.learn(policy, 60 * args.mimic_minutes, args.seed)).save(args.output)


if __name__ == "__main__":
    main()

"""Train the policy and its mimic by self-play: python -m prophet_qt.lab.train --minutes 60

Needs the `lab` extra. A run that is stopped carries on from its checkpoint.
With --refine it improves existing weights instead of starting from nothing.
"""

import argparse
import math
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each worker thread keeps to one core

import numpy as np
import torch

from prophet_qt.bots.network.features import INPUTS
from prophet_qt.bots.network.outputs import OUTPUTS
from prophet_qt.bots.network.policy import WEIGHTS, Head, Network
from prophet_qt.lab.learning import Learner, cross_entropy, fresh_layers
from prophet_qt.lab.selfplay import Samples, Scorer, examples, forks, joined

POLICY = (INPUTS, 256, 256, 256, OUTPUTS)
MIMIC = (INPUTS, 128, 96, 64, len(Head) * OUTPUTS)
_HEAP, _STEP = 160_000, 4096
_FRESH_RATE, _REFINING_RATE = 1.0, 0.22
_CARE = (1.0, 0.25, 0.25)  # by head


class Trainer:
    def __init__(self, start: Network, seed: list[int], workers: int, bfloat16: bool) -> None:
        precision = torch.bfloat16 if bfloat16 else torch.float32
        self._policy, self._mimic = Learner(start.policy, precision), Learner(start.mimic, precision)
        self._rng, self._workers = np.random.default_rng(seed), workers
        self._pool = ThreadPoolExecutor(workers)

    @property
    def network(self) -> Network:
        return Network(self._policy.layers, self._mimic.layers)

    def practise(self, rate: float) -> int:
        """The mimic plays, being quick. The policy learns from the results, and the mimic from the policy."""
        heap = self._gathered(forks, self._mimic.answer)
        for batch in self._policy.batches(heap, _STEP, self._rng):
            scores = self._policy.scores(batch)
            expected = torch.sub(*scores[:, 0].gather(1, batch["choices"]).T)
            self._policy.improve((batch["weight"] * (expected - batch["gain"]).square()).mean(), rate)
            self._mimic.improve(cross_entropy(scores.detach().softmax(2), self._mimic.scores(batch))[0], 2 * rate)
        return int(heap["weight"].sum())

    def imitate(self, rate: float) -> int:
        """The mimic learns to play like the policy, and like two crowds of rule-of-thumb players."""
        heap = self._gathered(examples, self._policy.answer)
        for batch in self._mimic.batches(heap, _STEP // 2, self._rng):
            surprise = cross_entropy(batch["chances"], self._mimic.scores(batch, heads=len(Head)))
            self._mimic.improve(surprise @ torch.tensor(_CARE), rate)
        return len(heap["inputs"])

    def _gathered(self, source: Callable[[Scorer, int, np.random.Generator], Samples], player: Scorer) -> Samples:
        rngs = self._rng.spawn(self._workers)
        return joined(list(self._pool.map(lambda rng: source(player, _HEAP // self._workers, rng), rngs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--mimic-minutes", type=float, default=6, help="for the small network alone, afterwards")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    parser.add_argument("--refine", type=Path, metavar="WEIGHTS", help="start from these weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--bfloat16", action="store_true", help="much faster, if the processor has that arithmetic")
    args = parser.parse_args()

    torch.set_num_threads(1)
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    latest = max(args.checkpoints.glob("minute-*.npz"), default=None)
    done = int(latest.stem.partition("-")[2]) if latest else 0
    rng = np.random.default_rng(args.seed)
    fresh = Network(fresh_layers(POLICY, rng), fresh_layers(MIMIC, rng))
    start = Network.load(latest or args.refine) if latest or args.refine else fresh
    trainer = Trainer(start, [args.seed, done], args.workers, args.bfloat16)
    first_rate = _REFINING_RATE if args.refine else _FRESH_RATE
    total = args.minutes + args.mimic_minutes
    for minute in range(done, math.ceil(total)):
        started, samples = time.monotonic(), 0
        while (now := minute + (time.monotonic() - started) / 60) < min(minute + 1, total):
            if now < args.minutes:
                samples += trainer.practise(first_rate * (1.01 - now / args.minutes))
            else:
                samples += trainer.imitate(1.01 - (now - args.minutes) / args.mimic_minutes)
        trainer.network.save(args.checkpoints / "unfinished.npz")
        (args.checkpoints / "unfinished.npz").replace(args.checkpoints / f"minute-{minute + 1:05}.npz")
        print(f"minute {minute + 1} of {total:g}: {samples:,} samples", flush=True)
    trainer.network.save(args.output)


if __name__ == "__main__":
    main()

"""Teach the small network to play like the policy, and like two crowds of rule-of-thumb players."""

import time

import numpy as np
import torch

from prophet_qt.bots.network.features import INPUTS
from prophet_qt.bots.network.layers import Layers
from prophet_qt.bots.network.outputs import OUTPUTS
from prophet_qt.bots.network.policy import Head
from prophet_qt.lab.learning import Optimiser, as_layers, forward, log_chances, new_tensors
from prophet_qt.lab.selfplay import examples

MIMIC = (INPUTS, 128, 96, 64, len(Head) * OUTPUTS)
_HEAP, _PASSES, _STEP = 400_000, 2, 2048  # positions are dearer to make than to learn, so each is used twice
_CARE = {Head.SKILLED: 1.0, Head.IMPULSIVE: 0.25, Head.CAREFUL: 0.25}


def learn(policy: Layers, seconds: float, seed: int) -> Layers:
    """`seconds` are of processor time."""
    rng, mimic = np.random.default_rng(seed), new_tensors(MIMIC)
    optimiser, started = Optimiser(mimic), time.process_time()
    while (progress := (time.process_time() - started) / seconds) < 1:
        heap, losses = examples(policy, _HEAP, rng), []
        order = np.concatenate([rng.permutation(len(heap["valid"])) for _ in range(_PASSES)])
        for rows in np.array_split(order, len(order) // _STEP):
            s = {key: torch.from_numpy(array.take(rows, axis=0)) for key, array in heap.items()}
            outputs = forward(mimic, s["inputs"])[1].split(OUTPUTS, dim=1)
            surprise = [
                -(s["chances"][:, head] * log_chances(outputs[head], s["outputs"], s["valid"])).sum(1).mean()
                for head in Head
            ]
            loss = sum(_CARE[head] * surprise[head] for head in Head)
            rate = 2 * max(0.01, 1 - (time.process_time() - started) / seconds)
            optimiser.step(list(torch.autograd.grad(loss, optimiser.parameters)), rate)
            losses.append([each.item() for each in surprise])
        print(f"mimic {progress:4.0%}, cross-entropy by head {np.mean(losses, axis=0).round(3)}", flush=True)
    return as_layers(mimic)

"""The policy network: a few dense layers, run with NumPy."""

import zipfile
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from prophet_qt.assets import RESOURCES
from prophet_qt.bots.network.features import INPUTS, OUTPUTS, Features
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Floats
from prophet_qt.bots.simulation.choices import RULED_OUT, Choices
from prophet_qt.engine.message import Message, ProphetError

WEIGHTS = RESOURCES / "policy.npz"


class WeightsError(ProphetError):
    """The network's file is missing or damaged."""


@dataclass(eq=False)
class Network:
    layers: list[tuple[Floats, Floats]]

    @classmethod
    def load(cls, path: Path) -> "Network":
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
                layers = [
                    (arrays[f"weight{i}"].astype(np.float32), arrays[f"bias{i}"].astype(np.float32))
                    for i in range(len(arrays.files) // 2)
                ]
            probe = cls(layers).forward(np.ones((1, INPUTS), np.float32))[1]
            if probe.shape != (1, OUTPUTS) or not np.isfinite(probe).all():
                raise ValueError("the layers do not fit")
        except (OSError, ValueError, KeyError, IndexError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise WeightsError(
                Message(
                    "The strong and expert players need the file {path}, which is missing or damaged. "
                    "Install Prophet again to restore it.",
                    path=str(path),
                )
            ) from error
        return cls(layers)

    def save(self, path: Path) -> None:
        arrays: dict[str, np.ndarray] = {}
        for index, (weight, bias) in enumerate(self.layers):
            arrays |= {f"weight{index}": weight.astype(np.float16), f"bias{index}": bias.astype(np.float16)}
        np.savez_compressed(path, allow_pickle=False, **arrays)

    def forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The last hidden layer and the outputs."""
        hidden = inputs
        for weight, bias in self.layers[:-1]:
            hidden = hidden @ weight
            hidden += bias
            np.maximum(hidden, 0, out=hidden)
        weight, bias = self.layers[-1]
        return hidden, hidden @ weight + bias

    def scores(self, batch: Batch, choices: Choices) -> Floats:
        """The logit of each choice."""
        features = Features.of(batch, choices)
        return read_scores(self.forward(features.inputs)[1], features, choices)


def read_scores(outputs: Floats, features: Features, choices: Choices) -> Floats:
    first, second = outputs.take(features.outputs + OUTPUTS * np.arange(len(outputs))[:, None])
    return np.where(choices.valid, first + second, RULED_OUT)


@cache
def shipped_network() -> Network:
    return Network.load(WEIGHTS)

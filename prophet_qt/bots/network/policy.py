"""The trained weights, and their file."""

import zipfile
import zlib
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import numpy as np

from prophet_qt.assets import RESOURCES
from prophet_qt.bots.network.features import INPUTS
from prophet_qt.bots.network.layers import Layers
from prophet_qt.bots.network.outputs import OUTPUTS
from prophet_qt.engine.message import Message, ProphetError

WEIGHTS = RESOURCES / "policy.npz"
STAKE_PER_SCORE = 1 / 30  # what a move that scores 1 more is expected to add to the lead, as a share of the stake


class WeightsError(ProphetError):
    """The network's file is missing or damaged."""


class Head(IntEnum):
    """Whom the mimic can play like."""

    SKILLED = 0  # the policy
    IMPULSIVE = 1  # people who grab or dodge the trick in hand
    CAREFUL = 2  # people who keep their hand on course by rule of thumb


@dataclass(frozen=True, eq=False)
class Network:
    policy: Layers  # plays as well as it can
    mimic: Layers  # small and quick, for imagining the others

    @classmethod
    def load(cls, path: Path) -> "Network":
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
                return cls(_read(arrays, "policy", heads=1), _read(arrays, "mimic", heads=len(Head)))
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise WeightsError(
                Message(
                    "The strong and expert players need the file {path}, which is missing or damaged. "
                    "Install Prophet again to restore it.",
                    path=str(path),
                )
            ) from error

    def save(self, path: Path) -> None:
        arrays: dict[str, np.ndarray] = {}
        for name, part in (("policy", self.policy), ("mimic", self.mimic)):
            for index, (weights, bias) in enumerate(part.layers):
                arrays[f"{name}_weights{index}"] = weights.astype(np.float16)
                arrays[f"{name}_bias{index}"] = bias.astype(np.float16)
        np.savez_compressed(path, allow_pickle=False, **arrays)


def _read(arrays: np.lib.npyio.NpzFile, name: str, heads: int) -> Layers:
    layers = [
        (arrays[f"{name}_weights{index}"].astype(np.float32), arrays[f"{name}_bias{index}"].astype(np.float32))
        for index in takewhile(lambda index: f"{name}_weights{index}" in arrays, count())
    ]
    probe = np.ones(INPUTS, np.float32)
    for weights, bias in layers:
        probe = probe @ weights + bias
    if len(layers) < 2 or probe.shape != (heads * OUTPUTS,) or not np.isfinite(probe).all():
        raise ValueError("the layers do not fit")
    return Layers(layers)


@cache
def shipped_network() -> Network:
    return Network.load(WEIGHTS)

"""Synthesises the game's sounds into resources/sounds: `python -m prophet_qt.lab.sounds`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from prophet_qt.assets import RESOURCES

RATE = 22_050
Signal = NDArray[np.float64]


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shape(signal: Signal, attack: float, peak: float = 1.0) -> Signal:
    """Fade from and to silence, since a step at either end clicks, and scale to `peak`."""
    t = _times(len(signal) / RATE)
    ramp = np.minimum(t / attack, (t[-1] - t) / 0.03).clip(0, 1)
    faded: Signal = signal * np.sin(ramp * np.pi / 2) ** 2
    return faded * (peak / float(np.abs(faded).max()))


def _rustle(rng: np.random.Generator, seconds: float, pitch: float, attack: float) -> Signal:
    """Card on felt: noise in a band about an octave either side of `pitch`."""
    t = _times(seconds)
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(t), 1 / RATE), 1) / pitch)
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(len(t))) * np.exp(-(octaves**2)), len(t))
    return _shape(noise * np.exp(-4 * t / seconds), attack)


def _note(pitch: float, seconds: float) -> Signal:
    """A wooden bar under a soft mallet: the overtones die first."""
    t = _times(seconds)
    tone = np.zeros_like(t)
    for multiple, level in ((1, 1.0), (2, 0.15), (4, 0.08)):
        tone += level * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-(4 + multiple) * t / seconds)
    return _shape(tone, 0.005)


def _mix(peak: float, *parts: tuple[float, Signal]) -> Signal:
    """Add up parts given as (start in seconds, signal)."""
    starts = [(round(start * RATE), part) for start, part in parts]
    total = np.zeros(max(start + len(part) for start, part in starts))
    for start, part in starts:
        total[start : start + len(part)] += part
    return _shape(total, 0.002, peak)


def sounds() -> dict[str, Signal]:
    rng = np.random.default_rng(1)
    e4, g4, c5, e5, g5, c6 = 329.63, 392.0, 523.25, 659.26, 783.99, 1046.5
    flicks = [(0.075 * i, _rustle(rng, 0.1, 2000 + 150 * (i % 3), 0.012) * 0.92**i) for i in range(6)]
    fanfare = [(0.12 * i, _note(pitch, 0.55)) for i, pitch in enumerate((g4, c5, e5, g5))]
    chord = [(0.54, 0.6 * _note(pitch, 0.95)) for pitch in (c5, e5, c6)]
    return {
        "deal": _mix(0.2, *flicks),
        "card": _mix(0.26, (0, _rustle(rng, 0.09, 1500, 0.006)), (0.008, 0.6 * _note(170, 0.08))),
        "bid": _mix(0.18, (0, _note(c5, 0.14))),
        "trick": _mix(0.18, (0, _rustle(rng, 0.32, 1100, 0.11))),
        "hit": _mix(0.24, (0, _note(e5, 0.35)), (0.11, _note(c6, 0.5))),
        "miss": _mix(0.2, (0, _note(g4, 0.3)), (0.15, _note(e4, 0.45))),
        "win": _mix(0.3, *fanfare, *chord),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write(RESOURCES / "sounds")

"""Mixes the sounds that are playing into the system's default audio device."""

import atexit
import ctypes
import sys
import threading
from collections.abc import Generator
from contextlib import suppress
from functools import cache

import miniaudio
import numpy as np
from numpy.typing import NDArray

from prophet_qt.assets import RESOURCES

Samples = NDArray[np.float32]
RATE = 44_100
# Left to itself, miniaudio ends up with a device that plays to nobody.
BACKENDS = [miniaudio.Backend[name] for name in ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")]
_FORMAT = miniaudio.SampleFormat.FLOAT32
_BUFFER_MS = 40
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


def decoded() -> dict[str, Samples]:
    # From bytes, because miniaudio cannot open a path with an umlaut on Windows.
    return {
        path.stem: np.array(miniaudio.decode(path.read_bytes(), _FORMAT, nchannels=1, sample_rate=RATE).samples)
        for path in (RESOURCES / "sounds").glob("*.wav")
    }


class Mixer:
    """One thread adds sounds while the device's thread takes samples."""

    def __init__(self) -> None:
        self._coming: Samples = np.zeros(0, np.float32)
        self._lock = threading.Lock()

    def add(self, sound: Samples) -> None:
        with self._lock:
            self._coming = np.pad(self._coming, (0, max(0, len(sound) - len(self._coming))))
            self._coming[: len(sound)] += sound

    def stream(self) -> Generator[bytes, int, None]:
        """Is sent a number of samples, and yields at most as many. The device fills up with silence."""
        count = yield b""
        while True:
            with self._lock:
                now, self._coming = self._coming[:count], self._coming[count:]
            count = yield now.clip(-1, 1).tobytes()


class Speaker:
    """Opens the device with the first sound after a rest, and so follows headphones that come and go."""

    def __init__(self) -> None:
        self._sounds = decoded()
        self._mixer = Mixer()
        self.device: miniaudio.PlaybackDevice | None = None
        if sys.platform == "linux":
            _hush_alsa()

    def play(self, name: str) -> None:
        if not (self.device and self.device.running):
            try:
                self._open()
            except miniaudio.MiniaudioError:
                return
        self._mixer.add(self._sounds[name])

    def close(self) -> None:
        if self.device:
            atexit.unregister(self.close)
            self.device.close()
            self.device = None

    def _open(self) -> None:
        self.close()
        self.device = miniaudio.PlaybackDevice(
            _FORMAT, nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=BACKENDS, app_name="Prophet"
        )
        atexit.register(self.close)  # the device's thread must not call into a Python that is shutting down
        self._mixer = Mixer()
        next(stream := self._mixer.stream())
        self.device.start(stream)


@cache
def _hush_alsa() -> None:
    """Without a sound card it prints thirty lines at each try."""
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)

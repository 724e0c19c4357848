import os
import subprocess
import sys
import threading
import wave

import miniaudio
import numpy as np
import pytest

from prophet_qt.assets import RESOURCES
from prophet_qt.storage import folders
from prophet_qt.ui.common import sounds, speaker


@pytest.fixture(autouse=True)
def nobody_listens(monkeypatch):
    """A real device, with its thread and its timing, that plays to nobody."""
    monkeypatch.setattr(speaker, "BACKENDS", [miniaudio.Backend.NULL])


def test_every_sound_decodes_whole():
    decoded = speaker.decoded()
    assert {"bid", "card", "deal", "hit", "miss", "trick", "win"} <= decoded.keys()
    for name, samples in decoded.items():
        with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
            seconds = file.getnframes() / file.getframerate()
        assert len(samples) / speaker.RATE == pytest.approx(seconds, abs=0.001)
        assert seconds * 1000 < sounds._REST_AFTER_MS
        assert samples.dtype == np.float32 and 0.02 < abs(samples).max() < 1


def test_sounds_that_overlap_are_added_up_without_overflowing():
    mixer, long = speaker.Mixer(), np.float32([0.25, 0.25, 0.75, 0.25])
    next(stream := mixer.stream())
    mixer.add(long)
    heard = [stream.send(1)]
    mixer.add(np.float32([0.5, 0.5]))
    heard += [stream.send(2), stream.send(2), stream.send(2)]
    assert [np.frombuffer(each, np.float32).tolist() for each in heard] == [[0.25], [0.75, 1], [0.25], []]
    assert long.tolist() == [0.25, 0.25, 0.75, 0.25]


def test_the_device_is_open_only_round_a_sound_and_never_on_the_windows_thread(qtbot, monkeypatch):
    heard, threads = bytearray(), []

    class Device(miniaudio.PlaybackDevice):
        def start(self, stream):
            def overheard():
                count = yield b""
                while True:
                    heard.extend(samples := stream.send(count))
                    count = yield samples

            threads.append(threading.current_thread())
            next(tap := overheard())
            super().start(tap)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(sounds, "_TOO_LATE_SECONDS", 60)
    (player := sounds.Sounds(None)).prepare()
    qtbot.waitUntil(lambda: player._speaker is not None)
    assert not threads
    card = speaker.decoded()["card"]
    player.play("card")
    qtbot.waitUntil(lambda: len(heard) == card.nbytes)
    assert np.allclose(np.frombuffer(heard, np.float32), card)
    assert player._rest.isActive()
    player._rest.start(0)
    qtbot.waitUntil(lambda: player._speaker.device is None)
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


def test_sounds_that_cannot_be_loaded_are_logged_and_silent(qtbot, monkeypatch):
    monkeypatch.setitem(sys.modules, speaker.__name__, None)
    (player := sounds.Sounds(None)).prepare()
    player._thread.shutdown()
    player.play("card")
    assert "ModuleNotFoundError" in (folders.logs() / "errors.log").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only here can a test take the devices away")
def test_without_a_device_nothing_is_said(tmp_path):
    (tmp_path / "alsa.conf").touch()
    deaf = {
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "HOME": str(tmp_path),
    }
    play = f"from {speaker.__name__} import Speaker; (s := Speaker()).play('win'); print(s.device)"
    done = subprocess.run([sys.executable, "-c", play], env=os.environ | deaf, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("None\n", "")

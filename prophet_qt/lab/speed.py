"""Benchmarks of the real window: python -m prophet_qt.lab.speed start|frames|frames_cpu|memory|history

Run them on a quiet machine with a display of at least 2560 by 1600, for instance under Xvfb.
"""

import argparse
import gc
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from prophet_qt.bots.cast import CAST
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab import book
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.play import lineups
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.shell import launch
from prophet_qt.ui.shell.app import open_window
from prophet_qt.ui.shell.window import Window
from prophet_qt.ui.table.sprite import Sprite
from tests.drivers import driver

_STARTS, _FRAME_SECONDS, _MEMORY_GAMES = 25, 40, 10

# Both programs end as soon as their first picture has been sent to the screen.
_UNTIL_PAINTED = """
import os
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMainWindow
def until_painted():
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    os._exit(0)
QApplication.exec = staticmethod(until_painted)
"""
_BARE = "app = QApplication([]); window = QMainWindow(); window.resize(1280, 800); window.show(); app.exec()"
_PROPHET = "from prophet_qt.ui.shell.app import main; main()"


def _game(level: str, seed: int, schedule: str = "up_down", seats: int = 3) -> SavedGame:
    players = (Player("Anna"), *(Player(each.name, level) for each in CAST[: seats - 1]))
    return lineups.new_game(players, Rules(schedule=schedule), aids=True, seed=seed)


def _play(window: Window, done: Callable[[], bool], pause: int) -> None:
    loop, timer, rng = QEventLoop(), QTimer(), Random(1)
    timer.timeout.connect(lambda: loop.quit() if done() else driver.act(window, rng))
    timer.start(pause)
    loop.exec()
    timer.stop()


def _start_ratio(title: str) -> None:
    times: dict[str, list[float]] = {_BARE: [], _PROPHET: []}
    for _ in range(_STARTS):
        for program, seconds in times.items():
            started = time.perf_counter()
            subprocess.run([sys.executable, "-c", _UNTIL_PAINTED + program], check=True)
            seconds.append(time.perf_counter() - started)
    bare, ours = map(statistics.median, times.values())
    print(f"start, {title}: {1000 * ours:.0f} ms, bare window {1000 * bare:.0f} ms, ratio {ours / bare:.2f}")


def start() -> None:
    _start_ratio("first screen")
    window = open_window(None)
    window.change_settings(pace="instant")
    window.start(_game("casual", 1))
    _play(window, lambda: len(window.game.saved.game.rounds) == 10, 0)
    window.change_settings(pace="normal")
    window.close()
    _start_ratio("resuming in round 10")


class _Frames(QObject):
    """Times each frame: moving the cards, and then repainting the window."""

    def __init__(self, window: Window, clock: Callable[[], float]) -> None:
        super().__init__(window)
        self._clock = clock
        self.seconds: list[float] = []
        self._moving = 0.0
        self._step = step = Sprite._step

        def timed_step(sprite: Sprite, value: float) -> None:
            started = clock()
            step(sprite, value)
            self._moving += clock() - started

        setattr(Sprite, "_step", timed_step)  # noqa: B010
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest or not self._moving:
            return False
        started = self._clock()
        watched.event(event)
        self.seconds.append(self._moving + self._clock() - started)
        self._moving = 0.0
        return True

    def stop(self) -> None:
        setattr(Sprite, "_step", self._step)  # noqa: B010


def _shows_standings(window: Window) -> bool:
    overlay = window.game_page.table.overlay if window.game_page else None
    return overlay is not None and overlay.fills_table and overlay.isVisible()


def frames_cpu() -> None:
    """For a busy machine: only the time that the window's thread computes, without its waits for other threads."""
    frames(time.thread_time)


def frames(clock: Callable[[], float] = time.perf_counter) -> None:
    """The longest rounds against two experts, for each size, and a whole game at a full table."""
    gc.freeze()  # as the app does
    for size, seats in (((1280, 800), 3), ((2560, 1600), 3), ((1280, 800), 8)):
        window = open_window(None)
        window.change_settings(pace="brisk")
        window.resize(*size)
        window.start(_game("expert", 1, schedule="down" if seats == 3 else "up_down", seats=seats))
        settled = time.monotonic() + 0.3
        _play(window, lambda: time.monotonic() > settled, 300)  # noqa: B023
        beats: list[float] = []
        pulse, timing, end = QTimer(), _Frames(window, clock), time.monotonic() + _FRAME_SECONDS
        pulse.setTimerType(Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(lambda: beats.append(clock()))  # noqa: B023
        pulse.start(4)
        _play(window, partial(_shows_standings, window) if seats == 8 else lambda: time.monotonic() > end, 300)  # noqa: B023
        pulse.stop()
        timing.stop()
        times, gap = sorted(timing.seconds), max(b - a for a, b in pairwise(beats))
        print(
            f"{size}, {seats} seats: {len(times)} frames, median {1000 * statistics.median(times):.1f} ms, "
            f"95% under {1000 * times[int(0.95 * len(times))]:.1f} ms; longest event-loop gap {1000 * gap:.0f} ms"
        )
        window.close()


def memory() -> None:
    """Linux only. Whole games against two experts."""
    window = open_window(None)
    window.change_settings(pace="instant")
    window.resize(1280, 800)
    for number in range(_MEMORY_GAMES):
        window.start(_game("expert", number))
        _play(window, lambda: window.game.saved.game.finished, 2)
        status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines() if "Vm" in line)
        now, peak = (int(status[key].split()[0]) / 1024 for key in ("VmRSS", "VmHWM"))
        print(f"after game {number + 1}: {now:.0f} MB resident, peak {peak:.0f} MB", flush=True)
    window.close()


def history() -> None:
    book.measure()


def main() -> None:
    benchmarks = {each.__name__: each for each in (start, frames, frames_cpu, memory, history)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    name = parser.parse_args().benchmark
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would compile the sources anew
    launch.share_one_heap()
    application = QApplication([])
    with scratch_home():
        benchmarks[name]()
    application.quit()


if __name__ == "__main__":
    main()

"""Keeps the computer and its screen awake while phones play, since nobody touches its mouse then."""

import threading
import time

from wakepy import keep

from prophet_qt.phones import limits


class Vigil:
    """On a thread of its own: the system may be slow to answer, and is released by the thread that asked."""

    def __init__(self) -> None:
        self._until = 0.0
        self._over = threading.Event()
        self._thread: threading.Thread | None = None

    def prolong(self) -> None:
        self._until = time.monotonic() + limits.AWAKE
        if not self._over.is_set() and not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._watch, name="prophet-awake", daemon=True)
            self._thread.start()

    def end(self) -> None:
        self._over.set()

    def _watch(self) -> None:
        with keep.presenting(on_fail="pass"):
            while time.monotonic() < self._until and not self._over.wait(self._until - time.monotonic()):
                pass

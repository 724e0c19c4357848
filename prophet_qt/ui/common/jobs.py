"""Work done off the window's thread. Results arrive on the window's thread, and never after a cancel."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

_DELIVERY = threading.Lock()  # a cancelled job's worker may be deleted at any moment after `cancel`


class _Cancelled(Exception):
    pass


class Job:
    def __init__(self, deliver: Callable[[Callable[[], None]], None]) -> None:
        self._deliver = deliver
        self.cancelled = False

    def checkpoint(self) -> None:
        if self.cancelled:
            raise _Cancelled

    def post(self, receiver: Callable[..., object], *values: object) -> None:
        """Have the window's thread call `receiver`."""

        def call() -> None:
            if not self.cancelled:
                receiver(*values)

        with _DELIVERY:
            if not self.cancelled:
                self._deliver(call)


def _raise(error: Exception) -> None:
    raise error


class Worker(QObject):
    """Runs one job at a time: starting another cancels the last."""

    _delivered = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._delivered.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        work: Callable[[Job], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object] = _raise,
    ) -> None:
        self.cancel()
        job = self._job = Job(self._delivered.emit)

        def run() -> None:
            try:
                job.post(done, work(job))
            except _Cancelled:
                pass
            except Exception as error:
                job.post(failed, error)

        # Not a daemon: Python waits for it at exit, which takes until its next checkpoint.
        threading.Thread(target=run, name="prophet-worker").start()

    def cancel(self) -> None:
        with _DELIVERY:
            if self._job:
                self._job.cancelled = True
            self._job = None

    def _run(self, call: Callable[[], None]) -> None:
        call()

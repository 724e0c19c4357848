"""Work done off the window's thread. Results arrive on the window's thread, and never after a cancel."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid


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

        self._deliver(call)


def _raise(error: Exception) -> None:
    raise error


class Worker(QObject):
    """Runs one job at a time: starting another cancels the last."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None

    def start(
        self,
        work: Callable[[Job], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object] = _raise,
    ) -> None:
        self.cancel()
        job = self._job = Job(relayed(self, lambda call: call()))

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
        if self._job:
            self._job.cancelled = True
        self._job = None


class _Courier(QObject):
    delivered = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.delivered.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def _run(self, call: Callable[[], None]) -> None:
        call()


_courier = cache(_Courier)  # it outlives every window, so any thread may use it at any time


def relayed(owner: QObject, receiver: Callable[..., object]) -> Callable[..., None]:
    """A function for any thread, which has the window's thread call `receiver` if `owner` is still there."""
    courier = _courier()

    def post(*values: object) -> None:
        courier.delivered.emit(lambda: receiver(*values) if isValid(owner) else None)

    return post


def when_done(
    owner: QObject,
    future: Future[Any],
    done: Callable[[Any], object] = lambda _: None,
    failed: Callable[[Exception], object] = _raise,
) -> None:
    """Hand the outcome of a host's request to the window's thread."""

    def finish(_: object) -> None:
        if future.cancelled():
            return
        error = future.exception()
        if isinstance(error, Exception):
            failed(error)
        else:
            done(future.result())

    future.add_done_callback(relayed(owner, finish))

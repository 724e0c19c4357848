"""Watching and holding back a host, as its clients and its disk might."""

import threading
from queue import SimpleQueue

from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame

PATIENCE = 60


class Client:
    """Takes the screen's snapshots one by one."""

    def __init__(self, game, pace=Pace()):  # noqa: B008
        self.host, self._snapshots = Host(Autosave.new(SavedGame(game)), pace), SimpleQueue()
        self.host.watch(self._snapshots.put)
        self.host.start()

    @property
    def game(self):
        return self.host.kept.saved.game

    def next(self):
        return self._snapshots.get(timeout=PATIENCE)

    def until(self, *steps):
        while (snapshot := self.next()).step not in steps:
            pass
        return snapshot


class Gate:
    """Stands in for a function, and holds each call back until it is opened."""

    def __init__(self, monkeypatch, owner, name):
        self.reached, self.opened, self.passed = threading.Event(), threading.Event(), threading.Event()
        self.threads = []
        real = getattr(owner, name)

        def held(*values, **named):
            self.threads.append(threading.current_thread())
            self.reached.set()
            assert self.opened.wait(PATIENCE)
            try:
                return real(*values, **named)
            finally:
                self.passed.set()

        monkeypatch.setattr(owner, name, held)

    def release(self):
        """Let the late answer through, and wait until its threads have handed it on."""
        self.opened.set()
        for thread in list(self.threads):
            thread.join(PATIENCE)

"""Quiet sounds. Loading them and talking to the device happen on a thread of their own, since either can take long."""

import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from prophet_qt.storage import errorlog

if TYPE_CHECKING:
    from prophet_qt.ui.common.speaker import Speaker

_REST_AFTER_MS = 4000  # longer than any sound. An open device keeps the computer busy, even with silence
_TOO_LATE_SECONDS = 0.5


class Sounds(QObject):
    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sounds")
        self._prepared = False
        self._speaker: Speaker | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_AFTER_MS)
        self._rest.timeout.connect(self._release_device)

    def prepare(self) -> None:
        if not self._prepared:
            self._prepared = True
            self._thread.submit(self._load)

    def play(self, name: str) -> None:
        """Silent until `prepare` has done its work."""
        if self._speaker:
            self._thread.submit(self._play_unless_late, self._speaker, name, time.monotonic())
            self._rest.start()

    def _load(self) -> None:
        try:
            self._speaker = import_module("prophet_qt.ui.common.speaker").Speaker()
        except Exception:  # the game goes on in silence
            errorlog.write(traceback.format_exc())

    def _release_device(self) -> None:
        if self._speaker:
            self._thread.submit(self._speaker.close)

    @staticmethod
    def _play_unless_late(speaker: "Speaker", name: str, asked: float) -> None:
        if time.monotonic() - asked < _TOO_LATE_SECONDS:
            speaker.play(name)

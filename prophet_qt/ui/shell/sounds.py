"""Quiet sounds, where the optional Qt Multimedia and an audio device are there."""

from functools import cache
from importlib.util import find_spec
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from prophet_qt.assets import RESOURCES


@cache
def installed() -> bool:
    return find_spec("PySide6.QtMultimedia") is not None


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, Any] | None = None

    def prepare(self) -> None:
        if self._effects is not None:
            return
        self._effects = {}
        QLoggingCategory.setFilterRules("qt.multimedia*=false")  # it complains of back ends that we do not need
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if not QMediaDevices.audioOutputs():
            return
        for path in (RESOURCES / "sounds").glob("*.wav"):
            effect = self._effects[path.stem] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(path))

    def play(self, name: str) -> None:
        if self._effects and name in self._effects:
            self._effects[name].play()

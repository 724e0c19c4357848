"""Between the room and the app."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from prophet_qt.engine.message import Message
from prophet_qt.phones.overview import Overview
from prophet_qt.phones.screens import Style
from prophet_qt.play.base_host import BaseHost
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore


@dataclass(frozen=True)
class NextGame:
    """What the phones want on the table. The computer answers with `Room.attach`."""

    saved: SavedGame | None  # None is the lobby
    phones: Mapping[str, str]  # who holds its seats from the first moment
    instead_of: BaseHost[Any] | None  # if that is no longer the open game, the wish is void


@dataclass(frozen=True)
class Computer:
    """What the room needs of the app. The functions are called on the server's thread."""

    store: SettingsStore
    style: Callable[[], Style]
    report: Callable[[Overview], object]
    play: Callable[[NextGame], object]
    notify: Callable[[Message], object]

"""The window's side of the phones. Nothing of them is loaded until somebody asks."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.phones import keys
from prophet_qt.play.host import Host
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.shell.open_game import OpenGame

if TYPE_CHECKING:
    from prophet_qt.ui.phones.desk import PhoneDesk


class PhoneLink:
    def __init__(self, window: QWidget, store: SettingsStore, game: OpenGame) -> None:
        self._window, self._store, self._game = window, store, game
        self._desk: PhoneDesk | None = None
        game.replaced.connect(self._attach)

    @property
    def desk(self) -> "PhoneDesk":
        from prophet_qt.ui.phones.desk import PhoneDesk

        if not self._desk:
            self._desk = PhoneDesk(self._window, self._store)
            self._attach()
        return self._desk

    @property
    def is_open(self) -> bool:
        return bool(self._desk and self._desk.is_open)

    def show(self) -> None:
        self.desk.show()

    def open(self, address: str, port: int) -> None:
        """For `--phones`: the link goes to stdout, and a failure to stderr and the screen."""
        from prophet_qt.ui.common import messages

        try:
            link = self.desk.open(address, port)
        except ProphetError as error:
            print(f"prophet-qt: {error.message}", file=sys.stderr, flush=True)
            messages.warn(self._window, tr("The table could not be opened to phones."), words.say(error.message))
        else:
            print(link, flush=True)

    def offer_reopening(self) -> None:
        if keys.remembered() and not self.is_open:
            self.desk.offer_reopening()

    def close(self) -> None:
        if self._desk:
            self._desk.close()

    def _attach(self) -> None:
        if self._desk:
            keeper = self._game.keeper
            self._desk.attach(keeper if isinstance(keeper, Host) else None)

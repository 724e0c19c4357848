"""The window's side of the phones. Nothing of them is loaded until somebody asks."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.shell.open_game import OpenGame
from prophet_qt.ui.shell.pages import Pages

if TYPE_CHECKING:
    from prophet_qt.phones.computer import NextGame
    from prophet_qt.ui.phones.desk import PhoneDesk
    from prophet_qt.ui.phones.lobby import LobbyPage


class PhoneLink:
    def __init__(self, window: QWidget, store: SettingsStore, game: OpenGame, pages: Pages, notices: Notices) -> None:
        self._window, self._store, self._game, self._pages, self._notices = window, store, game, pages, notices
        self._desk: PhoneDesk | None = None
        self._is_painted = self._was_open = self._is_over = False
        game.replaced.connect(self._follow_game)
        game.changed.connect(self._follow_the_end)
        pages.presented.connect(self._lay_code)

    @property
    def desk(self) -> "PhoneDesk":
        from prophet_qt.ui.phones.desk import PhoneDesk

        if not self._desk:
            self._desk = PhoneDesk(self._window, self._store)
            self._desk.attach(self._game.host)
            self._desk.changed.connect(self._follow_desk)
            self._desk.wished.connect(self._grant)
            self._desk.noticed.connect(lambda message: self._notices.add(message, once=True))
        return self._desk

    @property
    def is_open(self) -> bool:
        return bool(self._desk and self._desk.is_open)

    @property
    def holders(self) -> Mapping[str, str]:
        """Who keeps their phone in a rematch."""
        return self._game.host.holders.phones if self._game.host and self.is_open else {}

    def show(self) -> None:
        if self._game.host:
            self.desk.show()
        else:
            self.gather()

    def gather(self) -> None:
        """Put the open game away, and show the lobby."""

        def enter() -> None:
            self._pages.lobby = self._lobby_page
            self._game.clear()
            if not self.desk.open_somewhere():
                self.leave_lobby()

        self._game.when_saved(enter)

    def leave_lobby(self) -> None:
        """For the start screen. Phones that are in stay in."""
        if self._pages.lobby:
            self._pages.lobby = None
            self._game.clear()

    def open(self, address: str, port: int) -> None:
        """For `--phones`: the link goes to stdout, and a failure to stderr and the screen."""
        from prophet_qt.ui.common import messages

        try:
            link = self.desk.open(address, port)
        except ProphetError as error:
            print(f"prophet-qt: {error.message}", file=sys.stderr, flush=True)
            messages.warn(self._window, tr("The table could not be opened to phones."), words.say(error.message))
            return
        if not (self._game.host and self._game.host.awaits_phones and self.desk.is_as_before):
            self.show()
        print(link, flush=True)

    def offer_reopening(self) -> None:
        """Call it once the window is painted. From then on it is offered with each game that is opened."""
        self._is_painted = True
        if self._game.host and self._game.host.awaits_phones and not self.is_open:
            self.desk.offer_reopening()

    def close(self) -> None:
        self._pages.lobby = None
        if self._desk:
            self._desk.close()

    def _lobby_page(self) -> "LobbyPage":
        from prophet_qt.ui.phones.lobby import LobbyPage

        return LobbyPage(self.desk)

    def _grant(self, wish: "NextGame") -> None:
        if wish.instead_of is not self._game.host:
            return
        if wish.saved:
            self._game.start(wish.saved, wish.phones)
        else:
            self.gather()

    def _follow_game(self) -> None:
        if self._game.host:
            self._pages.lobby = None
        if self._desk:
            self._desk.attach(self._game.host)
        if self._is_painted:
            QTimer.singleShot(0, self._window, self.offer_reopening)

    def _follow_desk(self) -> None:
        was_open, self._was_open = self._was_open, self.is_open
        if was_open != self.is_open:
            self._lay_code()
            QTimer.singleShot(0, self._window, self._leave_if_closed)  # unless it is only moving to another address

    def _leave_if_closed(self) -> None:
        if not self.is_open:
            self.leave_lobby()

    def _follow_the_end(self) -> None:
        was_over, self._is_over = self._is_over, bool(self._game.host and self._game.saved.game.finished)
        if was_over != self._is_over:
            self._lay_code()

    def _lay_code(self) -> None:
        """So that a late guest finds it. The podium covers the table, so then it is beside the sheet."""
        if not self._desk:
            return
        from prophet_qt.ui.phones.qr import TableCode

        def code(wanted: bool = True) -> TableCode | None:
            return TableCode(self.desk.opened_with.link, self.show) if wanted and self.is_open else None

        if game := self._pages.game:
            game.table.show_code(code(not self._is_over))
            game.side.show_code(code(self._is_over))
        elif pad := self._pages.pad:
            pad.side.show_code(code())

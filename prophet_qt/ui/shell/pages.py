"""The middle of the window: the first screen, a table or a score pad."""

from functools import partial
from typing import TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.play.host import Host
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.shell import lazy
from prophet_qt.ui.shell.notices import Notices

Page: TypeAlias = "lazy.game_page.GamePage | lazy.pad_page.PadPage | lazy.home.Home"


class Pages(QWidget):
    """A page holds nothing that matters, so it is made anew for another game, language or look."""

    changed = Signal()  # what may be done on the page
    requested = Signal(str)  # the name of a command
    chosen = Signal(object)  # the Path of a game to open
    sounded = Signal(str)

    def __init__(self, store: SettingsStore, notices: Notices) -> None:
        super().__init__()
        self._store, self._notices = store, notices
        self.current: Page | None = None
        self.game: lazy.game_page.GamePage | None = None
        self.pad: lazy.pad_page.PadPage | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(notices)

    def present(self, keeper: Host | PadHost | None) -> None:
        self.clear()
        page = self.current = self._made_for(keeper)
        page.requested.connect(self.requested)
        self._column.addWidget(page, 1)
        page.show()
        self._column.activate()
        page.take_focus()
        page.refresh()

    def refresh(self) -> None:
        if self.current:
            self.current.refresh()

    def clear(self) -> None:
        page, self.current, self.game, self.pad = self.current, None, None, None
        if page:
            page.stop()
            page.hide()
            self._column.removeWidget(page)
            page.deleteLater()

    def _made_for(self, keeper: Host | PadHost | None) -> Page:
        if keeper is None:
            home = lazy.home.Home(self._store)
            home.chosen.connect(self.chosen)
            return home
        page: lazy.game_page.GamePage | lazy.pad_page.PadPage
        if isinstance(keeper, Host):
            page = self.game = lazy.game_page.GamePage(keeper, self._store)
        else:
            page = self.pad = lazy.pad_page.PadPage(keeper, self._store)
        page.noticed.connect(partial(self._notices.add, once=True))
        page.sounded.connect(self.sounded)
        page.changed.connect(self.changed)
        return page

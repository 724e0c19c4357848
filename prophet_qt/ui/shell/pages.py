"""The middle of the window: the first screen, a table or a score pad."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.play.host import Host
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.game.page import GamePage
from prophet_qt.ui.pad.page import PadPage
from prophet_qt.ui.shell.home import Home
from prophet_qt.ui.shell.notices import Notices


class Pages(QWidget):
    """A page holds nothing that matters, so it is made anew for another game, language or look."""

    changed = Signal()  # what may be done on the page
    requested = Signal(str)  # the name of a command
    chosen = Signal(object)  # the Path of a game to open
    sounded = Signal(str)

    def __init__(self, store: SettingsStore, notices: Notices) -> None:
        super().__init__()
        self._store, self._notices = store, notices
        self.current: GamePage | PadPage | Home | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(notices)

    @property
    def game(self) -> GamePage | None:
        return self.current if isinstance(self.current, GamePage) else None

    @property
    def pad(self) -> PadPage | None:
        return self.current if isinstance(self.current, PadPage) else None

    def present(self, keeper: Host | PadHost | None) -> None:
        self.clear()
        page = self.current = self._page_of(keeper) if keeper else self._home()
        page.requested.connect(self.requested)
        self._column.addWidget(page, 1)
        page.show()
        self._column.activate()
        page.take_focus()
        page.refresh()

    def clear(self) -> None:
        page, self.current = self.current, None
        if page:
            page.stop()
            page.hide()
            self._column.removeWidget(page)
            page.deleteLater()

    def _home(self) -> Home:
        home = Home(self._store)
        home.chosen.connect(self.chosen)
        return home

    def _page_of(self, keeper: Host | PadHost) -> GamePage | PadPage:
        page = GamePage(keeper, self._store) if isinstance(keeper, Host) else PadPage(keeper, self._store)
        page.noticed.connect(partial(self._notices.add, once=True))
        page.sounded.connect(self.sounded)
        page.changed.connect(self.changed)
        return page

"""What a game and a score pad share in the window: something in the middle, and the scoresheet beside it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.sheet.side import Side


class Page(QSplitter):
    changed = Signal()  # the game, or what may be done in it
    requested = Signal(str)  # the name of one of the window's commands
    noticed = Signal(object)  # a Message for the user
    sounded = Signal(str)

    def __init__(self, sheet: Scoresheet, store: SettingsStore) -> None:
        super().__init__()
        self._store = store
        self.side = Side(sheet)
        self.setChildrenCollapsible(False)
        self.splitterMoved.connect(self._remember_width)
        self._width = store.values.sheet_width

    def _arrange(self, main: QWidget) -> None:
        self.addWidget(main)
        self.addWidget(self.side)
        self.setStretchFactor(0, 1)

    def _remember_width(self) -> None:
        self._width = self.side.width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width = self._width or self.side.natural_width()
        self.setSizes([self.width() - width - self.handleWidth(), width])

    def refresh(self) -> None:
        """Call it once the page is shown, and after each change of the settings."""
        self.side.setVisible(self._store.values.show_sheet)
        self.changed.emit()

    def take_focus(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self._store.update(sheet_width=self._width)

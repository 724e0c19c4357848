"""What a game and a score pad share in the window: something in the middle, and the scoresheet beside it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.sheet.ranking import ranking_width
from prophet_qt.ui.sheet.side import Side
from prophet_qt.ui.style.look import look


class Page(QSplitter):
    changed = Signal()  # the game, or what may be done in it
    requested = Signal(str)  # the name of one of the window's commands
    noticed = Signal(object)  # a Message for the user
    sounded = Signal(str)

    share = 0.33  # of the width, which the sheet may always take
    ample_width = 860  # the middle has no use for more, so the sheet may take what is left

    def __init__(self, sheet: Scoresheet, store: SettingsStore) -> None:
        super().__init__()
        self._store = store
        self.side = Side(sheet)
        self.setChildrenCollapsible(False)
        self.splitterMoved.connect(self._dragged)
        self.side.switched.connect(self._switch)
        self.side.reseated.connect(self._divide)
        self._width = store.values.sheet_width  # 0 unless the user has dragged it
        self._compact: bool | None = None  # None unless the user has chosen

    def _arrange(self, main: QWidget) -> None:
        self.addWidget(main)
        self.addWidget(self.side)
        self.setStretchFactor(0, 1)

    def _dragged(self) -> None:
        self._width, self._compact = self.side.width(), None
        self.side.set_compact(self._width < self._least_for_rounds())

    def _switch(self) -> None:
        self._width, self._compact = 0, not self.side.compact
        self._divide()

    def _least_for_rounds(self) -> float:
        """Dragged wider than this, the sheet shows its rounds even if they must be scrolled sideways."""
        return min(self.side.sheet_view.whole_width(), 420 * look.text_scale)

    def _divide(self) -> None:
        """The rounds are shown while all players fit into the sheet's share. Otherwise it goes compact."""
        whole, room = (
            self.side.sheet_view.whole_width(),
            max(self.share * self.width(), self.width() - self.ample_width),
        )
        if self._width:
            compact, width = self._width < self._least_for_rounds(), self._width
        else:
            compact = whole > room if self._compact is None else self._compact
            comfortable = max(whole, min(1.25 * whole, 0.27 * self.width()))
            width = round(min(ranking_width(), 0.3 * self.width()) if compact else comfortable)
        self.side.set_compact(compact)
        self.setSizes([max(1, self.width() - width - self.handleWidth()), width])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._divide()

    def refresh(self) -> None:
        """Call it once the page is shown, and after each change of the settings."""
        self.side.setVisible(self._store.values.show_sheet and not self.sheet_gives_way())
        self.changed.emit()

    def sheet_gives_way(self) -> bool:
        return False

    def take_focus(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self._store.update(sheet_width=self._width)

"""A game or a score pad, with the scoresheet beside it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from prophet_qt.play.autosave import Autosave
from prophet_qt.play.padsession import PadSession
from prophet_qt.play.session import Session
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.game.presenter import Presenter
from prophet_qt.ui.sheet.side import Side


class Page(QSplitter):
    changed = Signal()
    requested = Signal(str)

    def __init__(self, autosave: Autosave, store: SettingsStore) -> None:
        super().__init__()
        self.autosave, self._store = autosave, store
        self.side = Side(autosave.saved.game.scoresheet())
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
        self.side.setVisible(self._store.values.show_sheet)
        self.changed.emit()

    def stop(self) -> None:
        self._store.update(sheet_width=self._width)


class GamePage(Page):
    def __init__(self, session: Session, store: SettingsStore) -> None:
        super().__init__(session.autosave, store)
        self.session = session
        self.presenter = Presenter(self, session, store)
        self.table = self.presenter.table
        self._arrange(self.table)
        self.presenter.changed.connect(self.refresh)
        self.presenter.requested.connect(self.requested)

    def refresh(self) -> None:
        game = self.session.game
        self.side.present(game.scoresheet(), len(game.rounds) - 1)
        remembering = self._store.values.card_memory and self.autosave.saved.aids
        self.side.show_memory(remembering)
        if remembering:
            self.side.memory.present(game.round.board, game.lineup.names)
        super().refresh()

    def take_focus(self) -> None:
        self.table.take_focus()

    def stop(self) -> None:
        self.presenter.halt()
        self.table.cards.settle()
        super().stop()


class PadPage(Page):
    def __init__(self, autosave: Autosave, store: SettingsStore) -> None:
        from prophet_qt.ui.pad.panel import PadPanel

        super().__init__(autosave, store)
        self.panel = PadPanel(PadSession(autosave))
        self._arrange(self.panel)
        self.panel.changed.connect(self.refresh)
        self.panel.requested.connect(self.requested)
        for signal in (self.side.sheet_view.clicked, self.side.sheet_view.activated):
            signal.connect(lambda index: self.panel.turn_to(min(index.row(), self.panel.session.pad.current)))
        self.refresh()

    def refresh(self) -> None:
        self.side.present(self.panel.session.pad.scoresheet(), self.panel.session.round)
        super().refresh()

    def take_focus(self) -> None:
        self.panel.take_focus()

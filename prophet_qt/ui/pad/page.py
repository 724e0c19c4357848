"""A score pad in the window."""

from PySide6.QtCore import QModelIndex

from prophet_qt.play.padentry import BID, TRICKS, Cell, Entry
from prophet_qt.play.padhost import PadHost
from prophet_qt.play.padsession import PadSession
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import pad_words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import relayed, when_done
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.pad.panel import PadPanel
from prophet_qt.ui.sheet.page import Page


class PadPage(Page):
    """It can be thrown away and built anew at any time: even a half-typed number lives in the host."""

    share = 0.45
    ample_width = 600

    def __init__(self, host: PadHost, store: SettingsStore) -> None:
        super().__init__(host.state.session.sheet, store)
        self.host, self._stopped = host, False
        self.panel = PadPanel(host, store.book)
        self._arrange(self.panel)
        self.panel.requested.connect(self.requested)
        self.side.sheet_view.clicked.connect(self._open_cell)
        self.side.sheet_view.activated.connect(self._open_cell)
        self._watcher = relayed(self, lambda _: self.refresh())
        host.watch(self._watcher)

    @property
    def can_undo(self) -> bool:
        return self.host.state.can_undo

    def undo(self) -> None:
        when_done(self, self.host.undo(), lambda _: self._say_undone())

    def say_bids(self) -> None:
        announce(self.panel, pad_words.bids(self.panel.session))

    def say_scores(self) -> None:
        announce(self.panel, pad_words.scores(self.panel.session.sheet))

    def refresh(self) -> None:
        """It draws the host's newest state, so a burst of keys is not drawn one by one."""
        if self._stopped:
            return
        session = self.host.state.session
        self.side.present(session.sheet, len(session.sheet.lines) if session.at_standings else session.round)
        self.panel.present(session)
        super().refresh()

    def take_focus(self) -> None:
        self.panel.take_focus()

    def stop(self) -> None:
        self._stopped = True
        self.host.unwatch(self._watcher)
        super().stop()

    def _say_undone(self) -> None:
        session = self.panel.session
        announce(self.panel, pad_words.joined(tr("Taken back"), pad_words.cell(session, session.cursor)))

    def _open_cell(self, index: QModelIndex) -> None:
        """A cell of the sheet holds both numbers: the bid is chosen, unless only the tricks are missing."""
        row, seat, pad = index.row(), index.column() - 1, self.panel.session.pad
        self.take_focus()
        if seat < 0:
            self.host.act(PadSession.turned_to, min(row, pad.current))
            return
        entry = Entry.of(pad, row)
        counting = entry.is_full(BID) and entry.tricks[seat] is None
        self.host.act(PadSession.selected, row, Cell(seat, TRICKS if counting else BID))

"""A score pad in the window."""

from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.pad.panel import PadPanel
from prophet_qt.ui.sheet.page import Page


class PadPage(Page):
    def __init__(self, host: PadHost, store: SettingsStore) -> None:
        super().__init__(host.kept.saved.game.scoresheet(), store)
        self.host = host
        self.panel = PadPanel(host.session)
        self._arrange(self.panel)
        self.panel.changed.connect(self.refresh)
        self.panel.requested.connect(self.requested)
        for signal in (self.side.sheet_view.clicked, self.side.sheet_view.activated):
            signal.connect(lambda index: self.panel.turn_to(min(index.row(), self.panel.session.pad.current)))

    def refresh(self) -> None:
        self.host.flush().result()
        self.side.present(self.panel.session.pad.scoresheet(), self.panel.session.round)
        super().refresh()

    def take_focus(self) -> None:
        self.panel.take_focus()

"""The keeper of a score pad."""

from prophet_qt.play.autosave import Autosave
from prophet_qt.play.keeper import Keeper
from prophet_qt.play.padsession import PadSession


class PadHost(Keeper[None]):
    def __init__(self, autosave: Autosave) -> None:
        super().__init__(autosave)
        self.session = PadSession(autosave)

    def _describe(self) -> None:
        return None

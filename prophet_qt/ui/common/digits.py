"""Numbers typed as digits, without a timer."""

from PySide6.QtGui import QKeyEvent

from prophet_qt.ui.common.widgets import ENTER


class Digits:
    """A digit counts at once. Only a 1 that might begin 10 to 13 waits, for Enter or a second digit."""

    def __init__(self) -> None:
        self.pending = False

    def wants(self, event: QKeyEvent) -> bool:
        return event.text() in tuple("0123456789") or (self.pending and event.key() in ENTER)

    def feed(self, event: QKeyEvent, largest: int) -> int | None:
        if event.isAutoRepeat():
            return None
        if self.pending:
            self.pending = False
            return 1 if event.key() in ENTER else 10 + int(event.text())
        self.pending = event.text() == "1" and largest >= 10
        return None if self.pending else int(event.text())

"""How long things take at the table, and the one wait that may be running."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer


class Pace(NamedTuple):
    """In milliseconds."""

    glide: int
    turn: int  # a computer's move takes this long, forced or free, so that its speed tells nothing
    trick: int


PACES = {
    "leisurely": Pace(420, 1200, 2400),
    "normal": Pace(280, 700, 1400),
    "brisk": Pace(170, 350, 750),
    "instant": Pace(0, 0, 0),
}


class Wait(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._then: Callable[[], None] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.skip)

    @property
    def running(self) -> bool:
        return self._then is not None

    def start(self, milliseconds: int | None, then: Callable[[], None]) -> None:
        """None waits for `skip`."""
        self.cancel()
        self._then = then
        if milliseconds is not None:
            self._timer.start(milliseconds)

    def skip(self) -> None:
        then = self._then
        self.cancel()
        if then:
            then()

    def cancel(self) -> None:
        self._timer.stop()
        self._then = None

"""Listens to every key and click in the window, to tell a deliberate one from impatience."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow

from prophet_qt.play.hotseat import HotSeat

TAPPING = 0.6  # seconds: clicks at one spot that follow each other as fast as this belong together
_SAME_SPOT = 12  # pixels
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
_INTERRUPTIONS = (QEvent.Type.WindowBlocked, QEvent.Type.FocusOut)


class Inputs(QObject):
    stirred = Signal()
    interrupted = Signal()  # by Escape, a menu, a dialog or another window

    def __init__(self, parent: QObject, hot_seat: HotSeat) -> None:
        super().__init__(parent)
        self._hot_seat = hot_seat
        self._spot, self._clicked = QPointF(), 0.0
        self._tapping = False  # the last click went on with a run of them
        self._run_meant_no_move = False

    def listen_to(self, window: QWindow) -> None:
        window.installEventFilter(self)

    def not_a_move(self) -> None:
        """The last click skipped a wait or pressed a button, so more of the same must not play a card."""
        self._run_meant_no_move = True

    @property
    def is_stray_click(self) -> bool:
        return self._tapping and self._run_meant_no_move

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        held = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if held or event.type() == QEvent.Type.WindowUnblocked:  # a dialog has taken the presses so far
            self._hot_seat.stir()
            self.stirred.emit()
        elif event.type() in _PRESSES:
            self._hot_seat.press()
            self._follow_run(event)
            self.stirred.emit()
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if event.type() in _INTERRUPTIONS or (is_escape and event.type() in _PRESSES):
            self.interrupted.emit()
        return False

    def _follow_run(self, event: QEvent) -> None:
        self._tapping = False
        if isinstance(event, QMouseEvent):
            near = (event.position() - self._spot).manhattanLength() <= _SAME_SPOT
            self._tapping = near and monotonic() - self._clicked < TAPPING
            self._spot, self._clicked = event.position(), monotonic()
        if not self._tapping:
            self._run_meant_no_move = False

"""A strip above the table for things that the player should know, without stopping the game."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from prophet_qt.engine.message import Message
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.widgets import Button, label
from prophet_qt.ui.style.theme import GOLD, NIGHT


class Notices(QFrame):
    """Shows one notice at a time, and each only once."""

    added = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.queue: list[Message] = []
        self._told: set[str] = set()
        self.setObjectName("notices")
        self.setStyleSheet(f"#notices {{ background: {GOLD}; }} QLabel {{ color: {NIGHT}; }}")
        self.text = label(wrap=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.button = Button("", self._next)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.action = Button("", self._take_offer, "primary")
        self.action.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._offer: tuple[Message, Message, Callable[[], object]] | None = None
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 4, 8, 4)
        layout.addWidget(self.text, 1)
        layout.addWidget(self.action)
        layout.addWidget(self.button)
        self.hide()

    def add(self, message: Message, once: bool = False) -> None:
        if str(message) in map(str, self.queue) or (once and str(message) in self._told):
            return
        self._told.add(str(message))
        self.queue.append(message)
        self.refresh()
        self.added.emit()
        from prophet_qt.ui.common.speech import announce

        announce(self.text, words.say(message))

    def offer(self, message: Message, answer: Message, action: Callable[[], object]) -> None:
        """A notice with a button of its own. There is one such at a time."""
        self.withdraw_offer()
        self._offer = message, answer, action
        self.add(message)

    def withdraw_offer(self) -> None:
        if self._offer:
            self.queue = [each for each in self.queue if each is not self._offer[0]]
            self._offer = None
            self.refresh()

    def refresh(self) -> None:
        self.setVisible(bool(self.queue))
        if self.queue:
            self.text.setText(words.say(self.queue[0]))
            self.button.setText(tr("Close") if len(self.queue) == 1 else tr("Next"))
            self.action.setVisible(self._offer is not None and self._offer[0] is self.queue[0])
            self.action.setText(words.say(self._offer[1]) if self._offer else "")

    def _take_offer(self) -> None:
        if offer := self._offer:
            self.withdraw_offer()
            offer[2]()

    def _next(self) -> None:
        del self.queue[:1]
        self.refresh()

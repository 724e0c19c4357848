"""What the pages of study have in common. They lie over the start screen or the open game, one on the other."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import Button, ElidedLabel, label, row
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import style_sheet

Actions = dict[str, Callable[[], object]]

_PAPER = 370  # pixels at ordinary text size
_LEAST_FELT = 480, 280


class StudyPage(QWidget):
    left = Signal()  # back to what lies beneath
    opened = Signal(object)  # a StudyPage to lay over this one
    followed = Signal(object)  # a StudyPage to take this one's place
    requested = Signal(str)  # the name of one of the window's commands
    sounded = Signal(str)

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.buttons = Flow()
        self._scale = 0.0

    def take_focus(self) -> None:
        self.setFocus()

    def refresh(self) -> None:
        """After a change of settings."""

    def stop(self) -> None:
        for worker in self.findChildren(Worker):
            worker.cancel()

    def offer(self, actions: Actions, takes_focus: bool = True) -> None:
        """With the focus, the first is the main button."""
        if self.buttons.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()  # or Qt would hand it to some other button, which the next Return would press
        self.buttons.clear()
        for index, (text, action) in enumerate(actions.items()):
            is_main = takes_focus and index == 0
            self.buttons.add(button := Button(text, action, "primary" if is_main else ""))
            if is_main:
                button.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window large text gives way a little, as on the table's panels."""
        scale = min(look.text_scale, max(1, 0.7 * look.text_scale, round(self.height() / 400, 1)))
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(look.theme, scale))


class FeltAndPaper(StudyPage):
    """A table on the left, and the coach's words beside it. `column` scrolls; `head` and `buttons` stay in view."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.felt_side, self.head = QVBoxLayout(), QVBoxLayout()
        self.head.setContentsMargins(8, 8, 16, 0)
        self.way_back = Button("‹ " + tr("Back"), self.left.emit, "quiet")
        self.title_row = row(self.way_back, ElidedLabel(title, "muted"))
        self.title_row.setStretch(1, 1)
        self.head.addLayout(self.title_row)
        self.scroller = Scroller(body := QWidget())
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(16, 10, 16, 4)
        self.column.setSpacing(10)
        foot = QVBoxLayout()
        foot.setContentsMargins(16, 6, 16, 10)
        foot.addWidget(self.buttons)
        self._paper = QWidget()
        paper, whole = QVBoxLayout(self._paper), QHBoxLayout(self)
        for layout in (paper, whole):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        paper.addLayout(self.head)
        paper.addWidget(self.scroller, 1)
        paper.addLayout(foot)
        whole.addLayout(self.felt_side, 1)
        whole.addWidget(self._paper)
        for key, pages in ((Qt.Key.Key_PageUp, -0.8), (Qt.Key.Key_PageDown, 0.8)):
            QShortcut(QKeySequence(key), self, partial(self._turn_page, pages))

    def lay_felt(self, felt: QWidget) -> None:
        felt.setMinimumSize(*_LEAST_FELT)
        self.felt_side.insertWidget(0, felt, 1)

    def paragraph(self, kind: str = "") -> QLabel:
        """The next in the column. Fill it with `put`."""
        self.column.addWidget(text := label("", kind, wrap=True))
        text.hide()
        return text

    def steppers(self, step: Callable[[int], object]) -> tuple[Button, Button]:
        """One step back and one onward, which the arrow keys press too."""
        back, onward = Button(" ‹ ", partial(step, -1)), Button(" › ", partial(step, 1))
        for button, key, name in ((back, Qt.Key.Key_Left, tr("Previous")), (onward, Qt.Key.Key_Right, tr("Next"))):
            button.repeats = True
            button.setAccessibleName(name)
            button.setToolTip(name)
            QShortcut(QKeySequence(key), self, button.click)
        return back, onward

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._paper.setMaximumWidth(round(min(_PAPER * self._scale, self.width() - _LEAST_FELT[0], self.width() / 2)))
        self._paper.setMinimumWidth(min(self._paper.maximumWidth(), _PAPER))

    def _turn_page(self, pages: float) -> None:
        bar = self.scroller.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * bar.pageStep()))

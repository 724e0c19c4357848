"""The window that studying happens in: felt on the left, and the coach's words on paper beside it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from prophet_qt.ui.common.dialog import disposable
from prophet_qt.ui.common.layouts import Flow, Scroller
from prophet_qt.ui.common.widgets import label, wish_size
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import style_sheet

_PAPER = 370  # pixels at ordinary text size
_LEAST_FELT = 480, 300


class Frame(QDialog):
    """`column` scrolls; `head` and `buttons` stay in view."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        disposable(self)
        self.setWindowTitle(title)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.left, self.head = QVBoxLayout(), QVBoxLayout()
        self.head.setContentsMargins(16, 12, 16, 0)
        self.scroller = Scroller(body := QWidget())
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(16, 10, 16, 4)
        self.column.setSpacing(10)
        self.buttons = Flow()
        foot = QVBoxLayout()
        foot.setContentsMargins(16, 6, 16, 10)
        foot.addWidget(self.buttons)
        self._paper = QWidget()
        paper = QVBoxLayout(self._paper)
        whole = QHBoxLayout(self)
        for layout in (paper, whole):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        paper.addLayout(self.head)
        paper.addWidget(self.scroller, 1)
        paper.addLayout(foot)
        whole.addLayout(self.left, 1)
        whole.addWidget(self._paper)
        self._scale = 0.0
        for key, pages in ((Qt.Key.Key_PageUp, -0.8), (Qt.Key.Key_PageDown, 0.8)):
            QShortcut(QKeySequence(key), self, partial(self._turn_page, pages))
        wish_size(self, 1180, 720)
        self.setMinimumSize(780, 400)

    def lay_felt(self, felt: QWidget) -> None:
        felt.setMinimumSize(*_LEAST_FELT)
        self.left.insertWidget(0, felt, 1)

    def paragraph(self, kind: str = "") -> QLabel:
        """The next in the column. Fill it with `put`."""
        self.column.addWidget(text := label("", kind, wrap=True))
        text.hide()
        return text

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window large text gives way a little, as on the table's panels."""
        scale = min(look.text_scale, max(1, 0.75 * look.text_scale, round(self.height() / 320, 1)))
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(look.theme, scale))
        self._paper.setFixedWidth(round(min(_PAPER * scale, self.width() - _LEAST_FELT[0], self.width() / 2)))

    def _turn_page(self, pages: float) -> None:
        bar = self.scroller.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * bar.pageStep()))

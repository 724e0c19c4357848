"""A field for a scoring formula."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from prophet_qt.ui.common.widgets import ENTER

_MOST_LINES = 8


class FormulaField(QPlainTextEdit):
    """Like a line edit, but it grows until the whole formula is in view."""

    edited = Signal()  # by its user

    def __init__(self) -> None:
        super().__init__()
        self._filling = False
        self.setObjectName("formula")
        self.document().setDocumentMargin(1)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self._grow)
        self.textChanged.connect(lambda: None if self._filling else self.edited.emit())

    def fill(self, formula: str) -> None:
        self._filling = True
        self.setPlainText(formula)
        self._filling = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._grow()

    def _grow(self) -> None:
        self.ensurePolished()
        blocks = map(self.document().findBlockByNumber, range(min(self.blockCount(), _MOST_LINES)))
        height = sum(self.blockBoundingRect(block).height() for block in blocks)
        frame = self.contentsMargins().top() + self.contentsMargins().bottom() + 2 * self.document().documentMargin()
        self.setFixedHeight(ceil(min(height, _MOST_LINES * self.fontMetrics().lineSpacing()) + frame) + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()  # the dialog takes it
        else:
            super().keyPressEvent(event)

"""A field for a scoring formula."""

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent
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
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self._grow)
        self.textChanged.connect(lambda: None if self._filling else self.edited.emit())

    def fill(self, formula: str) -> None:
        self._filling = True
        self.setPlainText(formula)
        self._filling = False
        self._grow(self.document().size())

    def _grow(self, size: QSizeF) -> None:
        self.ensurePolished()
        lines = max(1, min(round(size.height()), _MOST_LINES))  # a plain text's height is in lines
        frame = self.contentsMargins().top() + self.contentsMargins().bottom() + 2 * self.document().documentMargin()
        self.setFixedHeight(round(lines * (self.fontMetrics().lineSpacing() + 1) + frame + 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()  # the dialog takes it
        else:
            super().keyPressEvent(event)

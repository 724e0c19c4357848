"""The list of keys."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.dialogs.base import Dialog
from prophet_qt.ui.text.language import tr


class Shortcuts(Dialog):
    def __init__(self, parent: QWidget, keyed: Iterable[tuple[QKeySequence, str]]) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        playing = [
            ("", tr("At the table")),
            ("0 – 9", tr("Bid")),
            ("← →", tr("Choose a card or a bid")),
            ("↑ ↓", tr("Switch between bids and hand")),
            (tr("Enter, Space"), tr("Play it, go on, or skip a wait")),
            (tr("Tab"), tr("Move on, as far as the scoresheet")),
            (tr("Esc"), tr("Close a tip or a panel")),
            ("", tr("On the score pad")),
            ("0 – 9", tr("Enter a bid or tricks")),
            ("← → ↑ ↓", tr("Choose a cell")),
            (tr("Backspace"), tr("Erase")),
            (tr("Page Up, Page Down"), tr("Correct another round")),
            (tr("End"), tr("Back to the current round")),
        ]
        native = QKeySequence.SequenceFormat.NativeText
        commands = [(keys.toString(native), text.rstrip("… ")) for keys, text in keyed]
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(2)
        grid.setColumnMinimumWidth(2, 16)
        for column, entries in ((0, playing), (3, [("", tr("Commands")), *commands])):
            for row, (keys, text) in enumerate(entries):
                if keys:
                    grid.addWidget(label(keys, "good"), row, column)
                    grid.addWidget(label(text), row, column + 1)
                else:
                    grid.addWidget(label(text, "heading"), row, column, 1, 2)
        self.column.addLayout(grid)
        self.add_buttons()

"""The list of keys."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import Dialog
from prophet_qt.ui.common.layouts import Flow, stacked
from prophet_qt.ui.common.widgets import label, wish_size


class Shortcuts(Dialog):
    def __init__(self, parent: QWidget, keyed: Iterable[tuple[QKeySequence, str]]) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        at_the_table = [
            ("0 – 9", tr("Bid")),
            ("← →", tr("Choose a card or a bid")),
            ("↑ ↓", tr("Switch between bids and hand")),
            (tr("Enter, Space"), tr("Play it, go on, or skip a wait")),
            (tr("Tab"), tr("Move on, as far as the scoresheet")),
            (tr("Esc"), tr("Close a tip or a panel")),
        ]
        on_the_pad = [
            ("0 – 9", tr("Enter a bid or tricks")),
            (tr("Enter", "key"), tr("End a number that could have two digits")),
            ("← → ↑ ↓", tr("Choose a cell")),
            (tr("Backspace"), tr("Erase")),
            ("+ −", tr("Add or take off points")),
            ("!", tr("Count it as played")),
            (tr("Page Up, Page Down"), tr("Correct another round")),
            (tr("End"), tr("Back to the current round")),
        ]
        native = QKeySequence.SequenceFormat.NativeText
        commands = [(keys.toString(native), text.rstrip("… \u00a0")) for keys, text in keyed]
        playing = stacked(
            _keys(tr("At the table"), at_the_table), _keys(tr("On the score pad"), on_the_pad), gap=14, least_width=380
        )
        self.column.addWidget(Flow(playing, stacked(_keys(tr("Commands"), commands)), even=True, gap=26))
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.add_buttons()
        wish_size(self, 860, 0)


def _keys(heading: str, entries: list[tuple[str, str]]) -> QWidget:
    grid = QGridLayout(block := QWidget())
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(3)
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 4)
    grid.addWidget(label(heading, "heading"), 0, 0, 1, 2)
    for row, (keys, text) in enumerate(entries, start=1):
        grid.addWidget(label(keys, "good"), row, 0)
        grid.addWidget(label(text), row, 1)
    block.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader reads it
    block.setAccessibleName(heading)
    block.setAccessibleDescription(". ".join(f"{text}: {keys}" for keys, text in entries))
    return block

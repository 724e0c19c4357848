"""Qt's application object, with what macOS asks of it."""

import builtins
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    file_opened = Signal(object)  # a Path: Finder sends an event where other systems pass an argument

    def __init__(self) -> None:
        super().__init__([sys.argv[0], "-style", "Fusion"])  # the one style that takes our colours on every system
        # PySide6 reads the source of every module that is imported, for `__feature__`, which we do not use.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        # On macOS, Tab would stop only at text fields and lists.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)

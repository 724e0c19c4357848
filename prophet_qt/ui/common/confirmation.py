"""A passing word that something has worked. It takes neither the focus nor a click."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from prophet_qt.ui.common.widgets import label

_NAME = "confirmation"
_SHOWN_MS = 3500
_MARGIN = 16


def confirm(beside: QWidget, text: str) -> None:
    """Show `text` for a moment, in the window or dialog that `beside` belongs to."""
    from prophet_qt.ui.common.speech import announce

    window = beside.window()
    for earlier in window.findChildren(QLabel, _NAME):
        earlier.hide()
    note = label(text, _NAME, centred=True)
    note.setParent(window)
    note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    note.ensurePolished()
    width = min(note.sizeHint().width(), window.width() - 2 * _MARGIN)
    note.setGeometry((window.width() - width) // 2, window.height() // 6, width, note.heightForWidth(width))
    note.show()
    announce(note, text)
    QTimer.singleShot(_SHOWN_MS, note, note.deleteLater)

"""Text that comes and goes."""

from PySide6.QtWidgets import QLabel


def put(paragraph: QLabel, text: str) -> None:
    """An empty paragraph takes no room."""
    paragraph.setText(text)
    paragraph.setVisible(bool(text))

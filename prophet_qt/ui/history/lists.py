"""A list on a card."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from prophet_qt.ui.style.look import look


def plain_list(name: str) -> QListWidget:
    listed, theme = QListWidget(), look.theme
    listed.setAccessibleName(name)
    listed.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # long names tend to differ at their ends
    listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    listed.setStyleSheet(
        f"""QListView {{ background: {theme.paper}; border: 1px solid {theme.line}; border-radius: 14px;
            padding: 6px; outline: 0; }}
        QListView:focus {{ border-color: {theme.ink}; }}
        QListView::item {{ padding: 4px; border-radius: 8px; }}
        QListView::item:selected {{ background: {theme.current}; color: {theme.ink}; }}"""
    )
    return listed

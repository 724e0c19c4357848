"""The window's commands, as menus, shortcuts and a tool bar."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from prophet_qt.ui.text.language import tr

_KEY = QKeySequence.StandardKey


class _Command(NamedTuple):
    name: str
    text: str
    keys: str | QKeySequence.StandardKey = ""
    checkable: bool = False


def _menus() -> dict[str, list[_Command | None]]:
    return {
        tr("&Game"): [
            _Command("new", tr("New game…"), _KEY.New),
            _Command("pad", tr("Score pad…"), "Ctrl+Shift+N"),
            _Command("resume", tr("Continue…"), "Ctrl+G"),
            None,
            _Command("open", tr("Open…"), _KEY.Open),
            _Command("save_as", tr("Save as…"), "Ctrl+Shift+S"),
            _Command("history", tr("History and statistics…"), "Ctrl+Shift+H"),
            None,
            _Command("settings", tr("Settings…"), "Ctrl+,"),
            _Command("quit", tr("Quit"), "Ctrl+Q"),
        ],
        tr("&Move"): [
            _Command("undo", tr("Undo"), _KEY.Undo),
            _Command("last_trick", tr("Last trick"), "L"),
            None,
            _Command("hint", tr("Hint"), "H"),
            _Command("tutor", tr("Tutor"), checkable=True),
            _Command("card_memory", tr("Card memory"), "M", checkable=True),
            _Command("aids", tr("Allow hints, tutor and card memory"), checkable=True),
            None,
            _Command("review_game", tr("Review…"), "Ctrl+R"),
        ],
        tr("&Scoresheet"): [
            _Command("show_sheet", tr("Scoresheet"), "S", checkable=True),
            None,
            _Command("export", tr("Export CSV…"), "Ctrl+E"),
            _Command("copy", tr("Copy as a table"), "Ctrl+Shift+C"),
            _Command("print", tr("Print…"), _KEY.Print),
            _Command("pdf", tr("Save as PDF…")),
            None,
            _Command("print_blank", tr("Print a blank sheet…")),
            _Command("pdf_blank", tr("Save a blank sheet as PDF…")),
        ],
        tr("&View"): [
            _Command("full_screen", tr("Full screen"), "F11", checkable=True),
            _Command("sound", tr("Sound"), "Ctrl+Shift+M", checkable=True),
        ],
        tr("&Help"): [
            _Command("rules", tr("How to play"), "F1"),
            _Command("shortcuts", tr("Keyboard shortcuts"), "Ctrl+K"),
            _Command("about", tr("About Prophet")),
        ],
    }


_TOOLS = ("new", "undo", "hint", None, "rules", "settings", "show_sheet")
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


class Menus(QObject):
    """Built anew when the language changes."""

    def __init__(self, window: QMainWindow, run: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window = window
        self.actions: dict[str, QAction] = {}
        self._menus: list[QMenu] = []
        for title, commands in _menus().items():
            self._menus.append(menu := window.menuBar().addMenu(title))
            for command in commands:
                menu.addAction(self._action(command, run)) if command else menu.addSeparator()

        self.tools = QToolBar(tr("Commands"), window)
        self.tools.setMovable(False)
        self.tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        for name in _TOOLS:
            if name:
                self.tools.addAction(self.actions[name])
            else:
                gap = QWidget()
                gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
                self.tools.addWidget(gap)
        for button in self.tools.findChildren(QWidget):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        window.addToolBar(self.tools)

    def _action(self, command: _Command, run: Callable[[str], None]) -> QAction:
        action = self.actions[command.name] = QAction(command.text, self)
        action.setShortcut(QKeySequence(command.keys))
        action.setCheckable(command.checkable)
        action.setIconText(command.text.rstrip("…"))
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.triggered.connect(lambda: run(command.name))
        return action

    def remove(self) -> None:
        self._window.menuBar().clear()
        self._window.removeToolBar(self.tools)
        for part in (self.tools, *self._menus, self):
            part.deleteLater()

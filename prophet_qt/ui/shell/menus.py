"""The table of commands as menus, shortcuts and a tool bar."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.shell.commands import TOOLS_LEFT, TOOLS_RIGHT, Command, Menu


class Menus(QObject):
    def __init__(self, window: QMainWindow, table: Callable[[], list[Menu]]) -> None:
        super().__init__(window)
        self._table = table
        menus = table()
        self.commands = {command.name: command for menu in menus for command in menu.commands}
        self.actions: dict[str, QAction] = {}
        self._menus = [window.menuBar().addMenu("") for menu in menus if menu.title]
        for shown, menu in zip(self._menus, menus, strict=False):
            for group in menu.groups:
                shown.addSeparator()  # Qt leaves out the one at the top
                shown.addActions([self._action(command) for command in group])

        self.tools = QToolBar(window, movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.tools.addActions([self.actions[name] for name in TOOLS_LEFT])
        self.tools.addWidget(gap)
        self.tools.addActions([self.actions[name] for name in TOOLS_RIGHT])
        for button in self.tools.findChildren(QWidget):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        window.addToolBar(self.tools)
        self.retranslate()

    def run(self, name: str) -> None:
        """Nothing happens if the command is not enabled."""
        command = self.commands[name]
        if command.enabled():
            command.run()
        self.refresh()

    def refresh(self) -> None:
        for name, action in self.actions.items():
            command = self.commands[name]
            action.setVisible(command.shown())
            action.setEnabled(command.enabled())
            if command.checked:
                action.setChecked(command.checked())

    def retranslate(self) -> None:
        self.tools.setWindowTitle(tr("Commands"))
        for shown, menu in zip(self._menus, self._table(), strict=False):
            shown.setTitle(menu.title)
            for command in menu.commands:
                self.actions[command.name].setText(command.text)
                self.actions[command.name].setIconText(command.text.rstrip("… \u00a0"))

    def _action(self, command: Command) -> QAction:
        action = self.actions[command.name] = QAction(self)
        action.setShortcuts(command.shortcuts)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(command.role)
        action.triggered.connect(lambda: self.run(command.name))
        return action

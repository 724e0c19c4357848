"""Message boxes. Their text is always plain, since it may hold names and paths."""

from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from prophet_qt.text.language import tr
from prophet_qt.ui.common.dialog import disposable

Action = Callable[[], object]
_ROLE = QMessageBox.ButtonRole


def _box(parent: QWidget | None, icon: QMessageBox.Icon, headline: str, text: str) -> QMessageBox:
    box = disposable(QMessageBox(icon, "Prophet", "", parent=parent))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{text}")
    box.setAccessibleName(headline)  # Orca reads these two, and not the text
    box.setAccessibleDescription(text)
    return box


def _ask(box: QMessageBox, *answers: tuple[str, QMessageBox.ButtonRole, Action]) -> None:
    actions = {box.addButton(text, role): action for text, role, action in answers}
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.finished.connect(lambda: [action() for button, action in actions.items() if button is box.clickedButton()])
    box.open()


def warn(parent: QWidget | None, headline: str, text: str) -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, headline, text)
    box.open()
    return box


def ask_first(parent: QWidget, question: str, text: str, answer: str, action: Action) -> None:
    """Return cancels."""
    _ask(_box(parent, QMessageBox.Icon.Question, question, text), (answer, _ROLE.DestructiveRole, action))


def unsaved(parent: QWidget, save_as: Action, leave: Action) -> None:
    text = tr("Save it somewhere else, or its latest moves will be lost.")
    box = _box(parent, QMessageBox.Icon.Warning, tr("The game on the table could not be saved."), text)
    _ask(box, (tr("Save as…"), _ROLE.AcceptRole, save_as), (tr("Leave anyway"), _ROLE.DestructiveRole, leave))


def about(parent: QWidget) -> None:
    try:
        name = f"Prophet {version('prophet-qt')}"
    except PackageNotFoundError:
        name = "Prophet"
    text = tr("A German family card game. Built with Qt, which is used under the GNU LGPL, version 3.")
    box = _box(parent, QMessageBox.Icon.NoIcon, name, text)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    box.open()

"""A question about phones, in a box."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from prophet_qt.ui.common.dialog import disposable

_ROLES = QMessageBox.ButtonRole


class Answer(NamedTuple):
    text: str
    act: Callable[[], object] = lambda: None


def ask(parent: QWidget, question: str, text: str, *answers: Answer, default: int = -1) -> QMessageBox:
    """The last answer is the one for Esc, and for closing the box."""
    box = disposable(QMessageBox(QMessageBox.Icon.Question, "Prophet", "", parent=parent))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{text}")
    buttons = [box.addButton(each.text, _ROLES.AcceptRole) for each in answers[:-1]]
    buttons.append(box.addButton(answers[-1].text, _ROLES.RejectRole))
    box.setDefaultButton(buttons[default])
    box.setEscapeButton(buttons[-1])

    def answered() -> None:
        chosen = (answer for answer, button in zip(answers, buttons, strict=True) if button is box.clickedButton())
        next(chosen, answers[-1]).act()

    box.finished.connect(answered)
    box.open()
    return box

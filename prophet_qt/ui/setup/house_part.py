"""A part of the form for house rules. It shows rules, and hands them on as its user has changed them."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from prophet_qt.engine.rules import Rules
from prophet_qt.text import words
from prophet_qt.ui.common.dialog import FieldError
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import label
from prophet_qt.ui.style.look import look

Edited = Callable[[Rules], None]


class Part(QWidget):
    complained = Signal()

    def __init__(self, heading: str, edited: Edited) -> None:
        super().__init__()
        self._report = edited
        self._typing = False  # typed text is left as it is
        self.rules, self.seats = Rules(), 2
        self.fault: FieldError | None = None  # in what is typed just now; the rules are as they were before it
        self.problem = label("", "bad", wrap=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(label(heading, "heading"))

    def _arrange(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.column.addWidget(widget)
        self.column.addStrut(round(230 * look.text_scale))
        self.column.addStretch(1)
        self.problem.hide()

    def present(self, rules: Rules, seats: int) -> None:
        self.rules, self.seats = rules, seats

    def complain(self, fault: FieldError | None) -> None:
        said = self.problem.text()
        self.fault = fault
        self.problem.setText(words.say(fault.message) if fault else "")
        self.problem.setVisible(fault is not None)
        if fault and self.problem.text() != said:
            announce(fault.field, self.problem.text())
            self.complained.emit()

    def discard(self) -> None:
        """Other rules have been chosen, so what was typed no longer matters."""
        self.complain(None)

    def _edited(self, rules: Rules) -> None:
        self.complain(None)
        self._report(rules)

    def _typed(self, rules: Rules) -> None:
        self._typing = True
        self._edited(rules)
        self._typing = False

    def _change(self, **changes: Any) -> None:
        self._edited(replace(self.rules, **changes))


def whole_number(text: str) -> int | None:
    plain = re.sub("[−–]", "-", text)
    return int(plain) if re.fullmatch(r"[-+]?\d{1,9}", plain) else None

"""What all dialogs share. They are opened with `open`, never `exec`, so no event loop is nested."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

_D = TypeVar("_D", bound=QDialog)


def disposable(dialog: _D) -> _D:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        disposable(self)
        self.setWindowTitle(title)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(18, 14, 18, 14)
        self.column.setSpacing(10)

    def add_buttons(self, confirm: str = "", *others: QPushButton) -> QPushButton:
        """Cancel and a confirming button, or just Close. Returns the one that Return presses."""
        standard = QDialogButtonBox.StandardButton
        box = QDialogButtonBox(standard.Cancel if confirm else standard.Close, parent=self)
        box.rejected.connect(self.reject)
        box.accepted.connect(self.accept)
        for button in others:
            box.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        main = QPushButton(confirm) if confirm else box.button(standard.Close)
        if confirm:
            main.setObjectName("primary")  # before it joins the box, which styles it
            box.addButton(main, QDialogButtonBox.ButtonRole.AcceptRole)
        self.column.addWidget(box)
        main.setDefault(True)
        return main


class Choice(QComboBox):
    """A combo box of Python values."""

    def __init__(self, options: Iterable[tuple[Any, str]], value: Any, changed: Callable[[], object] | None = None):
        super().__init__()
        self.fill(options, value)
        if changed:
            self.currentIndexChanged.connect(lambda: changed())

    def fill(self, options: Iterable[tuple[Any, str]], value: Any) -> None:
        self.blockSignals(True)
        self.clear()
        self._values = []
        for each, text in options:
            self._values.append(each)
            self.addItem(text)
        self.blockSignals(False)
        self.put(value)

    def put(self, value: Any) -> None:
        """Select without calling back."""
        self.blockSignals(True)
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)
        self.blockSignals(False)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]


def form() -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setVerticalSpacing(6)
    return layout

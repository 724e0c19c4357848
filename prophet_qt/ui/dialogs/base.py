"""What all dialogs share. They are opened with `open`, never `exec`, so no event loop is nested."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from prophet_qt.ui.common import widgets
from prophet_qt.ui.common.layouts import Scroller

_D = TypeVar("_D", bound=QDialog)


def disposable(dialog: _D) -> _D:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


class Dialog(QDialog):
    """What is put into `column` scrolls where the screen is too small for it. The buttons stay in view."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        disposable(self)
        self.setWindowTitle(title)
        self.scroller = Scroller(body := QWidget())
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(18, 14, 18, 4)
        self.column.setSpacing(10)
        self.foot = QVBoxLayout()
        self.foot.setContentsMargins(18, 6, 18, 12)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.scroller, 1)
        whole.addLayout(self.foot)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.resize(self.sizeHint().width(), 0)
            self.grow()
        super().showEvent(event)

    def grow(self) -> None:
        """Make room for all that is in the column, as far as the screen goes."""
        room = widgets.room_on_screen(self)
        width = min(self.width(), room.width())
        height = self.scroller.height_of_content(width) + self.foot.sizeHint().height()
        self.resize(width, min(max(height, self.height()), room.height()))
        overhang = self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
        if overhang > 0 and self.testAttribute(Qt.WidgetAttribute.WA_Mapped):
            self.move(self.x(), self.y() - overhang)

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
        self.foot.addWidget(box)
        main.setDefault(True)
        return main


class Choice(QComboBox):
    """A combo box of Python values."""

    def __init__(self, options: Iterable[tuple[Any, str]], value: Any, changed: Callable[[], object] | None = None):
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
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

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 10 * hint.height()), hint.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a dialog must not change what passes under the pointer


def form() -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    layout.setVerticalSpacing(6)
    return layout

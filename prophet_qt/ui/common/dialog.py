"""What all dialogs share. They are opened with `open`, never `exec`, so no event loop is nested."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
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

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.ui.common import widgets
from prophet_qt.ui.common.layouts import Scroller, stacked
from prophet_qt.ui.common.speech import announce
from prophet_qt.ui.common.widgets import ElidedButton, label

_D = TypeVar("_D", bound=QDialog)


def disposable(dialog: _D) -> _D:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


class FieldError(ProphetError):
    """Something typed cannot be used."""

    def __init__(self, message: Message, field: QWidget) -> None:
        super().__init__(message)
        self.field = field


class Dialog(QDialog):
    """What is put into `column` scrolls where the screen is too small for it. `head` and `foot` stay in view."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        disposable(self)
        self.setWindowTitle(title)
        self._height_needed = 0
        self.scroller = Scroller(body := QWidget())
        body.installEventFilter(self)
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(18, 14, 18, 4)
        self.column.setSpacing(10)
        self.head, self.foot = QVBoxLayout(), QVBoxLayout()
        self.foot.setContentsMargins(18, 6, 18, 12)
        self.complaint = label("", "bad", wrap=True)
        self.foot.addWidget(self.complaint)
        self.complaint.hide()
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(self.head)
        whole.addWidget(self.scroller, 1)
        whole.addLayout(self.foot)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.resize(self.sizeHint().width(), 0)
        self.grow()
        super().showEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self.scroller.content:
            QTimer.singleShot(0, self, self.grow)
        return False

    def complain(self, text: str, field: QWidget | None = None) -> None:
        """Say above the buttons what is wrong, and go to the field that it concerns. An empty text takes it back."""
        self.complaint.setText(text)
        self.complaint.setVisible(bool(text))
        QTimer.singleShot(0, self, self.grow)
        if field:
            field.setFocus()
            self.scroller.ensureWidgetVisible(field)
            announce(field, text)

    def grow(self) -> None:
        """Make room for all that is in the column, as far as the screen goes."""
        room = widgets.room_on_screen(self)
        width = min(self.width(), room.width())
        foot = max(self.foot.heightForWidth(width), self.foot.sizeHint().height())  # a warning there may wrap
        height = self.scroller.height_of_content(width) + self.head.sizeHint().height() + foot
        if height > self._height_needed:  # otherwise it keeps whatever size its user has given it
            self.resize(width, min(max(height, self.height()), room.height()))
        self._height_needed = height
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
        return QSize(min(hint.width(), 6 * hint.height()), hint.height())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.sizeHint().width())
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a dialog must not change what passes under the pointer


def form() -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    layout.setVerticalSpacing(6)
    return layout


def titled(title: str, field: QWidget) -> QWidget:
    """A field under its title."""
    field.setAccessibleName(title)
    return stacked(label(title, "muted"), field, gap=2)


class Fold(QWidget):
    """Part of a dialog that stays out of the way behind its title."""

    def __init__(self, dialog: Dialog, content: QWidget, title: str = "") -> None:
        super().__init__()
        self._dialog, self._content = dialog, content
        self.button = ElidedButton("", self._follow, "fold")
        self.button.setCheckable(True)
        self.set_title(title)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.button)
        column.addWidget(content)
        content.hide()

    def set_title(self, title: str) -> None:
        self.button.setText(title.replace("&", "&&"))

    def unfold(self) -> None:
        if not self.button.isChecked():
            self.button.click()

    def _follow(self) -> None:
        self._content.setVisible(self.button.isChecked())
        if self.button.isChecked():
            QTimer.singleShot(50, self, lambda: self._dialog.scroller.bring_to_top(self))

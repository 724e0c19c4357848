"""Whether all text on a screen can be read. Use it with the `any_font` fixture."""

from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QAbstractScrollArea, QCheckBox, QLabel, QPushButton, QRadioButton, QWidget

from prophet_qt.ui.common import widgets
from prophet_qt.ui.common.widgets import ElidedButton, ElidedLabel
from tests.ui.screen import settle

SMALL_WINDOW = QSize(894, 432)  # 1366×768 at 150%, less the task bar and the frame


def assert_fits(panel, room=None):
    """No label, button or check box in `panel` is cut off or sticks out, and `panel` lies in the rectangle `room`."""
    settle()
    assert room is None or room.contains(panel.geometry()), f"{panel.geometry()} is not in {room}"
    for child in panel.findChildren(QWidget):
        has_text = isinstance(child, QLabel | QPushButton | QCheckBox | QRadioButton) and child.text().strip()
        if has_text and child.isVisible() and child.window() is panel.window():
            assert child.width() >= _least_width(child), f"too narrow: {child.text()}"
            assert child.height() >= _least_height(child), f"too low: {child.text()}"
            assert _is_inside(child, panel), f"sticks out: {child.text()}"


def assert_dialog_fits(dialog):
    """On the smallest screen, where it may scroll down but not sideways."""
    if dialog.width() == widgets.room_on_screen(dialog).width():  # the tests' own screen is narrower
        dialog.resize(SMALL_WINDOW.width(), dialog.height())
    dialog.resize(dialog.size().boundedTo(SMALL_WINDOW))
    with patch.object(widgets, "room_on_screen", return_value=SMALL_WINDOW):
        assert_fits(dialog)
    assert dialog.size() == dialog.size().boundedTo(SMALL_WINDOW), f"{dialog.windowTitle()} needs {dialog.size()}"


def _least_width(widget):
    if isinstance(widget, ElidedLabel | ElidedButton):
        return min(widget.sizeHint().width(), 2 * widget.fontMetrics().height())
    return (widget.minimumSizeHint() if widget.hasHeightForWidth() else widget.sizeHint()).width()


def _least_height(widget):
    return widget.heightForWidth(widget.width()) if widget.hasHeightForWidth() else widget.fontMetrics().height()


def _is_inside(widget, panel):
    ancestor, scrolls = widget, False
    while ancestor is not panel:
        ancestor = ancestor.parentWidget()
        scrolls = scrolls or isinstance(ancestor.parentWidget(), QAbstractScrollArea)
        place = QRect(widget.mapTo(ancestor, QPoint()), widget.size())
        if scrolls:
            place = QRect(place.left(), 0, place.width(), 1)
        if not ancestor.rect().contains(place):
            return False
    return True

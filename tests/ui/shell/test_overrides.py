"""No error kills or locks the app."""

import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest

from prophet_qt.ui.study.daily_calendar import Calendar

# In a process of its own, which an unguarded error would kill. `[][0]` is raised by C code.
FAULTY_WINDOW = """
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from prophet_qt.ui.shell import crashes
from prophet_qt.ui.shell.app import open_window

class Early(QWidget):
    def paintEvent(self, event): [][0]

application = QApplication([])
crashes.install()
window = open_window(None)

class Late(Early):
    def sizeHint(self): {}[0]
    def resizeEvent(self, event): int("x")

for kind in Early, Late:
    (faulty := kind(window)).show()
    faulty.adjustSize()
    for _ in range(3):
        window.grab()
        boxes = window.findChildren(QMessageBox)
        print(len(boxes), end=" ")
        for box in boxes:
            box.accept()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
print(window.close())
"""


def test_errors_in_qts_methods_are_shown_once_and_the_window_still_closes(home):
    done = subprocess.run([sys.executable, "-c", FAULTY_WINDOW], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.strip()) == (0, "1 0 0 1 0 0 True"), done.stderr
    (log,) = home.rglob("errors.log")
    assert [log.read_text().count(f"\n{kind}Error") for kind in ("Index", "Key", "Value")] == [1, 1, 1]


@pytest.mark.parametrize("typed", ["010100", "01010001", "31129999"])
def test_digits_typed_into_the_calendar_choose_no_impossible_day(qtbot, typed):
    qtbot.addWidget(calendar := Calendar(date(2026, 12, 29)))
    calendar.show()
    calendar.activateWindow()
    qtbot.waitUntil(calendar.isActiveWindow)
    for key in (*typed, Qt.Key.Key_Return):
        QTest.keyClick(calendar.windowHandle(), key)
    assert calendar.day == date(2026, 12, 29)
    calendar.setSelectedDate(QDate(1, 1, 1))
    assert not calendar.grab().isNull()

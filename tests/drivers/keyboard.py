"""What the monkey types, and where."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
)
from shiboken6 import isValid

TEXTS = (
    "010100", "31.02.2026", "1/1/9999", "0", "7", "-5", "9" * 30, "1e9", "²", "1, 2, 3", "1-13",
    "", " ", "Anna", "anna ", "<b>Bob", "R&D", "{name} %n %1", "'; --", "=1+1", "שרה", "Zoë 🎲", "x" * 120,
    "10 + tricks", "tricks / off", "when(", "9 ** 9 ** 9",
)  # fmt: skip
_FIELDS = (QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit, QTextEdit, QAbstractItemView)


def fields(window):
    found = (each for kind in _FIELDS for each in window.findChildren(kind))
    return [each for each in found if each.isVisible() and each.isEnabled() and each.window() is window]


def type_into(field, text, last_key):
    """Over what is there, letter by letter. A letter may close the dialog, or make its form anew."""
    field.setFocus()
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    for key, letters in [(Qt.Key.Key_Delete, ""), *((_key(letter), letter) for letter in text), (last_key, "")]:
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            if isValid(field) and field.isVisible():
                QApplication.sendEvent(field, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, letters))


def _key(letter):
    return ord(letter.upper()) if letter.isascii() else Qt.Key.Key_unknown

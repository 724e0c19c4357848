"""Reading and working the window as a person would."""

import time
from concurrent.futures import wait

from PySide6.QtCore import QEvent, QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLineEdit, QScrollArea, QWidget

from tests.books import without_ids
from tests.drivers import driver


def until(condition, patience=30):
    """Like qtbot.waitUntil, without its 10 ms between looks, which a whole game would pay hundreds of times."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.0002)  # lets a worker have the interpreter
    return result


def ready(window):
    """The table, once it waits for the person."""
    saved(window)
    until(lambda: driver.choices(window.page))
    return window.page.table


def key(widget, *keys, modifier=Qt.KeyboardModifier.NoModifier):
    for name in keys:
        QTest.keyClick(widget.window().windowHandle(), Qt.Key[f"Key_{name}"], modifier)


def dialog(window):
    return until(lambda: [each for each in window.findChildren(QDialog) if each.isVisible()])[-1]


def settle():
    """Nested layouts find their places one after the other."""
    for _ in range(4):
        QApplication.processEvents()


def press(parent, text):
    settle()
    (button,) = [b for b in parent.findChildren(QAbstractButton) if b.isVisible() and b.text().replace("&", "") == text]
    for area in parent.findChildren(QScrollArea):
        if area.isAncestorOf(button):
            area.ensureWidgetVisible(button)
    driver.click(button)


def name_file(window, path):
    chooser = dialog(window)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def spoken(root):
    """Every text that a screen reader or a tooltip could offer."""
    visible = [widget for widget in root.findChildren(QWidget) if widget.isVisible()]
    texts = [(w.accessibleName(), w.accessibleDescription(), w.toolTip(), w.property("text")) for w in visible]
    return [text for group in texts for text in group if text]


def sprite(table, code):
    return next(each for card, each in table.cards.sprites.items() if str(card) == code)


def saved(window):
    """The open game, once its host has done all that was asked of it."""
    wait([window.host.flush()])
    return window.host.kept.saved


def game_of(window):
    return without_ids(saved(window).game)


def command(window, name):
    window.run(name)
    return dialog(window)


def choose(choice, text):
    choice.setCurrentIndex(choice.findText(text))

from concurrent.futures import wait

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont, QPixmapCache
from PySide6.QtWidgets import QApplication

from prophet_qt.play import hotseat
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings, SettingsStore
from prophet_qt.ui.game import inputs
from prophet_qt.ui.shell.app import open_window
from prophet_qt.ui.study import grader
from prophet_qt.ui.style import painting
from prophet_qt.ui.style.look import look


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    """Opens the real window, at instant pace and without tips unless told otherwise."""
    monkeypatch.setattr(hotseat, "QUIET", 0)
    monkeypatch.setattr(inputs, "TAPPING", 0)
    monkeypatch.setenv("PROPHET_PHONES_ADDRESS", "127.0.0.1")
    monkeypatch.setattr(grader, "PAUSE_MS", 3_600_000)
    windows = []

    def launch(game=None, path=None, **settings):
        if settings or not windows:
            SettingsStore().update(**{"pace": "instant", "tips": False, "sound": False} | settings)
        windows.append(window := open_window(path))
        window.resize(1280, 800)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        if game:
            window.start(SavedGame(game))
            wait([window.host.flush()])
        return window

    yield launch
    for window in windows:
        window.close_without_asking()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    look.apply(Settings())


@pytest.fixture(autouse=True, scope="session")
def usual_look(qapp):
    look.apply(Settings())


@pytest.fixture(params=[100, 120], ids=["dejavu", "wider"])
def any_font(request, qapp):
    """Runs a test with DejaVu Sans, the wide font of a bare Linux, and with that font made 20% wider."""

    def use(font):
        QApplication.setFont(font)
        painting._fitted.cache_clear()
        QPixmapCache.clear()

    usual, font = QApplication.font(), QFont("DejaVu Sans", QApplication.font().pointSize())
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, request.param)
    use(font)
    yield request.param
    use(usual)

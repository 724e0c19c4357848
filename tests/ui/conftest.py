import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from prophet_qt.play import hotseat
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings, SettingsStore
from prophet_qt.ui.game import inputs
from prophet_qt.ui.shell.app import open_window
from prophet_qt.ui.style.look import look


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    """Opens the real window, at instant pace and without tips unless told otherwise."""
    monkeypatch.setattr(hotseat, "QUIET", 0)
    monkeypatch.setattr(inputs, "TAPPING", 0)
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
        return window

    yield launch
    for window in windows:
        window._abandon()  # so that nothing asks before closing
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    look.apply(Settings())


@pytest.fixture(autouse=True, scope="session")
def english(qapp):
    """Even English needs its catalogue, for plurals."""
    look.apply(Settings())

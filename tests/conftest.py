import os
import sys
from pathlib import Path

import pytest

from prophet_qt.storage.book import Book
from prophet_qt.text.language import Reader, set_usual_reader

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"  # as the app chooses
if sys.platform == "win32":  # the offscreen platform finds no fonts there by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
os.environ["LC_ALL"] = os.environ["LANG"] = "C.UTF-8"
os.environ.pop("LANGUAGE", None)
os.environ["PROPHET_PHONES_ADDRESS"] = "127.0.0.1"  # no test may listen on the home network
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # or keep the computer awake


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders."""
    monkeypatch.setenv("PROPHET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "xdg"))  # Qt's file dialog keeps a file there
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    """Whatever language the last test's window was left in."""
    set_usual_reader(Reader())


@pytest.fixture
def book(home):
    return Book()

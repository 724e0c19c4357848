import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from prophet_qt.storage import folders
from prophet_qt.ui.shell import arguments, launch

STAND_IN = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from prophet_qt.ui.shell import app

class Window:
    def __init__(self, path):
        print("game", path)
        QTimer.singleShot(0, lambda: QApplication.sendEvent(QApplication.instance(), QFileOpenEvent("finder.prophet")))
    def open_phones(self, address, port):
        print("phones", address, port)
    def open(self, path):
        print("open", path.name)
        QApplication.exit(0)

def broken(path):
    QTimer.singleShot(0, lambda: (print((box := QApplication.activeModalWidget()).text()), box.accept()))
    raise RuntimeError("no felt")
"""


def start(preparation, *words):
    code = f"{preparation}\nfrom prophet_qt.ui.shell.app import main\nraise SystemExit(main())"
    return subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True, timeout=120)


def logged():
    return (folders.logs() / "errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "endpoint"),
    [
        ("192.168.1.20:8000", ("192.168.1.20", 8000)),
        ("localhost:0", ("127.0.0.1", 0)),
        ("[::1]:65535", ("::1", 65535)),
    ],
)
def test_phones_takes_an_address_and_a_port(text, endpoint):
    assert arguments.parse(["a.prophet", "--phones", text]) == (Path("a.prophet"), endpoint)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        *((text, "is not ADDRESS:PORT") for text in ("", "8000", ":8000", "127.0.0.1", "::1", "http://127.0.0.1:80")),
        *((f"127.0.0.1:{port}", "from 0 to 65535") for port in ("", "-1", "65536", "http", "²", "8_0")),
        ("192.168.1.300:80", "'192.168.1.300' is not an IP address"),
        ("0.0.0.0:80", "a phone cannot reach 0.0.0.0"),
    ],
)
def test_a_bad_phones_value_is_named(text, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        arguments.parse(["--phones", text])
    assert complaint in capsys.readouterr().err


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        arguments.parse(["--version"])
    assert capsys.readouterr().out == f"prophet-qt {version('prophet-qt')}\n"


def test_without_a_terminal_a_complaint_goes_to_the_screen(monkeypatch):
    monkeypatch.setattr(launch, "show_without_qt", (shown := []).append)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit):
        arguments.parse(["--fones"])
    assert "--fones" in shown[0]


def test_the_window_gets_the_game_the_phones_and_files_from_finder():
    done = start(f"{STAND_IN}\napp.open_window = Window", "a.prophet", "--phones", "127.0.0.1:0")
    assert done.stdout.splitlines() == ["game a.prophet", "phones 127.0.0.1 0", "open finder.prophet"], done.stderr


def test_a_window_that_cannot_be_made_is_shown_and_logged():
    done = start(f"{STAND_IN}\napp.open_window = broken")
    assert done.returncode == 1
    assert "RuntimeError: no felt" in done.stdout and "errors.log" in done.stdout
    assert "RuntimeError: no felt" in logged()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import sys; sys.modules['PySide6.QtWidgets'] = None", "QtWidgets"),
        pytest.param(
            "import os; os.environ['QT_QPA_PLATFORM'] = 'nonesuch'",
            "nonesuch",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Qt first waits in a message box of its own"),
        ),
    ],
)
def test_a_start_without_qt_is_shown_and_logged(fault, cause):
    show = "from prophet_qt.ui.shell import launch; launch.show_without_qt = lambda text: print(text, flush=True)"
    done = start(f"{fault}\n{show}")
    assert done.returncode == 1
    assert all("Prophet cannot start" in text and cause in text for text in (done.stdout, done.stderr, logged()))

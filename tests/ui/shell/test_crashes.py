import logging
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtWidgets import QDialog, QMessageBox, QSpinBox, QWidget

from prophet_qt.bots import levels
from prophet_qt.engine.players import Player
from prophet_qt.play import computers
from prophet_qt.storage import errorlog, folders
from prophet_qt.ui.shell import crashes, overrides
from tests.games import played

GAME = Path("<b>Sunday.prophet")


class Holder(QWidget):
    def whereabouts(self):
        return self.state


@pytest.fixture
def crash(qtbot, monkeypatch):
    """Reports an error to a window, and gives the texts of the boxes that are then open."""
    monkeypatch.setattr(crashes, "_told", set())
    qtbot.addWidget(window := Holder())
    window.show()

    def crash(path=GAME, failing=False, kind=ValueError):
        window.state = path, failing
        crashes.report(kind, kind("100% oops"), None)
        return [box.text() for box in window.findChildren(QMessageBox)]

    return crash


def test_the_box_names_the_game_and_the_log(crash):
    (text,) = crash()
    log = folders.logs() / "errors.log"
    assert f"saved as {GAME}" in text and str(log) in text
    assert "ValueError: 100% oops" in log.read_text(encoding="utf-8")


@pytest.mark.parametrize("path", [GAME, None])
def test_a_game_whose_saving_fails_is_not_called_saved(crash, path):
    (text,) = crash(path, failing=True)
    assert "not saved" in text
    assert "is saved" not in text and "are saved" not in text


def test_without_a_game_the_box_names_the_folder(crash):
    assert str(folders.data()) in crash(None)[0]


def test_a_second_error_opens_no_second_box(crash):
    crash()
    assert len(crash(kind=KeyError)) == 1


def test_an_error_on_another_thread_is_only_logged(crash):
    boxes = []
    (thread := threading.Thread(target=lambda: boxes.append(crash()))).start()
    thread.join()
    assert boxes == [[]]
    assert (folders.logs() / "errors.log").exists()


def test_a_log_that_cannot_be_written_is_not_pointed_to(crash):
    (folders.logs() / "errors.log").mkdir(parents=True)
    assert "details" not in crash()[0]


def test_the_log_keeps_one_older_file(monkeypatch):
    monkeypatch.setattr(errorlog, "LARGEST", 100)
    for word in ("first", "second", "third"):
        errorlog.write(f"{word} \udcff" + "." * 60)
    words = {path.name: path.read_text(encoding="utf-8").split()[2] for path in folders.logs().iterdir()}
    assert words == {"errors.log": "third", "errors.log.1": "second"}


def test_an_error_that_the_game_survives_is_logged_too(monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger("prophet_qt"), "handlers", [])
    crashes.install()
    computers.decide(played(moves=1).view(1), Player("Sibylle", "casual", "bold"), checkpoint=lambda: None)
    assert not (folders.logs() / "errors.log").exists()
    monkeypatch.setattr(levels, "choose", lambda *_, **__: 1 / 0)
    computers.decide(played(moves=1).view(1), Player("Sibylle", "casual"), checkpoint=lambda: None)
    assert "ZeroDivisionError" in (folders.logs() / "errors.log").read_text()


def test_an_override_that_is_a_slot_gets_only_the_values_that_it_takes(qtbot):
    overrides.make_safe()
    accepted = []

    class Asking(QDialog):
        def accept(self):
            accepted.append(True)

    qtbot.addWidget(dialog := Asking())
    (field := QSpinBox(dialog)).valueChanged.connect(dialog.accept)
    field.setValue(3)
    assert accepted == [True]

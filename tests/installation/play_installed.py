"""Run by check_install.py with an installation's Python: finds the resources, then clicks through a short game."""

import os
import runpy
import sys
import time
from pathlib import Path
from random import Random

from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from prophet_qt.assets import RESOURCES
from prophet_qt.bots.network import shipped_network
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import lineups
from prophet_qt.storage import gamefile
from prophet_qt.text.language import tr
from prophet_qt.ui.common import speaker
from prophet_qt.ui.shell.app import open_window

_TESTS = Path(__file__).resolve().parents[1]
_CHECKOUT = _TESTS.parent / "resources"
# By its path: with the checkout among the imports, the installed copy would not be the one that is checked.
_act = runpy.run_path(str(_TESTS / "drivers" / "driver.py"))["act"]


def _check_resources() -> None:
    assert RESOURCES.is_relative_to(Path(sys.prefix).resolve()), f"{RESOURCES} is not the installed copy"
    names = [path.relative_to(_CHECKOUT) for path in _CHECKOUT.rglob("*") if path.is_file()]
    assert names, "the checkout has no resources"
    for name in names:
        assert (RESOURCES / name).read_bytes() == (_CHECKOUT / name).read_bytes(), f"{name} differs"
    sounds = speaker.decoded()
    for path in _CHECKOUT.glob("sounds/*.wav"):
        assert sounds[path.stem].any(), f"{path.name} decodes to silence"
    assert not (RESOURCES.parent / "lab").exists(), "the tools for developers are installed"
    assert QSvgRenderer(str(RESOURCES / "icon.svg")).isValid()
    shipped_network()  # raises, where the window would let a weaker player stand in


def main(target: Path) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["PROPHET_HOME"] = str(target.parent / "home")
    errors: list[BaseException] = []
    sys.excepthook = lambda _, error, __: errors.append(error)  # Qt would print an error in a slot and go on
    try:
        app = QApplication([])
        _check_resources()
        players = Player("Anna"), Player("Merlin", "expert")
        target.write_bytes(gamefile.encode(lineups.new_game(players, Rules(max_cards=3), False, seed=1)))
        window = open_window(target)
        window.change_settings(pace="instant", language="de", sound=False)
        assert tr("Next round") != "Next round", "the German translation is not found"
        assert app.translate("QPlatformTheme", "Cancel") == "Abbrechen", "Qt's German translation is not found"
        deadline, rng = time.monotonic() + 120, Random(1)
        while not gamefile.load(target).game.finished and not errors:
            assert time.monotonic() < deadline, "the game is stuck"
            _act(window, rng)
            app.processEvents()
            time.sleep(0.02)
        window.close()
    finally:
        sys.excepthook = sys.__excepthook__
    if errors:
        raise errors[0]
    print(f"{len(gamefile.load(target).game.rounds)} rounds against an expert, in German")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

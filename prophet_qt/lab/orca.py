"""Play a game and keep a score pad by ear, with the real Orca: python -m prophet_qt.lab.orca

It presses keys, and knows only what Orca's log says was spoken. Afterwards it holds that against the saved game.
It needs Debian's orca, xdotool, openbox, xvfb and dbus, and a session of its own:

    xvfb-run -a dbus-run-session python -m prophet_qt.lab.orca
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.storage import gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import narration, words
from prophet_qt.ui.style import translators

_PATIENCE = 25  # seconds
# Orca logs what it says even without a voice, and a line at a time if it is given the file like this.
_CUSTOMISATION = """
import orca.debug, orca.settings
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1, encoding="utf-8")
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = "none"
"""


class Listener:
    def __init__(self, log: Path) -> None:
        self._log, self._heard = log, 0

    @property
    def speech(self) -> str:
        log = self._log.read_text(encoding="utf-8") if self._log.exists() else ""
        return "\n".join(re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*|None)?$", log, re.MULTILINE))

    def hear(self, pattern: str) -> re.Match[str]:
        """Wait for the next words that match."""
        deadline = time.monotonic() + _PATIENCE
        while not (found := re.compile(pattern).search(self.speech, self._heard)):
            assert time.monotonic() < deadline, f"never heard {pattern!r} after:\n{self.speech[-1500:]}"
            time.sleep(0.2)
        self._heard = found.end()
        return found

    def press(self, key: str) -> None:
        time.sleep(0.6)
        self._heard = len(self.speech)
        subprocess.run(["xdotool", "key", key], check=True)


@contextmanager
def _running(*command: str | Path, **environment: str) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=os.environ | environment, stdout=quiet) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def _prophet(path: Path, saved: SavedGame) -> Iterator[None]:
    path.write_bytes(gamefile.encode(saved))
    reading = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "QT_QPA_PLATFORM": "xcb"}
    with _running(sys.executable, "-m", "prophet_qt", path, **reading):
        yield


def play_a_game(listener: Listener, path: Path) -> int:
    """Returns how many bids, cards and scores were checked."""
    players = (Player("Anna"), Player("Sibylle", "casual"), Player("Merlin", "casual"))
    with _prophet(path, SavedGame(Game.start(Lineup(Rules(max_cards=3), players), seed=3))):
        prompts = r"forehead: you see|Your turn to bid|Your turn\.|Your lead\.|Next round|Final standings"
        while (prompt := listener.hear(prompts)[0]) != "Final standings":
            if prompt == "Next round":
                listener.press("Return")
            elif prompt.endswith(("see", "bid")):
                for key, answer in (("ctrl+1", "Your hand|shows"), ("ctrl+3", "bid"), ("ctrl+4", "points")):
                    listener.press(key)
                    listener.hear(answer)
                listener.press("1")
            else:
                listener.press("ctrl+2")
                listener.hear("Trump")
                listener.press("Right")
                while "not playable" in listener.hear(r"\w+ of (clubs|spades|hearts|diamonds).*")[0]:
                    listener.press("Right")
                listener.press("Return")
        listener.press("Return")
        listener.hear(r"wins?!|tie between")
    game = gamefile.load(path).game
    assert isinstance(game, Game) and game.finished
    return _check_game(game, listener.speech)


def _check_game(game: Game, speech: str) -> int:
    expected = []
    for state in game.rounds:
        expected += [narration.move(game.lineup, seat, move) for seat, move in state.board.moves]
        if state.board.forehead:
            assert all(f"shows {words.the_card(hand[0])}" in speech for hand in state.dealt[1:]), "a forehead card"
    expected += [words.points_text(standing.total) for standing in game.scoresheet().standings()]
    position = 0
    for sentence in expected:
        position = speech.find(sentence, position)
        assert position >= 0, f"never spoken, or not in its turn: {sentence}"
    return len(expected)


def keep_score(listener: Listener, path: Path) -> int:
    """Each number is typed only after Orca has named the player whose it is. Returns how many there were."""
    lineup = Lineup(Rules(max_cards=2), (Player("Oma"), Player("Jan"), Player("Lea")))
    numbers = 0
    with _prophet(path, SavedGame(Pad(lineup))):
        for index, cards in enumerate(lineup.hand_sizes):
            for asked in ("[Bb]id", "[Tt]rick"):
                for seat in Pad(lineup).order(index):
                    name = lineup.names[seat]
                    listener.hear(f"{name}.*{asked}|{asked}.*{name}")
                    listener.press(str(cards if name == "Oma" else 0))
                    numbers += 1
                    if name == "Oma" and "rick" in asked:  # she takes them all, so the zeros fill themselves
                        break
        listener.hear("Oma wins")
    assert gamefile.load(path).game.scoresheet().totals == (34, 30, 30)
    return numbers


def main() -> None:
    application = QCoreApplication([])
    translators.install("en")
    with scratch_home() as home:
        (store := SettingsStore()).update(language="en", pace="brisk", tips=False, sound=False)
        store.flush()
        (preferences := home / "orca").mkdir()
        (preferences / "orca-customizations.py").write_text(_CUSTOMISATION.format(log=str(home / "speech.log")))
        listener = Listener(home / "speech.log")
        with _running("openbox"), _running("orca", "--user-prefs", preferences, "--disable", "braille", PYTHONPATH=""):
            listener.hear("Screen reader on")
            try:
                print(f"game: {play_a_game(listener, home / 'game.prophet')} bids, cards and totals were spoken")
                print(f"pad: {keep_score(listener, home / 'pad.prophet')} numbers were asked for by name")
                assert not re.search(r"</?\w+[ >]|\bclick", listener.speech, re.IGNORECASE), (
                    "HTML or “click” was spoken"
                )
            finally:
                if "--transcript" in sys.argv:
                    print(listener.speech)
    application.quit()


if __name__ == "__main__":
    main()

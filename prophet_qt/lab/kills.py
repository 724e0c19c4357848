"""Kill the real window at random moments, and check that it resumes: python -m prophet_qt.lab.kills"""

import argparse
import json
import os
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject, QTimer

from prophet_qt.engine.board import Board
from prophet_qt.engine.game import Game
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.play import lineups
from prophet_qt.storage.backups.soundness import is_sound
from prophet_qt.storage.book import Book, games
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.shell import app, launch
from prophet_qt.ui.shell.window import Window
from tests.drivers import driver

_PLAYERS = (Player("Anna"), Player("Sibylle", "casual"), Player("Merlin", "beginner"))
_SLOW_DISK = 0.04  # seconds for each write, so that most kills fall into one


class _Position(NamedTuple):
    seed: int
    number: int  # of the round
    moves: list[str]

    @classmethod
    def of(cls, seed: int, number: int, board: Board) -> "_Position":
        return cls(seed, number, [str(move) for _, move in board.moves])

    def includes(self, earlier: "_Position") -> bool:
        same_round = self.number == earlier.number and self.moves[: len(earlier.moves)] == earlier.moves
        return self.seed == earlier.seed and (same_round or self.number > earlier.number)


class _Witness(QObject):
    """Prints the position on the table whenever the window paints a new one."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._last: _Position | None = None
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self.report()
        return False

    def report(self) -> None:
        if page := self._window.game_page:
            scene, game = page.table.scene, page.host.kept.saved.game
            assert isinstance(game, Game)
            position = _Position.of(game.seed, scene.number, scene.board)
            if position != self._last and (position.moves or position.number > 1):
                print(json.dumps(position), flush=True)
            self._last = position


def victim() -> None:
    """Plays on for ever."""
    application, rng, connect = launch.application(), Random(), sqlite3.connect

    def slow_connect(*arguments: Any, **keywords: Any) -> sqlite3.Connection:
        """Without a cache, part of a change is in the book's file before it is committed."""

        def wait(sql: str) -> None:
            if sql == "COMMIT" and connection.total_changes:
                time.sleep(_SLOW_DISK)

        connection: sqlite3.Connection = connect(*arguments, **keywords)
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(wait)
        return connection

    def tick() -> None:
        if window.game_page and not window.game.saved.game.finished:
            driver.act(window, rng)
        else:
            window.start(lineups.new_game(_PLAYERS, Rules(schedule="down_up"), aids=True))

    window = app.open_window(None)
    if window.notices.queue:
        raise SystemExit(str(window.notices.queue[0]))
    _Witness(window).report()
    timer = QTimer()
    timer.timeout.connect(tick)
    timer.start(5)
    with patch.object(sqlite3, "connect", slow_connect):
        application.exec()


def survive(kills: int, seed: int, prelude: str = "") -> Counter[str]:
    """Counts the kills that fell into a "trick" and into a "write". Raises AssertionError if a move is lost.

    The victim runs `prelude` first, which is how a test plants a fault.
    """
    rng, fell_into = Random(seed), Counter[str]()
    shown: _Position | None = None
    command = [sys.executable, "-c", f"{prelude}\nfrom prophet_qt.lab import kills\nkills.victim()"]
    with scratch_home():
        SettingsStore().update(pace="instant", sound=False)
        for _ in range(kills):
            lines = _run_and_kill(command, positions=rng.randrange(2, 20), delay=rng.uniform(0, 1.5 * _SLOW_DISK))
            fell_into["write"] += Path(f"{Book().path}-journal").exists()
            assert is_sound(Book()), "the book is damaged"
            first, last = (_Position(*json.loads(lines[at])) for at in (0, -1))
            if shown and not any(game.finished and game.seed == shown.seed for game in _games()):
                assert first.includes(shown), f"it resumed at {first}, but had shown {shown}"
            shown = last
            (game,) = [game for game in _games() if game.seed == shown.seed]
            saved = _Position.of(game.seed, len(game.rounds), game.round.board)
            assert saved.includes(shown), f"{shown} was painted, but only {saved} was saved"
            fell_into["trick"] += bool(game.round.board.trick.plays)
    return fell_into


def _run_and_kill(command: list[str], positions: int, delay: float) -> list[str]:
    """Counts positions rather than seconds, so that a slow machine gets as far."""
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout
        lines = [process.stdout.readline() for _ in range(positions)]
        time.sleep(delay)
        assert all(lines) and process.poll() is None, "the window ended by itself"
        process.kill()
        return [line for line in lines + process.stdout.readlines() if line.endswith("\n")]


def _games() -> list[Game]:
    book = Book()
    saved = (games.load(book, game_id) for game_id in book.column("SELECT id FROM games"))
    return [each.game for each in saved if isinstance(each.game, Game)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    fell_into = survive(args.kills, args.seed)
    print(f"{args.kills} kills, {fell_into['trick']} in mid-trick, {fell_into['write']} in mid-write: no move was lost")


if __name__ == "__main__":
    main()

"""The players that the arena can seat."""

import atexit
import json
import os
import queue
import shlex
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress

from prophet_qt.bots.levels import choose
from prophet_qt.bots.seeding import random_source
from prophet_qt.cli.bot import LONGEST_LINE
from prophet_qt.cli.protocol import read_move, write_request
from prophet_qt.engine.cards import Move
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.players import LEVELS, STYLES
from prophet_qt.engine.round import Round
from prophet_qt.engine.view import View
from prophet_qt.storage import reading

Contestant = Callable[[Round], Move]
_PATIENCE = 120  # seconds for one answer


def check_name(name: str) -> None:
    level, style = _level_and_style(name)
    is_program = name.startswith("cmd:") and name[4:].strip()
    if name != "random" and not is_program and not (level in LEVELS and style in STYLES):
        raise ProphetError(
            Message(
                "{name} is no player. Use random, cmd:COMMAND, LEVEL or LEVEL:STYLE. "
                "The levels are: {levels}. The styles are: {styles}.",
                name=excerpt(name),
                levels=", ".join(LEVELS),
                styles=", ".join(STYLES),
            )
        )


def _level_and_style(name: str) -> tuple[str, str]:
    level, colon, style = name.partition(":")
    return level, style if colon else "balanced"


def contestant(name: str, seed: int) -> Contestant:
    decide = decider(name, seed)
    return lambda state: decide(state.view(state.board.turn))


def decider(name: str, seed: int) -> Callable[[View], Move]:
    def at_random(view: View) -> Move:
        legal = view.legal_moves()
        return legal[random_source(view, seed).integers(len(legal))]

    def at_level(view: View) -> Move:
        level, style = _level_and_style(name)
        return choose(view, level, seed, style=style)

    return _Program(name[4:]).ask if name.startswith("cmd:") else at_random if name == "random" else at_level


class _Program:
    """Another program that speaks the bot protocol."""

    def __init__(self, command: str) -> None:
        self._command = command
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise ProphetError(Message("{command} does not start: {cause}", command=command, cause=error)) from None
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        atexit.register(self._process.kill)

    def _listen(self) -> None:
        assert self._process.stdout
        while line := self._process.stdout.readline(LONGEST_LINE):
            self._answers.put(line)
        self._answers.put(b"")

    def ask(self, view: View) -> Move:
        assert self._process.stdin
        with suppress(OSError):  # a program that has ended is reported below
            self._process.stdin.write(json.dumps(write_request(view)).encode() + b"\n")
            self._process.stdin.flush()
        with reading.within(self._command):
            try:
                line = self._answers.get(timeout=_PATIENCE)
            except queue.Empty:
                line = b""
            if not line:
                raise ProphetError(Message("The program gave no answer."))
            reply = reading.mapping(reading.parse(line), "answer")
            if "error" in reply:
                raise ProphetError(Message("The program refused a request: {cause}", cause=reply["error"]))
            if (move := read_move(reply.get("move"))) not in view.legal_moves():
                raise ProphetError(Message("The program's move {move} is not legal.", move=move))
            return move

"""`prophet-cli bot`: answer one request per line."""

import json
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, TextIO

from prophet_qt.bots.levels import choose
from prophet_qt.bots.network import WeightsError
from prophet_qt.cli.protocol import read_request, write_move
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.view import View
from prophet_qt.storage import reading

LONGEST_LINE = 1 << 16

Answer = dict[str, Any]


def serve(requests: BinaryIO, answers: TextIO, respond: Callable[[View], Answer]) -> None:
    for line in _lines(requests):
        print(json.dumps(answer(line, respond)), file=answers, flush=True)


def answer(line: bytes, respond: Callable[[View], Answer]) -> Answer:
    if len(line.rstrip(b"\r\n")) > LONGEST_LINE:
        return {"error": f"A request may have at most {LONGEST_LINE} bytes."}
    try:
        return respond(read_request(reading.parse(line)))
    except WeightsError:
        raise
    except ProphetError as error:
        return {"error": str(error)}


def move_for(view: View, level: str, style: str, seed: int) -> Answer:
    move = choose(view, level, seed, style=style)
    return {"move": write_move(move), "legal": [write_move(each) for each in view.legal_moves()]}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """An overlong line is handed on at once, cut short, and its rest skipped. Blank lines are no requests."""
    while line := stream.readline(LONGEST_LINE + len(b"\r\n")):
        if line.strip() or len(line) > LONGEST_LINE:
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)

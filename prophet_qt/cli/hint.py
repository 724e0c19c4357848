"""`prophet-cli hint`: answer bot requests as the window's hint would. The coach, and NumPy, load when it is run."""

import argparse
import sys
from dataclasses import replace
from functools import partial
from typing import Any

from prophet_qt.cli import region
from prophet_qt.cli.output import standard_output
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.view import View
from prophet_qt.text import words
from prophet_qt.text.language import LANGUAGES, Reader, speaking_to


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    hint = commands.add_parser("hint", help="answer one JSON request per line with a hint", allow_abbrev=False)
    hint.add_argument("--lang", choices=LANGUAGES, help="default: by the locale")
    hint.add_argument("--seed", type=int, default=0, metavar="N")
    hint.set_defaults(run=_serve)


def _serve(args: argparse.Namespace) -> None:
    from prophet_qt.cli import bot

    if sys.stdin is None:
        raise ProphetError(Message("Standard input is closed."))
    with standard_output() as output, speaking_to(Reader(args.lang or region.language())):
        bot.serve(sys.stdin.buffer, output, partial(hint_for, seed=args.seed))


def hint_for(view: View, seed: int) -> dict[str, Any]:
    from prophet_qt.cli.protocol import write_move
    from prophet_qt.coach.hints import hint

    board = view.board
    if board.forehead and not board.bidding:  # such a request shows the own card and no other, as in any round
        view = replace(view, board=replace(board, rules=replace(board.rules, forehead=False)))
    found = hint(view, seed=seed)
    prospects = [
        {"move": write_move(each.move), "points": round(each.points, 1) + 0.0, "chance": round(each.chance, 2)}
        for each in found.prospects
    ]
    shown = {
        "marks": {str(card): str(mark) for card, mark in found.marks.items()},
        "readings": {str(seat): words.say(note) for seat, note in found.notes.items()},
    }
    answer = {"move": prospects[0]["move"], "reason": words.say(found.reason), "prospects": prospects}
    return answer | {key: value for key, value in shown.items() if value}

"""The commands and flags of prophet-cli."""

import argparse
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from prophet_qt.cli import region
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LEVELS
from prophet_qt.storage import gamefile, reading, spreadsheet
from prophet_qt.storage.writing import write_atomically


@contextmanager
def _standard_output() -> Iterator[TextIO]:
    if not isinstance(sys.stdout, io.TextIOWrapper):
        raise ProphetError(Message("Standard output is closed."))
    sys.stdout.reconfigure(errors="replace")
    try:
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            raise ProphetError(Message("Standard output failed: {cause}.", cause=error.strerror)) from None


def _export(args: argparse.Namespace) -> None:
    sheet = gamefile.load(args.game).game.scoresheet()
    data = spreadsheet.export(sheet, args.layout, args.separator or region.separator(), args.lang or region.language())
    path = Path(args.output)
    if args.output in ("-", "/dev/stdout"):
        with _standard_output() as output:
            while data:  # an unbuffered stream may take only a part
                data = data[output.buffer.write(data) :]
    elif args.output.endswith(("/", os.sep)):
        raise ProphetError(Message("{path} names a folder, not a file.", path=args.output))
    elif path.exists() and path.samefile(args.game):
        raise ProphetError(Message("{path} is the game itself. Choose another name.", path=args.output))
    else:
        write_atomically(path, data)


def _bot(args: argparse.Namespace) -> None:
    from prophet_qt.cli import bot

    if sys.stdin is None:
        raise ProphetError(Message("Standard input is closed."))
    with _standard_output() as output:
        bot.serve(sys.stdin.buffer, output, args.level, args.seed)


def _arena(args: argparse.Namespace) -> None:
    from prophet_qt.cli import arena, contestants

    contestants.check_name(args.player)
    contestants.check_name(args.opponent)
    with reading.within("--rules"):
        rules = gamefile.read_rules(reading.parse(os.fsencode(args.rules)))
    rules.check_seats(args.players)
    most = rules.largest_hand(args.players)
    sizes = args.cards or range(min(2, most), most + 1)
    with reading.within("--cards"):
        rules.check_hand(args.players, sizes[-1])
        if rules.max_cards and sizes[-1] > rules.max_cards:
            raise ProphetError(Message("“cards” is more than max_cards."))
    match = arena.Match(args.player, args.opponent, rules, args.players, tuple(sizes), args.seed)
    report = arena.run(match, args.deals, args.jobs)
    with _standard_output() as output:
        print(report, file=output)


def _positive(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _hand_sizes(text: str) -> range:
    low, dash, high = text.partition("-")
    if not (sizes := range(_positive(low), _positive(high if dash else low) + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} must run from low to high, like 2-10")
    return sizes


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="prophet-cli", description="Prophet without a window.", allow_abbrev=False)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    export = commands.add_parser("export", help="write a saved game's scoresheet as CSV", allow_abbrev=False)
    export.add_argument("game", metavar="GAME", type=Path)
    export.add_argument("--layout", choices=("sheet", "long"), default="sheet")
    export.add_argument("--separator", choices=(",", ";"), metavar=",|;", help="default: by the locale")
    export.add_argument("--lang", choices=("en", "de"), help="default: by the locale")
    export.add_argument("-o", dest="output", metavar="FILE", default="-", help="default: standard output")
    export.set_defaults(run=_export)

    bot = commands.add_parser("bot", help="answer one JSON request per line with a move", allow_abbrev=False)
    bot.add_argument("--level", choices=LEVELS, default="expert")
    bot.add_argument("--seed", type=int, default=0)
    bot.set_defaults(run=_bot)

    arena = commands.add_parser("arena", help="measure one player against another", allow_abbrev=False)
    arena.add_argument("player", metavar="PLAYER", help="a level, random or cmd:COMMAND")
    arena.add_argument("opponent", metavar="OPPONENT", help="likewise; takes all other seats")
    arena.add_argument("--players", type=int, default=3, metavar="N")
    arena.add_argument("--cards", type=_hand_sizes, metavar="2-10", help="default: 2 to the largest hand")
    arena.add_argument("--deals", type=_positive, default=180, metavar="N")
    arena.add_argument("--rules", default="{}", metavar="JSON")
    arena.add_argument("--seed", type=int, default=0, metavar="N")
    arena.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1, metavar="N")
    arena.set_defaults(run=_arena)
    return parser


def main() -> int:
    args = _parser().parse_args()
    try:
        args.run(args)
    except (ProphetError, OSError) as error:
        print(f"prophet-cli: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0

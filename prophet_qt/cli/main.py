"""The commands and flags of prophet-cli."""

import argparse
import os
import sys
from importlib.metadata import version
from pathlib import Path

from prophet_qt.cli import book_commands, bot_commands, hint, region
from prophet_qt.cli.output import write_bytes
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import gamefile
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.formats.exports import write_export


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(parser.prog, version("prophet-qt"))
        parser.exit()


def _export(args: argparse.Namespace) -> None:
    saved = gamefile.load(args.game)
    for remark in gamefile.remarks(saved):
        print(f"prophet-cli: {args.game}: {remark}", file=sys.stderr)
    sheet = saved.game.scoresheet()
    data = spreadsheet.export(sheet, args.layout, args.separator or region.separator(), args.lang or region.language())
    path = Path(args.output)
    if args.output in ("-", "/dev/stdout"):
        write_bytes(data)
    elif args.output.endswith(("/", os.sep)):
        raise ProphetError(Message("{path} names a folder, not a file.", path=args.output))
    elif path.exists() and path.samefile(args.game):
        raise ProphetError(Message("{path} is the game itself. Choose another name.", path=args.output))
    else:
        write_export(path, data)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="prophet-cli", description="Prophet without a window.", allow_abbrev=False)
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    export = commands.add_parser("export", help="write a saved game's scoresheet as CSV", allow_abbrev=False)
    export.add_argument("game", metavar="GAME", type=Path)
    export.add_argument("--layout", choices=("sheet", "long"), default="sheet")
    export.add_argument("--separator", choices=(",", ";"), metavar=",|;", help="default: by the locale")
    export.add_argument("--lang", choices=("en", "de"), help="default: by the locale")
    export.add_argument("-o", dest="output", metavar="FILE", default="-", help="default: standard output")
    export.set_defaults(run=_export)

    book_commands.add_to(commands)
    bot_commands.add_to(commands)
    hint.add_to(commands)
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

"""The flags of `prophet-cli bot` and `prophet-cli arena`. The bots, and NumPy with them, load when one is run."""

import argparse
import os
import re
import sys

from prophet_qt.cli.output import standard_output
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import LEVELS, STYLES
from prophet_qt.storage import gamefile, reading


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    bot = commands.add_parser("bot", help="answer one JSON request per line with a move", allow_abbrev=False)
    bot.add_argument("--level", choices=LEVELS, default="expert")
    bot.add_argument("--style", choices=STYLES, default="balanced")
    bot.add_argument("--seed", type=int, default=0)
    bot.set_defaults(run=_bot)

    arena = commands.add_parser("arena", help="measure one player against another", allow_abbrev=False)
    arena.add_argument("player", metavar="PLAYER", help="LEVEL, LEVEL:STYLE, random or cmd:COMMAND")
    arena.add_argument("opponent", metavar="OPPONENT", help="likewise; takes all other seats")
    arena.add_argument("--players", type=int, default=3, metavar="N")
    arena.add_argument("--cards", type=_hand_sizes, metavar="2-10", help="default: 2 to the largest hand")
    arena.add_argument("--deals", type=_positive, default=180, metavar="N")
    arena.add_argument("--rules", default="{}", metavar="JSON")
    arena.add_argument("--seed", type=int, default=0, metavar="N")
    arena.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1, metavar="N")
    arena.set_defaults(run=_arena)


def _bot(args: argparse.Namespace) -> None:
    from prophet_qt.cli import bot

    if sys.stdin is None:
        raise ProphetError(Message("Standard input is closed."))
    with standard_output() as output:
        bot.serve(sys.stdin.buffer, output, lambda view: bot.move_for(view, args.level, args.style, args.seed))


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
        if rules.max_cards and not rules.hands and sizes[-1] > rules.max_cards:
            raise ProphetError(Message("“cards” is more than max_cards."))
    match = arena.Match(args.player, args.opponent, rules, args.players, tuple(sizes), args.seed)
    report = arena.run(match, args.deals, args.jobs)
    with standard_output() as output:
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

"""The commands that work on the family's book: backup, import, games and ranking."""

import argparse
import sys
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prophet_qt.cli.output import write_bytes
from prophet_qt.engine.message import Message, ProphetError

if TYPE_CHECKING:
    from prophet_qt.storage.book.namesakes import Namesake
    from prophet_qt.storage.settings import SettingsStore


def add_to(commands: Any) -> None:
    backup = commands.add_parser("backup", help="write everything into one file", allow_abbrev=False)
    backup.add_argument("file", metavar="FILE")
    backup.set_defaults(run=_backup)

    adding = commands.add_parser("import", help="add backups, games or folders of them", allow_abbrev=False)
    adding.add_argument("paths", metavar="PATH", type=Path, nargs="+")
    adding.add_argument(
        "--namesakes",
        choices=("same", "different"),
        help="whether a stranger with the name of somebody here is that person; default: ask, or else different",
    )
    adding.set_defaults(run=_import)

    games = commands.add_parser("games", help="write every game as a .prophet file", allow_abbrev=False)
    games.add_argument("folder", metavar="FOLDER", type=Path)
    games.set_defaults(run=_games)

    ranking = commands.add_parser("ranking", help="print the family table as CSV", allow_abbrev=False)
    ranking.add_argument("--from", dest="first", metavar="DATE", type=_day, default=date.min, help="the first day")
    ranking.add_argument("--to", dest="last", metavar="DATE", type=_day, default=date.max, help="the last day")
    ranking.set_defaults(run=_ranking)


def _backup(args: argparse.Namespace) -> None:
    from prophet_qt.storage.backups import file

    if args.file.endswith(("/", "\\")) or Path(args.file).is_dir():
        raise ProphetError(Message("{path} names a folder, not a file.", path=args.file))
    about = file.write(_store().book, Path(args.file))
    _say(f"Backed up to {args.file}. Games: {about.games}. People: {about.people}.")


def _import(args: argparse.Namespace) -> None:
    from prophet_qt.storage import importing

    store, answers = _store(), dict[str, bool]()
    while True:
        try:
            added = importing.add(store.book, args.paths, answers)
            break
        except importing.NamesakesError as error:
            answers |= {each.stranger.id: _is_same(each, args.namesakes) for each in error.namesakes}
    store.update(**added.settings)
    store.flush()
    _warn(*added.remarks, *store.problems)
    _say(f"Games added: {added.games}. Already there: {added.known_games}. People added: {len(added.people)}.")


def _is_same(namesake: "Namesake", answer: str | None) -> bool:
    name = namesake.stranger.name
    if answer:
        return answer == "same"
    if not (sys.stdin and sys.stdin.isatty()):  # two people can be merged later, but one cannot be split
        _warn(f"A stranger called {name} is taken for another person. If not, merge the two under People.")
        return False
    company = f", who plays with {', '.join(namesake.plays_with)}," if namesake.plays_with else ""
    while True:
        try:
            reply = input(f"Is {name}{company} the {namesake.ours.name} who is here already? [y/n] ").strip().lower()
        except EOFError:
            raise KeyboardInterrupt from None
        if reply in ("y", "yes", "j", "ja", "n", "no", "nein"):
            return not reply.startswith("n")


def _games(args: argparse.Namespace) -> None:
    from prophet_qt.storage.formats import game_folder

    book = _store().book
    _say(f"Games written to {args.folder}: {game_folder.write_all(book, args.folder)}.")
    if paper := book.value("SELECT count(*) FROM games WHERE kind = 'paper'"):
        _warn(f"Results from paper have no rounds, so only a backup holds them: {paper}.")


def _ranking(args: argparse.Namespace) -> None:
    from prophet_qt.storage.championship import contests, table
    from prophet_qt.storage.formats import ranking, spreadsheet

    if args.last < args.first:
        raise ProphetError(Message("The last day is before the first."))
    book = _store().book
    played = contests.between(book, args.first.isoformat(), args.last.isoformat())
    rows = ranking.rows(table.family_table(played, contests.ranked_people(book)), "en", ".")
    write_bytes(spreadsheet.as_text(rows, ",").encode())


def _store() -> "SettingsStore":
    """As the window opens it. But where the window goes on with an empty book, a command must fail."""
    from prophet_qt.storage import migration
    from prophet_qt.storage.backups import restoring
    from prophet_qt.storage.settings import SettingsStore

    store = SettingsStore()
    store.book.check_version()
    _warn(*store.problems)
    store.problems.clear()
    _warn(*filter(None, [restoring.mend(store.book)]))
    if migration.is_due(store.book):
        _warn(*migration.run(store.book))
    return store


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-12-24") from None


def _say(text: str) -> None:
    write_bytes((text + "\n").encode(errors="replace"))


def _warn(*messages: Message | str) -> None:
    for message in messages:
        print(f"prophet-cli: {message}", file=sys.stderr)

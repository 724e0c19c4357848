"""Find the games that can be carried on."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.reading import NewerVersionError, UnreadableError
from prophet_qt.storage.writing import PART_SUFFIX, writing


def report(path: Path, error: ProphetError) -> Message:
    """What to tell the user about a game that does not load. Only damaged files of our own are moved."""
    ours = path.absolute().parent in (folders.unfinished(), folders.history())
    if ours and not isinstance(error, NewerVersionError | UnreadableError):
        return folders.set_aside(path, error)
    return error.message


def unfinished_paths(elsewhere: Iterable[Path] = ()) -> list[Path]:
    """Ours, and those of `elsewhere` that still exist, last played first."""
    dated = {}
    for path in (*folders.unfinished().glob("*" + gamefile.SUFFIX), *elsewhere):
        with suppress(OSError):
            dated[path] = path.stat().st_mtime_ns
    return sorted(dated, key=lambda path: -dated[path])


def unfinished(elsewhere: Iterable[Path] = ()) -> tuple[list[tuple[Path, SavedGame]], list[Message]]:
    games, problems = [], []
    for path in unfinished_paths(elsewhere):
        try:
            saved = gamefile.load(path)
        except ProphetError as error:
            problems.append(report(path, error))
        else:
            if not saved.game.finished or path.parent == folders.unfinished():
                games.append((path, saved))
    return games, problems


def sweep() -> None:
    """Remove the half-written temporary files that a kill leaves behind."""
    for folder in (folders.unfinished(), folders.config()):
        for path in folder.glob(".*" + PART_SUFFIX):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > 3600:
                    path.unlink()


def delete(path: Path) -> None:
    with writing(path):
        path.unlink(missing_ok=True)

"""The games that can be carried on: our own, and those that the user has saved elsewhere."""

import hashlib
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.locks import patiently
from prophet_qt.storage.reading import NewerVersionError, UnreadableError
from prophet_qt.storage.writing import PART_SUFFIX, writing


def new_path() -> Path:
    return folders.unfinished() / (folders.fresh_name() + gamefile.SUFFIX)


def as_ours(path: Path) -> Path | None:
    """The usual path of a file in the app's own folders, by whichever links it is reached. None for any other."""
    real = Path(os.path.realpath(path))
    for folder in (folders.unfinished(), folders.history()):
        with suppress(OSError):
            if real.parent.samefile(folder):
                return folder / real.name
    return None


def spare(path: Path) -> Path:
    """Where our copy of an unfinished game is kept while the user has it at `path`."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.absolute()))).hexdigest()[:24]
    return folders.spares() / (name + gamefile.SUFFIX)


def is_there(path: Path) -> bool:
    """Also False where the system will not say, as for another user's stick."""
    return os.access(path, os.F_OK)


def source(path: Path) -> Path:
    """The file itself, or our copy if only that is there."""
    return spare(path) if not is_there(path) and is_there(spare(path)) else path


def report(path: Path, error: ProphetError) -> Message:
    """What to tell the user about a game that does not load. Only damaged files of our own are moved."""
    if (ours := as_ours(path)) and not isinstance(error, NewerVersionError | UnreadableError):
        return folders.set_aside(ours, error)
    if source(path) == path and is_there(spare(path)):
        return Message("{cause} Prophet's own copy of this game is {path}.", cause=error.message, path=str(spare(path)))
    return error.message


def unfinished_paths(elsewhere: Iterable[Path] = ()) -> list[Path]:
    """Ours, and those of `elsewhere` that still exist or of which we have a copy, last played first."""
    dated = {}
    for path in (*folders.unfinished().glob("*" + gamefile.SUFFIX), *elsewhere):
        with suppress(OSError):
            dated[path] = source(path).stat().st_mtime_ns
    return sorted(dated, key=lambda path: -dated[path])


def unfinished(elsewhere: Iterable[Path] = ()) -> tuple[list[tuple[Path, SavedGame]], list[Message]]:
    games, problems = [], []
    for path in unfinished_paths(elsewhere):
        try:
            saved = gamefile.load(source(path))
        except ProphetError as error:
            problems.append(report(path, error))
        else:
            if not saved.game.finished or path.parent == folders.unfinished():
                games.append((path, saved))
    return games, problems


def sweep() -> None:
    """Remove the half-written temporary files that a kill leaves behind."""
    for folder in (folders.unfinished(), folders.history(), folders.spares(), folders.config()):
        for path in folder.glob(".*" + PART_SUFFIX):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > 3600:
                    path.unlink()


def delete(path: Path) -> None:
    with writing(path):
        patiently(lambda: path.unlink(missing_ok=True))
    with suppress(OSError):
        spare(path).unlink()

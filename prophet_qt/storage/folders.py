"""Where the user's files live."""

import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import platformdirs

from prophet_qt.engine.message import Message, ProphetError

_APP = "prophet-qt"


def _folder(name: str, usual: Callable[..., Path]) -> Path:
    """PROPHET_HOME gathers everything in one place, for a portable copy or a test."""
    home = os.environ.get("PROPHET_HOME")
    return Path(home).absolute() / name if home else usual(_APP, appauthor=False)


def config() -> Path:
    return _folder("config", platformdirs.user_config_path)


def data() -> Path:
    return _folder("data", platformdirs.user_data_path)


def cache() -> Path:
    return _folder("cache", platformdirs.user_cache_path)


def logs() -> Path:
    return _folder("logs", platformdirs.user_log_path)


def backups() -> Path:
    return data() / "backups"


def fresh_name() -> str:
    return f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}_{os.urandom(2).hex()}"


def set_aside(path: Path, error: ProphetError) -> Message:
    """Move a damaged file of ours out of the way, unchanged, and say so."""
    target = path.parent / "damaged" / f"{path.stem}.{fresh_name()}{path.suffix}"
    try:
        target.parent.mkdir(exist_ok=True)
        path.rename(target)
    except OSError:
        return error.message
    return Message("{cause} The file has been set aside as {path}.", cause=error.message, path=str(target))

"""Where the user's files live."""

import secrets
from datetime import datetime
from pathlib import Path

import platformdirs

from prophet_qt.engine.message import Message, ProphetError

_APP = "prophet-qt"


def config() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False)


def data() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def cache() -> Path:
    return platformdirs.user_cache_path(_APP, appauthor=False)


def logs() -> Path:
    return platformdirs.user_log_path(_APP, appauthor=False)


def unfinished() -> Path:
    return data() / "games"


def history() -> Path:
    return data() / "history"


def fresh_name() -> str:
    return f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{secrets.token_hex(4)}"


def set_aside(path: Path, error: ProphetError) -> Message:
    """Move a damaged file of ours out of the way, unchanged, and say so."""
    target = path.parent / "damaged" / f"{path.stem}.{fresh_name()}{path.suffix}"
    try:
        target.parent.mkdir(exist_ok=True)
        path.rename(target)
    except OSError:
        return error.message
    return Message("{cause} The file has been set aside as {path}.", cause=error.message, path=str(target))

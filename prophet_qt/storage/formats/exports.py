"""Write a CSV or a PDF, but never in the place of a saved game."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from prophet_qt.engine.message import Message
from prophet_qt.storage import gamefile
from prophet_qt.storage.locks import patiently
from prophet_qt.storage.reading import LARGEST_FILE
from prophet_qt.storage.writing import WriteError, write_atomically, writing

# Looser than loading, so that a damaged or newer game is safe too.
_OUR_JSON = re.compile(rb'\A[^\w"]*\{.*"\s*prophet-(?:game|settings)\s*"', re.IGNORECASE | re.DOTALL)


def check_export(path: Path) -> None:
    """Raises WriteError if `path` is a saved game or is named like one, whichever way it is reached."""
    if gamefile.SUFFIX in (path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()):
        raise WriteError(Message("{path} is the name of a saved game. Choose another name.", path=str(path)))
    with writing(path):
        if path.is_file() and patiently(lambda: _beginning(path)).startswith(b"SQLite format 3"):
            raise WriteError(Message("{path} holds a book of games. Choose another name.", path=str(path)))
        if path.is_file() and _OUR_JSON.match(patiently(lambda: _beginning(path)).replace(b"\0", b"")):
            raise WriteError(
                Message("{path} holds a saved game or Prophet's settings. Choose another name.", path=str(path))
            )


def write_export(path: Path, data: bytes) -> None:
    check_export(path)
    write_atomically(path, data)


def safe_in_a_name(names: Sequence[str]) -> str:
    """They stay as typed, but for the characters that some system forbids in a file name."""
    return re.sub(r'[<>:"/\\|?*]', "_", ", ".join(names)).encode()[:150].decode(errors="ignore").rstrip(". ")


def _beginning(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE)

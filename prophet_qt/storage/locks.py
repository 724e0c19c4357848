"""Files that another program holds for a moment, and the lock between two copies of the app."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)  # seconds between tries
_LOCK_PATIENCE = 2.0  # seconds; a holder needs about a millisecond


def patiently(attempt: Callable[[], _Result]) -> _Result:
    """On Windows a virus scanner, the indexer or OneDrive makes a file refuse everything for a moment."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the app out for a moment. Failing that, saving unguarded beats not saving."""
    from filelock import FileLock  # it loads asyncio, which the start must not wait for

    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            held.enter_context(FileLock(folder / ".lock").acquire(_LOCK_PATIENCE, poll_interval=0.002))
        yield

"""errors.log. It needs no Qt, since a start without Qt is written there too."""

import logging
from contextlib import closing
from pathlib import Path

from prophet_qt.storage import folders

LARGEST = 1 << 20


def write(text: str) -> Path | None:
    """The log's path, or None if the text could not be put there."""
    from logging.handlers import RotatingFileHandler  # too slow for every start

    class Handler(RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            raise OSError("the log cannot be written")  # logging would carry on as if it had been

    path = folders.logs() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Opened for each entry, because Windows cannot rotate a file that another Prophet holds open.
        with closing(
            Handler(path, maxBytes=LARGEST, backupCount=1, encoding="utf-8", errors="backslashreplace")
        ) as log:
            log.setFormatter(logging.Formatter("%(asctime)s\n%(message)s\n"))
            log.handle(logging.makeLogRecord({"msg": text}))
    except OSError:
        return None
    return path

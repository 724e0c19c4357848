"""One bad entry drops nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.writing import WriteError

_MOST_TOLD = 10


class Skipped:
    def __init__(self) -> None:
        self._causes: list[Message] = []

    @contextmanager
    def if_bad(self, path: Path) -> Iterator[None]:
        """A book that cannot be written is not that entry's fault, and ends the whole migration."""
        try:
            yield
        except WriteError:
            raise
        except ProphetError as error:
            self._causes.append(Message("{place}: {cause}", place=str(path), cause=error.message))

    def told(self) -> list[Message]:
        told = [
            Message("This could not be taken over from the earlier Prophet, and stays where it is. {cause}", cause=each)
            for each in self._causes[:_MOST_TOLD]
        ]
        if more := len(self._causes) - len(told):
            told.append(Message("Further entries that could not be taken over: {count}.", count=more))
        return told

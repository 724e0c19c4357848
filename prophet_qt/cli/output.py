"""Standard output, with its failures put into words."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from prophet_qt.engine.message import Message, ProphetError


def write_bytes(data: bytes) -> None:
    with standard_output() as output:
        while data:  # an unbuffered stream may take only a part
            data = data[output.buffer.write(data) :]


@contextmanager
def standard_output() -> Iterator[TextIO]:
    if not isinstance(sys.stdout, io.TextIOWrapper):
        raise ProphetError(Message("Standard output is closed."))
    sys.stdout.reconfigure(errors="replace")
    try:
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            raise ProphetError(Message("Standard output failed: {cause}.", cause=error.strerror)) from None

"""Write files so that a crash or a full disk cannot spoil what is there."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.locks import patiently

PART_SUFFIX = ".prophet-part"


class WriteError(ProphetError):
    """A file could not be written. What it held before is still there."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusals into a message about `path`."""
    try:
        yield
    except OSError as error:
        cause: Message | str = error.strerror or str(error)
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            cause = Message("the disk is full")
        elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            cause = Message("it is write-protected or in use")
        elif error.errno == errno.ENOENT:
            cause = Message("its folder does not exist")
        raise WriteError(Message("{path} could not be written: {cause}.", path=str(path), cause=cause)) from error


def sweep(folder: Path) -> None:
    """Remove the half-written temporary files that a kill leaves behind."""
    for path in folder.glob(".*" + PART_SUFFIX):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > 3600:
                path.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        part = target.with_name(f".{os.urandom(6).hex()}{PART_SUFFIX}")
        try:
            with part.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, part)
            patiently(lambda: part.replace(target))
        finally:
            with suppress(OSError):
                part.unlink()

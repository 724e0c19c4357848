"""Disks that are full, read-only or busy."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def short_write(folder):
    """The system really takes the first bytes of a file, and then refuses."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def refusing(target, name, code, when=lambda *arguments: True):
    real = getattr(target, name)

    def refuse(*arguments, **keywords):
        if when(*arguments):
            raise OSError(code, os.strerror(code))
        return real(*arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(target, name, refuse)
        yield


def full_disk(folder):
    return refusing(os, "fsync", errno.ENOSPC)


@contextmanager
def only_this_disk(code, folder):
    """Nothing below `folder` can be created or written, the lock included. Other folders work."""

    def writes_there(path, mode="r", *_):
        return mode[0] != "r" and Path(path).is_relative_to(folder)

    def creates_there(path, *_):
        return Path(path).is_relative_to(folder) and not Path(path).exists()

    with (
        refusing(Path, "open", code, writes_there),
        refusing(os, "open", code, lambda path, *_: Path(path).is_relative_to(folder)),
        refusing(os, "mkdir", code, creates_there),
    ):
        yield


@contextmanager
def read_only(folder):
    if os.name == "nt":
        pytest.skip("needs POSIX permissions")
    root = os.geteuid() == 0
    folder.chmod(0o555)
    if root:  # whom permissions do not stop
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o755)


def spoil(book, table):
    """As a bad sector would."""
    page = book.value("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    with book.path.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)


def held(path, method, times):
    """Another program holds the file, as a virus scanner does, for so many tries of `open` or `replace`."""
    tries = iter(range(times))
    return refusing(Path, method, errno.EACCES, lambda *arguments: path in arguments and next(tries, None) is not None)


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("needs symbolic links")
    if not path.is_symlink():
        pytest.skip("needs symbolic links")
    return path

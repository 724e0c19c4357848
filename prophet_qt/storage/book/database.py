"""Connections, transactions and the schema."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from prophet_qt.assets import RESOURCES
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders
from prophet_qt.storage.reading import NewerVersionError, UnreadableError, is_there
from prophet_qt.storage.writing import WriteError, writing

VERSION = 1
APPLICATION_ID = int.from_bytes(b"PRPH")
_PATIENCE = 20  # seconds to wait for another window's transaction


class DamagedBookError(WriteError):
    """The file is no book, or no whole one. It can be neither read nor written."""


def new_id() -> str:
    return os.urandom(16).hex()


class Book:
    """Any thread and any process may use it: each transaction has a connection of its own, and nothing is cached.

    It has a rollback journal, since a write-ahead log could not even be read on a full or read-only disk.
    A book that is not there yet reads as empty, and is made by the first change.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or folders.data() / "book.sqlite"
        self.on_damage: Callable[[], object] = lambda: None  # called on whichever thread meets it
        self._thread = threading.local()

    def blank(self) -> "Book":
        """One that knows nobody. It is only for reading."""
        return Book(self.path / "blank")

    def transaction(self) -> AbstractContextManager[sqlite3.Connection]:
        """All or nothing; one inside another is part of it. Raises WriteError."""
        return self._connected(writes=True)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Several queries that see one state. Changes wait for it, so keep it short."""
        return self._connected(writes=False)

    def rows(self, sql: str, *values: object) -> list[Any]:
        """They can be unpacked, or read by column name."""
        with self.reading() as connection:
            return connection.execute(sql, values).fetchall()

    def column(self, sql: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return [row[0] for row in connection.execute(sql, values)]

    def value(self, sql: str, *values: object) -> Any:
        """None if there is no row."""
        return next(iter(self.column(sql, *values)), None)

    def run(self, sql: str, *values: object) -> int:
        """Returns how many rows it changed."""
        with self.transaction() as connection:
            return connection.execute(sql, values).rowcount

    def put(self, table: str, row: Mapping[str, object]) -> None:
        """Add the row, or update the one with its key. Unlike REPLACE, this keeps the rows that refer to it."""
        columns, marks = ", ".join(row), ", ".join("?" * len(row))
        updates = ", ".join(f"{column} = excluded.{column}" for column in row)
        self.run(f"INSERT INTO {table} ({columns}) VALUES ({marks}) ON CONFLICT DO UPDATE SET {updates}", *row.values())

    def damaged(self) -> DamagedBookError:
        """To be raised by whoever finds something in it that Prophet cannot have written."""
        self.on_damage()
        return DamagedBookError(Message("{path} is damaged.", path=str(self.path)))

    def check_version(self) -> None:
        """Raises NewerVersionError for a later release's book, which reads as empty and is never written."""
        if is_there(self.path):
            with self._explained(writes=False), closing(self._open(self.path)) as connection:
                if self._version(connection) > VERSION:
                    raise NewerVersionError(self._newer())

    @contextmanager
    def _connected(self, writes: bool) -> Iterator[sqlite3.Connection]:
        if outer := getattr(self._thread, "connection", None):
            assert self._thread.writes or not writes, "a change inside Book.reading()"
            yield outer
            return
        with self._explained(writes), closing(self._for_writing() if writes else self._for_reading()) as connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            self._thread.connection, self._thread.writes = connection, writes
            try:
                yield connection
                connection.commit()
            finally:
                self._thread.connection = None
                connection.rollback()

    def _for_reading(self) -> sqlite3.Connection:
        if is_there(self.path):
            connection = self._open(self.path)
            if self._version(connection) == VERSION:
                return connection
            connection.close()
        return _with_schema(self._open(":memory:"))

    def _for_writing(self) -> sqlite3.Connection:
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._open(self.path)
        if (version := self._version(connection)) > VERSION:
            connection.close()
            raise WriteError(self._newer())
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        return connection if version else _with_schema(connection)

    @staticmethod
    def _open(path: Path | str) -> sqlite3.Connection:
        connection = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
        connection.row_factory = sqlite3.Row
        return connection

    @staticmethod
    def _version(connection: sqlite3.Connection) -> int:
        try:
            return int(connection.execute("PRAGMA user_version").fetchone()[0])
        except sqlite3.Error:
            connection.close()  # or Windows would not let a damaged book be set aside
            raise

    def _newer(self) -> Message:
        return Message("{path} belongs to a newer Prophet, and stays as it is.", path=str(self.path))

    @contextmanager
    def _explained(self, writes: bool) -> Iterator[None]:
        """Turn what the disk can do to a book into messages. A fault in a query stays what it is."""
        try:
            yield
        except sqlite3.Error as error:
            if (problem := self._problem(error, writes)) is None:
                raise
            raise problem from error

    def _problem(self, error: sqlite3.Error, writes: bool) -> ProphetError | None:
        cause: Message | str
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return self.damaged()
            case 0 if str(error).startswith("Could not decode"):
                return self.damaged()
            case sqlite3.SQLITE_FULL:
                cause = Message("the disk is full")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM | sqlite3.SQLITE_BUSY:
                cause = Message("it is write-protected or in use")
            case sqlite3.SQLITE_IOERR:
                cause = Message("the disk is full or faulty")
            case _:
                return None
        if writes:
            return WriteError(Message("{path} could not be written: {cause}.", path=str(self.path), cause=cause))
        return UnreadableError(Message("{path} could not be read: {cause}.", path=str(self.path), cause=cause))


def _with_schema(connection: sqlite3.Connection) -> sqlite3.Connection:
    tables = "\n".join(path.read_text(encoding="utf-8") for path in sorted((RESOURCES / "book").glob("*.sql")))
    marks = f"PRAGMA user_version = {VERSION}; PRAGMA application_id = {APPLICATION_ID}"
    try:
        connection.executescript(f"BEGIN IMMEDIATE; {tables}\n{marks}; COMMIT")
    except sqlite3.Error:
        connection.rollback()
        if not connection.execute("PRAGMA user_version").fetchone()[0]:  # otherwise another window was quicker
            connection.close()
            raise
    return connection

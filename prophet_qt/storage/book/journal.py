"""Note every row that a change touches, also by cascade, so that it can be taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from prophet_qt.engine.players import name_key
from prophet_qt.storage.book import people, tables
from prophet_qt.storage.book.database import Book

Values = dict[str, Any]
_SIDES = {"INSERT": ("new",), "UPDATE": ("old", "new"), "DELETE": ("old",)}


class Step(NamedTuple):
    """Of an updated row it has only the key and what has changed."""

    table: str
    old: Values | None  # None if the row was added
    new: Values | None  # None if it was deleted


@contextmanager
def noting(book: Book) -> Iterator[list[Step]]:
    """Inside a transaction. Secrets are left out, since backups hold the journal."""
    steps: list[Step] = []
    with book.transaction() as connection:
        columns = {
            name: tables.columns(book, name) for name in tables.names(book) if not name.startswith(tables.SECRET)
        }
        keys = {table: tables.key(book, table) for table in columns}

        def note(table: str, event: str, *values: object) -> None:
            rest = iter(values)
            sides = {side: {column: next(rest) for column in columns[table]} for side in _SIDES[event]}
            if event == "UPDATE":
                kept = [
                    each for each in columns[table] if each in keys[table] or sides["old"][each] != sides["new"][each]
                ]
                sides = {side: {column: row[column] for column in kept} for side, row in sides.items()}
            steps.append(Step(table, sides.get("old"), sides.get("new")))

        connection.create_function("note", -1, note)
        triggers = [(table, event) for table in columns for event in _SIDES]
        for table, event in triggers:
            values = ", ".join(f'{side}."{column}"' for side in _SIDES[event] for column in columns[table])
            connection.execute(
                f"CREATE TEMP TRIGGER note_{table}_{event} AFTER {event} ON {table} "
                f"BEGIN SELECT note('{table}', '{event}', {values}); END"
            )
        yield steps
        for table, event in triggers:
            connection.execute(f"DROP TRIGGER note_{table}_{event}")


def take_back(book: Book, steps: list[Step]) -> bool:
    """What has been changed again since stays. False if a row refers to something that has gone meanwhile."""
    with book.transaction() as connection:
        connection.execute("PRAGMA defer_foreign_keys = ON")
        keys = {table: tables.key(book, table) for table in tables.names(book)}
        for table, old, new in reversed(steps):
            if old is None:
                assert new
                _delete(book, table, {column: new[column] for column in keys[table]})
            elif new is None:
                _insert(book, table, _under_a_free_name(book, old) if table == "people" else old)
            elif changed := {column: value for column, value in old.items() if value != new[column]}:
                _update(book, table, changed, {column: new[column] for column in (*keys[table], *changed)})
        touched = {step.table for step in steps}
        return not any(book.rows("SELECT 1 FROM pragma_foreign_key_check(?)", table) for table in touched)


def _under_a_free_name(book: Book, person: Values) -> Values:
    """Somebody else may have taken theirs."""
    name = people.free_name(book, person["name"])
    return person | {"name": name, "name_key": name_key(name)}


def _each(values: Values, pattern: str, separator: str) -> str:
    return separator.join(pattern.format(column.replace('"', "")) for column in values)


def _delete(book: Book, table: str, where: Values) -> None:
    book.run(f"DELETE FROM {table} WHERE " + _each(where, '"{}" IS ?', " AND "), *where.values())


def _insert(book: Book, table: str, row: Values) -> None:
    columns, marks = _each(row, '"{}"', ", "), _each(row, "?", ", ")
    book.run(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})", *row.values())


def _update(book: Book, table: str, changed: Values, where: Values) -> None:
    settings, condition = _each(changed, '"{}" = ?', ", "), _each(where, '"{}" IS ?', " AND ")
    book.run(f"UPDATE OR IGNORE {table} SET {settings} WHERE {condition}", *changed.values(), *where.values())

"""What the schema says about itself, so that merging, taking back and importing serve every table alike.

A table has a primary key that is the same on every computer, and no BLOB. It refers to `people` and `games` by foreign
keys. A column called `document` holds a game as in a file.
"""

from collections.abc import Mapping

from prophet_qt.storage.book.database import Book

LOCAL = "local_"  # tables about this computer, which an import passes over
SECRET = "secret_"  # tables that no backup may contain
_WITH_THEIR_GAME = ("games", "documents", "seats")


def names(book: Book) -> list[str]:
    return book.column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name")


def columns(book: Book, table: str) -> list[str]:
    return book.column("SELECT name FROM pragma_table_info(?)", table)


def key(book: Book, table: str) -> list[str]:
    return book.column("SELECT name FROM pragma_table_info(?) WHERE pk", table)


def references(book: Book, target: str) -> list[tuple[str, str]]:
    """Every table and column that refers to `target`."""
    return [
        (table, column)
        for table in names(book)
        for column in book.column('SELECT "from" FROM pragma_foreign_key_list(?) WHERE "table" = ?', table, target)
    ]


def add_rows(book: Book, source: Book, people: Mapping[str, str], games: Mapping[str, str]) -> int:
    """Add what `source` has about these people and games, and what belongs to neither. Returns how many rows were new.

    The mappings go from its ids to ours, and those people and games must be here already. No row of ours changes.
    """
    ours, added = {"people": people, "games": games}, 0
    with book.transaction() as connection:
        connection.execute("PRAGMA defer_foreign_keys = ON")
        links = {link: ours[target] for target in ours for link in references(book, target)}
        for table in names(book):
            if table in ("people", *_WITH_THEIR_GAME) or table.startswith((LOCAL, SECRET)):
                continue
            known = columns(book, table)
            listed, marks = ", ".join(f'"{column}"' for column in known), ", ".join("?" * len(known))
            for row in source.rows(f"SELECT {listed} FROM {table}"):
                linked = {column: links[table, column] for column in known if (table, column) in links and row[column]}
                if all(row[column] in ids for column, ids in linked.items()):
                    values = (linked[column][row[column]] if column in linked else row[column] for column in known)
                    added += book.run(f"INSERT OR IGNORE INTO {table} ({listed}) VALUES ({marks})", *values)
    return added

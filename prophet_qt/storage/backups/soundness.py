"""Whether a book is whole."""

import sqlite3

from prophet_qt.storage.book import Book, DamagedBookError

# Damage that SQLite does not call so shows as a table that is not there, or as text that is none.
SIGNS_OF_DAMAGE = (DamagedBookError, sqlite3.DatabaseError, UnicodeDecodeError)


def is_sound(book: Book, every_page: bool = True) -> bool:
    """Without `every_page` it takes no time, and finds a book that is cut off or has lost its beginning."""
    try:
        book.value("SELECT 1 FROM games LIMIT 1")
        if not every_page:
            return True
        garbled = "SELECT 1 FROM documents WHERE NOT json_valid(document) LIMIT 1"  # SQLite checks no text by itself
        return book.column("PRAGMA integrity_check(1)") == ["ok"] and not book.value(garbled)
    except SIGNS_OF_DAMAGE:
        return False

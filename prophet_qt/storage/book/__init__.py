"""The family's book: one SQLite database with the people, their games and all that belongs to either."""

from prophet_qt.storage.book.database import Book, DamagedBookError, new_id

__all__ = ["Book", "DamagedBookError", "new_id"]

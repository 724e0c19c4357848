"""What happens to the book when the window or a command starts."""

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.book import Book


def open_book(problems: list[Message]) -> Book:
    """Quick when all is well. What the user should hear of is added to `problems`."""
    book = Book()
    try:
        book.check_version()
    except ProphetError as error:
        problems.append(error.message)
    return book

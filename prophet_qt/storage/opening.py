"""What happens to the book when the window or a command starts."""

from collections.abc import Callable

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, migration
from prophet_qt.storage.backups.soundness import SIGNS_OF_DAMAGE, is_sound
from prophet_qt.storage.book import Book
from prophet_qt.storage.reading import NewerVersionError, is_there

_QUICK_TO_CHECK = 2 << 20  # bytes. A larger book is checked page by page when it is backed up, or shows damage


def open_book(problems: list[Message], progress: Callable[[int, int], object] = lambda done, total: None) -> Book:
    """Quick when all is well. What the user should hear of is added to `problems`."""
    book = Book()
    try:
        size = book.path.stat().st_size if is_there(book.path) else 0
        if not is_sound(book, every_page=size < _QUICK_TO_CHECK) or (not size and is_there(folders.backups())):
            problems.extend(mended(book))
        book.check_version()
        if migration.is_due(book):
            problems.extend(_migrated(book, progress))
    except ProphetError as error:
        problems.append(error.message)
    return book


def mended(book: Book) -> list[Message]:
    """Check every page, and restore the book if it is damaged or gone. Returns what to tell the user."""
    from prophet_qt.storage.backups import restoring

    try:
        return list(filter(None, [restoring.mend(book)]))
    except ProphetError as error:
        return [error.message]


def look_after(book: Book) -> list[Message]:
    """Keep today's backup, and mend the book if that shows it to be damaged. It may take seconds."""
    from prophet_qt.storage.backups import dated

    try:
        dated.keep(book)
    except SIGNS_OF_DAMAGE:
        return mended(book)
    except NewerVersionError:  # the start has said so
        pass
    except ProphetError as error:
        return [Message("Today's backup was not made. {cause}", cause=error.message)]
    return []


def _migrated(book: Book, progress: Callable[[int, int], object]) -> list[Message]:
    try:
        return migration.run(book, progress)
    except ProphetError as error:
        return [
            Message(
                "Your earlier games are safe, but have not been taken over yet. The next start tries again. {cause}",
                cause=error.message,
            )
        ]

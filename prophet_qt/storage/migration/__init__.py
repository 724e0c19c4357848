"""The files of releases 1 and 2 move into the book, once. They are only ever read."""

import re
from collections.abc import Callable
from contextlib import suppress

from prophet_qt.engine.message import Message
from prophet_qt.storage import folders
from prophet_qt.storage.book import Book
from prophet_qt.storage.reading import is_there

_FOLDERS = ("games", "history", "copies", "study")
_OLD_KEYS = re.compile(rb'"\s*(?:people|\w*players(?:_2)?|named_rules|current|elsewhere|lesson)\s*"', re.IGNORECASE)


def is_due(book: Book) -> bool:
    """Every start asks this."""
    if book.value("SELECT 1 FROM local_migration"):
        return False
    for name in ("settings.json", "settings-last-good.json"):
        with suppress(OSError):
            if _OLD_KEYS.search((folders.config() / name).read_bytes().replace(b"\0", b"")):
                return True
    return any(is_there(folders.data() / name) for name in _FOLDERS)


def run(book: Book, progress: Callable[[int, int], object] = lambda done, total: None) -> list[Message]:
    """One transaction, so after a kill or a full disk the next start begins afresh. Returns what to tell the user."""
    from prophet_qt.storage.gamefile import now
    from prophet_qt.storage.migration import old_games, old_settings, old_study
    from prophet_qt.storage.migration.skipping import Skipped

    skipped = Skipped()
    with book.transaction():
        if not is_due(book):  # another window was quicker
            return []
        settings = old_settings.OldSettings(skipped)
        settings.move_people(book)
        moved = old_games.OldGames(book, settings, skipped)
        moved.move(progress)
        settings.move_the_rest(book)
        old_study.move(book, moved, skipped)
        book.put("local_migration", {"done": now()})
    return skipped.told()

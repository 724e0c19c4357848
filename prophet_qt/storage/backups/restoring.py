"""Going back to a backup: because somebody asks, or because the book is damaged or gone."""

import json
from contextlib import suppress
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.backups import dated, file
from prophet_qt.storage.backups.file import About
from prophet_qt.storage.backups.soundness import SIGNS_OF_DAMAGE, is_sound
from prophet_qt.storage.book import Book, games, tables
from prophet_qt.storage.locks import locked, patiently
from prophet_qt.storage.reading import NewerVersionError, is_there
from prophet_qt.storage.writing import WriteError, writing

_UNREADABLE = (ProphetError, ValueError, TypeError, *SIGNS_OF_DAMAGE)


def restore(book: Book, path: Path) -> About:
    """The book as it was until now becomes one of the dated backups. Raises ProphetError, and then nothing changes."""
    with file.opened(path) as backup:
        dated.keep_before_restoring(book)
        _replace_rows(book, backup.book)
    return backup.about


def mend(book: Book) -> Message | None:
    """Restore the latest backup that is whole, and rescue what can still be read. None if nothing was wrong after all.

    Raises ProphetError if the disk will not allow it.
    """
    with locked(book.path.parent):  # another window may be at it too
        if not is_sound(book):
            aside = _set_aside(book)
            news = Message("The family's book was damaged, and has been set aside as {path}.", path=str(aside))
        elif dated.newest_first() and not (is_there(book.path) and book.path.stat().st_size):
            aside, news = None, Message("The family's book {path} was missing.", path=str(book.path))
        else:
            return None
        restored = _restore_latest(book)
        rescued, lost = _rescue(book, Book(aside)) if aside else (0, None)
    return Message(
        "{news} {restored} {missing}",
        news=news,
        restored=_what_was_restored(restored),
        missing=_what_is_missing(restored, rescued, lost),
    )


def _replace_rows(book: Book, source: Book) -> None:
    """In one transaction, so that a kill or another window sees either book whole."""
    with book.transaction() as ours, source.reading() as theirs:
        ours.execute("PRAGMA defer_foreign_keys = ON")
        names = tables.names(book)
        for table in names:
            if table != "local_migration":  # or this computer's old files would move in once more
                ours.execute(f"DELETE FROM {table}")
        for table in names:
            marks = ", ".join("?" * len(tables.columns(book, table)))
            ours.executemany(
                f"INSERT OR IGNORE INTO {table} VALUES ({marks})", theirs.execute(f"SELECT * FROM {table}")
            )
        if book.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
            raise ProphetError(Message("The backup is damaged or incomplete."))


def _set_aside(book: Book) -> Path:
    aside = book.path.parent / "damaged" / f"book.{folders.fresh_name()}.sqlite"
    with writing(aside):
        aside.parent.mkdir(exist_ok=True)
        if is_there(journal := Path(f"{book.path}-journal")):
            journal.rename(f"{aside}-journal")
        patiently(lambda: book.path.rename(aside))
    return aside


def _restore_latest(book: Book) -> About | None:
    for path in dated.newest_first():
        try:
            with file.opened(path) as backup:
                _replace_rows(book, backup.book)
                return backup.about
        except (WriteError, NewerVersionError):  # an older one would only hide this one's games
            raise
        except ProphetError:
            continue
    return None


def _rescue(book: Book, damaged: Book) -> tuple[int, int | None]:
    """How many games were newer in the damaged book and could be read, and how many not; None if nobody can tell."""
    try:
        listed = dict(damaged.rows("SELECT id, touched FROM games WHERE begun"))
    except _UNREADABLE:
        listed = None
    candidates = dict(listed or {})
    with suppress(*_UNREADABLE):
        candidates = listed or dict.fromkeys(damaged.column("SELECT game FROM documents"), "")
    rescued = lost = 0
    with book.transaction():
        ours = dict(book.rows("SELECT id, touched FROM games"))
        for game_id, touched in candidates.items():
            if ours.get(game_id) == touched:
                continue
            try:
                document = games.stored(damaged, game_id) or ""
                saved = gamefile.from_json(json.loads(document))
            except _UNREADABLE:
                lost += 1
                continue
            if document != games.stored(book, game_id):
                games.put(book, saved, touched)
                rescued += 1
    return rescued, None if listed is None else lost


def _what_was_restored(restored: About | None) -> Message:
    if restored is None:
        return Message("There was no backup to restore. If you keep one elsewhere, import it under Backups.")
    return Message(
        "Prophet has restored its backup of {day}, {time}.", day=restored.made[:10], time=restored.made[11:16]
    )


def _what_is_missing(restored: About | None, rescued: int, lost: int | None) -> Message:
    if lost is not None:
        return Message(
            "Further games rescued: {rescued}. Games missing: {lost}. Changes to people, rules and progress may be"
            " missing too.",
            rescued=rescued,
            lost=lost,
        )
    missing = Message("Whatever was played or changed since then is missing.")
    if restored is None:
        missing = Message("Until then, the games and people that were in the book are missing.")
    return Message("{missing} Games rescued: {rescued}.", missing=missing, rescued=rescued) if rescued else missing

"""Which game of the book is meant when a file is opened or a game is carried on. Nothing is written here."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage import gamefile, reading
from prophet_qt.storage.book import followed, games, identities, likeness
from prophet_qt.storage.book.database import Book
from prophet_qt.storage.book.followed import FollowedFile
from prophet_qt.storage.gamefile import SavedGame


class Arrival(NamedTuple):
    saved: SavedGame
    file: FollowedFile | None = None
    stored: str | None = None  # the book's document, which `saved` takes the place of


def from_book(book: Book, game_id: str) -> Arrival:
    """If the game has gone on in its file meanwhile, on another computer perhaps, it goes on from there."""
    arrival = _as_stored(book, game_id)
    with suppress(ProphetError):  # the first attempt to write the file says what is wrong with it
        if arrival.file and not arrival.file.is_unchanged():
            newer = from_file(book, arrival.file.path)
            if newer.saved.id == game_id:
                return newer
    return arrival


def from_file(book: Book, path: Path) -> Arrival:
    """A file that is missing, or is as we left it, means the book's game. Raises ProphetError."""
    follows = followed.game_at(book, path)
    known = followed.of(book, follows) if follows else None
    if follows and not reading.is_there(path):
        return _as_stored(book, follows)
    with reading.within(str(path)):
        content = reading.read_bytes(path)
        if follows and known and followed.digest(content) in known.digests:
            return _as_stored(book, follows)
        saved = identities.identified(book, gamefile.decode(content), from_file=True)
    file = FollowedFile(followed.real(path), {followed.digest(content)})
    if follows and known and not known.behind and _is_edit_of(book, saved, follows, known):
        return Arrival(replace(saved, id=follows), file, games.stored(book, follows))
    if twin := games.twin(book, saved):
        return _as_stored(book, twin)._replace(file=file)
    versions = games.versions(book, saved.id)
    for game_id in versions:
        if likeness.continues(saved.game, games.load(book, game_id).game):
            return Arrival(replace(saved, id=game_id), file, games.stored(book, game_id))
    return Arrival(replace(saved, id=identities.another_version(saved.id)) if saved.id in versions else saved, file)


def _as_stored(book: Book, game_id: str) -> Arrival:
    with book.reading():
        return Arrival(games.load(book, game_id), followed.of(book, game_id), games.stored(book, game_id))


def _is_edit_of(book: Book, saved: SavedGame, game_id: str, file: FollowedFile) -> bool:
    """Not if an older copy or another game has been put in its place. A typed file has no id until we write it."""
    ours = games.load(book, game_id)
    was_written = followed.digest((games.stored(book, game_id) or "").encode()) in file.digests
    is_typed_anew = not was_written and ours.started == saved.started and not ours.game.finished
    is_same_game = identities.origin(saved.id) == identities.origin(game_id) or is_typed_anew
    return is_same_game and not likeness.continues(ours.game, saved.game)

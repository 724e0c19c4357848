"""The folders `history`, `games` and `copies`, and the games that were saved elsewhere."""

import hashlib
import os
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import name_key
from prophet_qt.storage import folders, gamefile, importing, reading
from prophet_qt.storage.book import Book, followed, games, identities, likeness, people
from prophet_qt.storage.book.followed import FollowedFile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.migration.old_settings import OldSettings
from prophet_qt.storage.migration.skipping import Skipped


class OldGames:
    def __init__(self, book: Book, settings: OldSettings, skipped: Skipped) -> None:
        self._book, self._settings, self._skipped = book, settings, skipped
        self._had = set(book.column("SELECT origin FROM games"))  # played after a failed attempt, or restored
        self._spellings: dict[str, tuple[str, str]] = {}  # by newcomer: the date of their latest game, and its spelling
        # Ids, by what the records of study know a game by.
        self.by_ending: dict[tuple[str, str], str] = {}  # its start and a checksum of its moves
        self.by_day: dict[tuple[str, str], str] = {}  # its start and the day whose deal it is

    def move(self, progress: Callable[[int, int], object]) -> None:
        """Of the endings of one game, the first in the order of file names counted."""
        ours, copies = [*_in_folder("history"), *_in_folder("games")], _in_folder("copies")
        for done, path in enumerate(ours):
            progress(done, len(ours))
            with self._skipped.if_bad(path):
                self._put_on_table(path, self._add(path, reading.read_bytes(path), is_a_copy=False))
        for path in dict.fromkeys([*self._settings.elsewhere, *filter(None, [self._settings.current])]):
            if path.parent.name not in ("games", "history") or path.name not in {each.name for each in ours}:
                self._move_from_elsewhere(path)
        for path in copies:
            with self._skipped.if_bad(path):
                self._add(path, reading.read_bytes(path), is_a_copy=True)
        for person_id, (_, name) in self._spellings.items():
            people.rename(self._book, person_id, name)

    def _move_from_elsewhere(self, path: Path) -> None:
        """While its stick is out, the game comes from our copy, and the file is expected as that copy is."""
        digest = hashlib.sha256(os.fsencode(os.path.normcase(path.absolute()))).hexdigest()[:24]
        copy = folders.data() / "copies" / (digest + gamefile.SUFFIX)
        source = copy if reading.is_there(copy) and not reading.is_there(path) else path
        with self._skipped.if_bad(source):
            content = reading.read_bytes(source)
            game_id = self._add(source, content, is_a_copy=True)
            is_behind = not likeness.is_same_play(games.load(self._book, game_id).game, gamefile.decode(content).game)
            followed.put(self._book, game_id, FollowedFile(followed.real(path), {followed.digest(content)}, is_behind))
            self._put_on_table(path, game_id)

    def _add(self, path: Path, content: bytes, is_a_copy: bool) -> str:
        """Returns its id. A copy adds nothing to a game that is there, but each file of ours was a game of its own."""
        book, played_at = self._book, importing.last_written(path)
        saved = self._with_people(importing.with_id(book, gamefile.decode(content)), played_at)
        if is_a_copy or identities.origin(saved.id) in self._had:
            game_id = games.take_in(book, saved, played_at)[0]
        else:
            game_id = games.add(book, saved, played_at).id
        if isinstance(saved.game, Game):
            ending = zlib.crc32(repr([state.board.moves for state in saved.game.rounds]).encode())
            self.by_ending.setdefault((saved.started, f"{ending:08x}"), game_id)
            self.by_day.setdefault((saved.started, saved.daily), game_id)
        return game_id

    def _with_people(self, saved: SavedGame, played_at: str) -> SavedGame:
        """A name means whoever had it when the game began. An unknown time is long ago."""
        book, players, taken = self._book, list(saved.game.lineup.players), set[str]()
        meant = {
            seat: people.named_at(book, players[seat].name, saved.started or "0")
            for seat in saved.game.lineup.people
            if not players[seat].id
        }
        # Release 2 could merge two who had played each other. The one who lost their name is a person again.
        for seat in sorted(meant, key=lambda seat: meant[seat] != people.named(book, players[seat].name)):
            name = players[seat].name
            person = next(
                (each for each in (meant[seat], people.named(book, name)) if each and each.id not in taken), None
            )
            if person is None:
                person = self._settings.newcomer(book, people.free_name(book, name))
                self._spellings[person.id] = ("", person.name)
            if person.id in self._spellings and person.key == name_key(name):
                self._spellings[person.id] = max(self._spellings[person.id], (saved.started or played_at, name))
            taken.add(person.id)
            players[seat] = replace(players[seat], id=person.id)
        return replace(saved, game=replace(saved.game, lineup=replace(saved.game.lineup, players=tuple(players))))

    def _put_on_table(self, path: Path, game_id: str) -> None:
        """By the file's name, since a portable home may have been moved."""
        current = self._settings.current
        was_open = current and (current.parent.name, current.name) == (path.parent.name, path.name)
        if was_open and self._book.value("SELECT ending IS NULL FROM games WHERE id = ?", game_id):
            games.put_on_table(self._book, game_id)


def _in_folder(name: str) -> list[Path]:
    """A folder that cannot be listed must not pass for an empty one, or its games would be left behind for good."""
    folder = folders.data() / name
    try:
        return sorted(
            each for each in folder.iterdir() if each.suffix.lower() == gamefile.SUFFIX and each.name[0] != "."
        )
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        cause = error.strerror
        raise ProphetError(Message("{path} could not be read: {cause}.", path=str(folder), cause=cause)) from None

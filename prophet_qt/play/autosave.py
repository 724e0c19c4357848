"""Save after every change, into the book and into the game's file, and keep going when a disk will not."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, arrivals, followed, games, history, holders, identities, likeness, people
from prophet_qt.storage.book.arrivals import Arrival
from prophet_qt.storage.book.followed import ChangedFileError, FollowedFile
from prophet_qt.storage.gamefile import SavedGame, TooLargeError
from prophet_qt.storage.gamefile.saved import Unknown


class Autosave:
    """The game and all its players always have ids, and people have their names of today.

    It never overwrites what another window has played: if the two go different ways, this one becomes a second game.
    """

    def __init__(self, book: Book, arrival: Arrival) -> None:
        self.book, self._file, self._stored = book, arrival.file, arrival.stored
        self.saved = self._identified(arrival.saved)
        self.failing = False  # the latest moves are neither in the book nor in a file
        self.notices: list[Message] = []  # for the user; whoever shows them empties the list
        self.holders: Mapping[str, str] = holders.of(book, self.saved.id) if arrival.stored else {}  # phones by player
        self.unseated: set[str] = set()  # whom another window has replaced; whoever passes phones on empties the set
        self._agreed = self.saved.game if arrival.stored else None  # the play when we last saw the book
        self._for_the_book = True
        self._is_visitor = False  # a finished game from a file, which joins the book only if asked to or played on
        self._is_in_book = False  # with its latest change
        self._file_is_failing = self._book_is_failing = False

    @classmethod
    def fresh(cls, saved: SavedGame, book: Book | None = None, phones: Mapping[str, str] | None = None) -> "Autosave":
        """Not written yet: the host does that when it starts. `phones` hold their seats from the first moment."""
        autosave = cls(book or Book(), Arrival(saved))
        autosave.holders = dict(phones or {})
        return autosave

    @classmethod
    def new(cls, saved: SavedGame, book: Book | None = None) -> "Autosave":
        """Written at once."""
        autosave = cls.fresh(saved, book)
        autosave.save()
        return autosave

    @classmethod
    def nowhere(cls, saved: SavedGame) -> "Autosave":
        """Never written, unless the user saves it under a name."""
        autosave = cls(Book().blank(), Arrival(saved))
        autosave._for_the_book = False
        return autosave

    @classmethod
    def resume(cls, game_id: str, book: Book | None = None) -> "Autosave":
        book = book or Book()
        return cls(book, arrivals.from_book(book, game_id))

    @classmethod
    def open(cls, path: Path, book: Book | None = None) -> "Autosave":
        """The file itself is written only when the game changes."""
        book = book or Book()
        autosave = cls(book, arrival := arrivals.from_file(book, path))
        autosave._is_visitor = arrival.stored is None and arrival.saved.game.finished
        autosave.notices.extend(gamefile.remarks(arrival.saved))
        return autosave

    @property
    def path(self) -> Path | None:
        """Of the file that follows the game."""
        return self._file.path if self._file else None

    @property
    def can_join_history(self) -> bool:
        return self._is_visitor

    def has_todays_names(self) -> bool:
        return self._identified(self.saved) == self.saved

    def change(self, **changes: Any) -> None:
        changed = self._identified(replace(self.saved, **changes))
        if changed != self.saved:
            self._is_visitor &= changed.game.finished
            self.saved = changed
            if self._file:
                self._file.behind = True
            self.save()

    def pass_on_names(self, lineup: Lineup) -> None:
        """Give the book the new names and faces of the coming lineup. Raises ProphetError if a name is taken."""
        old = self.saved.game.lineup
        seats = {old.players[seat].id: seat for seat in old.people}
        for seat, player in enumerate(lineup.players):
            if (was := seats.get(player.id)) is not None:
                if player.name != old.names[was] and people.get(self.book, player.id):
                    people.rename(self.book, player.id, player.name)
                if lineup.avatar(seat) != old.avatar(was) and people.get(self.book, player.id):
                    people.change(self.book, player.id, avatar=lineup.avatar(seat))

    def hold(self, phones: Mapping[str, str]) -> None:
        """Note which phone holds which player's cards."""
        if phones != self.holders:
            self.holders = dict(phones)
            self.save()

    def join_history(self) -> None:
        self._is_visitor = False
        self.saved = self._identified(self.saved)
        self.save()

    def save(self) -> None:
        self._shed_unknown_keys_if_too_large()
        refusal, is_ours = None, True
        if self._for_the_book and not self._is_visitor:
            try:
                is_ours = self._write_book()
            except ProphetError as error:
                refusal = error.message
        self._is_in_book = self._for_the_book and not self._is_visitor and not refusal
        if self._file and is_ours:
            self._write_file(self._file)
        self._note_refusal(refusal)

    def save_as(self, path: Path) -> None:
        """From now on `path` follows the game. Raises WriteError, and then nothing has changed."""
        file = FollowedFile(followed.real(path))
        file.write(gamefile.encode(self.saved))
        self._file, self._file_is_failing = file, False
        self.save()

    def put_away(self) -> None:
        """The next start is not to carry this game on."""
        with suppress(ProphetError):
            if self._is_in_book and games.stored(self.book, self.saved.id) == self._stored:
                with self.book.transaction():
                    games.take_off_table(self.book, self.saved.id)
                    games.drop_if_not_begun(self.book, self.saved.id)

    def _identified(self, saved: SavedGame) -> SavedGame:
        try:
            return games.as_of_today(self.book, saved)
        except ProphetError:  # saving will say what is wrong with the book
            return identities.identified(self.book.blank(), saved)

    def _write_book(self) -> bool:
        """False if there is nothing of ours to write: the game has been deleted, or is further in another window."""
        book, saved, file = self.book, self.saved, self._file
        with book.transaction():
            stored = games.stored(book, saved.id)
            if stored != self._stored and self._has_nothing_new(stored):
                self._agreed = saved.game
                return False
            if parts_ways := stored not in (None, self._stored) and self._parts_from(stored):
                saved, file = replace(saved, id=identities.another_version(saved.id)), None
            elif stored and stored != self._stored:
                saved = self._with_their_changes(stored)
                if file and (theirs := followed.of(book, saved.id)):
                    file.digests |= theirs.digests
            if stored != games.document_of(saved):
                saved = games.put(book, saved)
            if file:
                followed.put(book, saved.id, file)
            holders.put(book, saved.id, self.holders)
            if saved.game.finished:
                games.take_off_table(book, saved.id)
            else:
                games.put_on_table(book, saved.id)
            stored = games.stored(book, saved.id)
        if parts_ways:
            self.notices.append(
                Message("This game has gone another way in another window. Both are kept, and the first to end counts.")
            )
        self.saved, self._file, self._stored, self._agreed = saved, file, stored, saved.game
        return True

    def _has_nothing_new(self, stored: str | None) -> bool:
        """A mark or a name neither brings a deleted game back nor makes a second one. A move of our own does."""
        ours, agreed = self.saved.game, self._agreed
        if agreed is None:
            return False
        has_moved = not likeness.is_same_play(ours, agreed)
        if stored is None:
            return not has_moved
        theirs = games.from_document(self.book, stored).game
        if has_moved:  # computers make the same moves in both windows, though not at the same moment
            return likeness.continues(ours, agreed) and likeness.continues(theirs, ours)
        return not likeness.is_same_play(theirs, ours)

    def _with_their_changes(self, stored: str) -> SavedGame:
        """Another window has made no other move, but may have used help or put somebody else in a seat."""
        ours, theirs = self.saved, games.from_document(self.book, stored)
        if self._stored:
            before = games.from_document(self.book, self._stored).game
            if likeness.is_same_play(before, theirs.game):
                pairs = zip(before.lineup.players, theirs.game.lineup.players, strict=True)
                ours = identities.with_ids(ours, {old.id: new.id for old, new in pairs})
                self.unseated |= _ids(self.saved) - _ids(ours)
        return replace(
            ours,
            used_undo=ours.used_undo or theirs.used_undo,
            used_hints=ours.used_hints or theirs.used_hints,
            used_memory=ours.used_memory or theirs.used_memory,
        )

    def _parts_from(self, stored: str | None) -> bool:
        assert stored
        theirs, ours = games.from_document(self.book, stored).game, self.saved.game
        is_where_we_were = self._agreed is not None and likeness.is_same_play(theirs, self._agreed)
        return not (is_where_we_were or likeness.is_same_play(theirs, ours))

    def _write_file(self, file: FollowedFile) -> None:
        was_behind = file.behind
        if self.saved.game.finished and not was_behind:
            return
        try:
            file.catch_up(gamefile.encode(self.saved))
        except ChangedFileError as error:
            self._let_go(file, error.message)
        except ProphetError as error:
            if self._is_in_book and not self._file_is_failing:
                safe = Message(
                    "{cause} The game is safe in Prophet, and your file is tried again after every move.",
                    cause=error.message,
                )
                self.notices.append(safe)
            self._file_is_failing = True
        else:
            if self._file_is_failing:
                self.notices.append(Message("The game is saved in {path} again.", path=str(file.path)))
            self._file_is_failing = False
            with suppress(ProphetError):  # the book's own copy tells what the file holds
                if was_behind and self._is_in_book:
                    followed.put(self.book, self.saved.id, file)

    def _let_go(self, file: FollowedFile, cause: Message) -> None:
        self._file = None
        if self._is_in_book:
            cause = Message("{cause} The game goes on in Prophet, without that file.", cause=cause)
            with suppress(ProphetError):
                followed.drop(self.book, self.saved.id, file.path)
        self.notices.append(cause)

    def _note_refusal(self, refusal: Message | None) -> None:
        failing = bool(refusal) and (self._file is None or self._file_is_failing)
        if failing and not self.failing:
            self.notices.append(
                Message("{cause} You can play on: Prophet tries again after every move.", cause=refusal)
            )
        elif refusal and not self._book_is_failing:
            self.notices.append(
                Message("Your file is saved, but Prophet could not keep its own copy. {cause}", cause=refusal)
            )
        self.failing, self._book_is_failing = failing, bool(refusal)

    def _shed_unknown_keys_if_too_large(self) -> None:
        try:
            if self.saved.foreign or self.saved.unknown != Unknown():
                gamefile.encode(self.saved)
        except TooLargeError as error:
            self.saved = replace(self.saved, foreign={}, unknown=Unknown())
            if self._file:
                self._let_go(
                    self._file, Message("{cause} They stay in {path}.", cause=error.message, path=str(self.path))
                )


def _ids(saved: SavedGame) -> set[str]:
    return {player.id for player in saved.game.lineup.players}


def first_game(book: Book, wanted: Path | None = None) -> tuple[Autosave | None, list[Message]]:
    """The game that was asked for, or else the one that was on the table last time, and what stood in the way."""
    problems = []
    try:
        if wanted:
            return Autosave.open(wanted, book), []
    except ProphetError as error:
        problems.append(error.message)
    try:
        last = history.on_table(book)
        return (Autosave.resume(last, book) if last else None), problems
    except ProphetError as error:
        return None, [*problems, error.message]

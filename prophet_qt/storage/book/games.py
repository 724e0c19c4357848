"""Games into and out of the book."""

import json
import zlib
from dataclasses import replace
from datetime import datetime

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import identities, likeness, people, results
from prophet_qt.storage.book.database import Book
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import SavedGame


def document_of(saved: SavedGame) -> str:
    return gamefile.encode(saved).decode()


def from_document(book: Book, document: str) -> SavedGame:
    """With people's names and faces of today."""
    return identities.identified(book, _parsed(book, document))


def stored(book: Book, game_id: str) -> str | None:
    """The game's document as it was last written."""
    document: str | None = book.value("SELECT document FROM documents WHERE game = ?", game_id)
    return document


def load(book: Book, game_id: str) -> SavedGame:
    """Raises ProphetError if it is no longer there."""
    if (document := stored(book, game_id)) is None:
        raise ProphetError(Message("This game has been deleted meanwhile."))
    return as_of_today(book, _parsed(book, document))


def as_of_today(book: Book, saved: SavedGame) -> SavedGame:
    """With ids for whoever lacks one, and after all renames, merges and merges taken back."""
    with book.reading():
        owners = book.rows("SELECT player, person FROM seats WHERE game = ? AND person != player", saved.id)
        return identities.identified(book, identities.with_ids(saved, dict(owners)) if owners else saved)


def put(book: Book, saved: SavedGame, played_at: str = "") -> SavedGame:
    """Add the game, or replace the one of its id. Its strangers become people. Returns it as it was written.

    `played_at` is for a game that was not played just now.
    """
    touched = played_at or datetime.now().isoformat()
    with book.transaction():
        saved = as_of_today(book, saved)
        date = saved.started or book.value("SELECT date FROM games WHERE id = ?", saved.id) or touched
        saved = _with_strangers_added(book, saved)
        head = {"id": saved.id, "origin": identities.origin(saved.id), "date": date, "touched": touched}
        book.put("games", head | {"ending": _ending(book, saved)} | results.game_row(saved))
        book.put("documents", {"game": saved.id, "document": document_of(saved)})
        book.run("DELETE FROM seats WHERE game = ?", saved.id)
        for position, (player, row) in enumerate(results.seat_rows(saved.game)):
            person = player.id if player.is_person and _note_seen(book, player, date) else None
            who = {"person": person, "name": None if person else player.name}
            book.put("seats", {"game": saved.id, "position": position} | who | row)
    return saved


def versions(book: Book, game_id: str) -> list[str]:
    """The ids of all the ways in which this game went on, its own first."""
    sql = "SELECT id FROM games WHERE origin = ? AND kind != 'paper' ORDER BY id != ?, ending IS NULL, ending"
    return book.column(sql, identities.origin(game_id), game_id)


def twin(book: Book, saved: SavedGame) -> str | None:
    """The id under which the book has this very state of the game."""
    candidates = versions(book, identities.id_of(saved))
    return next((each for each in candidates if likeness.is_same_play(load(book, each).game, saved.game)), None)


def take_in(book: Book, saved: SavedGame, played_at: str = "") -> tuple[str, bool]:
    """Add a game from elsewhere, unless the book has it or has gone on from it. Nothing is replaced.

    Returns its id here, and whether it is new.
    """
    with book.transaction():
        game_id = identities.id_of(saved)
        for known in versions(book, game_id):
            ours = load(book, known).game
            if likeness.is_same_play(ours, saved.game) or likeness.continues(ours, saved.game):
                return known, False
        return add(book, identities.identified(book, saved, from_file=True), played_at).id, True


def add(book: Book, saved: SavedGame, played_at: str = "") -> SavedGame:
    """As `put`, but beside a game of the same id, as another way in which that went on."""
    with book.transaction():
        if book.value("SELECT 1 FROM games WHERE id = ?", saved.id):
            saved = replace(saved, id=identities.another_version(saved.id))
        return put(book, saved, played_at)


def counts(book: Book, game_id: str) -> bool:
    """Whether it is over, no practice, and not a second ending."""
    return bool(book.value("SELECT counts FROM games WHERE id = ?", game_id))


def checksum(saved: SavedGame) -> str:
    """Of a played game's moves, by which a grade knows that it still fits."""
    assert isinstance(saved.game, Game)
    moves = [[str(move) for _, move in state.board.moves] for state in saved.game.rounds]
    return f"{zlib.crc32(repr(moves).encode()):08x}"


def put_on_table(book: Book, game_id: str) -> None:
    book.put("local_open_game", {"only": 1, "game": game_id})


def take_off_table(book: Book, game_id: str) -> None:
    book.run("DELETE FROM local_open_game WHERE game = ?", game_id)


def drop_if_not_begun(book: Book, game_id: str) -> None:
    book.run("DELETE FROM games WHERE id = ?1 AND NOT begun AND ?1 NOT IN (SELECT game FROM local_files)", game_id)


def _parsed(book: Book, document: str) -> SavedGame:
    try:
        return gamefile.from_json(json.loads(document))
    except json.JSONDecodeError:
        raise book.damaged() from None


def _with_strangers_added(book: Book, saved: SavedGame) -> SavedGame:
    """One whose name is taken gets a number, and one who has chosen no face gets one of their own."""
    lineup, is_changed = saved.game.lineup, False
    for seat, holder in enumerate(lineup.players):
        for player in holder.holders:
            if player.is_person and people.is_stranger(book, player.id):
                name, avatar = people.free_name(book, player.name), player.avatar
                if avatar is None:
                    others = {lineup.avatar(each) for each in lineup.people if each != seat}
                    avatar = people.free_avatar(book, seat, others)
                people.add(book, Person(name, avatar, id=player.id))
                is_changed |= (name, avatar) != (player.name, lineup.avatar(seat))
    return identities.identified(book, saved) if is_changed else saved


def _note_seen(book: Book, player: Player, date: str) -> bool:
    """False for somebody who has been removed."""
    return bool(book.run("UPDATE people SET last_seen = max(last_seen, ?) WHERE id = ?", date, player.id))


def _ending(book: Book, saved: SavedGame) -> int | None:
    """By the order in which the endings reach the book, since clocks can be wrong."""
    if not saved.game.finished:
        return None
    sql = "SELECT coalesce((SELECT ending FROM games WHERE id = ?), max(ending) + 1, 1) FROM games WHERE origin = ?"
    return int(book.value(sql, saved.id, identities.origin(saved.id)))

"""Merging people, removing them and deleting games. A merge can always be taken back, the others for a month."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.book import history, journal, people, tables
from prophet_qt.storage.book.database import Book, new_id
from prophet_qt.storage.gamefile import now

KEPT_DAYS = 30
MERGE, PERSON, GAME = "merge", "person", "game"


class Removal(NamedTuple):
    id: str
    kind: str
    made: str
    label: str  # the name of the person who went, or those of the game's players
    merged_into: str | None


def met_by(book: Book, person_id: str) -> set[str]:
    """Everybody who has been in a game with this person, and so cannot be the same person."""
    sql = """SELECT DISTINCT other.person FROM seats AS own JOIN seats AS other USING (game)
        JOIN games ON games.id = game AND begun
        WHERE own.person = ? AND other.person != own.person"""
    return set(book.column(sql, person_id))


def merge(book: Book, person_id: str, into_id: str) -> str:
    """`into_id` keeps their name and choices, and gets all the rest. Where both have a row, theirs stays."""
    with book.transaction():
        gone, kept = people.require(book, person_id), people.require(book, into_id)
        if gone.id == kept.id:
            raise ProphetError(Message("These two have been merged already."))
        if kept.id in met_by(book, gone.id):
            raise ProphetError(
                Message(
                    "{name} and {other} have played each other, so they are two people.",
                    name=gone.name,
                    other=kept.name,
                )
            )
        with _undoable(book, MERGE, gone.name, kept.id) as removal_id:
            for table, column in tables.references(book, "people"):
                book.run(f'UPDATE OR IGNORE {table} SET "{column}" = ? WHERE "{column}" = ?', kept.id, gone.id)
            book.run("DELETE FROM people WHERE id = ?", gone.id)
            people.add_former_id(book, kept.id, gone.id)
            people.add_former_name(book, kept.id, gone.name, now())
    return removal_id


def remove_person(book: Book, person_id: str, guest: str) -> str:
    """All that is theirs goes. The others keep their games, where this person is a numbered `guest` from now on."""
    with book.transaction():
        person = people.require(book, person_id)
        number = 1 + book.value("SELECT count(DISTINCT guest) FROM former_ids")
        name = f"{guest} {number}"
        ids = {person.id, *book.column("SELECT id FROM former_ids WHERE person = ?", person.id)}
        _rename_in_documents(book, person.id, ids, name)  # not noted: a game is always read with today's names
        with _undoable(book, PERSON, person.name) as removal_id:
            book.run("UPDATE seats SET name = ? WHERE person = ?", name, person.id)
            for each in ids:
                book.put("former_ids", {"id": each, "person": None, "guest": name})
            book.run("DELETE FROM people WHERE id = ?", person.id)
    return removal_id


def delete_game(book: Book, game_id: str) -> str:
    """With its grades. A file that followed it stays where it is."""
    with book.transaction():
        if (entry := history.entry(book, game_id)) is None:
            raise ProphetError(Message("This game has been deleted meanwhile."))
        with _undoable(book, GAME, ", ".join(each.name for each in entry.finishers)) as removal_id:
            book.run("DELETE FROM games WHERE id = ?", game_id)
    return removal_id


def listed(book: Book, *kinds: str) -> list[Removal]:
    """What can be taken back, the latest first."""
    rows = book.rows("SELECT id, kind, made, label, merged_into FROM local_removals ORDER BY made DESC")
    return [Removal(*row) for row in rows if row["kind"] in kinds]


def take_back(book: Book, removal_id: str) -> None:
    with book.transaction():
        steps = book.value("SELECT steps FROM local_removals WHERE id = ?", removal_id)
        if steps is None:
            raise ProphetError(Message("This has been taken back already."))
        book.run("DELETE FROM local_removals WHERE id = ?", removal_id)
        if not journal.take_back(book, [journal.Step(*each) for each in json.loads(steps)]):
            raise ProphetError(Message("A person or a game that belongs to this has gone since. Take that back first."))


def forget_old(book: Book) -> None:
    """After this, nothing is left of a removed person or a deleted game."""
    old = "FROM local_removals WHERE kind != ? AND made < ?"
    limit = (datetime.now() - timedelta(KEPT_DAYS)).isoformat()
    if book.value(f"SELECT 1 {old}", MERGE, limit):
        book.run(f"DELETE {old}", MERGE, limit)


@contextmanager
def _undoable(book: Book, kind: str, label: str, merged_into: str | None = None) -> Iterator[str]:
    removal = Removal(new_id(), kind, datetime.now().isoformat(), label, merged_into)
    with journal.noting(book) as steps:
        yield removal.id
    book.put("local_removals", removal._asdict() | {"steps": json.dumps(steps)})


def _rename_in_documents(book: Book, person_id: str, ids: set[str], name: str) -> None:
    def renamed(entry: dict[str, Any]) -> dict[str, Any]:
        is_theirs = isinstance(entry.get("id"), str) and entry["id"] in ids and "name" in entry
        return entry | {"name": name} if is_theirs else entry

    def rewritten(document: str) -> str:
        return json.dumps(json.loads(document, object_hook=renamed))

    with book.transaction() as connection:
        connection.create_function("rewritten", 1, rewritten)
        theirs = "game IN (SELECT game FROM seats WHERE person = ?)"
        book.run(f"UPDATE documents SET document = rewritten(document) WHERE {theirs}", person_id)
        for table in tables.names(book):
            if table != "documents" and "document" in tables.columns(book, table):
                book.run(f"UPDATE {table} SET document = rewritten(document)")

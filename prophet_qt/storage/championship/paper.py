"""A result from an old paper sheet: a date, names and totals."""

from collections.abc import Sequence
from datetime import date

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import name_key
from prophet_qt.engine.scoresheet import standings
from prophet_qt.storage.book import Book, new_id, people
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import now

_TIME = "T20:00:00"  # so that the results of one date are one evening


def add(book: Book, day: date, results: Sequence[tuple[str, int]]) -> str:
    """A name that nobody has makes a new person. Returns the game's id."""
    if len(results) < 2:
        raise ProphetError(Message("A result needs at least two people."))
    keys = [name_key(name) for name, _ in results]
    if twice := next((name for name, _ in results if keys.count(name_key(name)) > 1), None):
        raise ProphetError(Message("{name} is listed twice.", name=twice))
    game, when = new_id(), day.isoformat() + _TIME
    with book.transaction():
        book.put("games", {"id": game, "origin": game, "kind": "paper", "date": when, "touched": now(), "ending": 1})
        for place, seat, total in standings([total for _, total in results]):
            name = results[seat][0]
            person = people.named(book, name) or people.add(book, Person(name, people.free_avatar(book)))
            who = {"player": person.id, "person": person.id, "avatar": seat}
            book.put("seats", {"game": game, "position": seat, "seat": seat, "place": place, "total": total} | who)
            book.run("UPDATE people SET last_seen = max(last_seen, ?) WHERE id = ?", when, person.id)
    return game

"""How far each person has got, as JSON values by key. When two people merge, a key that only one has is kept."""

import json
from typing import Any

from prophet_qt.storage.book import people
from prophet_qt.storage.book.database import Book


def of(book: Book, person_id: str) -> dict[str, Any]:
    return {
        key: json.loads(value)
        for key, value in book.rows("SELECT key, value FROM progress WHERE person = ?", person_id)
    }


def note(book: Book, person_id: str, key: str, value: object = True) -> None:
    """Nothing is noted for somebody who is not in the book."""
    with book.transaction():
        if person := people.get(book, person_id):
            book.put("progress", {"person": person.id, "key": key, "value": json.dumps(value)})


def most_keys(book: Book, prefix: str) -> int:
    """The most keys beginning with `prefix` that any one person has."""
    counts = book.column("SELECT count(*) FROM progress WHERE instr(key, ?) = 1 GROUP BY person", prefix)
    return max(counts, default=0)

"""A family's house rules, under names of its choice."""

import json

from prophet_qt.engine.players import name_key
from prophet_qt.engine.rules import Rules
from prophet_qt.storage.book.database import Book
from prophet_qt.storage.gamefile import read_rules


def by_name(book: Book) -> dict[str, Rules]:
    """The latest last."""
    rows = book.rows("SELECT name, rules FROM saved_rules ORDER BY rowid")
    return {name: read_rules(json.loads(rules)) for name, rules in rows}


def put(book: Book, name: str, rules: Rules) -> bool:
    """Returns whether they replace earlier ones of that name."""
    with book.transaction():
        replaced = forget(book, name)
        book.put("saved_rules", {"name_key": name_key(name), "name": name, "rules": json.dumps(rules.as_mapping())})
    return replaced


def forget(book: Book, name: str) -> bool:
    return bool(book.run("DELETE FROM saved_rules WHERE name_key = ?", name_key(name)))

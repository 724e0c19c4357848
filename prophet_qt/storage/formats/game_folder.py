"""Every game of the book as a file of its own."""

import hashlib
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, games, likeness
from prophet_qt.storage.formats.exports import safe_in_a_name
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.reading import is_there
from prophet_qt.storage.writing import write_atomically, writing


def write_all(book: Book, folder: Path) -> int:
    """The files sort by date, and the endings of one game as they came. Returns how many there are."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    ways: Counter[str] = Counter()
    sql = "SELECT id, origin, date FROM games WHERE kind != 'paper' ORDER BY ending IS NULL, ending, id"
    for game_id, origin, date in book.rows(sql):
        saved = games.load(book, game_id)
        ways[origin] += 1
        mark = hashlib.sha256(origin.encode()).hexdigest()[:6] + (f"~{ways[origin]}" if ways[origin] > 1 else "")
        stem = f"{date[:10]} {date[11:16].replace(':', '-')} {mark} {safe_in_a_name(saved.game.lineup.names)}"
        saved = replace(saved, started=saved.started or date)
        paths = (folder / f"{stem}{f' ({number})' if number > 1 else ''}{gamefile.SUFFIX}" for number in count(1))
        write_atomically(next(path for path in paths if _may_hold(path, saved)), gamefile.encode(saved))
    return ways.total()


def _may_hold(path: Path, saved: SavedGame) -> bool:
    """A file is replaced only if it holds this game and no move that the book lacks."""
    try:
        there = gamefile.load(path)
    except ProphetError:
        return not is_there(path)
    has_no_more = likeness.is_same_play(saved.game, there.game) or likeness.continues(saved.game, there.game)
    return there.id == saved.id and has_no_more

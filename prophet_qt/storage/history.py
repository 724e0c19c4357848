"""Finished games. Each is a saved game; an index in the cache folder spares replaying them all for a list."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.scoresheet import Scoresheet, Tally
from prophet_qt.storage import folders, gamefile, library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.gamefile.lineup import read_lineup, write_lineup
from prophet_qt.storage.writing import WriteError, write_atomically

_BASE = 16  # bids, tricks and hand sizes are kept as one hexadecimal digit each


class Entry(NamedTuple):
    file: str
    stamp: str  # tells whether the file has changed
    date: str
    lineup: dict[str, Any]  # as in the saved game
    totals: list[int]
    cards: str
    bids: list[str]  # by seat
    tricks: list[str]
    trumps: str  # a suit letter or "-" for each round; empty for a score pad
    used_undo: bool
    used_hints: bool
    practice: bool

    @property
    def path(self) -> Path:
        return folders.history() / self.file

    @property
    def players(self) -> list[dict[str, str]]:
        return list(self.lineup["players"])

    def results(self, seat: int) -> list[tuple[int, int, int]]:
        """Hand size, bid and tricks for each round."""
        rounds = zip(self.cards, self.bids[seat], self.tricks[seat], strict=True)
        return [(int(cards, _BASE), int(bid, _BASE), int(tricks, _BASE)) for cards, bid, tricks in rounds]

    def scoresheet(self) -> Scoresheet:
        by_round = zip(*map(self.results, range(len(self.totals))), strict=True)
        tallies = [Tally(tuple(r[1] for r in seats), tuple(r[2] for r in seats)) for seats in by_round]
        trumps = [None if letter == "-" else Suit(letter) for letter in self.trumps]
        return Scoresheet.of(read_lineup(self.lineup), tallies, trumps)


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)  # the newest first
    problems: list[Message] = field(default_factory=list)


def _index() -> Path:
    return folders.cache() / "history-index-1"


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns}/{status.st_size}"


def _summarise(path: Path, saved: SavedGame) -> Entry:
    sheet, status = saved.game.scoresheet(), path.stat()
    lines, seats = sheet.finished_lines, range(sheet.lineup.seats)
    return Entry(
        path.name,
        _stamp(status),
        saved.started or datetime.fromtimestamp(status.st_mtime).isoformat(timespec="seconds"),
        write_lineup(sheet.lineup),
        list(sheet.totals),
        "".join(f"{line.cards:x}" for line in lines),
        ["".join(f"{line.scores[seat].bid:x}" for line in lines) for seat in seats],
        ["".join(f"{line.scores[seat].tricks:x}" for line in lines) for seat in seats],
        "".join(line.trump or "-" for line in lines) if isinstance(saved.game, Game) else "",
        saved.used_undo,
        saved.used_hints,
        saved.practice,
    )


def _line(entry: Entry) -> bytes:
    body = json.dumps(entry).encode()
    return b"\n%08x%s" % (zlib.crc32(body), body)


def _read_index() -> dict[str, Entry]:
    """Lines that fail their checksum are skipped, and so read again from the games."""
    try:
        lines = _index().read_bytes().split(b"\n")
    except OSError:
        return {}
    intact = (line[8:] for line in lines if line[8:] and line[:8] == b"%08x" % zlib.crc32(line[8:]))
    return {entry.file: entry for entry in (Entry(*json.loads(body)) for body in intact)}


def find(content: bytes) -> Path | None:
    """The game in the history whose file has exactly this content."""
    for path in folders.history().glob("*" + gamefile.SUFFIX):
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return path
    return None


def note(path: Path, saved: SavedGame) -> Entry:
    """Add a game to the index, which is only a cache: failing to write it loses nothing."""
    entry = _summarise(path, saved)
    with suppress(OSError):
        _index().parent.mkdir(parents=True, exist_ok=True)
        with _index().open("ab") as file:
            file.write(_line(entry))
    return entry


def listing(progress: Callable[[int, int], None] = lambda done, total: None) -> Listing:
    """`progress` is called for each game that the index lacks, and may raise to stop."""
    known, found, unknown = _read_index(), Listing(), []
    with suppress(OSError), os.scandir(folders.history()) as files:
        for file in files:
            if file.name.endswith(gamefile.SUFFIX):
                with suppress(OSError):
                    if (entry := known.get(file.name)) and entry.stamp == _stamp(file.stat()):
                        found.entries.append(entry)
                    else:
                        unknown.append(Path(file.path))
    for done, path in enumerate(unknown):
        progress(done, len(unknown))
        try:
            with suppress(OSError):
                found.entries.append(note(path, gamefile.load(path)))
        except ProphetError as error:
            found.problems.append(library.report(path, error))
    if len(known) > len(found.entries):
        with suppress(WriteError):
            write_atomically(_index(), b"".join(map(_line, found.entries)))
    found.entries.sort(key=lambda entry: (entry.date, entry.file), reverse=True)
    return found

"""Finished games. Each is a saved game; an index in the cache folder spares replaying them all for a list."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, gamefile, index, library
from prophet_qt.storage.entry import Entry, stamp, summarise
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Person
from prophet_qt.storage.settings import SettingsStore

_BATCH = 50  # so many games are indexed at a time, and stay so if the reading is stopped


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)  # the newest first
    problems: list[Message] = field(default_factory=list)


def note(path: Path, saved: SavedGame) -> None:
    with suppress(OSError):
        index.update([summarise(path, saved)])


def listing(progress: Callable[[int, int], None] = lambda done, total: None) -> Listing:
    """`progress` is called for each game that the index lacks, and may raise to stop."""
    known, found, unread = index.read(), Listing(), []
    for path in folders.history().glob("*" + gamefile.SUFFIX):
        with suppress(OSError):
            if (entry := known.pop(path.name, None)) and entry.stamp == stamp(path):
                found.entries.append(entry)
            else:
                unread.append(path)
    if known:
        index.update([], gone=known)
    for start in range(0, len(unread), _BATCH):
        before = len(found.entries)
        for done, path in enumerate(unread[start : start + _BATCH], start):
            progress(done, len(unread))
            _read(path, found)
        index.update(found.entries[before:])
    found.entries = in_order(found.entries)
    return found


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    """The newest first. Of the endings of one game, only the first counts."""
    ordered, seen = [], set()
    for entry in sorted(entries, key=lambda entry: (entry.date, entry.file)):
        repeat = entry.identity in seen
        ordered.append(entry if entry.repeat == repeat else entry._replace(repeat=repeat))
        if entry.started and not entry.started.endswith("T00:00:00"):  # without a time, two games may begin alike
            seen.add(entry.identity)
    return ordered[::-1]


def meet_people(store: SettingsStore, entries: list[Entry]) -> None:
    """Everybody in these games becomes known, in the spelling of their latest game."""
    settings, strangers = store.values, {}
    seen = () if settings.history_sorted else settings.tips_seen
    for entry in entries:
        for each in entry.finishers:
            if each.level is None and each.name not in strangers and not settings.people.find(each.name, entry.started):
                strangers[each.name] = Person(each.name, tips=settings.tips, tips_seen=seen)
    store.add_people(list(strangers.values()))
    store.update(history_sorted=True)


def sort_to_people(store: SettingsStore, checkpoint: Callable[[], None] = lambda: None) -> None:
    """Once, for a history from before there were people. It may take long, so call it off the window's thread."""
    if not store.values.history_sorted and folders.history().is_dir():
        found = listing(lambda done, total: checkpoint())
        store.problems.extend(found.problems)
        meet_people(store, found.entries)


def _read(path: Path, found: Listing) -> None:
    try:
        saved = gamefile.load(path)
    except ProphetError as error:
        found.problems.append(library.report(path, error))
        return
    with suppress(OSError):
        if saved.game.finished:
            found.entries.append(summarise(path, saved))
            return
        folders.unfinished().mkdir(exist_ok=True)
        path.rename(library.new_path())
        found.problems.append(
            Message(
                "{name} was in the history, but is not finished. It is now among the unfinished games.", name=path.name
            )
        )

"""Adding backups and game files to the book. Nothing is replaced, and it is all or nothing."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import name_key
from prophet_qt.storage import gamefile, reading
from prophet_qt.storage.backups import file, settings
from prophet_qt.storage.book import Book, games, identities, namesakes, people, tables
from prophet_qt.storage.book.namesakes import Namesake
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import SavedGame

Progress = Callable[[int, int], object]  # how many are done, and of how many. It may raise, to stop


class NamesakesError(Exception):
    """Nothing was added. Ask about each of them, and import again with the answers."""

    def __init__(self, namesakes: list[Namesake]) -> None:
        super().__init__()
        self.namesakes = namesakes


@dataclass
class Added:
    games: int = 0
    known_games: int = 0  # that the book had already
    people: list[str] = field(default_factory=list)
    other_things: int = 0  # rules, seasons, grades and the like
    settings: dict[str, Any] = field(default_factory=dict)  # that nobody has set here; for the caller to apply
    remarks: list[Message] = field(default_factory=list)


def add(
    book: Book, paths: Iterable[Path], same_person: Mapping[str, bool], progress: Progress = lambda done, total: None
) -> Added:
    """`same_person` has the answers so far, by the stranger's id. Raises NamesakesError or ProphetError."""
    files = [each for path in paths for each in _files(path)]
    with book.transaction():
        work = _Import(book, same_person)
        before = set(book.column("SELECT id FROM people"))
        for done, path in enumerate(files):
            progress(done, len(files))
            if file.looks_like_one(path):
                work.add_backup(path, progress)
            else:
                work.add_game(path)
        if work.unanswered:
            raise NamesakesError(work.unanswered)
        work.added.people = [each.name for each in people.everybody(book) if each.id not in before]
    return work.added


def last_written(path: Path) -> str:
    """For a game that does not say when it was played."""
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).isoformat()
    except (OSError, ValueError, OverflowError):
        return ""


def with_id(book: Book, saved: SavedGame) -> SavedGame:
    """A game from before there were ids is known by its beginning, which two tables of other people may share."""
    if saved.id:
        return saved
    game_id, lineup = identities.id_of(saved), saved.game.lineup
    theirs = set(book.column("SELECT person FROM seats WHERE game = ? AND person IS NOT NULL", game_id))
    named = (people.named_at(book, lineup.names[seat], saved.started) for seat in lineup.people)
    ours = {person and person.id for person in named}
    if not (ours <= theirs or theirs <= ours):
        game_id = hashlib.sha256(ascii((game_id, list(map(name_key, lineup.names)))).encode()).hexdigest()[:32]
    return replace(saved, id=game_id)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(
        each
        for each in path.rglob("*")
        if each.suffix.lower() in (gamefile.SUFFIX, file.SUFFIX) and not each.is_dir()
        if not any(part.startswith(".") or part == "damaged" for part in each.relative_to(path).parts)
    )
    if not found:
        raise ProphetError(Message("{path} holds neither games nor backups.", path=str(path)))
    return found


def _usual_company(book: Book, person: Person) -> list[str]:
    sql = """SELECT people.name FROM seats AS own JOIN seats AS other USING (game) JOIN people ON id = other.person
        WHERE own.person = ?1 AND id != ?1 GROUP BY id ORDER BY count(*) DESC"""
    return book.column(sql, person.id)


class _Import:
    def __init__(self, book: Book, same_person: Mapping[str, bool]) -> None:
        self._book, self._same_person = book, same_person
        self.added = Added()
        self.unanswered: list[Namesake] = []
        self._had = set(book.column("SELECT origin FROM games"))

    def add_game(self, path: Path) -> None:
        saved = with_id(self._book, gamefile.load(path))
        for namesake in namesakes.in_game(self._book, saved):
            self._settle(namesake)
        self._compare_seats(saved.id, enumerate(each.id for each in saved.game.lineup.players))
        with reading.within(str(path)):
            is_new = games.take_in(self._book, saved, last_written(path))[1]
        self._count(is_new)
        remarks = gamefile.remarks(saved) if is_new else []
        self.added.remarks += [Message("{place}: {cause}", place=path.name, cause=each) for each in remarks]

    def add_backup(self, path: Path, progress: Progress) -> None:
        with file.opened(path) as (about, source), source.reading(), reading.within(str(path)):
            their_people, their_games = self._add_people(source), {}
            ids = source.column("SELECT id FROM games WHERE begun ORDER BY ending, id")
            for done, game_id in enumerate(ids):
                progress(done, len(ids))
                their_games[game_id] = self._add_game_of(source, game_id, their_people)
            self.added.other_things += tables.add_rows(self._book, source, their_people, their_games)
        self._book.run("DELETE FROM former_ids WHERE id IN (SELECT id FROM people)")  # gone there, but not here
        ours = settings.as_values(chosen := settings.chosen())
        completed = settings.as_values(about.settings | chosen)
        self.added.settings |= {key: value for key, value in completed.items() if value != ours[key]}

    def _add_people(self, source: Book) -> dict[str, str]:
        """Our id for each of theirs. Whoever has been removed here stays so."""
        book, everybody = self._book, people.everybody(source)
        for other_id, person_id, guest in source.rows("SELECT id, person, guest FROM former_ids"):
            if person_id is None and people.is_stranger(book, other_id):
                book.put("former_ids", {"id": other_id, "guest": guest})
            elif person_id and people.is_stranger(book, person_id) and (ours := people.get(book, other_id)):
                people.add_former_id(book, ours.id, person_id)
        for namesake in namesakes.among(book, everybody, partial(_usual_company, source)):
            self._settle(namesake)
        for person in everybody:
            if people.is_stranger(book, person.id):
                people.add(book, replace(person, name=people.free_name(book, person.name)))
        return {each.id: ours.id for each in everybody if (ours := people.get(book, each.id))}

    def _settle(self, namesake: Namesake) -> None:
        """Without an answer the import goes on, to find the other questions."""
        if namesake.stranger.id not in self._same_person:
            self.unanswered.append(namesake)
        if self._same_person.get(namesake.stranger.id, True):
            namesakes.unite(self._book, namesake)

    def _compare_seats(self, game_id: str, seats: Iterable[tuple[int, str]]) -> None:
        """Two computers that took in the same old games gave their people different ids. No need to ask about those."""
        if self.unanswered and (origin := identities.origin(game_id)) in self._had:
            sql = "SELECT seat, person FROM games JOIN seats ON game = id WHERE origin = ?"
            ours = set(map(tuple, self._book.rows(sql, origin)))
            seat_of = {person: seat for seat, person in seats}
            self.unanswered[:] = [
                each for each in self.unanswered if (seat_of.get(each.stranger.id), each.ours.id) not in ours
            ]

    def _add_game_of(self, source: Book, game_id: str, their_people: Mapping[str, str]) -> str:
        """Returns its id here. Replaying years of games would take minutes, so that is done only where they differ."""
        book, document = self._book, games.stored(source, game_id)
        (head,) = source.rows("SELECT * FROM games WHERE id = ?", game_id)
        seats = [dict(row) for row in source.rows("SELECT * FROM seats WHERE game = ?", game_id)]
        self._compare_seats(game_id, ((seat["seat"], seat["person"]) for seat in seats))
        if book.value("SELECT 1 FROM games WHERE id = ?", game_id) and document == games.stored(book, game_id):
            self._count(is_new=False)
            return game_id
        theirs = {seat["person"] for seat in seats if seat["person"]}
        stay_themselves = len({their_people[each] for each in theirs if each in their_people}) == len(theirs)
        if document and (games.versions(book, game_id) or not stay_themselves):
            our_id, is_new = games.take_in(book, games.load(source, game_id), head["touched"])
            self._count(is_new)
            return our_id
        book.put("games", dict(head))
        if document:
            book.put("documents", {"game": game_id, "document": document})
        for seat in seats:
            if theirs_id := seat["person"]:
                seat |= {"person": their_people.get(theirs_id), "name": people.guest_name(book, theirs_id)}
            book.put("seats", seat)
            book.run("UPDATE people SET last_seen = max(last_seen, ?) WHERE id = ?", head["date"], seat["person"])
        self._count(is_new=True)
        return game_id

    def _count(self, is_new: bool) -> None:
        self.added.games += is_new
        self.added.known_games += not is_new

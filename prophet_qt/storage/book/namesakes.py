"""Strangers who come with a game or a backup, and have the name of somebody here. Only the user knows who they are."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from prophet_qt.storage.book import people
from prophet_qt.storage.book.database import Book
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.gamefile import SavedGame


class Namesake(NamedTuple):
    stranger: Person
    ours: Person
    plays_with: tuple[str, ...]  # some of the stranger's company, to know them by


def among(book: Book, company: Iterable[Person], plays_with: Callable[[Person], list[str]]) -> list[Namesake]:
    """Whoever is among `company` themselves cannot be one of its strangers too."""
    with book.reading():
        known = {each: people.get(book, each.id) for each in company}
        present = {person.id for person in known.values() if person}
        strangers = {each.key: each for each in known if people.is_stranger(book, each.id)}
        pairs = [(each, people.named(book, each.name)) for each in strangers.values()]
    return [
        Namesake(each, ours, tuple(plays_with(each)[:4])) for each, ours in pairs if ours and ours.id not in present
    ]


def in_game(book: Book, saved: SavedGame) -> list[Namesake]:
    seated = [player for seat in saved.game.lineup.players for player in seat.holders if player.is_person]
    company = [Person(each.name, each.avatar, id=each.id) for each in seated if each.id]
    return among(book, company, lambda stranger: [each.name for each in seated if each.id != stranger.id])


def unite(book: Book, namesake: Namesake) -> None:
    people.add_former_id(book, namesake.ours.id, namesake.stranger.id)

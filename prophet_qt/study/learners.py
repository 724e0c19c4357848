"""How far each person has got with the first game and the course."""

from collections.abc import Iterable

from prophet_qt.engine.players import Player
from prophet_qt.storage.book import Book, history, people, progress
from prophet_qt.storage.book.people import Person

OFFERED, FIRST_GAME = "first game offered", "first game"


def done(book: Book, learner: Player) -> set[str]:
    person = _find(book, learner)
    return set(progress.of(book, person.id)) if person else set()


def note(book: Book, learner: Player, key: str) -> None:
    """Somebody who learns before their first game enters the book here."""
    with book.transaction():
        progress.note(book, (_find(book, learner) or people.add(book, Person(learner.name))).id, key)


def is_new(book: Book, learner: Player) -> bool:
    """Whether they have neither finished a game nor begun to learn, nor declined to."""
    person = _find(book, learner)
    return person is None or not (progress.of(book, person.id) or history.finished(book, person.id))


def newcomers(book: Book, players: Iterable[Player], tips: bool) -> list[Player]:
    """Those to offer the first game to. `tips` is the setting: nobody is offered it who wants no tips."""

    def wants_tips(player: Player) -> bool:
        person = _find(book, player)
        return tips if person is None or person.tips is None else person.tips

    return [each for each in players if each.is_person and wants_tips(each) and is_new(book, each)]


def _find(book: Book, learner: Player) -> Person | None:
    return people.get(book, learner.id) or people.named(book, learner.name)

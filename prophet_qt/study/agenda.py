"""What the first screen says about today. It loads neither NumPy nor the coach."""

from datetime import date
from typing import NamedTuple

from prophet_qt.engine.message import Message
from prophet_qt.storage.book import Book, company
from prophet_qt.study import daily, mistakes

_LONGEST_NAME = 24


class Agenda(NamedTuple):
    daily: Message  # how the deal of the day stands
    due: int  # mistakes, of anybody


def today(book: Book) -> Agenda:
    """It reads the book, so call it off the window's thread."""
    day, person = date.today(), company.usual_person(book)
    attempts = daily.attempts(book, person.id) if person else {}
    if (attempt := attempts.get(day)) is None:
        line = Message("A five-minute duel with Pythia")
    elif person and attempt.mine:  # by name, since the whole family sees this screen
        mine, expert = daily.total(attempt.mine), daily.total(attempt.expert)
        line = Message("{name} {mine}, Pythia {expert}", name=person.name[:_LONGEST_NAME], mine=mine, expert=expert)
    elif not attempt.helped and (found := daily.find_game(book, attempt)):
        line = Message("See your result") if found.game.finished else Message("Begun, and waiting for you")
    else:
        line = Message("No result today")
    if (streak := daily.streak(attempts, day)) > 1:
        kept_up = Message("{days} days in a row", days=streak)
        line = Message("{result} · {streak}", result=line if attempt else Message("Not played yet"), streak=kept_up)
    return Agenda(line, mistakes.count_due(book, day))

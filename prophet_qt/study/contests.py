"""The lists' lines for a duel and for a rung of the ladder, which tell what their podiums tell."""

import json

from prophet_qt.storage.book import Book, games, history, identities
from prophet_qt.storage.book.history import Entry, Finisher
from prophet_qt.study import daily, ladder
from prophet_qt.study.rungs import RUNGS


def entry(book: Book, game_id: str) -> Entry | None:
    """Only a game that may be one of the two is replayed."""
    with book.reading():
        found = history.entry(book, game_id)
        if found and found.daily and daily.is_duel(games.load(book, game_id)):
            return found._replace(finishers=_duellists(book, found))
        if found and _has_a_rungs_company(found) and (rung := ladder.rung_of(games.load(book, game_id))):
            return found._replace(rung=rung.number)
    return found


def _duellists(book: Book, duel: Entry) -> tuple[Finisher, ...]:
    """The person stands alone, and has no place, until the expert's game has been scored."""
    person = min(duel.finishers)
    scored = book.value("SELECT expert FROM daily_attempts WHERE id = ?", identities.origin(duel.id))
    if not duel.finished or not (scores := json.loads(scored or "[]")):
        return (person._replace(place=None),)
    total, rival = sum(points for points, _ in scores), daily.EXPERT.facing(person.name)
    expert = Finisher(1, rival.name, rival.level, daily.EXPERT.avatar, 1 + (total < person.total), total, None)
    person = person._replace(place=1 + (person.total < total))
    return (expert, person) if person.total < total else (person, expert)


def _has_a_rungs_company(found: Entry) -> bool:
    company = [(each.level, each.avatar) for each in sorted(found.finishers)[1:]]
    return any(company == [(each.level, each.avatar) for each in rung.company] for rung in RUNGS)

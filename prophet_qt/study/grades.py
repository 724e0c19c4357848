"""The grades of finished games, and the skill that they show. A grade goes with its game."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from prophet_qt.coach.rating import RECENT_GAMES, GameGrade, Skill, Slip, SlipKind
from prophet_qt.engine.message import Message
from prophet_qt.storage.book import Book, games, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study.moves import read_move, write_move

_CATCH_UP = 20  # the latest games of the history


def why_not_counted(saved: SavedGame) -> Message | None:
    if saved.practice:
        return Message("A practice game does not count for the skill figure.")
    if saved.typed_deal:
        return Message("The cards were chosen or known, so this game does not count for the skill figure.")
    if saved.used_undo:
        return Message("A move was taken back, so this game does not count for the skill figure.")
    if saved.was_tutored:
        return Message("The coach helped, so this game does not count for the skill figure.")
    if saved.used_memory:
        return Message("The card memory was on, so this game does not count for the skill figure.")
    return None


def keep(book: Book, saved: SavedGame, grades: Mapping[str, GameGrade], counts: bool) -> None:
    """By person. Nothing is kept for a game that is not among the book's finished ones."""
    with book.transaction():
        if book.value("SELECT ending FROM games WHERE id = ?", saved.id):
            for person_id, grade in grades.items():
                if person := people.get(book, person_id):
                    about = {"game": saved.id, "person": person.id, "moves": games.checksum(saved)}
                    book.put("grades", about | {"counts": counts, "grade": _write(grade)})


def kept(book: Book, saved: SavedGame) -> dict[str, GameGrade]:
    """By person, for these very moves."""
    rows = book.rows("SELECT person, grade FROM grades WHERE game = ? AND moves = ?", saved.id, games.checksum(saved))
    return {person: _read(grade) for person, grade in rows}


def skill(book: Book, person_id: str) -> Skill | None:
    newest_first = book.column(
        """SELECT grade FROM grades JOIN games ON id = game
        WHERE person = ? AND grades.counts AND games.counts AND json_extract(grade, '$.decisions')
        ORDER BY date DESC, touched DESC LIMIT ?""",
        person_id,
        RECENT_GAMES,
    )
    return Skill.of([_read(grade) for grade in reversed(newest_first)])


def ungraded(book: Book) -> list[str]:
    """Recent games of the history in which a person has no grade. The oldest first."""
    return book.column(
        """SELECT id FROM (SELECT id, date, kind FROM games WHERE ending IS NOT NULL ORDER BY date DESC LIMIT ?)
        WHERE kind = 'played' AND EXISTS (SELECT 1 FROM seats WHERE game = id AND person IS NOT NULL
            AND person NOT IN (SELECT person FROM grades WHERE game = id))
        ORDER BY date""",
        _CATCH_UP,
    )


def _write(grade: GameGrade) -> str:
    slips = [asdict(each) | {"move": write_move(each.move), "better": write_move(each.better)} for each in grade.slips]
    return json.dumps(vars(grade) | {"slips": slips})


def _read(text: str) -> GameGrade:
    values = json.loads(text)
    slips = (
        each | {key: read_move(each[key], key) for key in ("move", "better")} | {"kind": SlipKind(each["kind"])}
        for each in values["slips"]
    )
    return GameGrade(**values | {"slips": tuple(Slip(**each) for each in slips)})

"""The grades of finished games. They outlive the games, so deleting a bad one does not raise the skill figure."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from prophet_qt.coach.rating import RECENT_GAMES, GameGrade, Skill, Slip, SlipKind
from prophet_qt.engine.message import Message
from prophet_qt.storage import archive, folders, gamefile, reading
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Family
from prophet_qt.storage.shelf import Document, Shelf
from prophet_qt.study.records import Owner, read_amount, read_move, write_move

_COUNTS = range(10_000)
_CATCH_UP = 20  # the latest games of the history


@dataclass(frozen=True)
class Graded:
    """One game."""

    ending: str  # tells apart two games that began as one
    ended: bool  # early, so it may yet be carried on
    counts: bool
    grades: dict[Owner, GameGrade]


def _read_slip(value: Any) -> Slip:
    number, moves, move, better, kind, cost = reading.items(value, "slips", 6)
    if kind not in list(SlipKind):
        raise reading.wrong(kind, "slips", Message("one of {choices}", choices=", ".join(SlipKind)))
    return Slip(
        reading.number_in(number, "slips", _COUNTS[1:]) - 1,
        reading.number_in(moves, "slips", _COUNTS),
        read_move(move, "slips"),
        read_move(better, "slips"),
        SlipKind(kind),
        read_amount(cost, "slips"),
    )


def _read(document: Document) -> Graded:
    grades = {
        Owner.read(person): GameGrade(
            reading.number_in(person.get("decisions"), "decisions", _COUNTS),
            read_amount(person.get("loss"), "loss"),
            read_amount(person.get("squared_loss"), "squared_loss"),
            tuple(map(_read_slip, reading.items(person.get("slips"), "slips"))),
        )
        for person in map(reading.in_lower_case, reading.objects(document.get("people"), "people"))
    }
    ended, counts = (reading.flag(document.get(field), field) for field in ("ended", "counts"))
    return Graded(reading.text(document.get("ending"), "ending"), ended, counts, grades)


def _write(graded: Graded) -> Document:
    def slip(each: Slip) -> list[object]:
        moves = write_move(each.move), write_move(each.better)
        return [each.round_index + 1, each.moves_before, *moves, each.kind.value, each.cost]

    people = [
        vars(owner) | vars(grade) | {"slips": list(map(slip, grade.slips))} for owner, grade in graded.grades.items()
    ]
    return {"ending": graded.ending, "ended": graded.ended, "counts": graded.counts, "people": people}


SHELF = Shelf("grades", "prophet-grade", _read, _write)


def key_of(saved: SavedGame) -> str:
    return f"{re.sub(r'[^0-9]', '', saved.started) or '0'}~{archive.identity(saved)}"


def why_not_counted(saved: SavedGame) -> Message | None:
    if saved.practice:
        return Message("A practice game does not count for the skill figure.")
    if saved.typed_deal:
        return Message("The cards were chosen or known, so this game does not count for the skill figure.")
    if saved.used_undo:
        return Message("A move was taken back, so this game does not count for the skill figure.")
    if saved.used_hints:
        return Message("Hints or the tutor helped, so this game does not count for the skill figure.")
    if saved.used_memory:
        return Message("The card memory was on, so this game does not count for the skill figure.")
    return None


def skill(name: str, family: Family, problems: list[Message]) -> Skill | None:
    """Of whoever has this name today."""
    newest_first = (
        grade
        for _, graded in SHELF.items(problems)
        for owner, grade in graded.grades.items()
        if graded.counts and grade.decisions and owner.is_called(name, family)
    )
    return Skill.of(list(islice(newest_first, RECENT_GAMES))[::-1])


def ungraded() -> list[Path]:
    """Recent games of the history that have no grade, or have changed since it was given. The oldest first."""
    keys = {key.rpartition("~")[2]: key for key in SHELF.keys()}  # noqa: SIM118
    games = []
    for path in folders.history().glob(f"*~*{gamefile.SUFFIX}"):
        with suppress(OSError):
            key, finished = keys.get(path.stem.rpartition("~")[2]), path.stat().st_mtime_ns
            games.append((finished, path, key is not None and SHELF.path(key).stat().st_mtime_ns >= finished))
    return [path for _, path, is_graded in sorted(games)[-_CATCH_UP:] if not is_graded]

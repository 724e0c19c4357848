"""Release 2's folder `study`: a small file for each grade, mistake and deal of the day."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import folders, gamefile, reading
from prophet_qt.storage.book import Book, games, identities, people
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.migration.old_games import OldGames
from prophet_qt.storage.migration.skipping import Skipped

_Record = dict[str, Any]
_COUNTS = range(10_000)
_MILDER = 0.8  # that release also faulted a missed chance to spoil; the same play loses this share of it now
_SLIP_KINDS = ("overbid", "underbid", "forehead", "too_many", "too_few", "rivals")


def move(book: Book, moved: OldGames, skipped: Skipped) -> None:
    shelves: dict[str, tuple[str, Callable[[Book, OldGames, _Record], None]]] = {
        "grades": ("prophet-grade", _move_grades),
        "mistakes": ("prophet-mistake", _move_mistake),
        "daily": ("prophet-daily", _move_attempt),
    }
    for folder, (format_name, move_one) in shelves.items():
        for path in sorted((folders.data() / "study" / folder).glob("[!.]*.json")):
            with skipped.if_bad(path):
                record = reading.check_format(reading.parse(reading.read_bytes(path)), format_name, 1)
                move_one(book, moved, reading.in_lower_case(record))


def _move_grades(book: Book, moved: OldGames, record: _Record) -> None:
    """The grade of a game that has been deleted no longer counts, and stays behind."""
    ending, counts = reading.text(record.get("ending"), "ending"), reading.flag(record.get("counts"), "counts")
    for entry in map(reading.in_lower_case, reading.objects(record.get("people"), "people")):
        if game_id := moved.by_ending.get((_started(entry), ending)):
            grade = {
                "decisions": reading.number_in(entry.get("decisions"), "decisions", _COUNTS),
                "loss": _amount(entry.get("loss"), "loss") * _MILDER,
                "squared_loss": _amount(entry.get("squared_loss"), "squared_loss") * _MILDER**2,
                "slips": list(map(_slip, reading.items(entry.get("slips"), "slips"))),
            }
            about = {"game": game_id, "person": _owner(book, entry), "moves": games.checksum(games.load(book, game_id))}
            book.put("grades", about | {"counts": counts, "grade": json.dumps(grade)})


def _slip(value: Any) -> _Record:
    number, moves, made, better, kind, cost = reading.items(value, "slips", 6)
    if kind not in _SLIP_KINDS:
        raise reading.wrong(kind, "slips", Message("one of {choices}", choices=", ".join(_SLIP_KINDS)))
    return {
        "round_index": reading.number_in(number, "slips", _COUNTS[1:]) - 1,
        "moves_before": reading.number_in(moves, "slips", _COUNTS),
        "move": _as_stored(_move(made, "slips")),
        "better": _as_stored(_move(better, "slips")),
        "kind": kind,
        "cost": _amount(cost, "slips"),
    }


def _move_mistake(book: Book, moved: OldGames, record: _Record) -> None:
    saved, made = gamefile.from_json(record.get("game")), _move(record.get("move"), "move")
    game = saved.game
    if not isinstance(game, Game) or made not in game.round.legal_moves():
        raise ProphetError(Message("Its move cannot be made in its game."))
    schedule = {
        "due": _day(record.get("due"), "due"),
        "found": reading.number_in(record.get("found"), "found", range(4)),
    }
    saved = identities.identified(book, replace(saved, started=_started(record)), from_file=True)
    key = f"{saved.id}-{len(game.rounds)}-{len(game.round.board.moves)}"
    position = {"move": _as_stored(made), "document": games.document_of(gamefile.SavedGame(saved.game))}
    book.put("mistakes", {"id": key, "person": _owner(book, record)} | schedule | position)


def _move_attempt(book: Book, moved: OldGames, record: _Record) -> None:
    """It stays a first try, also if its game has been deleted."""
    day, started = _day(record.get("day"), "day"), _started(record)
    mine = _scores(record.get("mine"), "mine")
    result = {
        "mine": json.dumps(mine),
        "expert": json.dumps(_scores(record.get("expert"), "expert", len(mine))),
        "helped": reading.flag(record.get("helped"), "helped"),
    }
    game_id = identities.origin(moved.by_day.get((started, day)) or f"{day} {started}")
    book.put("daily_attempts", {"id": game_id, "person": _owner(book, record), "day": day, "started": started} | result)


def _owner(book: Book, record: _Record) -> str:
    """Somebody of whom nothing else is left has been removed from the list of people, so they come back hidden."""
    person = Person(reading.text(record.get("name"), "name"), hidden=True)
    return (people.named_at(book, person.name, _started(record) or "0") or people.add(book, person)).id


def _started(record: _Record) -> str:
    return "" if record.get("started") == "" else reading.moment(record.get("started"), "started")


def _scores(value: Any, field: str, count: int | None = None) -> list[tuple[int, bool]]:
    pairs = (reading.items(pair, field, 2) for pair in reading.items(value, field, count))
    return [(reading.number(points, field), reading.flag(hit, field)) for points, hit in pairs]


def _day(value: Any, field: str) -> str:
    try:
        return date.fromisoformat(reading.text(value, field)).isoformat()
    except ValueError:
        raise reading.wrong(value, field, Message("a date such as 2026-12-24")) from None


def _amount(value: Any, field: str) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 1e9:
        raise reading.wrong(value, field, Message("a number that is not negative"))
    return float(value)


def _move(value: Any, field: str) -> Move:
    is_card = isinstance(value, str) and not value.strip().isdigit()
    return Card.parse(value) if is_card else reading.number(value, field)


def _as_stored(made: Move) -> int | str:
    return str(made) if isinstance(made, Card) else made

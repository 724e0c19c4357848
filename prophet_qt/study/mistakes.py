"""Slips to find the better move for. One that is missed comes back, at longer and longer intervals."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage import archive, folders, gamefile, reading
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.shelf import Document, Shelf
from prophet_qt.study.records import Owner, read_day, read_move, write_move

INTERVALS = (1, 3, 7, 21)  # days until it comes back: after a miss, and after each time that it is found
AT_A_SITTING = 10


@dataclass(frozen=True)
class Mistake:
    key: str
    owner: Owner
    game: Game  # as it stood before the move
    move: Move


@dataclass(frozen=True)
class Reminder:
    """It holds its own copy of the game, which is replayed only when it is due."""

    owner: Owner
    due: date
    found: int  # times in a row
    move: Move
    game: Document


def _read(document: Document) -> Reminder:
    return Reminder(
        Owner.read(document),
        read_day(document.get("due"), "due"),
        reading.number_in(document.get("found"), "found", range(len(INTERVALS))),
        read_move(document.get("move"), "move"),
        reading.mapping(document.get("game"), "game"),
    )


def _write(reminder: Reminder) -> Document:
    schedule = {"due": reminder.due.isoformat(), "found": reminder.found}
    return vars(reminder.owner) | schedule | {"move": write_move(reminder.move), "game": reminder.game}


SHELF = Shelf("mistakes", "prophet-mistake", _read, _write)


def of_game(saved: SavedGame, places: Iterable[tuple[int, int]]) -> list[Mistake]:
    """`places` are round and number of earlier moves, the dearest first. The dearest come back in order of play."""
    game, identity, mistakes = saved.game, archive.identity(saved), []
    assert isinstance(game, Game)
    for index, moves in sorted(list(places)[:AT_A_SITTING]):
        seat, move = game.rounds[index].board.moves[moves]
        owner = Owner(game.lineup.names[seat], saved.started)
        mistakes.append(Mistake(f"{identity}-{index + 1}-{moves}", owner, changes.rewound(game, index, moves), move))
    return mistakes


def count_due(today: date, problems: list[Message]) -> int:
    return sum(reminder.due <= today for _, reminder in SHELF.items(problems))


def due(today: date, problems: list[Message]) -> list[Mistake]:
    """Everybody's, those that have waited longest first."""
    mistakes = []
    for key, reminder in sorted(SHELF.items(problems), key=lambda item: (item[1].due, item[0])):
        if reminder.due <= today:
            try:
                with reading.within(str(SHELF.path(key))):
                    mistakes.append(Mistake(key, reminder.owner, _position(reminder), reminder.move))
            except reading.NewerVersionError as error:
                problems.append(error.message)
            except ProphetError as error:
                problems.append(folders.set_aside(SHELF.path(key), error))
    return mistakes


def answered(mistake: Mistake, found: bool, today: date, problems: list[Message]) -> int | None:
    """Note the first try. Returns the days until the position comes back, or None if it will not."""
    known = SHELF.get(mistake.key, problems)
    if not found:
        game = json.loads(gamefile.encode(SavedGame(mistake.game)))
        SHELF.put(mistake.key, Reminder(mistake.owner, today + timedelta(INTERVALS[0]), 0, mistake.move, game))
        return INTERVALS[0]
    if known is None:
        return None
    if known.due > today:  # with the answer fresh in mind, finding it proves nothing
        return (known.due - today).days
    if known.found + 1 == len(INTERVALS):
        SHELF.remove(mistake.key)
        return None
    days = INTERVALS[known.found + 1]
    SHELF.put(mistake.key, replace(known, due=today + timedelta(days), found=known.found + 1))
    return days


def _position(reminder: Reminder) -> Game:
    game = gamefile.decode(json.dumps(reminder.game).encode()).game
    if not isinstance(game, Game) or reminder.move not in game.view(game.round.board.turn).legal_moves():
        raise ProphetError(Message("Its move cannot be made in its game."))
    return game

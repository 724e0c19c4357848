"""Slips to find the better move for. One that is missed comes back, at longer and longer intervals."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.players import Player
from prophet_qt.storage.book import Book, games, identities, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study.moves import read_move, write_move

INTERVALS = (1, 3, 7, 21)  # days until it comes back: after a miss, and after each time that it is found
AT_A_SITTING = 10


@dataclass(frozen=True)
class Mistake:
    key: str
    owner: Player
    game: Game  # as it stood before the move
    move: Move


def key_of(game_id: str, round_index: int, moves: int) -> str:
    return f"{identities.origin(game_id)}-{round_index + 1}-{moves}"


def of_game(saved: SavedGame, places: Iterable[tuple[int, int]]) -> list[Mistake]:
    """`places` are round and number of earlier moves, the dearest first. The dearest come back in order of play."""
    game, mistakes = saved.game, []
    assert isinstance(game, Game)
    for index, moves in sorted(list(places)[:AT_A_SITTING]):
        seat, move = game.rounds[index].board.moves[moves]
        owner = game.lineup.players[seat].in_round(index)
        mistakes.append(Mistake(key_of(saved.id, index, moves), owner, changes.rewound(game, index, moves), move))
    return mistakes


def count_due(book: Book, today: date) -> int:
    return int(book.value("SELECT count(*) FROM mistakes WHERE due <= ?", today.isoformat()))


def due(book: Book, today: date) -> list[Mistake]:
    """Everybody's, those that have waited longest first."""
    mistakes = []
    for row in book.rows("SELECT * FROM mistakes WHERE due <= ? ORDER BY due, id", today.isoformat()):
        game = games.from_document(book, row["document"]).game
        assert isinstance(game, Game)
        if owner := people.get(book, row["person"]):
            mistakes.append(Mistake(row["id"], owner.player, game, read_move(row["move"], "move")))
    return mistakes


def keep(book: Book, mistake: Mistake, due: date, found: int = 0) -> bool:
    """`found` is how often in a row. False if its owner is not among the people."""
    with book.transaction():
        if owner := people.get(book, mistake.owner.id):
            position = {"move": write_move(mistake.move), "document": games.document_of(SavedGame(mistake.game))}
            schedule = {"due": due.isoformat(), "found": found}
            book.put("mistakes", {"id": mistake.key, "person": owner.id, **schedule, **position})
    return owner is not None


def forget(book: Book, mistake: Mistake) -> None:
    book.run("DELETE FROM mistakes WHERE id = ?", mistake.key)


def answered(book: Book, mistake: Mistake, found: bool, today: date) -> int | None:
    """Note the first try. Returns the days until the position comes back, or None if it will not."""
    with book.transaction():
        times = 0
        if found:
            known = book.rows("SELECT due, found FROM mistakes WHERE id = ?", mistake.key)
            if not known:
                return None
            if (wait := (date.fromisoformat(known[0]["due"]) - today).days) > 0:
                return wait  # with the answer fresh in mind, finding it proves nothing
            times = known[0]["found"] + 1
        if times == len(INTERVALS):
            forget(book, mistake)
            return None
        return INTERVALS[times] if keep(book, mistake, today + timedelta(INTERVALS[times]), times) else None

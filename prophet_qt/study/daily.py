"""The deal of the day: one short game for each date, the same everywhere, scored against the expert."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player, name_key
from prophet_qt.engine.rules import Rules
from prophet_qt.play import computers
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, games, identities, people
from prophet_qt.storage.gamefile import SavedGame

# Any change to these makes another game of every date.
RULES = Rules(hands=(3, 5, 7, 9, 6, 4, 1))
OPPONENTS = (Player("Merlin", "casual", "bold", 2), Player("Mimir", "strong", "cautious", 4))
SEAT = 0


class Score(NamedTuple):
    points: int
    hit: bool


@dataclass(frozen=True)
class Attempt:
    """A person's first try. It is noted before any card is seen."""

    day: date
    person: str
    started: str
    game: str  # the origin of its game's id
    mine: tuple[Score, ...] = ()  # by round; empty until the game is over
    expert: tuple[Score, ...] = ()
    helped: bool = False  # so it has no result

    @property
    def is_settled(self) -> bool:
        return self.helped or bool(self.mine)

    @property
    def lead(self) -> int | None:
        """Over the expert."""
        return total(self.mine) - total(self.expert) if self.mine else None


def total(scores: tuple[Score, ...]) -> int:
    return sum(score.points for score in scores)


def keep(book: Book, attempt: Attempt) -> None:
    whose = {"id": attempt.game, "person": attempt.person, "day": attempt.day.isoformat(), "started": attempt.started}
    result = {"mine": json.dumps(attempt.mine), "expert": json.dumps(attempt.expert), "helped": attempt.helped}
    book.put("daily_attempts", whose | result)


def _read(row: Any) -> Attempt:
    mine, expert = (tuple(Score(*each) for each in json.loads(row[column])) for column in ("mine", "expert"))
    return Attempt(
        date.fromisoformat(row["day"]), row["person"], row["started"], row["id"], mine, expert, bool(row["helped"])
    )


def deal(day: date, name: str, avatar: int | None = None) -> Game:
    seed = int.from_bytes(hashlib.sha256(f"deal of the day {day}".encode()).digest()) % 10**9
    opponents = [
        replace(each, name=f"{each.name} II") if name_key(each.name) == name_key(name) else each for each in OPPONENTS
    ]
    players = (Player(name, avatar=avatar), *opponents)
    return Game.start(Lineup(RULES, players, seed % len(players)), seed)


def attempts(book: Book, person_id: str) -> dict[date, Attempt]:
    """Of two people who have become one, the earlier try stands."""
    rows = book.rows("SELECT * FROM daily_attempts WHERE person = ? ORDER BY started DESC", person_id)
    return {attempt.day: attempt for attempt in map(_read, rows)}


def begin(book: Book, day: date, name: str) -> SavedGame:
    """The first try, or else the same cards just for fun. Raises ProphetError if the try cannot be noted."""
    with book.transaction():
        person = people.named(book, name)
        game = deal(day, name, person.avatar if person else None)
        if person and day in attempts(book, person.id):
            return SavedGame(game, gamefile.now(), typed_deal=True)
        saved = games.put(book, SavedGame(game, gamefile.now(), aids=False, daily=day.isoformat()))
        keep(book, Attempt(day, saved.game.lineup.players[SEAT].id, saved.started, saved.id))
    return saved


def find_game(book: Book, attempt: Attempt) -> SavedGame | None:
    """Its first ending, if it has one. None if it has been deleted, and so given up."""
    game_id = book.value("SELECT id FROM games WHERE origin = ? ORDER BY ending IS NULL, ending", attempt.game)
    return games.load(book, game_id) if game_id else None


def settle(book: Book, saved: SavedGame, checkpoint: Callable[[], None]) -> Attempt | None:
    """Score a first try that has been played to its end; only its first ending counts. None for any other game."""
    rows = book.rows("SELECT * FROM daily_attempts WHERE id = ?", identities.origin(saved.id))
    attempt = _read(rows[0]) if rows else None
    if attempt is None or attempt.is_settled:
        return attempt
    saved = find_game(book, attempt) or saved
    if not isinstance(game := saved.game, Game) or not game.finished or game.ended:
        return attempt
    if _had_help(saved, game, attempt.day):
        attempt = replace(attempt, helped=True)
    else:
        attempt = replace(attempt, mine=_scores(game), expert=_scores(experts_game(attempt.day, checkpoint)))
    keep(book, attempt)
    return attempt


def experts_game(day: date, checkpoint: Callable[[], None] = lambda: None) -> Game:
    """The expert in the person's seat. Like them it sees only its own cards."""
    game, players = deal(day, "Expert"), (Player("Expert", "expert"), *OPPONENTS)
    while not game.finished:
        checkpoint()
        game = game.dealt() if game.round.board.finished else game
        seat, legal = game.round.board.turn, game.round.legal_moves()
        move, notice = computers.decide(game.view(seat), players[seat], checkpoint) if legal[1:] else (legal[0], None)
        if notice:
            raise ProphetError(notice)
        game = game.after(move)
    return game


def _scores(game: Game) -> tuple[Score, ...]:
    scores = (line.scores[SEAT] for line in game.scoresheet().finished_lines)
    return tuple(Score(score.points, score.hit) for score in scores if score)


def _had_help(saved: SavedGame, game: Game, day: date) -> bool:
    """Aids, another table, or a computer that played while there were still points at stake."""
    dealt = deal(day, game.lineup.names[SEAT])
    if saved.used_undo or saved.used_hints or saved.used_memory or _table(game) != _table(dealt):
        return True
    handed_over = (state.rewound(min(state.stand_in_moves)) for state in game.rounds if state.stand_in_moves)
    return not all(is_settled(state.view(SEAT)) for state in handed_over)


def _table(game: Game) -> object:
    players = [(player.level, player.style, player.before) for player in game.lineup.players]
    return game.seed, game.lineup.rules, players, any(state.board.out for state in game.rounds)

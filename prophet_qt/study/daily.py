"""The deal of the day: one short game for each date, the same everywhere, played as a duel with the expert."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from typing import Any, NamedTuple

from prophet_qt.bots.cast import BY_NAME
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Scoresheet, Tally
from prophet_qt.play import computers
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, games, identities, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study.fair_play import had_help

# Any change to these makes another game of every date.
RULES = Rules(hands=(3, 5, 7, 9, 6, 4, 1))
OPPONENTS = (BY_NAME["Merlin"], BY_NAME["Mimir"])
EXPERT = BY_NAME["Pythia"]
SEAT = 0
_experts_games: dict[Game, Game] = {}  # by its deal. Each takes a few seconds, and is asked for after every round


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
    def is_late(self) -> bool:
        return self.started[:10] > self.day.isoformat()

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


def deal(day: date, person: Player) -> Game:
    seed = int.from_bytes(hashlib.sha256(f"deal of the day {day}".encode()).digest()) % 10**9
    players = (person, *(each.facing(person.name) for each in OPPONENTS))
    return Game.start(Lineup(RULES, players, seed % len(players)), seed)


def attempts(book: Book, person_id: str) -> dict[date, Attempt]:
    """Of two people who have become one, the earlier try stands."""
    rows = book.rows("SELECT * FROM daily_attempts WHERE person = ? ORDER BY started DESC", person_id)
    return {attempt.day: attempt for attempt in map(_read, rows)}


def streak(found: Mapping[date, Attempt], today: date) -> int:
    """Days in a row with a result that was not late. Today does not break it until it is over."""
    kept = {day for day, attempt in found.items() if attempt.mine and not attempt.is_late}
    last = today if today in kept else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in kept)


def begin(book: Book, day: date, name: str) -> SavedGame:
    """The first try, or else the same cards just for fun. Raises ProphetError if the try cannot be noted."""
    with book.transaction():
        person = people.named(book, name)
        game = deal(day, Player(name, avatar=person.avatar if person else None))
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
    if had_help(saved) or not is_duel(saved):
        attempt = replace(attempt, helped=True)
    else:
        attempt = replace(attempt, mine=_scores(game), expert=_scores(experts_game(attempt.day, checkpoint)))
    keep(book, attempt)
    return attempt


def experts_game(day: date, checkpoint: Callable[[], None] = lambda: None) -> Game:
    """The expert in the person's seat. Like them it sees only its own cards."""
    if (dealt := deal(day, EXPERT.facing(""))) not in _experts_games:
        _experts_games[dealt] = computers.played_out(dealt, checkpoint)
    return _experts_games[dealt]


def duel_sheet(mine: Scoresheet, experts: Game) -> Scoresheet:
    """The person beside the expert, as far as the person has got."""
    person = mine.lineup.players[SEAT]
    lineup = Lineup(mine.lineup.rules, (replace(person, before=()), EXPERT.facing(person.name)))
    rounds = zip(mine.finished_lines, experts.scoresheet().finished_lines, strict=False)
    pairs = [[score for line in lines if (score := line.scores[SEAT])] for lines in rounds]
    tallies = [Tally(tuple(each.bid for each in pair), tuple(each.tricks for each in pair)) for pair in pairs]
    return Scoresheet.of(lineup, tallies)


def is_duel(saved: SavedGame) -> bool:
    """A deal of the day at the table that it was dealt for, and not cut short."""
    game = saved.game
    if not saved.daily or not isinstance(game, Game) or game.ended:
        return False
    return _table(game) == _table(deal(date.fromisoformat(saved.daily), Player(game.lineup.names[SEAT])))


def _scores(game: Game) -> tuple[Score, ...]:
    scores = (line.scores[SEAT] for line in game.scoresheet().finished_lines)
    return tuple(Score(score.points, score.hit) for score in scores if score)


def _table(game: Game) -> object:
    players = [(player.level, player.style, player.before) for player in game.lineup.players]
    return game.seed, game.lineup.rules, players, any(state.board.out for state in game.rounds)

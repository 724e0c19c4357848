"""The deal of the day: one short game for each date, the same everywhere, scored against the expert."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player, name_key
from prophet_qt.engine.rules import Rules
from prophet_qt.play import computers
from prophet_qt.storage import archive, folders, gamefile, library, reading
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings
from prophet_qt.storage.shelf import Document, Shelf
from prophet_qt.study.records import Owner, read_day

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
    owner: Owner
    identity: str  # of its game
    mine: tuple[Score, ...] = ()  # by round; empty until the game is over
    expert: tuple[Score, ...] = ()
    helped: bool = False  # so it has no result

    @property
    def key(self) -> str:
        return f"{self.day}~{self.identity}"

    @property
    def is_settled(self) -> bool:
        return self.helped or bool(self.mine)

    @property
    def lead(self) -> int | None:
        """Over the expert."""
        return total(self.mine) - total(self.expert) if self.mine else None


def total(scores: tuple[Score, ...]) -> int:
    return sum(score.points for score in scores)


def _read_scores(value: Any, field: str, count: int | None = None) -> tuple[Score, ...]:
    pairs = (reading.items(pair, field, 2) for pair in reading.items(value, field, count))
    return tuple(Score(reading.number(points, field), reading.flag(hit, field)) for points, hit in pairs)


def _read(document: Document) -> Attempt:
    mine, identity = _read_scores(document.get("mine"), "mine"), reading.text(document.get("game"), "game")
    if not (identity.isascii() and identity.isalnum()):
        raise reading.wrong(identity, "game", Message("made of letters and digits"))
    return Attempt(
        read_day(document.get("day"), "day"),
        Owner.read(document),
        identity,
        mine,
        _read_scores(document.get("expert"), "expert", len(mine)),
        reading.flag(document.get("helped"), "helped"),
    )


def _write(attempt: Attempt) -> Document:
    result = {"mine": attempt.mine, "expert": attempt.expert, "helped": attempt.helped}
    return {"day": attempt.day.isoformat(), **vars(attempt.owner), "game": attempt.identity, **result}


SHELF = Shelf("daily", "prophet-daily", _read, _write)


def deal(day: date, name: str, avatar: int | None = None) -> Game:
    seed = int.from_bytes(hashlib.sha256(f"deal of the day {day}".encode()).digest()) % 10**9
    opponents = [
        replace(each, name=f"{each.name} II") if name_key(each.name) == name_key(name) else each for each in OPPONENTS
    ]
    players = (Player(name, avatar=avatar), *opponents)
    return Game.start(Lineup(RULES, players, seed % len(players)), seed)


def attempts(name: str, settings: Settings, problems: list[Message], day: date | None = None) -> dict[date, Attempt]:
    """A person's, or just that of one day. Of two people who have become one, the earlier try stands."""
    found = (attempt for _, attempt in SHELF.items(problems, str(day or "")))
    own = [attempt for attempt in found if attempt.owner.is_called(name, settings.people)]
    return {attempt.day: attempt for attempt in sorted(own, key=lambda each: each.owner.started, reverse=True)}


def begin(day: date, name: str, settings: Settings, problems: list[Message]) -> SavedGame:
    """The first try, or else the same cards just for fun. Raises ProphetError if the try cannot be noted."""
    person = settings.people.named(name)
    game = deal(day, name, person.avatar if person else None)
    if attempts(name, settings, problems, day):
        return SavedGame(game, gamefile.now(), typed_deal=True)
    saved = SavedGame(game, gamefile.now(), aids=False, daily=day.isoformat())
    attempt = Attempt(day, Owner(name, saved.started), archive.identity(saved))
    SHELF.put(attempt.key, attempt)
    return saved


def find_game(attempt: Attempt, settings: Settings) -> tuple[Path, SavedGame] | None:
    """None if it has been deleted, and so given up."""
    finished = sorted(folders.history().glob(f"*~{attempt.identity}{gamefile.SUFFIX}"))
    for path in (*finished, *library.unfinished_paths(map(Path, settings.elsewhere))):
        with suppress(ProphetError):  # the lists of games say what is wrong with it
            if archive.identity(saved := gamefile.load(library.source(path))) == attempt.identity:
                return path, saved
    return None


def settle(saved: SavedGame, problems: list[Message], checkpoint: Callable[[], None]) -> Attempt | None:
    """Score a first try that has been played to its end; only its first ending counts. None for any other game."""
    game = saved.game
    attempt = SHELF.get(f"{saved.daily}~{archive.identity(saved)}", problems) if saved.daily else None
    if attempt is None or attempt.is_settled or not isinstance(game, Game) or not game.finished or game.ended:
        return attempt
    if _had_help(saved, game, attempt.day):
        attempt = replace(attempt, helped=True)
    else:
        attempt = replace(attempt, mine=_scores(game), expert=_scores(experts_game(attempt.day, checkpoint)))
    SHELF.put(attempt.key, attempt)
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
    players = [(player.level, player.style) for player in game.lineup.players]
    return game.seed, game.lineup.rules, players, any(state.board.out for state in game.rounds)

"""The names of the files in the history folder, which tell the same game from another without reading them all."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.storage import folders, gamefile
from prophet_qt.storage.gamefile import SavedGame


def identity(saved: SavedGame) -> str:
    """Equal for two files that began as one game, however each went on."""
    game = saved.game
    first: object
    if isinstance(game, Pad):
        bids, tricks = game.tally(0)
        first = [each for each in zip(bids, tricks or bids, strict=True) if each[0] is not None]
    else:
        first = [hand for hand in game.rounds[0].dealt if hand]
    return hashlib.sha256(repr((saved.started, saved.practice, first)).encode()).hexdigest()[:12]


def is_same_play(one: Game | Pad, other: Game | Pad) -> bool:
    """Whether they differ at most in the players' names and faces."""
    if one.lineup.seats != other.lineup.seats:
        return False
    pairs = zip(one.lineup.players, other.lineup.players, strict=True)
    players = tuple(replace(each, name=model.name, avatar=model.avatar) for each, model in pairs)
    return replace(one, lineup=replace(one.lineup, players=players)) == other


def new_path(saved: SavedGame, stem: str) -> Path:
    path = folders.history() / f"{stem}~{identity(saved)}{gamefile.SUFFIX}"
    return new_path(saved, folders.fresh_name()) if path.exists() else path


def has_received(path: Path) -> bool:
    """Whether the unfinished game that was at `path` has moved to the history."""
    return any(each.name.startswith(path.stem + "~") for each in folders.history().glob("*~*"))


def find(saved: SavedGame, content: bytes = b"") -> Path | None:
    """This game with this very ending, or else a file with exactly this content. Without a start, names must match."""
    for path in folders.history().glob(f"*~{identity(saved)}{gamefile.SUFFIX}"):
        with suppress(ProphetError):
            found = gamefile.load(path).game
            if is_same_play(found, saved.game) if saved.started else found == saved.game:
                return path
    for path in folders.history().glob("*" + gamefile.SUFFIX) if content else ():
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return path
    return None

"""Telling a finished game's deal number, without giving away a card that may yet be played."""

from concurrent.futures import Future
from dataclasses import replace
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.gamefile import SavedGame

if TYPE_CHECKING:
    from prophet_qt.play.base_host import BaseHost

DIGITS = 15  # of a number that can be typed. What a seed has beyond them is secret


def of(saved: SavedGame) -> int | None:
    """None while hands are dealt, as they are in a game that was ended in mid-round."""
    game = saved.game
    return game.seed % 10**DIGITS if isinstance(game, Game) and _is_played_out(game) else None


def make_known(host: "BaseHost[Any]") -> Future[None]:
    """Wait for this before showing the number: should the game go on after all, it is dealt from another."""

    def with_secret_deals(game: Game) -> Game:
        if not _is_played_out(game):
            raise ProphetError(Message("The game has moved on meanwhile. Please look again."))
        if host.kept.saved.daily:  # it cannot go on, and its number is everybody's
            return game
        return replace(game, seed=game.seed % 10**DIGITS + SystemRandom().randrange(1, 10**9) * 10**DIGITS)

    return host.change(with_secret_deals)


def _is_played_out(game: Game) -> bool:
    return game.finished and game.round.board.finished

"""The seam to the bots. They load on first use, off the window's thread, so NumPy does not slow the start."""

import logging
from collections.abc import Callable
from contextlib import suppress

from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.view import View


class Overtaken(Exception):
    """The game has gone on, so the answer is no longer wanted."""


def warm_up() -> None:
    import prophet_qt.bots.levels  # noqa: F401
    from prophet_qt.bots.network import shipped_network

    with suppress(ProphetError):  # reported when a player needs the weights
        shipped_network()


def decide(view: View, player: Player, checkpoint: Callable[[], None]) -> tuple[Move, Message | None]:
    """The move, and a notice if it is not the one that the player's level would have made."""
    try:
        return _think(view, player, checkpoint)
    except Exception:
        checkpoint()  # if that was what stopped it, it is no fault, and raises again
        logging.getLogger(__name__).exception("A computer player failed")
        notice = Message("{name} ran into an error, and made the first move that the rules allow.", name=player.name)
        return view.legal_moves()[0], notice


def played_out(game: Game, checkpoint: Callable[[], None] = lambda: None) -> Game:
    """A game among computers, to its end. Raises ProphetError if one of them cannot play at its level."""
    while not game.finished:
        checkpoint()
        game = game.dealt() if game.round.board.finished else game
        seat, legal = game.round.board.turn, game.round.legal_moves()
        move, notice = decide(game.view(seat), game.lineup.players[seat], checkpoint) if legal[1:] else (legal[0], None)
        if notice:
            raise ProphetError(notice)
        game = game.after(move)
    return game


def _think(view: View, player: Player, checkpoint: Callable[[], None]) -> tuple[Move, Message | None]:
    from prophet_qt.bots import levels
    from prophet_qt.bots.network import WeightsError

    level = player.plays_at or "expert"  # which plays a settled round out for a person
    try:
        move, notice = levels.choose(view, level, checkpoint=checkpoint, style=player.style), None
    except WeightsError as error:
        notice = Message("{cause} Until then they play at the casual level.", cause=error.message)
        move = levels.choose(view, "casual", style=player.style)
    view.check(move)
    return move, notice

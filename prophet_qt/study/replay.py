"""One round played again from a position, to compare with how it went."""

from dataclasses import replace

from prophet_qt.engine.game import Game
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame

_STAND_IN = "strong"


def host(position: Game, seat: int, pace: Pace) -> Host:
    """It saves nothing. Computers play the cards of all the other people."""
    players = tuple(
        replace(player, level=None if each == seat else player.plays_at or _STAND_IN, stand_in=None)
        for each, player in enumerate(position.lineup.players)
    )
    game = replace(position, lineup=replace(position.lineup, players=players))
    return Host(Autosave.nowhere(SavedGame(game, practice=True)), pace)

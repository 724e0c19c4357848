"""Scenes and scoresheets for the table's tests."""

from types import SimpleNamespace

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Scoresheet, Tally
from prophet_qt.ui.table.scene import Scene

SMALL, MEDIUM = (650, 420), (764, 578)  # the table in windows of 910×480 and 1024×640


def family(count):
    return [Player(f"Großmutter Wilhelmine von Hohenzollern {seat}") for seat in range(count)]


def scene_of(game, seat, **changes):
    view = game.view(seat)
    values = {"bottom": seat or 0, "resting": view.board.finished, "asking": view.to_move} | changes
    return Scene(view, game.lineup, len(game.rounds), game.scoresheet().totals, hand=view.hand, **values)


def prospects(moves):
    return [SimpleNamespace(move=move, chance=0.9 - 0.05 * rank, points=9.0 - rank) for rank, move in enumerate(moves)]


def sheet_of(*rounds, players=None, sittings=(), coming=0):
    """Each round is (bids, tricks). With rounds still `coming`, the game was ended early."""
    players = players or [Player(name) for name in "ABCDEFGHIJKL"[: len(rounds[0][0])]]
    rules = Rules(deck=None, hands=(*(sum(tricks) for _, tricks in rounds), *[1] * coming))
    tallies = [Tally(*each) for each in rounds]
    return Scoresheet.of(Lineup(rules, tuple(players)), tallies, sittings=sittings, ended=bool(coming))


def nothing():
    pass

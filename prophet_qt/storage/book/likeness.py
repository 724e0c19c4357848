"""Two states of one game: are they the same, or has one gone on from the other?"""

from dataclasses import replace

from prophet_qt.engine.game import Game
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player


def is_same_play(one: Game | Pad, other: Game | Pad) -> bool:
    """Whether they differ at most in who the players are, and in the seed, which changes when it is told."""
    return _nameless(one) == _nameless(other)


def continues(later: Game | Pad, earlier: Game | Pad) -> bool:
    """Whether `later` has all the moves of the unfinished `earlier`, and more."""
    more, fewer = steps(later), steps(earlier)
    has_more = len(more) > len(fewer) or later.finished
    return type(later) is type(earlier) and not earlier.finished and has_more and more[: len(fewer)] == fewer


def steps(game: Game | Pad, with_points: bool = True) -> list[str]:
    """What has happened, in order, and in words that stay the same when somebody joins."""
    found: list[str] = []
    if isinstance(game, Game):
        for state in game.rounds:
            found.append(" ".join(sorted(",".join(map(str, hand)) for hand in state.dealt if hand)))
            found += (str(move) for _, move in state.board.moves)
        return found
    for index, ((bids, tricks), sitting) in enumerate(zip(game.rounds, game.sittings, strict=True)):
        order = game.order(index)
        found += (f"{place} bids {bids[seat]}" for place, seat in enumerate(order) if bids[seat] is not None)
        if tricks or sitting.void:
            points = [each for each in sitting.adjust if each and with_points]
            found.append(f"{[tricks[seat] for seat in order] if tricks else 'void'} {points}")
    return found


def _nameless(game: Game | Pad) -> Game | Pad:
    game = replace(game, seed=0) if isinstance(game, Game) else game
    return replace(game, lineup=replace(game.lineup, players=tuple(map(_anybody, game.lineup.players))))


def _anybody(player: Player) -> Player:
    before = tuple(replace(each, player=_anybody(each.player)) for each in player.before)
    return replace(player, name="?", avatar=None, id="", before=before)

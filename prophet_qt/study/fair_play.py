"""Whether somebody who played alone did so by themselves."""

from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.game import Game
from prophet_qt.storage.gamefile import SavedGame


def had_help(saved: SavedGame) -> bool:
    """Aids, or a computer that played for them while there were still points at stake."""
    game = saved.game
    assert isinstance(game, Game)
    handed_over = (state.rewound(min(state.stand_in_moves)) for state in game.rounds if state.stand_in_moves)
    used_aids = saved.used_undo or saved.used_hints or saved.used_memory
    return used_aids or not all(is_settled(state.view(state.board.turn)) for state in handed_over)

"""A round as the real table shows it, without a host."""

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.round import Round
from prophet_qt.play.hand_order import arranged
from prophet_qt.storage.settings import Settings
from prophet_qt.ui.table import panels
from prophet_qt.ui.table.scene import Scene
from prophet_qt.ui.table.table import Table


def scene_of(
    state: Round, lineup: Lineup, seat: int, number: int, totals: tuple[int, ...], settings: Settings, is_open: bool
) -> Scene:
    """From one seat. With `is_open` all other cards lie face up; otherwise the table is not told of them."""
    view, board = state.view(seat), state.board
    hands = {
        each: arranged(state.hand(each), board.trump, settings.hand_order, settings.high_first)
        for each in (board.playing if is_open else () if board.forehead else (seat,))
    }
    own = () if board.forehead else hands[seat]
    return Scene(view, lineup, number, totals, seat, own, open_hands=hands if is_open else {})


def trick_is_complete(state: Round) -> bool:
    return bool(state.board.tricks) and not state.board.trick.plays


def show_last_trick(table: Table) -> None:
    assert table.scene.last_trick
    table.cover(panels.last_trick(table.scene.last_trick, table.scene.lineup, lambda: table.cover(None)))

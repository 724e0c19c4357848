"""The seam to the coach. All of it runs on workers and loads on first use, so no window waits for NumPy."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.jobs import Job

if TYPE_CHECKING:
    from prophet_qt.coach.slips import Explanation
    from prophet_qt.study.marking import Report


def every_move(game: Game, job: Job) -> dict[Move, "Explanation"]:
    """Of the seat to move."""
    from prophet_qt.coach.slips import Explainer

    view = game.view(game.round.board.turn)
    explainer = Explainer(view, game.lineup.names, job.checkpoint)
    return {move: explainer.explain(move) for move in view.legal_moves()}


def report(saved: SavedGame, store: SettingsStore, progress: Callable[[int, int], object], job: Job) -> "Report":
    from prophet_qt.study import marking

    return marking.report(store.book, saved, store.problems, job.checkpoint, progress)


def catch_up(store: SettingsStore, job: Job) -> None:
    from prophet_qt.study import marking

    marking.catch_up(store.book, store.problems, job.checkpoint)

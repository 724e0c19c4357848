"""The seam to the coach. All of it runs on workers and loads on first use, so no window waits for NumPy."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.jobs import Job

if TYPE_CHECKING:
    from prophet_qt.coach.review import Verdict
    from prophet_qt.coach.slips import Explanation
    from prophet_qt.study.marking import Report


class Judged(NamedTuple):
    verdict: "Verdict"
    explanation: "Explanation"


def every_move(game: Game, job: Job) -> dict[Move, Judged]:
    """Of the seat to move."""
    from prophet_qt.coach.review import Verdict
    from prophet_qt.coach.slips import explain

    view = game.view(game.round.board.turn)
    first, judged = Verdict.of(view, view.legal_moves()[0], job.checkpoint), {}
    for move in view.legal_moves():
        job.checkpoint()
        verdict = replace(first, move=move)
        judged[move] = Judged(verdict, explain(verdict, game.lineup.names))
    return judged


def report(saved: SavedGame, store: SettingsStore, progress: Callable[[int, int], object], job: Job) -> "Report":
    from prophet_qt.study import marking

    return marking.report(store.book, saved, store.problems, job.checkpoint, progress)


def catch_up(store: SettingsStore, job: Job) -> None:
    from prophet_qt.study import marking

    marking.catch_up(store.book, store.problems, job.checkpoint)

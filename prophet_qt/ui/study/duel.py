"""The deal of the day at the table: the expert plays the same cards out of sight, and is compared after each round."""

from datetime import date

from PySide6.QtCore import QObject

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.study import daily
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.game.stage import Stage
from prophet_qt.ui.study import daily_words


class Duel(QObject):
    def __init__(self, stage: Stage, day: str) -> None:
        super().__init__(stage)
        self._stage, self._worker = stage, Worker(self)
        self._experts: Game | None = None
        self.meanwhile = tr("Pythia is still playing your cards…")
        stage.round_note = self._note
        self._worker.start(
            lambda job: daily.experts_game(date.fromisoformat(day), job.checkpoint), self._played, self._failed
        )

    @classmethod
    def begin(cls, stage: Stage, saved: SavedGame) -> None:
        if daily.is_duel(saved):
            cls(stage, saved.daily)

    def sheet(self, mine: Scoresheet) -> Scoresheet | None:
        """None until the expert is through."""
        return daily.duel_sheet(mine, self._experts) if self._experts else None

    def _note(self, mine: Scoresheet) -> str:
        return daily_words.after_round(duel) if (duel := self.sheet(mine)) else self.meanwhile

    def _played(self, experts: Game) -> None:
        self._experts = experts
        self._stage.renew_results()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.meanwhile = words.say(error.message)
        self._stage.renew_results()

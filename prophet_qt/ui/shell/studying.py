"""The commands that open a page of study. Each imports its page when it runs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text.language import tr
from prophet_qt.ui.shell.open_game import OpenGame
from prophet_qt.ui.shell.pages import Pages

if TYPE_CHECKING:
    from prophet_qt.engine.players import Player
    from prophet_qt.storage.gamefile import SavedGame
    from prophet_qt.study.daily import Attempt


@dataclass(frozen=True)
class Studying:
    store: SettingsStore
    game: OpenGame
    pages: Pages

    def review(self, saved: SavedGame, latest_only: bool = False, then: Callable[[], object] | None = None) -> None:
        """`then` leads back to where the user came from, if that was no page."""
        from prophet_qt.ui.study.review import Review

        if saved.game.scoresheet().finished_lines:  # an undo may have come in between
            self.pages.begin_study(partial(Review, self.store, saved, latest_only), then)

    def game_mistakes(self) -> None:
        from prophet_qt.ui.study.grader import Grader
        from prophet_qt.ui.study.mistakes import GameMistakes

        self.pages.begin_study(partial(GameMistakes, self.store, self.game.saved, Grader.of(self.pages, self.store)))

    def due_mistakes(self) -> None:
        from prophet_qt.ui.study.mistakes import DueMistakes

        self.pages.begin_study(partial(DueMistakes, self.store))

    def watch_expert(self, attempt: Attempt) -> None:
        from prophet_qt.ui.study.experts_game import ExpertsGame

        self.pages.begin_study(partial(ExpertsGame, self.store, attempt))

    def course(self) -> None:
        from prophet_qt.ui.study.course import Course

        self.pages.begin_study(partial(Course, self.store, self._learner))

    def first_game(self) -> None:
        from prophet_qt.ui.study.first_game import FirstGame

        self.pages.begin_study(partial(FirstGame, self.store, self._learner))

    def learn(self) -> None:
        """The first game for somebody new, and otherwise the course."""
        from prophet_qt.study import learners

        (self.first_game if learners.is_new(self.store.book, self._learner) else self.course)()

    def start_with_offer(self, saved: SavedGame) -> None:
        self.game.start(saved, then=self._offer_first_game)

    def _offer_first_game(self) -> None:
        from prophet_qt.study import learners

        if new := learners.newcomers(self.store.book, self.game.saved.game.lineup.players, self.store.values.tips):
            from prophet_qt.ui.study.first_game import Offer

            self.pages.begin_study(partial(Offer, self.store, new))

    @property
    def _learner(self) -> Player:
        from prophet_qt.engine.players import Player
        from prophet_qt.storage.book import company

        person = company.usual_person(self.store.book)
        return person.player if person else Player(tr("Me"))

"""What the commands do, where that takes more than a line."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.play import lineups
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.jobs import when_done
from prophet_qt.ui.shell import lazy
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.shell.open_game import OpenGame
from prophet_qt.ui.shell.pages import Pages
from prophet_qt.ui.shell.phone_link import PhoneLink
from prophet_qt.ui.text import narration
from prophet_qt.ui.text.language import tr


@dataclass(frozen=True)
class Actions:
    window: QWidget
    store: SettingsStore
    game: OpenGame
    pages: Pages
    notices: Notices
    phones: PhoneLink
    change_settings: Callable[..., None]

    @property
    def table(self) -> "lazy.game_page.GamePage":
        """For the commands that are enabled only in a played game."""
        assert self.pages.game
        return self.pages.game

    @property
    def sheet(self) -> Scoresheet:
        return self.game.saved.game.scoresheet()

    @property
    def lineup(self) -> Lineup:
        """Of the open game, or of the one that would be started."""
        return self.game.saved.game.lineup if self.game.keeper else self._usual_lineup()

    def _usual_lineup(self) -> Lineup:
        players = lineups.solo_players(self.store.values, tr("Me"))
        return Lineup(lineups.usual_rules(self.store.values, len(players), pad=False), players)

    def quick(self) -> None:
        lineup = self._usual_lineup()
        self.game.start(lineups.new_game(lineup.players, lineup.rules, self.store.values.aids))

    def play_alone(self) -> None:
        lazy.new_game.PlayAlone(self.window, self.store, self.game.start).open()

    def play_together(self) -> None:
        with_phones = partial(self.game.start, then=self.phones.show)
        lazy.new_game.PlayTogether(self.window, self.store, self.game.start, with_phones).open()

    def keep_score(self) -> None:
        lazy.new_game.KeepScore(self.window, self.store, self.game.start).open()

    def rematch(self) -> None:
        self.game.start(lineups.rematch(self.game.saved, self.store.values))

    def copy_deal_number(self) -> None:
        game = self.game.saved.game
        assert isinstance(game, Game)
        QApplication.clipboard().setText(str(game.seed))
        confirm(self.window, tr("Deal number {number} is copied.", number=game.seed))

    def resume(self) -> None:
        elsewhere = [Path(path) for path in self.store.values.elsewhere]
        family = self.store.values.people
        lazy.resume.Resume(self.window, elsewhere, self.game.path, self.game.open, self.notices.add, family).open()

    def open_file(self) -> None:
        lazy.files.ask_open(self.window, self.game.open)

    def history(self) -> None:
        self._about_people(lazy.history.History(self.window, self.store, self.game.open, self.notices.add))

    def people(self) -> None:
        self._about_people(lazy.people.People(self.window, self.store))

    def _about_people(self, dialog: QDialog) -> None:
        dialog.finished.connect(lambda: self.game.take_todays_names())
        dialog.open()

    def settings(self) -> None:
        lazy.preferences.Preferences(self.window, self.store, self.change_settings).open()

    def change_table(self) -> None:
        assert self.game.keeper
        lazy.change_table.ChangeTable(self.window, self.game.keeper, self.store).open()

    def carry_on(self) -> None:
        def refused(error: Exception) -> None:
            if not isinstance(error, ProphetError):
                raise error
            self.notices.add(error.message)

        assert self.game.keeper
        when_done(self.window, self.game.keeper.change(changes.carried_on), failed=refused)

    def can_undo(self) -> bool:
        if self.pages.pad:
            return self.pages.pad.can_undo
        return bool(self.pages.game and self.table.presenter.can_undo)

    def undo(self) -> None:
        if self.pages.pad:
            self.pages.pad.undo()
        else:
            self.table.presenter.undo()

    def say_bids(self) -> None:
        if self.pages.pad:
            self.pages.pad.say_bids()
        else:
            self.table.say(narration.bids)

    def say_scores(self) -> None:
        if self.pages.pad:
            self.pages.pad.say_scores()
        else:
            self.table.say(narration.scores)

    def review(self, latest_only: bool) -> None:
        lazy.review.Review(self.window, self.store, self.table.stage.saved, latest_only).open()

    def daily(self) -> None:
        name = self.lineup.names[0] if self.game.is_daily else ""
        self._study(lazy.daily.Daily(self.window, self.store, self.game.start, self.game.open, name))

    def course(self) -> None:
        self._study(lazy.course.Course(self.window, self.store))

    def mistakes(self) -> None:
        self._study(lazy.mistakes.DueMistakes(self.window, self.store))

    def _study(self, dialog: QDialog) -> None:
        dialog.finished.connect(lambda: self.pages.refresh())  # the first screen says what is due
        dialog.open()

    def export(self) -> None:
        lazy.export.Export.of_sheet(self.window, self.store, self.sheet).open()

    def copy(self) -> None:
        lazy.printing.copy(self.window, self.sheet)

    def print(self, blank: bool) -> None:
        lazy.printing.ask_print(self.window, *self._on_paper(blank))

    def save_pdf(self, blank: bool) -> None:
        lazy.printing.ask_pdf(self.window, *self._on_paper(blank))

    def _on_paper(self, blank: bool) -> tuple[Scoresheet, bool, str]:
        return (Scoresheet.of(self.lineup), True, "") if blank else (self.sheet, False, self.game.saved.started)

    def full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def help(self) -> None:
        lazy.rules_help.RulesHelp(self.window, self.lineup).open()

    def about(self) -> None:
        lazy.messages.about(self.window)

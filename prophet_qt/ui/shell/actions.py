"""What the commands do. Each imports its feature when it runs, which keeps the start quick."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text.language import tr
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.jobs import when_done
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.shell.open_game import OpenGame
from prophet_qt.ui.shell.pages import Pages
from prophet_qt.ui.shell.phone_link import PhoneLink
from prophet_qt.ui.shell.studying import Studying

if TYPE_CHECKING:
    from prophet_qt.engine.lineup import Lineup
    from prophet_qt.engine.scoresheet import Scoresheet
    from prophet_qt.ui.game.page import GamePage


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
    def table(self) -> GamePage:
        """For the commands that are enabled only in a played game."""
        assert self.pages.game
        return self.pages.game

    @property
    def study(self) -> Studying:
        return Studying(self.store, self.game, self.pages)

    @property
    def sheet(self) -> Scoresheet:
        return self.game.saved.game.scoresheet()

    @property
    def lineup(self) -> Lineup:
        """Of the open game, or of the one that would be started."""
        return self.game.saved.game.lineup if self.game.host else self._usual_lineup()

    def _usual_lineup(self) -> Lineup:
        from prophet_qt.engine.lineup import Lineup
        from prophet_qt.play import lineups

        players = lineups.solo_players(self.store.book, tr("Me"))
        return Lineup(lineups.usual_rules(self.store.values, len(players), pad=False), players)

    def go_home(self) -> None:
        self.phones.leave_lobby()
        if self.game.host:
            self.game.put_away()

    def quick(self) -> None:
        from prophet_qt.play import lineups

        lineup = self._usual_lineup()
        self.study.start_with_offer(lineups.new_game(lineup.players, lineup.rules, self.store.values.aids))

    def play_alone(self) -> None:
        from prophet_qt.ui.setup.new_game import PlayAlone

        PlayAlone(self.window, self.store, self.study.start_with_offer, self.ladder).open()

    def play_together(self) -> None:
        from prophet_qt.ui.setup.new_game import PlayTogether
        from prophet_qt.ui.shell.door_pictures import on_phones

        PlayTogether(self.window, self.store, self.study.start_with_offer, self.phones.gather, on_phones).open()

    def keep_score(self) -> None:
        from prophet_qt.ui.setup.new_game import KeepScore

        KeepScore(self.window, self.store, self.game.start).open()

    def rematch(self) -> None:
        from prophet_qt.play import lineups
        from prophet_qt.study import ladder

        if rung := ladder.rung_of(self.game.saved):
            again = ladder.begin(self.store.book, rung, self.lineup.names[0], self.game.saved.aids)
        else:
            again = lineups.rematch(self.game.saved, self.store.values)
        self.game.start(again, self.phones.holders)

    def ladder(self, name: str = "") -> None:
        from prophet_qt.study import ladder
        from prophet_qt.ui.study.ladder import Ladder

        if not name and self.game.host and ladder.rung_of(self.game.saved):
            name = self.lineup.names[0]
        Ladder(self.window, self.store, self.study.start_with_offer, self.change_settings, name).open()

    def has_deal_number(self) -> bool:
        from prophet_qt.play import deal_numbers

        return deal_numbers.of(self.game.saved) is not None

    def copy_deal_number(self) -> None:
        from prophet_qt.play import deal_numbers

        def copy(_: object) -> None:
            QApplication.clipboard().setText(str(number))
            confirm(self.window, tr("Deal number {number} is copied.", number=number))

        assert self.game.host
        number = deal_numbers.of(self.game.saved)
        when_done(self.window, deal_numbers.make_known(self.game.host), copy, self._refused)

    def resume(self) -> None:
        from prophet_qt.ui.history.resume import Resume

        on_table = self.game.saved.id if self.game.host else ""
        self._then_refresh(Resume(self.window, self.store.book, on_table, self.game.resume))

    def open_file(self) -> None:
        from prophet_qt.ui.common import files

        files.ask_open(self.window, self.game.open)

    def history(self) -> None:
        from prophet_qt.ui.history.dialog import History

        review = partial(self.study.review, then=self.history)
        self._about_people(History(self.window, self.store, self.game.resume, review))

    def family_table(self) -> None:
        from prophet_qt.ui.championship.dialog import FamilyTable

        FamilyTable(self.window, self.store).open()

    def backups(self) -> None:
        from prophet_qt.ui.backups.dialog import Backups

        def changed(**settings: object) -> None:
            self.change_settings(**settings)
            self.game.take_todays_names()

        Backups(self.window, self.store, changed, self.game.put_away).open()

    def people(self) -> None:
        from prophet_qt.ui.history.people import People

        self._about_people(People(self.window, self.store))

    def _about_people(self, dialog: QDialog) -> None:
        dialog.finished.connect(lambda: self.game.take_todays_names())
        self._then_refresh(dialog)

    def settings(self) -> None:
        from prophet_qt.ui.settings.preferences import Preferences

        Preferences(self.window, self.store, self.change_settings).open()

    def change_table(self) -> None:
        from prophet_qt.ui.change_table.dialog import ChangeTable

        assert self.game.host
        ChangeTable(self.window, self.game.host, self.store).open()

    def carry_on(self) -> None:
        from prophet_qt.engine import changes

        assert self.game.host
        when_done(self.window, self.game.host.change(changes.carried_on), failed=self._refused)

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, ProphetError):
            raise error
        self.notices.add(error.message)

    def can_undo(self) -> bool:
        if self.pages.pad:
            return self.pages.pad.can_undo
        return bool(self.pages.game and self.table.presenter.can_undo)

    def undo(self) -> None:
        if self.pages.pad:
            self.pages.pad.undo()
        else:
            self.table.presenter.undo()

    def say_hand(self) -> None:
        from prophet_qt.text import narration

        self.table.say(narration.hand)

    def say_trick(self) -> None:
        from prophet_qt.text import narration

        self.table.say(narration.current_trick)

    def say_bids(self) -> None:
        from prophet_qt.text import narration

        if self.pages.pad:
            self.pages.pad.say_bids()
        else:
            self.table.say(narration.bids)

    def say_scores(self) -> None:
        from prophet_qt.text import narration

        if self.pages.pad:
            self.pages.pad.say_scores()
        else:
            self.table.say(narration.scores)

    def daily(self) -> None:
        from prophet_qt.ui.study.daily import Daily

        name = self.lineup.names[0] if self.game.is_daily else ""
        self._then_refresh(
            Daily(self.window, self.store, self.game.start, self.game.resume, self.study.watch_expert, name)
        )

    def _then_refresh(self, dialog: QDialog) -> None:
        dialog.finished.connect(lambda: self.pages.refresh())  # the first screen says what is waiting
        dialog.open()

    def export(self) -> None:
        from prophet_qt.ui.export.dialog import Export

        Export.of_game(self.window, self.store, self.game.saved).open()

    def copy(self) -> None:
        from prophet_qt.ui.export import paper

        paper.copy(self.window, self.sheet)

    def print(self) -> None:
        from prophet_qt.ui.export import paper
        from prophet_qt.ui.export.printing import PrintOrPdf

        filled_in = [paper.filled_in(self.sheet, self.game.saved.started)] if self.game.host else []
        PrintOrPdf(self.window, *filled_in, paper.blank(self.lineup)).open()

    def full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def help(self) -> None:
        from prophet_qt.ui.help.rules_help import RulesHelp

        RulesHelp(self.window, self.lineup).open()

    def about(self) -> None:
        from prophet_qt.ui.common import messages

        messages.about(self.window)

"""What each of the window's commands does. Dialogs are imported on first use, to keep the start quick."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.play import lineups
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.ui.text.language import tr

if TYPE_CHECKING:
    from prophet_qt.ui.shell.window import Window

SWITCHES = ("tutor", "card_memory", "show_sheet", "sound")  # commands that flip the setting of that name


class Commands:
    """Each public method is the command of that name."""

    def __init__(self, window: "Window") -> None:
        self._window, self._store = window, window.store

    def __call__(self, name: str) -> None:
        if name in SWITCHES:
            self._window.change_settings(**{name: not getattr(self._store.values, name)})
        else:
            getattr(self, name)()
        self._window.refresh()

    @property
    def _saved(self) -> SavedGame:
        assert self._window.keeper
        return self._window.keeper.kept.saved

    def _usual_players(self) -> tuple[Player, ...]:
        return self._store.values.players or lineups.first_players(tr("Me"))

    def _usual_lineup(self) -> Lineup:
        players, rules = self._usual_players(), self._store.values.rules
        return Lineup(rules.fitted(len(players)), players)

    def _lineup(self) -> Lineup:
        return self._saved.game.lineup if self._window.keeper else self._usual_lineup()

    def quick(self) -> None:
        lineup, settings = self._usual_lineup(), self._store.values
        aids = settings.aids if len(lineup.people) < 2 else settings.shared_aids
        self._window.start(lineups.new_game(lineup.players, lineup.rules, aids))

    def new(self) -> None:
        from prophet_qt.ui.dialogs.new_game import NewGame

        NewGame(self._window, self._store, self._usual_players(), self._window.start).open()

    def pad(self) -> None:
        from prophet_qt.ui.dialogs.new_game import NewPad

        NewPad(self._window, self._store, self._window.start).open()

    def rematch(self) -> None:
        self._window.start(lineups.rematch(self._saved))

    def resume(self) -> None:
        from prophet_qt.ui.dialogs.resume import Resume

        window, elsewhere = self._window, [Path(path) for path in self._store.values.elsewhere]
        current = window.keeper.kept.path if window.keeper else None
        Resume(window, elsewhere, current, window.open, window.notices.add).open()

    def open(self) -> None:
        from prophet_qt.ui.dialogs import files

        files.ask_open(self._window, self._window.open)

    def save_as(self) -> None:
        from prophet_qt.ui.dialogs import files

        files.ask_save_game(self._window, self._saved.game.lineup, self._window.save_as)

    def history(self) -> None:
        from prophet_qt.ui.dialogs.history import History

        window = self._window
        History(window, self._store, window.open, window.start, window.notices.add).open()

    def settings(self) -> None:
        from prophet_qt.ui.dialogs.preferences import Preferences

        Preferences(self._window, self._store, self._window.change_settings).open()

    def quit(self) -> None:
        self._window.close()

    def undo(self) -> None:
        if page := self._window.game_page:
            page.presenter.undo()

    def last_trick(self) -> None:
        if page := self._window.game_page:
            page.presenter.show_last_trick()

    def hint(self) -> None:
        if page := self._window.game_page:
            page.presenter.hint()

    def aids(self) -> None:
        if page := self._window.game_page:
            page.host.mark(aids=not self._saved.aids)

    def review(self) -> None:
        self._review(latest_only=True)

    def review_game(self) -> None:
        self._review(latest_only=False)

    def _review(self, latest_only: bool) -> None:
        from prophet_qt.ui.study.review import Review

        game = self._saved.game
        assert isinstance(game, Game)
        Review(self._window, game, self._window.start, latest_only).open()

    def export(self) -> None:
        from prophet_qt.ui.dialogs.export import Export

        Export.of_sheet(self._window, self._store, self._saved.game.scoresheet()).open()

    def copy(self) -> None:
        from prophet_qt.ui.sheet import paper

        paper.copy(self._saved.game.scoresheet())

    def print(self) -> None:
        self._on_paper(blank=False, pdf=False)

    def pdf(self) -> None:
        self._on_paper(blank=False, pdf=True)

    def print_blank(self) -> None:
        self._on_paper(blank=True, pdf=False)

    def pdf_blank(self) -> None:
        self._on_paper(blank=True, pdf=True)

    def _on_paper(self, blank: bool, pdf: bool) -> None:
        from prophet_qt.ui.dialogs import files
        from prophet_qt.ui.sheet import paper

        sheet = Scoresheet.of(self._lineup()) if blank else self._saved.game.scoresheet()
        if pdf:
            name = tr("Scoresheet") if blank else files.suggested_name(sheet.lineup)
            files.ask_write(self._window, name + ".pdf", tr("PDF documents"), partial(paper.as_pdf, sheet, blank))
        else:
            paper.ask_print(self._window, sheet, blank)

    def full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def rules(self) -> None:
        from prophet_qt.ui.dialogs.rules_help import RulesHelp

        RulesHelp(self._window, self._lineup()).open()

    def shortcuts(self) -> None:
        from prophet_qt.ui.dialogs.shortcuts import Shortcuts

        Shortcuts(self._window, self._window.menus.actions.values()).open()

    def about(self) -> None:
        from prophet_qt.ui.dialogs import messages

        messages.about(self._window)

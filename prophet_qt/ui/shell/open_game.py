"""The game on the table: how it is started, opened, remembered and left without losing a move."""

from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.game import Game
from prophet_qt.engine.message import ProphetError
from prophet_qt.play.autosave import Autosave, first_game
from prophet_qt.play.host import Host
from prophet_qt.play.keeper import Kept
from prophet_qt.play.pace import Pace
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage import library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.jobs import relayed, when_done
from prophet_qt.ui.shell.notices import Notices

_REMEMBERED_FILES = 30


class OpenGame(QObject):
    """Its keeper does the saving. The window's thread waits for that only when one game makes way for another."""

    replaced = Signal()  # by another game, or by none
    changed = Signal()

    def __init__(self, window: QWidget, store: SettingsStore, notices: Notices) -> None:
        super().__init__(window)
        self._window, self._store, self._notices = window, store, notices
        self.keeper: Host | PadHost | None = None

    @property
    def saved(self) -> SavedGame:
        assert self.keeper
        return self.keeper.kept.saved

    @property
    def path(self) -> Path | None:
        return self.keeper.kept.path if self.keeper else None

    @property
    def is_daily(self) -> bool:
        return bool(self.keeper and self.saved.daily)

    @property
    def failing(self) -> bool:
        return bool(self.keeper and self.keeper.kept.failing)

    def open_first(self, wanted: Path | None) -> None:
        """The game that was asked for, or else the one that was on the table last time."""
        autosave, notices = first_game(self._store, wanted)
        for notice in notices:
            self._notices.add(notice)
        self._replace(autosave)

    def start(self, saved: SavedGame, then: Callable[[], object] = lambda: None) -> None:
        def begin() -> None:
            self._replace(Autosave.fresh(saved), dealing=True)
            then()

        self.when_saved(begin)

    def open(self, path: Path) -> None:
        from prophet_qt.ui.common import messages

        def load() -> None:
            if path.absolute() == self.path:  # or a computer could move between the reading and the swap
                self._replace(None)
            try:
                autosave = Autosave.open(path, self._store.values.people)
            except ProphetError as error:
                reason = words.say(library.report(path, error))
                messages.warn(self._window, tr("The game could not be opened."), reason)
            else:
                self._replace(autosave)

        self.when_saved(load)

    def put_away(self) -> None:
        self.when_saved(lambda: self._replace(None))

    def take_todays_names(self) -> None:
        """After somebody may have been renamed or merged among the people."""
        if self.keeper:
            renamed = partial(self._store.values.people.with_todays_names, when=self.saved.started)
            if renamed(self.saved.game) != self.saved.game:
                when_done(self, self.keeper.change(renamed))

    def ask_save_as(self) -> None:
        from prophet_qt.ui.common import files

        files.ask_save_game(self._window, self.saved.game.lineup, self.save_as)

    def is_saved(self) -> bool:
        """Waits for the keeper, which tries once more if saving has been failing."""
        if self.keeper:
            wait([self.keeper.flush()])
            self._follow()
        return not self.failing

    def when_saved(self, leave: Callable[[], object]) -> None:
        """Leave the game on the table, but not silently if its last moves are nowhere on disk."""
        from prophet_qt.ui.common import messages

        if self.is_saved():
            leave()
        else:
            messages.unsaved(self._window, save_as=self.ask_save_as, leave=leave)

    def close(self) -> None:
        if self.keeper:
            self.keeper.close()
            self._remember(self.keeper.kept)

    def title(self) -> str:
        if not self.keeper:
            return "Prophet"
        kept = self.keeper.kept
        own_file = kept.path.name if kept.path and not kept.is_ours else ""
        parts = ["Prophet", own_file or words.listed(kept.saved.game.lineup.names)]
        if kept.saved.practice:
            parts.append(tr("practice"))
        if kept.failing:
            parts.append(tr("not saved"))
        return " – ".join(parts)

    def save_as(self, path: Path) -> None:
        from prophet_qt.ui.common import messages

        def failed(error: Exception) -> None:
            if not isinstance(error, ProphetError):
                raise error
            messages.warn(self._window, tr("The file was not saved."), words.say(error.message))

        def done(_: None) -> None:
            confirm(self._window, tr("The game is saved as {name}.", name=path.name))

        assert self.keeper
        when_done(self, self.keeper.save_as(path), done, failed)

    def _replace(self, autosave: Autosave | None, dealing: bool = False) -> None:
        self.close()
        if autosave is None:
            self.keeper = None
            self._store.update(current="")
        elif isinstance(autosave.saved.game, Game):
            self.keeper = Host(autosave, Pace.of(self._store.values), dealing)
        else:
            self.keeper = PadHost(autosave)
        if keeper := self.keeper:  # before any screen watches, so that no move is shown that a restart would not find
            keeper.watch(lambda _: self._remember_for_good(keeper.kept))
        self.replaced.emit()
        if self.keeper:
            self.keeper.watch(relayed(self, lambda _: self._follow()))
            self.keeper.start()

    def _follow(self) -> None:
        if self.keeper:
            while not self.keeper.notices.empty():
                self._notices.add(self.keeper.notices.get(), once=True)
        self.changed.emit()

    def _remember_for_good(self, kept: Kept) -> None:
        """On the keeper's thread, which may wait for the disk."""
        before = self._store.values.current
        self._remember(kept)
        if self._store.values.current != before:
            self._store.flush()

    def _remember(self, kept: Kept) -> None:
        """Note its people, which game to carry on at the next start, and where games outside our folder are."""
        if not kept.saved.practice:  # a branch of an old game may use names that have been given up
            self._store.meet(kept.saved.game.lineup.players, kept.saved.started)
        if kept.path is None:
            return
        path, going_on = str(kept.path), not kept.saved.game.finished
        elsewhere = [other for other in self._store.values.elsewhere if other != path]
        if going_on and not kept.is_ours:
            elsewhere.insert(0, path)
        self._store.update(current=path if going_on else "", elsewhere=tuple(elsewhere[:_REMEMBERED_FILES]))

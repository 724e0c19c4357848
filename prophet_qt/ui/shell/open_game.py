"""The game on the table: how it is started, opened and left without losing a move.

The first screen needs neither engine nor hosts, so they are imported when there is a game.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import wait
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.storage.book import Book, history
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.text import words
from prophet_qt.text.language import tr
from prophet_qt.ui.common.confirmation import confirm
from prophet_qt.ui.common.jobs import relayed, when_done
from prophet_qt.ui.shell.notices import Notices

if TYPE_CHECKING:
    from prophet_qt.play.autosave import Autosave
    from prophet_qt.play.host import Host
    from prophet_qt.play.padhost import PadHost
    from prophet_qt.storage.gamefile import SavedGame


class OpenGame(QObject):
    """Its host does the saving. The window's thread waits for that only when one game makes way for another."""

    replaced = Signal()  # by another game, or by none
    changed = Signal()

    def __init__(self, window: QWidget, store: SettingsStore, notices: Notices) -> None:
        super().__init__(window)
        self._window, self._store, self._notices = window, store, notices
        self.host: Host | PadHost | None = None

    @property
    def saved(self) -> SavedGame:
        assert self.host
        return self.host.kept.saved

    @property
    def path(self) -> Path | None:
        return self.host.kept.path if self.host else None

    @property
    def has_cards(self) -> bool:
        """Whether Prophet deals them."""
        return bool(self.host and self.host.deals)

    @property
    def is_daily(self) -> bool:
        return bool(self.host and self.saved.daily)

    @property
    def failing(self) -> bool:
        return bool(self.host and self.host.kept.failing)

    def open_first(self, wanted: Path | None) -> None:
        """The game that was asked for, or else the one that was on the table last time."""
        if not wanted and not _has_game_on_table(self._store.book):
            self.clear()
            return
        from prophet_qt.play.autosave import first_game

        autosave, notices = first_game(self._store.book, wanted)
        for notice in notices:
            self._notices.add(notice)
        if wanted and autosave and self._must_ask_first(autosave):
            QTimer.singleShot(0, self, partial(self.open, wanted))  # once there is a window to ask in
            autosave = None
        self._replace(autosave)

    def start(
        self, saved: SavedGame, phones: Mapping[str, str] | None = None, then: Callable[[], object] = lambda: None
    ) -> None:
        from prophet_qt.play.autosave import Autosave

        def begin() -> None:
            self._replace(Autosave.fresh(saved, self._store.book, phones), dealing=True)
            then()

        self.when_saved(begin)

    def open(self, path: Path) -> None:
        from prophet_qt.play.autosave import Autosave

        self._open(partial(Autosave.open, path))

    def resume(self, game_id: str) -> None:
        from prophet_qt.play.autosave import Autosave

        self._open(partial(Autosave.resume, game_id))

    def _open(self, read: Callable[[Book], Autosave]) -> None:
        from prophet_qt.ui.common import messages

        def load(has_asked: bool = False) -> None:
            try:
                autosave = read(self._store.book)
                if self.host and autosave.saved.id == self.saved.id:  # a computer could move after the reading
                    self.close()
                    autosave = read(self._store.book)
            except ProphetError as error:
                messages.warn(self._window, tr("The game could not be opened."), words.say(error.message))
            else:
                if not has_asked and self._must_ask_first(autosave):
                    self._ask_about_namesakes(autosave.saved, partial(self.when_saved, partial(load, True)))
                else:
                    self._replace(autosave)

        self.when_saved(load)

    def _must_ask_first(self, autosave: Autosave) -> bool:
        """An unfinished game enters the book at once, and its people with it."""
        from prophet_qt.storage.book import namesakes

        is_open = self.host and autosave.saved.id == self.saved.id
        return not (is_open or autosave.can_join_history) and bool(namesakes.in_game(self._store.book, autosave.saved))

    def _ask_about_namesakes(
        self, saved: SavedGame, then: Callable[[], object], cancelled: Callable[[], object] = lambda: None
    ) -> None:
        from prophet_qt.storage.book import namesakes
        from prophet_qt.ui.backups.namesakes import Namesakes

        def answered(is_same: dict[str, bool]) -> None:
            with self._store.noting_refusals():
                for each in found:
                    if is_same[each.stranger.id]:
                        namesakes.unite(self._store.book, each)
            then()

        if found := namesakes.in_game(self._store.book, saved):
            question = Namesakes(self._window, self._store.book, found, answered)
            question.rejected.connect(cancelled)
            question.open()
        else:
            then()

    def put_away(self, then: Callable[[], object] = lambda: None) -> None:
        def clear() -> None:
            self.clear()
            then()

        self.when_saved(clear)

    def clear(self) -> None:
        self._replace(None)

    def take_todays_names(self) -> None:
        if self.host:
            when_done(self, self.host.take_todays_names())

    def ask_save_as(self) -> None:
        from prophet_qt.ui.common import files

        files.ask_save_game(self._window, self.saved, self.save_as)

    def is_saved(self) -> bool:
        """Waits for the host, which tries once more if saving has been failing."""
        if self.host:
            wait([self.host.flush()])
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
        if self.host:
            self.host.close()

    def title(self) -> str:
        if not self.host:
            return "Prophet"
        kept = self.host.kept
        own_file = kept.path.name if kept.path else ""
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

        assert self.host
        when_done(self, self.host.save_as(path), done, failed)

    def _replace(self, autosave: Autosave | None, dealing: bool = False) -> None:
        if self.host and autosave and autosave.saved.id == self.saved.id:
            self.host.close()
        elif self.host:
            self.host.put_away()
        self._notices.withdraw_offer()
        self.host = self._host_for(autosave, dealing) if autosave else None
        self.replaced.emit()
        if self.host:
            self.host.watch(relayed(self, lambda _: self._follow()))
            self.host.start()
            if self.host.kept.can_join_history:
                self._offer_to_join()

    def _host_for(self, autosave: Autosave, dealing: bool) -> Host | PadHost:
        from prophet_qt.engine.game import Game

        if isinstance(autosave.saved.game, Game):
            from prophet_qt.play.host import Host
            from prophet_qt.play.pace import Pace

            return Host(autosave, Pace.of(self._store.values), dealing)
        from prophet_qt.play.padhost import PadHost

        return PadHost(autosave)

    def _offer_to_join(self) -> None:
        def ask() -> None:
            self._ask_about_namesakes(self.saved, self._join_history, cancelled=self._offer_to_join)

        self._notices.offer(Message("This finished game is not in your history."), Message("Add it"), ask)

    def _join_history(self) -> None:
        def done(_: None) -> None:
            if not self.failing:
                confirm(self._window, tr("The game is in the history now."))

        assert self.host
        when_done(self, self.host.join_history(), done)

    def _follow(self) -> None:
        if self.host:
            if not self.host.kept.can_join_history:
                self._notices.withdraw_offer()
            while not self.host.notices.empty():
                self._notices.add(self.host.notices.get(), once=True)
        self.changed.emit()


def _has_game_on_table(book: Book) -> bool:
    try:
        return bool(history.on_table(book))
    except ProphetError:  # opening it will say what is wrong with the book
        return True

"""The main window. It joins the open game, its page and the commands."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow

from prophet_qt.assets import RESOURCES
from prophet_qt.storage import folders, writing
from prophet_qt.ui.common.jobs import Job, Worker
from prophet_qt.ui.common.sounds import Sounds
from prophet_qt.ui.common.widgets import wish_size
from prophet_qt.ui.shell import commands, safekeeping
from prophet_qt.ui.shell.actions import Actions
from prophet_qt.ui.shell.menus import Menus
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.shell.open_game import OpenGame
from prophet_qt.ui.shell.pages import Page, Pages
from prophet_qt.ui.shell.phone_link import PhoneLink
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import style_sheet

if TYPE_CHECKING:
    from prophet_qt.play.host import Host
    from prophet_qt.play.padhost import PadHost
    from prophet_qt.storage.gamefile import SavedGame
    from prophet_qt.ui.game.page import GamePage

_ROOM_FOR_TOOLS = 550  # pixels of height, at ordinary text size
_APPEARANCE = {"language", "theme", "felt", "card_back", "suits", "text_size", "large_indices"}


class Window(QMainWindow):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self._painted = self._may_lose_moves = False
        self.store = safekeeping.open_store()
        self._apply_look()
        self.notices = Notices()
        self.game = OpenGame(self, self.store, self.notices)
        self.pages = Pages(self.store, self.notices)
        self.phones = PhoneLink(self, self.store, self.game, self.pages, self.notices)
        self._sounds = Sounds(self)
        self._safekeeper = safekeeping.Safekeeper(self, self.store.book, self.notices)
        actions = Actions(self, self.store, self.game, self.pages, self.notices, self.phones, self.change_settings)
        self.menus = Menus(self, partial(commands.table, actions))

        self.setCentralWidget(self.pages)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(800, 430)  # 1366×768 at 150%, less the task bar and the title bar
        if not self.restoreGeometry(QByteArray.fromBase64(self.store.values.geometry.encode(errors="ignore"))):
            wish_size(self, 1280, 800)

        self.game.replaced.connect(self._show_page)
        self.game.changed.connect(self._refresh)
        self.pages.changed.connect(self._refresh)
        self.pages.requested.connect(self.run)
        self.pages.chosen.connect(self.game.resume)
        self.pages.sounded.connect(self._play_sound)
        self.pages.studied.connect(self._show_page)
        QApplication.styleHints().colorSchemeChanged.connect(self._change_look)
        self._safekeeper.mended.connect(lambda: None if self.game.host else self.game.open_first(None))
        self.game.open_first(path)

    @property
    def host(self) -> Host | PadHost | None:
        return self.game.host

    @property
    def page(self) -> Page | None:
        return self.pages.current

    @property
    def game_page(self) -> GamePage | None:
        return self.pages.game

    def run(self, name: str) -> None:
        self.menus.run(name)

    def start(self, saved: SavedGame) -> None:
        self.game.start(saved)

    def open(self, path: Path) -> None:
        self.game.open(path)

    def open_phones(self, address: str, port: int) -> None:
        self.phones.open(address, port)
        self._refresh()

    def whereabouts(self) -> tuple[Path | None, bool]:
        """The open game's file, and whether saving it is failing."""
        return self.game.path, self.game.failing

    def change_settings(self, **changes: Any) -> None:
        if changes.get("card_memory"):
            changes["show_sheet"] = True
        self.store.update(**changes)
        if _APPEARANCE & changes.keys():
            self._change_look()
        else:
            self.pages.refresh()
        self._prepare_sounds()
        self._refresh()

    def close_without_asking(self) -> None:
        self._may_lose_moves = True
        self.close()

    def _refresh(self) -> None:
        while self.store.problems:
            self.notices.add(self.store.problems.pop(0))
        self.setWindowTitle(self.game.title().replace("[*]", "[*][*]"))
        if self.pages.studies:
            self.menus.tools.hide()
        self.menus.refresh()

    def _show_page(self) -> None:
        self._fit_tools()
        self.pages.present(self.host)
        self._refresh()

    def _fit_tools(self) -> None:
        """With large text on a low screen the tool bar gives way to the cards. The menus hold all its commands."""
        crowded = look.text_scale > 1 and self.height() < _ROOM_FOR_TOOLS * look.text_scale
        self.menus.tools.setVisible(self.host is not None and not (crowded and self.game.has_cards))

    def _apply_look(self) -> None:
        look.apply(self.store.values)
        self.setStyleSheet(style_sheet(look.theme, look.text_scale))

    def _change_look(self) -> None:
        study_again = self.pages.study_again
        self.pages.clear()
        self._apply_look()
        self.menus.retranslate()
        self.notices.refresh()
        (study_again or self._show_page)()

    def _prepare_sounds(self) -> None:
        if self.store.values.sound:
            self._sounds.prepare()

    def _play_sound(self, name: str) -> None:
        if self.store.values.sound:
            self._sounds.play(name)

    def _after_first_paint(self) -> None:
        from prophet_qt.play import computers
        from prophet_qt.storage.book import removals
        from prophet_qt.ui.study.grader import Grader

        def chores(job: Job) -> None:
            computers.warm_up()
            writing.sweep(folders.config())
            with self.store.noting_refusals():
                removals.forget_old(self.store.book)

        QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self._prepare_sounds()
        self.phones.offer_reopening()
        Grader.of(self, self.store).catch_up()
        Worker(self).start(chores, lambda _: self._refresh())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and not self._painted:
            self._painted = True
            QTimer.singleShot(30, self, self._after_first_paint)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_lose_moves and not self.game.is_saved():
            event.ignore()
            self.game.when_saved(self.close_without_asking)
            return
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        for worker in self.findChildren(Worker):
            worker.cancel()
        for page in self.pages.studies or filter(None, [self.page]):
            page.stop()
        self.phones.close()
        self.game.close()
        self.store.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.store.flush()

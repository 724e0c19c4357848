"""The main window: holds the game on the table, and swaps it for another without losing it."""

from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QVBoxLayout, QWidget

from prophet_qt.assets import RESOURCES
from prophet_qt.engine.game import Game
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.play import computers
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.keeper import Kept
from prophet_qt.play.pace import Pace
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage import library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.ui.common.jobs import Worker
from prophet_qt.ui.common.widgets import wish_size
from prophet_qt.ui.game.page import GamePage
from prophet_qt.ui.pad.page import PadPage
from prophet_qt.ui.shell import sounds
from prophet_qt.ui.shell.commands import SWITCHES, Commands
from prophet_qt.ui.shell.menus import Menus
from prophet_qt.ui.shell.notices import Notices
from prophet_qt.ui.style.look import look
from prophet_qt.ui.style.theme import style_sheet
from prophet_qt.ui.text import words
from prophet_qt.ui.text.language import tr

if TYPE_CHECKING:
    from prophet_qt.ui.shell.welcome import Welcome

_APPEARANCE = {"language", "theme", "felt", "suits"}
_REMEMBERED_FILES = 30


class Window(QMainWindow):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self.store = SettingsStore()
        self.keeper: Host | PadHost | None = None
        self.page: GamePage | PadPage | Welcome | None = None
        self.game_page: GamePage | None = None
        self._sounds = sounds.Sounds(self)
        self._painted = self._abandoning = False
        self.commands = Commands(self)
        self._dress()
        self.notices = Notices()
        self.setCentralWidget(centre := QWidget())
        self._column = QVBoxLayout(centre)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.notices)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(860, 560)
        if not self.restoreGeometry(QByteArray.fromBase64(self.store.values.geometry.encode(errors="ignore"))):
            wish_size(self, 1280, 800)
        self._seat(self._first_game(path))
        QApplication.styleHints().colorSchemeChanged.connect(self._redress)

    def start(self, saved: SavedGame) -> None:
        def begin() -> None:
            self._seat(Autosave.new(saved), dealing=not saved.practice)
            if saved.practice:
                self.notices.add(Message("This is a practice game. The real one is under Continue or in the history."))

        self._when_safe(begin)

    def open(self, path: Path) -> None:
        def load() -> None:
            try:
                self._seat(Autosave.open(path))
            except ProphetError as error:
                from prophet_qt.ui.dialogs import messages

                messages.warn(self, tr("The game could not be opened."), words.say(library.report(path, error)))

        self._when_safe(load)

    def save_as(self, path: Path) -> None:
        assert self.keeper
        self.keeper.save_as(path).result()
        self.refresh()

    def whereabouts(self) -> tuple[Path | None, bool]:
        """The open game's file, and whether saving it is failing."""
        return (self.keeper.kept.path, self.keeper.kept.failing) if self.keeper else (None, False)

    def change_settings(self, **changes: Any) -> None:
        if changes.get("card_memory"):
            changes["show_sheet"] = True
        self.store.update(**changes)
        if _APPEARANCE & changes.keys():
            self._redress()
        elif self.page:
            self.page.refresh()
        self._prepare_sounds()
        self.refresh()

    def refresh(self) -> None:
        """Bring the commands, the notices and the note of the current game up to date."""
        keeper, settings, page = self.keeper, self.store.values, self.game_page
        if keeper:
            self._remember(keeper.kept)
        while self.store.problems:
            self.notices.add(self.store.problems.pop(0))
        while keeper and not keeper.notices.empty():
            self.notices.add(keeper.notices.get(), once=True)

        aids = bool(page and page.presenter.aids_allowed)
        enabled = dict.fromkeys(("save_as", "export", "copy", "print", "pdf", "show_sheet"), bool(keeper)) | {
            "undo": bool(page and page.presenter.can_undo),
            "last_trick": bool(page and page.presenter.can_look_back),
            "hint": bool(page and page.presenter.can_hint),
            "review_game": bool(page and page.presenter.moment.game.rounds[0].board.finished),
            "tutor": aids,
            "card_memory": aids,
            "aids": bool(page),
            "sound": sounds.installed(),
        }
        checked = {name: getattr(settings, name) and enabled[name] for name in SWITCHES}
        checked |= {"aids": aids, "full_screen": self.isFullScreen()}
        for name, action in self.menus.actions.items():
            action.setEnabled(enabled.get(name, True))
            action.setChecked(checked.get(name, False))

    def _first_game(self, path: Path | None) -> Autosave | None:
        current = Path(self.store.values.current) if self.store.values.current else None
        for candidate in (path, current if current and current != path and current.exists() else None):
            try:
                if candidate:
                    return Autosave.open(candidate)
            except ProphetError as error:
                self.notices.add(library.report(candidate or Path(), error))
        return None

    def _remember(self, kept: Kept) -> None:
        path, going_on = str(kept.path or ""), not kept.saved.game.finished
        elsewhere = [other for other in self.store.values.elsewhere if other != path]
        if going_on and not kept.is_ours:
            elsewhere.insert(0, path)
        self.store.update(current=path if going_on else "", elsewhere=tuple(elsewhere[:_REMEMBERED_FILES]))
        parts = [words.listed(kept.saved.game.lineup.names)] if kept.is_ours else [Path(path).name]
        parts += [tr("practice")] * kept.saved.practice + [tr("not saved")] * kept.failing
        self.setWindowTitle(" – ".join(["Prophet", *parts]).replace("[*]", "[*][*]"))

    def _seat(self, autosave: Autosave | None, dealing: bool = False) -> None:
        if self.keeper:
            self.keeper.close()
        if autosave and isinstance(autosave.saved.game, Game):
            self.keeper = Host(autosave, Pace.of(self.store.values), dealing)
        else:
            self.keeper = PadHost(autosave) if autosave else None
        self._build_page()
        if self.keeper:
            self.keeper.start()

    def _build_page(self) -> None:
        self._drop_page()
        page = self.page = self._table_page(self.keeper) if self.keeper else self._welcome_page()
        self.menus.tools.setVisible(bool(self.keeper))
        self._column.addWidget(page, 1)
        page.show()
        self._column.activate()
        page.take_focus()
        page.refresh()
        self.refresh()

    # Each page is imported when it is first needed, to keep the start quick.

    def _welcome_page(self) -> "Welcome":
        from prophet_qt.ui.shell.welcome import Welcome

        self.setWindowTitle("Prophet")
        return Welcome(self.commands, bool(library.unfinished_paths(map(Path, self.store.values.elsewhere))))

    def _table_page(self, keeper: Host | PadHost) -> GamePage | PadPage:
        page = GamePage(keeper, self.store) if isinstance(keeper, Host) else PadPage(keeper, self.store)
        self.game_page = page if isinstance(page, GamePage) else None
        page.noticed.connect(partial(self.notices.add, once=True))
        page.sounded.connect(self._sound)
        page.changed.connect(self.refresh)
        page.requested.connect(self.commands)
        return page

    def _drop_page(self) -> None:
        if self.page:
            self.page.stop()
            self.page.hide()
            self._column.removeWidget(self.page)
            self.page.deleteLater()
        self.page = self.game_page = None

    def _dress(self) -> None:
        look.apply(self.store.values)
        self.setStyleSheet(style_sheet(look.theme))
        self.menus: Menus = Menus(self, self.commands)

    def _redress(self) -> None:
        self._drop_page()
        self.menus.remove()
        self._dress()
        self.notices.refresh()
        self._build_page()

    def _prepare_sounds(self) -> None:
        if self.store.values.sound:
            self._sounds.prepare()

    def _sound(self, name: str) -> None:
        if self.store.values.sound:
            self._sounds.play(name)

    def _when_safe(self, leave: Callable[[], object]) -> None:
        """Leave the game on the table, but not silently if its last moves are nowhere on disk."""
        if not self._unsaved():
            leave()
            return
        from prophet_qt.ui.dialogs import messages

        messages.unsaved(self, save_as=self.commands.save_as, leave=leave)

    def _unsaved(self) -> bool:
        if self.keeper:
            wait([self.keeper.flush()])
            self.refresh()
        return bool(self.keeper and self.keeper.kept.failing)

    def _after_first_paint(self) -> None:
        QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        Worker(self).start(lambda _: computers.warm_up(), lambda _: self._prepare_sounds())
        library.sweep()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and not self._painted:
            self._painted = True
            QTimer.singleShot(30, self, self._after_first_paint)
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._abandoning and self._unsaved():
            event.ignore()
            self._when_safe(self._abandon)
            return
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        for worker in self.findChildren(Worker):
            worker.cancel()
        if self.page:
            self.page.stop()
        if self.keeper:
            self.keeper.close()
        self.store.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def _abandon(self) -> None:
        self._abandoning = True
        self.close()

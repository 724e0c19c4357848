"""Random clicks, keys, typing, resizes, undos, new games and quits on the real window."""

import faulthandler
import logging
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import wait
from contextlib import ExitStack
from functools import partial, wraps
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QWidget
from shiboken6 import isValid

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import LEVELS, STYLES, Player
from prophet_qt.engine.rules import CHOICES, SEATS, Rules
from prophet_qt.play import hotseat, lineups
from prophet_qt.play.hotseat import HotSeat
from prophet_qt.play.snapshot import Snapshot
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import games, likeness
from prophet_qt.storage.settings import OPTIONS
from prophet_qt.ui.game import inputs
from prophet_qt.ui.shell.app import open_window
from tests.drivers import driver, keyboard
from tests.drivers.watch import check_secrets, check_table_follows

_KEY_NAMES = "0 1 2 3 0 1 7 Left Right Up Down Return Space Escape Tab Backspace PageUp PageDown Home End H L M S"
_KEYS = [Qt.Key[f"Key_{name}"] for name in _KEY_NAMES.split()]
_NAMES = ("Anna", "<b>Bob", "R&D", "שרה", "Zoë 🎲", '"Q"', "=1+1", "Großmutter Wilhelmine von Hohenzollern")
_NOT_PRESSED = ("print", "quit")  # no real printer; quitting is a trick of its own
_FILE_NAMES = ("evening", "evening.prophet", "sheet.csv", "Oma 24.12")


def _is_in_view(button: QWidget) -> bool:
    """Neither hidden nor scrolled away."""
    return button.isVisible() and button.window().rect().contains(driver.spot(button))


class Monkey:
    def __init__(self, seed: int, folder: Path, patience: float = 30) -> None:
        """Files go to `folder`. The table hangs if it stays `patience` seconds longer on a step than it should."""
        self.rng, self.done = Random(seed), Counter[str]()
        self.typed_into = set[str]()  # the dialogs' classes
        self._folder, self._patience = folder, patience
        self.window = open_window(None)
        self._lifted: Snapshot | None = None  # when the curtain was last lifted
        self._tricks = {
            self.play: 300, self.click: 150, self.press: 150, self.key: 250, self.double_click: 40, self.drag: 30,
            self.hands_off: 25, self.resize: 6, self.undo: 10, self.command: 12, self.use_a_file: 3, self.setting: 5,
            self.new_game: 2, self.quit: 1, self.type: 60,
        }  # fmt: skip

    def run(self, events: int, first: Iterable[Callable[[], object]] = ()) -> None:
        self._perform([*first, *self.rng.choices(list(self._tricks), list(self._tricks.values()), k=events)])

    def tour(self, events: int) -> None:
        """Give every command, and spend so many events on the dialog that it opens and those behind its buttons."""

        def tricks() -> Iterator[Callable[[], None]]:
            for name in [each for each in self.window.menus.actions if each not in _NOT_PRESSED]:
                if not self.window.game_page:
                    yield self.new_game
                for trick in [self.type, *self.rng.choices((self.type, self.press), k=events)]:
                    if self._target is self.window:
                        yield wraps(self.command)(partial(self.window.run, name))
                    if self._target is self.window:
                        break
                    yield trick
                while self._target is not self.window:
                    yield self._target.close

        self._perform(tricks())

    def _perform(self, tricks: Iterable[Callable[[], object]]) -> None:
        errors: list[BaseException] = []
        logged, lift = BufferingHandler(capacity=10**6), HotSeat.lift
        logged.setLevel(logging.ERROR)

        def watched_lift(hot_seat: HotSeat, latest: Snapshot) -> bool:
            self._lifted = latest
            return lift(hot_seat, latest)

        with ExitStack() as undo:
            undo.enter_context(patch.object(sys, "excepthook", lambda _, error, __: errors.append(error)))
            undo.enter_context(patch.object(threading, "excepthook", lambda raised: errors.append(raised.exc_value)))
            undo.enter_context(patch.object(HotSeat, "lift", watched_lift))
            undo.enter_context(patch.object(hotseat, "QUIET", 0))  # a monkey is quicker than a person
            undo.enter_context(patch.object(inputs, "TAPPING", 0))
            logging.getLogger().addHandler(logged)
            undo.callback(logging.getLogger().removeHandler, logged)
            undo.callback(faulthandler.cancel_dump_traceback_later)
            undo.callback(lambda: self.window.close_without_asking())
            self.new_game()
            for trick in tricks:
                faulthandler.dump_traceback_later(60 + 2 * self._patience, exit=True, file=sys.__stderr__ or 2)
                trick()
                self.done[trick.__name__] += 1
                self._look()
                if errors:
                    raise errors[0]
                assert not logged.buffer, logged.format(logged.buffer[0])
                self._answer_dialogs()

    def _look(self) -> None:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if page := self.window.game_page:
            latest, lifted = page.presenter.latest, self._lifted
            is_lifted = lifted and (lifted.revision, lifted.view) == (latest.revision, latest.view)
            check_secrets(page, latest.view.board.turn if is_lifted else None)
            check_table_follows(page)
            self.done["while thinking"] += any(each.name == "prophet-worker" for each in threading.enumerate())

    def _answer_dialogs(self) -> None:
        """A file dialog is answered at once, since random keys must not name real files."""
        while asking := [dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible()]:
            self._name_a_file(asking[0])  # which may open another, if the name needs a suffix
            QApplication.processEvents()
        if self._target is not self.window and self.rng.random() < 0.04:
            self._target.close()

    def _name_a_file(self, dialog: QFileDialog) -> None:
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        paths = [self._folder / name for name in _FILE_NAMES] if saving else sorted(self._folder.glob("[!.]*"))
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        if field and paths and self.rng.random() < 0.9:
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # Qt would ask in an event loop of its own
            field.setText(str(self.rng.choice(paths)))
            dialog.accept()
            self.done["files named"] += 1
        else:
            dialog.reject()

    def _check_file(self) -> None:
        """Unless a computer has moved meanwhile, the book and any file hold the game that is shown."""
        if host := self.window.host:
            wait([host.flush()])
            kept = host.kept
            if not kept.can_join_history and games.stored(book := self.window.store.book, kept.saved.id):
                in_book = games.load(book, kept.saved.id).game
                in_file = gamefile.load(kept.path).game if kept.path and kept.path.exists() else in_book
                wait([host.flush()])
                if host.kept is kept:
                    for found in (in_book, in_file):
                        assert likeness.is_same_play(found, kept.saved.game), f"{kept.saved.game} is saved as {found}"
                    self.done["files read back"] += 1

    def _until(self, condition: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds + self._patience
        while not condition():
            assert time.monotonic() < deadline, "the table hangs"
            time.sleep(0.005)
            QApplication.processEvents()

    @property
    def _target(self) -> QWidget:
        return ([self.window] + [d for d in self.window.findChildren(QDialog) if d.isVisible()])[-1]

    def _point(self) -> QPoint:
        """Below the menu bar, whose commands have a trick of their own."""
        return QPoint(self.rng.randrange(self._target.width()), self.rng.randrange(30, self._target.height()))

    def _close_popup(self) -> None:
        if popup := QApplication.activePopupWidget():
            QTest.keyClick(popup, self.rng.choice((Qt.Key.Key_Down, Qt.Key.Key_Up)))
            QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Return)
            popup.close()

    def play(self) -> None:
        if self._target is not self.window or not driver.act(self.window, self.rng):
            self.key()

    def click(self) -> None:
        button = self.rng.choice((Qt.MouseButton.LeftButton,) * 9 + (Qt.MouseButton.MiddleButton,))
        QTest.mouseClick(self._target.windowHandle(), button, pos=self._point())
        self._close_popup()

    def press(self) -> None:
        """Any button but the tool bar's, which would mostly open dialogs."""
        target = self._target
        inside = self.window.page if target is self.window and self.window.page else target
        if buttons := [b for b in inside.findChildren(QAbstractButton) if _is_in_view(b) and b.window() is target]:
            driver.click(self.rng.choice(buttons))

    def double_click(self) -> None:
        QTest.mouseDClick(self._target.windowHandle(), Qt.MouseButton.LeftButton, pos=self._point())
        self._close_popup()

    def drag(self) -> None:
        handle, end = self._target.windowHandle(), self._point()
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=self._point())
        if isValid(handle):  # a dialog may have closed itself meanwhile
            QTest.mouseMove(handle, end)
        if isValid(handle):
            QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
        self._close_popup()

    def key(self) -> None:
        self._target.activateWindow()
        QTest.keyClick(self._target.windowHandle(), self.rng.choice(_KEYS))
        self._close_popup()

    def type(self) -> None:
        if fields := keyboard.fields(target := self._target):
            self.typed_into.add(type(target).__name__)
            last_key = self.rng.choice((Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Tab))
            keyboard.type_into(self.rng.choice(fields), self.rng.choice(keyboard.TEXTS), last_key)
            self._close_popup()

    def hands_off(self) -> None:
        """Random clicks skip waits, which would hide a table that does not go on by itself."""
        if (page := self.window.game_page) and self._target is self.window:
            latest = page.presenter.latest
            if self.window.store.values.confirm_tricks or latest.pause is None:
                page.table.nudged.emit()

            def goes_on() -> bool:
                asks_a_phone = latest.asked in latest.phones
                return asks_a_phone or page.presenter.latest.revision != latest.revision or bool(driver.choices(page))

            self._until(goes_on, (latest.pause or 0) / 1000)
        self._check_file()

    def use_a_file(self) -> None:
        if self._target is self.window:
            self.window.run(self.rng.choice(("save_as", "open", "export")))

    def resize(self) -> None:
        self.window.showNormal()
        self.window.resize(self.rng.randrange(700, 1500), self.rng.randrange(450, 950))

    def undo(self) -> None:
        if self._target is self.window:
            self.window.run("undo")

    def command(self) -> None:
        if self._target is self.window:
            self.window.run(self.rng.choice([name for name in self.window.menus.actions if name not in _NOT_PRESSED]))

    def setting(self) -> None:
        options = OPTIONS | dict.fromkeys(("confirm_tricks", "play_forced", "tutor", "high_first"), (False, True))
        options["pace"] = (*OPTIONS["pace"], *("instant",) * 8)  # or most of the run would be spent waiting
        key = self.rng.choice([*options, "pace", "pace", "pace"])
        self.window.change_settings(**{key: self.rng.choice(options[key])})

    def new_game(self) -> None:
        if self._target is not self.window:
            return
        rng, seats = self.rng, self.rng.choice((*SEATS, 3, 3))
        rules = Rules.from_mapping({key: rng.choice(values) for key, values in CHOICES.items()}).fitted(seats)
        levels = rng.choice(((None, None, *LEVELS), LEVELS))
        rivals = [(name, rng.choice(levels)) for name in _NAMES[1:seats]]
        players = (
            Player(_NAMES[0]),
            *(Player(name, level, rng.choice(STYLES)) if level else Player(name) for name, level in rivals),
        )
        pad = rng.random() < 0.1
        saved = lineups.new_game(players, rules, aids=rng.random() < 0.7, seed=rng.randrange(10**6))
        self.window.start(lineups.new_pad(Lineup(rules, players)) if pad else saved)

    def quit(self) -> None:
        host = self.window.host
        self.window.close()
        self.window.deleteLater()
        self.window = open_window(None)
        if host and not host.kept.saved.game.finished:
            assert (self.window.game.saved.id, self.window.game.failing) == (host.kept.saved.id, False)

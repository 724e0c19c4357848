"""Random clicks, keys, resizes, undos, new games and quits on the real window: python -m prophet_qt.lab.monkey"""

import argparse
import faulthandler
import os
import sys
import threading
import time
from collections import Counter
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QWidget

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import LEVELS, Player
from prophet_qt.engine.rules import CHOICES, SEATS, Rules
from prophet_qt.lab import driver
from prophet_qt.lab.sandbox import scratch_home
from prophet_qt.play import lineups
from prophet_qt.storage import gamefile
from prophet_qt.storage.settings import OPTIONS
from prophet_qt.ui.sheet.page import GamePage
from prophet_qt.ui.shell.app import open_window
from prophet_qt.ui.table.curtain import Curtain
from prophet_qt.ui.table.sprite import Sprite

_KEY_NAMES = "0 1 2 3 0 1 7 Left Right Up Down Return Space Escape Tab Backspace PageUp PageDown Home End H L M S"
_KEYS = [Qt.Key[f"Key_{name}"] for name in _KEY_NAMES.split()]
_NAMES = ("Anna", "<b>Bob", "R&D", "שרה", "Zoë 🎲", '"Q"', "=1+1", "Großmutter Wilhelmine von Hohenzollern")
_NOT_PRESSED = ("print", "print_blank", "quit")  # no real printer; quitting is a trick of its own
_STALL = 20  # seconds that the table may be busy with one step


def check_secrets(page: GamePage) -> None:
    """Judged from the real deal, not from the View that the table was given."""
    state, table = page.session.game.round, page.table
    public = {state.board.turned, None, *(card for _, card in state.board.plays)}
    shown = {sprite.card for sprite in table.findChildren(Sprite) if not sprite.isHidden()} - public
    allowed: list[set[object]] = [set()]
    for seat in () if isinstance(table.overlay, Curtain) else page.session.lineup.people:
        others = [hand[0] for other, hand in enumerate(state.dealt) if other != seat]
        if seat == table.scene.bottom:
            allowed.append(set(others if state.board.forehead else state.dealt[seat]))
    assert any(shown <= cards for cards in allowed), f"exposed: {shown}"


class Monkey:
    def __init__(self, seed: int) -> None:
        self.rng, self.done = Random(seed), Counter[str]()
        self.window = open_window(None)
        self._checked: object = None
        self._busy_since = time.monotonic()
        self._tricks = {
            self.play: 300, self.click: 150, self.press: 150, self.key: 250, self.double_click: 40, self.drag: 30,
            self.pause: 40, self.resize: 6, self.undo: 10, self.command: 12, self.setting: 5, self.new_game: 2,
            self.quit: 1,
        }  # fmt: skip

    def run(self, events: int) -> None:
        errors: list[BaseException] = []
        hook, sys.excepthook = sys.excepthook, lambda _, error, __: errors.append(error)
        try:
            self.new_game()
            for trick in self.rng.choices(list(self._tricks), list(self._tricks.values()), k=events):
                faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__ or 2)
                trick()
                self.done[trick.__name__] += 1
                QApplication.processEvents()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                if errors:
                    raise errors[0]
                self._check()
        finally:
            faulthandler.cancel_dump_traceback_later()
            sys.excepthook = hook
            self.window.close()

    def _check(self) -> None:
        for dialog in self.window.findChildren(QFileDialog):  # random keys must not name real files
            dialog.reject()
        if self._target is not self.window and self.rng.random() < 0.04:
            self._target.close()
        autosave, page = self.window.autosave, self.window.game_page
        if autosave and autosave.slot.path and autosave.saved is not self._checked:
            self._checked, self._busy_since = autosave.saved, time.monotonic()
            self.done["states"] += 1
            assert gamefile.load(autosave.slot.path).game.scoresheet() == autosave.saved.game.scoresheet()
        if page:
            check_secrets(page)
            self.done["while thinking"] += any(each.name == "prophet-worker" for each in threading.enumerate())
        if not page or driver.choices(page.table) or page.table.scene.resting:
            self._busy_since = time.monotonic()
        assert time.monotonic() - self._busy_since < _STALL, "the table hangs"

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
        if buttons := [b for b in inside.findChildren(QAbstractButton) if b.isVisible() and b.window() is target]:
            driver.click(self.rng.choice(buttons))

    def double_click(self) -> None:
        QTest.mouseDClick(self._target.windowHandle(), Qt.MouseButton.LeftButton, pos=self._point())
        self._close_popup()

    def drag(self) -> None:
        handle, end = self._target.windowHandle(), self._point()
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=self._point())
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
        self._close_popup()

    def key(self) -> None:
        self._target.activateWindow()
        QTest.keyClick(self._target.windowHandle(), self.rng.choice(_KEYS))
        self._close_popup()

    def pause(self) -> None:
        time.sleep(self.rng.uniform(0, 0.03))

    def resize(self) -> None:
        self.window.showNormal()
        self.window.resize(self.rng.randrange(700, 1500), self.rng.randrange(450, 950))

    def undo(self) -> None:
        if self._target is self.window:
            self.window.menus.actions["undo"].trigger()

    def command(self) -> None:
        if self._target is self.window:
            actions = self.window.menus.actions
            actions[self.rng.choice([name for name in actions if name not in _NOT_PRESSED])].trigger()

    def setting(self) -> None:
        options = OPTIONS | dict.fromkeys(("confirm_tricks", "play_forced", "tutor", "high_first"), (False, True))
        key = self.rng.choice([*options, "pace", "pace"])
        self.window.change_settings(**{key: self.rng.choice(options[key])})

    def new_game(self) -> None:
        if self._target is not self.window:
            return
        rng, seats = self.rng, self.rng.choice((*SEATS, 3, 3))
        rules = Rules.from_mapping({key: rng.choice(values) for key, values in CHOICES.items()}).fitted(seats)
        levels = rng.choice(((None, *LEVELS), LEVELS))
        players = (Player(_NAMES[0]), *(Player(name, rng.choice(levels)) for name in _NAMES[1:seats]))
        pad = rng.random() < 0.1
        saved = lineups.new_game(players, rules, aids=rng.random() < 0.7, seed=rng.randrange(10**6))
        self.window.start(lineups.new_pad(Lineup(rules, players)) if pad else saved)

    def quit(self) -> None:
        before = self.window.autosave
        self.window.close()
        self.window.deleteLater()
        self.window = open_window(None)
        if before and not before.saved.game.finished:
            assert self.window.autosave
            assert self.window.autosave.saved.game == before.saved.game


def _pass_on(_kind: object, _context: object, warning: str) -> None:
    if not warning.startswith("This plugin does not support"):  # the offscreen platform, at every dialog
        print(warning, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(_pass_on)
    application = QApplication([])
    Curtain.GRACE = 0.02  # a monkey is quicker than a person
    with scratch_home():
        monkey = Monkey(args.seed)
        monkey.run(args.events)
    print(f"{args.events} events without a fault: {dict(monkey.done.most_common())}")
    application.quit()


if __name__ == "__main__":
    main()

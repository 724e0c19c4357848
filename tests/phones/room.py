"""The computer without its window, on loopback: it opens games as the app does, and lets phones in."""

import time
from concurrent.futures import Future, wait

from prophet_qt.engine.game import Game
from prophet_qt.phones import room
from prophet_qt.phones.computer import Computer
from prophet_qt.phones.overview import Overview
from prophet_qt.phones.screens import Style
from prophet_qt.phones.service import Service
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from tests.phones.client import PATIENCE, Client

PLAIN = Style("french", False, ("#237a4e", "#0b3823"), lambda hand, _: hand, lambda language: {"of": language})


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.002)
    return result


class Room:
    """With `allows_all`, somebody at the computer presses Allow at every request. Otherwise, call `decide`."""

    def __init__(self, game=None, earlier=None, style=PLAIN, pace=None, allows_all=True):
        self.overview, self.host, self.phones, self.notices = Overview(), None, [], []
        self.store, self.pace, self.allows_all = SettingsStore(), pace or Pace(), allows_all
        self.computer = Computer(self.store, lambda: style, self._told, self._play, self.notices.append)
        self.service = Service("127.0.0.1", 0, self.computer, earlier)
        self.link, self.is_open = self.service.keys.link, True
        if isinstance(game, Autosave):
            self.open(game)
        else:
            self.deal(game)

    def deal(self, game, pace=None):
        """A Game or a Pad, with everybody at this screen; None for the lobby."""
        self.pace = pace or self.pace
        self.open(game and Autosave.fresh(SavedGame(game)))

    def open(self, autosave):
        if self.host:
            self.host.close()
        if autosave:
            self.host = Host(autosave, self.pace) if isinstance(autosave.saved.game, Game) else PadHost(autosave)
        else:
            self.host = None
        self.service.ask(room.Room.attach, self.host)
        if self.host:
            self.host.start()

    @property
    def game(self):
        wait([self.host.flush()])
        return self.host.kept.saved.game

    def person(self, seat):
        return self.game.lineup.players[seat].id

    def connect(self, **options):
        self.phones.append(phone := Client(self.link, **options))
        return phone

    def seat(self, name, **options):
        """A phone that has this name's seat, or in the lobby a new one."""
        phone = self.connect(**options)
        phone.ask_for(name)
        if not self.allows_all and self.host:
            self.decide(name, True)
        return phone.seated()

    def request(self, name):
        return eventually(lambda: next((each for each in self.overview.requests if each.player.name == name), None))

    def decide(self, name, allow):
        self.service.ask(room.Room.decide, [self.request(name).number], allow)

    def settle(self):
        """Wait until what has been asked so far has gone through the room and the host, and back."""
        for _ in range(2):
            self.service.room.post((passed := Future()).set_result, None)
            passed.result(PATIENCE)
            if self.host:
                wait([self.host.flush()])

    def close(self, for_good=False):
        if self.is_open:
            self.is_open = False
            for phone in self.phones:
                phone.drop()
            self.service.stop(for_good)
            if self.host:
                self.host.close()

    def _told(self, overview):
        self.overview = overview
        if self.allows_all and overview.requests:
            self.service.ask(room.Room.decide, [each.number for each in overview.requests], True)

    def _play(self, wish):
        if wish.instead_of is self.host:
            self.open(wish.saved and Autosave.fresh(wish.saved, phones=wish.phones))

"""A table without a window, on loopback."""

import time
from concurrent.futures import wait

from prophet_qt.phones.overview import Overview
from prophet_qt.phones.screens import Style
from prophet_qt.phones.seating import people
from prophet_qt.phones.service import Service
from prophet_qt.phones.table import Table
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame
from tests.phones.client import PATIENCE, Client

PLAIN = Style("french", False, ("#237a4e", "#0b3823"), lambda hand, _: hand, lambda language: {"of": language})


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.002)
    return result


class Room:
    def __init__(self, game=None, earlier=None, style=PLAIN, pace=None):
        self.overview, self.host, self.phones = Overview(), None, []
        self.service = Service("127.0.0.1", 0, lambda: style, lambda now: setattr(self, "overview", now), earlier)
        self.link, self.is_open = self.service.keys.link, True
        if game:
            self.deal(game, pace)

    def deal(self, game, pace=None):
        if self.host:
            self.host.close()
        self.host = Host(Autosave.nowhere(SavedGame(game)), pace or Pace())
        self.service.ask(Table.attach, self.host)
        self.host.start()

    @property
    def game(self):
        wait([self.host.flush()])
        return self.host.kept.saved.game

    def person(self, seat):
        return next(person for person, at in people(self.game.lineup).items() if at == seat)

    def connect(self, **options):
        self.phones.append(phone := Client(self.link, **options))
        return phone

    def seat(self, name, **options):
        return self.connect(**options).sit(name)

    def close(self, for_good=False):
        if self.is_open:
            self.is_open = False
            for phone in self.phones:
                phone.drop()
            self.service.stop(for_good)
            if self.host:
                self.host.close()

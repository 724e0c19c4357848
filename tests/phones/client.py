"""A phone without a browser, and a table without a window. Both stay on loopback."""

import asyncio
import json
import os
import time
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.parse import urlsplit

import aiohttp

from prophet_qt.phones.overview import Overview
from prophet_qt.phones.screens import Style
from prophet_qt.phones.seating import people
from prophet_qt.phones.service import Service
from prophet_qt.phones.table import Table
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame

PATIENCE = 30
SCREENS = ("waiting", "lobby", "table")
PLAIN = Style("french", "french", ("#237a4e", "#0b3823"), lambda hand, _: hand, lambda language: {"of": language})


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
        return self.host.state.game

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


class Client:
    def __init__(self, link, token=None, key=None, hello=True):
        parts = urlsplit(link)
        assert parts.hostname == "127.0.0.1"
        self.token, self.screen, self.frames = token or os.urandom(16).hex(), None, []
        self._loop = asyncio.new_event_loop()
        self.run(self._connect(parts.netloc))
        if hello:
            self.send(type="hello", key=parts.fragment if key is None else key, token=self.token)

    def run(self, coroutine):
        with ThreadPoolExecutor() as aside:  # Playwright keeps a loop of its own running on this thread
            return aside.submit(self._loop.run_until_complete, coroutine).result()

    async def _connect(self, authority):
        self._session = aiohttp.ClientSession()
        self.socket = await self._session.ws_connect(f"ws://{authority}/socket", origin=f"http://{authority}")

    def send(self, **message):
        self.run(self.socket.send_json(message))

    def receive(self):
        """The next message; for the end of the connection, its close code."""
        frame = self.run(self.socket.receive(PATIENCE))
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return {"type": "ended", "code": frame.data}
        self.frames.append(frame.data)
        message = json.loads(frame.data)
        if message["type"] in SCREENS:
            self.screen = message
        return message

    def hears(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            assert message["type"] != "ended"
        return message

    def told(self):
        return self.hears("refused", "dismissed")["reason"]

    def sees(self, kind="table", where=lambda _: True, **fields):
        def fits(screen):
            return (
                screen and screen["type"] == kind and all(screen[k] == v for k, v in fields.items()) and where(screen)
            )

        while not fits(self.screen):
            self.hears(*SCREENS)
        return self.screen

    def catch_up(self):
        self.send(type="ping")
        self.hears("pong")
        return self.screen

    def ask_for(self, name):
        self.send(
            type="sit", person=next(each["person"] for each in self.sees("lobby")["people"] if each["name"] == name)
        )

    def sit(self, name):
        self.ask_for(name)
        self.sees(where=lambda screen: screen["players"][screen["you"]]["connected"])
        return self

    def move(self, move=None):
        """Makes a move, the first legal one unless told, and returns the message."""
        screen = self.sees(where=lambda now: now["step"] in ("bid", "play") and now["turn"] == now["you"])
        message = {"type": "move", "question": screen["question"], "move": screen["legal"][0] if move is None else move}
        self.send(**message)
        self.sees(where=lambda now: now["question"] != screen["question"])
        return message

    def ready(self):
        self.send(type="ready", question=self.sees(where=lambda now: now["goingOn"])["question"])

    def drop(self):
        if not self._loop.is_closed():
            self.run(self._session.close())
            self.run(asyncio.sleep(0))
            self._loop.close()

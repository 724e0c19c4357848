"""The real server with a room that seats nobody: it shows every phone the position that a test has chosen."""

import asyncio
import socket
import threading
from dataclasses import replace

from prophet_qt.phones import screens, server
from prophet_qt.phones.guards import Door
from prophet_qt.phones.keys import Keys
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings
from prophet_qt.text.language import speaking_to
from prophet_qt.ui.phones.style import for_phones


def snapshot(game, seat, **changes):
    """What the phone of that seat is given."""
    host = Host(Autosave.nowhere(SavedGame(game)), Pace())
    host.close()
    phones = dict.fromkeys(game.lineup.people, True)
    return replace(host.state, **{"seat": seat, "view": game.view(seat), "phones": phones} | changes)


class Showcase:
    def __init__(self, **settings):
        listener = socket.create_server(("127.0.0.1", 0))
        self.keys = Keys(*listener.getsockname())
        self.door, self.heard = Door(self.keys.secret), []
        self._style, self._phones, self._shown = for_phones(Settings(**settings)), set(), None
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,))
        self._thread.start()

    def _run(self, listener):
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(server.serve(listener, self, self._stop))

    def show(self, snapshot, question, going_on=None):
        self._shown = snapshot, self._style, question, going_on
        self._loop.call_soon_threadsafe(self.refresh)

    def close(self):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    # The server's side

    def style(self):
        return self._style

    def admit(self, phone, hello):
        self.door.check(hello.key, phone.address)
        self._phones.add(phone)
        phone.send({"type": "welcome", "secret": self.keys.secret})
        self.refresh()

    def hear(self, phone, request):
        self.heard.append(request)

    def leave(self, phone):
        self._phones.remove(phone)

    def refresh(self):
        for phone in self._phones if self._shown else ():
            with speaking_to(self._style.reader(phone.language)):
                phone.show(screens.table(*self._shown) | {"menu": []})

    def note_stuck(self, somebody_is):
        pass

"""The scripted phone, for the tests, the simulated evening and the benchmark. It stays on loopback."""

import json
import re
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from queue import SimpleQueue
from typing import Any, Self
from urllib.parse import urlsplit

from prophet_qt.phones.cipher import KEY_BYTES, KeyPair, Lane

PATIENCE = 30
NOT_SCREENS = ("welcome", "pong", "refused", "dismissed", "ended")

Json = dict[str, Any]


class Unanswered(ConnectionError):
    """A request has failed."""


def load_page(link: str, language: str = "en") -> None:
    """Fetch all that a browser does."""
    parts = urlsplit(link)
    assert parts.hostname == "127.0.0.1"
    with closing(HTTPConnection(parts.netloc, timeout=PATIENCE)) as connection:

        def get(path: str) -> bytes:
            connection.request("GET", f"/{path}")
            with connection.getresponse() as response:
                assert response.status == 200, path
                return response.read()

        for path in (*re.findall('href="([^"]+)"', get("").decode()), f"words/{language}", f"art/{language}"):
            get(path)


class Client:
    """One connection. It polls on a thread of its own; all else blocks, and reads the messages in order."""

    def __init__(
        self, link: str, token: str | None = None, key: str | None = None, hello: bool = True, language: str = "en"
    ) -> None:
        parts = urlsplit(link)
        assert parts.hostname == "127.0.0.1"
        self.token = token or secrets.token_hex(16)
        self.screen: Json = {}  # the last one that has been read
        self.frames: list[str] = []  # all messages that have been read, decrypted
        self.arrived = 0.0  # when the last of them came in, by `time.perf_counter`
        self._authority, self._polls = parts.netloc, True
        self._inbox: SimpleQueue[tuple[str | None, float]] = SimpleQueue()
        ours = KeyPair()
        answer = self._post("/line", ours.public)
        self._cipher, self._path = ours.agree(answer[:KEY_BYTES]), f"/line/{answer[KEY_BYTES:].decode()}"
        if hello:
            self.send(type="hello", key=parts.fragment if key is None else key, token=self.token, language=language)
        self._polling = HTTPConnection(self._authority)
        self._polling.connect()
        self._polling.auto_open = 0
        self._socket: socket.socket = self._polling.sock
        self._thread = threading.Thread(target=self._poll, daemon=True)
        self._thread.start()

    # The line

    def send(self, **message: object) -> None:
        """When it returns, the server has heard it."""
        self.say(json.dumps(message).encode())

    def say(self, text: bytes) -> None:
        self._post(f"{self._path}/say", self._cipher.seal(Lane.SAY, text))

    def receive(self, patience: float | None = PATIENCE) -> Json:
        """The next message, or {"type": "ended"}."""
        text, self.arrived = self._inbox.get(timeout=patience)
        if text is None:
            self._inbox.put((None, self.arrived))
            return {"type": "ended"}
        self.frames.append(text)
        message: Json = json.loads(text)
        if message["type"] not in NOT_SCREENS:
            self.screen = message
        return message

    def stop_polling(self) -> None:
        self._polls = False

    def drop(self) -> None:
        """As when the page is left. When it returns, the room knows."""
        with suppress(Unanswered):
            self.say(b"")
        self.cut()

    def cut(self) -> None:
        """Without a goodbye. From any thread."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._thread.join()

    def _poll(self) -> None:
        with closing(self._polling), suppress(Unanswered):
            while self._polls:
                sealed = self._request(self._polling, f"{self._path}/poll", self._cipher.seal(Lane.POLL, b""))
                now = time.perf_counter()
                for text in self._cipher.unseal(Lane.NEWS, sealed).decode().splitlines():
                    self._inbox.put((text, now))
        self._inbox.put((None, time.perf_counter()))

    def _post(self, path: str, body: bytes) -> bytes:
        with closing(HTTPConnection(self._authority, timeout=PATIENCE)) as connection:
            return self._request(connection, path, body)

    def _request(self, connection: HTTPConnection, path: str, body: bytes) -> bytes:
        try:
            connection.request("POST", path, body, {"Origin": f"http://{self._authority}"})
            with connection.getresponse() as response:
                answer = response.read()
        except (OSError, HTTPException) as error:
            raise Unanswered(repr(error)) from error
        if response.status >= 300:
            raise Unanswered(f"HTTP {response.status}")
        return answer

    # Waiting for something

    def hears(self, *kinds: str) -> Json:
        while (message := self.receive())["type"] not in kinds:
            assert message["type"] != "ended"
        return message

    def told(self) -> str:
        return str(self.hears("refused", "dismissed")["reason"])

    def sees(self, kind: str = "table", where: Callable[[Json], object] = lambda _: True, **fields: object) -> Json:
        def fits(screen: Json) -> object:
            return screen.get("type") == kind and all(screen[key] == fields[key] for key in fields) and where(screen)

        while not fits(self.screen):
            assert self.receive()["type"] != "ended"
        return self.screen

    def catch_up(self) -> Json:
        self.send(type="ping")
        self.hears("pong")
        return self.screen

    # Buttons

    @property
    def offers(self) -> dict[str, Json]:
        """The message of every button on the last screen, its menu and its sheets, by the button's text."""
        return {re.sub("[\u2068\u2069]", "", each["text"]): each["send"] for each in _offers(self.screen)}

    def press(self, text: str, **more: object) -> Json:
        """Waits for that button, and returns its message. A form's button needs `more`."""
        while text not in self.offers:
            assert self.receive()["type"] != "ended"
        self.send(**(message := self.offers[text] | more))
        return message

    def ask_for(self, name: str, avatar: int = 0) -> None:
        """Say who this is: by a tap if the name is listed, and else by typing it."""
        listed = [each["send"] for each in self.sees("who")["people"] if each["name"] == name]
        self.send(**listed[0] if listed else {"type": "name", "name": name, "avatar": avatar})

    def seated(self) -> Self:
        while not _is_seated(self.screen):
            assert self.receive()["type"] != "ended"
        return self

    def sit(self, name: str) -> Self:
        """In a game that is on, somebody must allow it."""
        self.ask_for(name)
        return self.seated()

    # Playing

    def enter(self, number: int) -> None:
        """The number that the score pad asks this phone for."""
        due = self.sees("pad", where=lambda now: now["due"])["due"]
        self.send(**due["send"], number=number)
        while self.screen.get("due") == due and not self.screen["trouble"]:
            assert self.receive()["type"] != "ended"

    def move(self, move: int | str | None = None) -> Json:
        """Makes a move, the first legal one unless told, and returns the message."""
        screen = self.sees(where=lambda now: now["step"] in ("bid", "play") and now["turn"] == now["you"])
        message = {"type": "move", "question": screen["question"], "move": screen["legal"][0] if move is None else move}
        self.send(**message)
        self.sees(where=lambda now: now["question"] != screen["question"])
        return message

    def ready(self) -> None:
        self.send(type="ready", question=self.sees(where=lambda now: now["goingOn"])["question"])


def _offers(part: object) -> Iterator[Json]:
    if isinstance(part, dict) and "send" in part:
        yield part
    for each in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _offers(each)


def _is_seated(screen: Json) -> bool:
    return screen.get("type") == "lobby" or screen.get("scores", screen).get("you") is not None

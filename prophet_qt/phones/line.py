"""One phone's connection, made of ordinary requests: sealed messages come in, and a waiting poll takes the news out."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from prophet_qt.phones import limits, messages
from prophet_qt.phones.cipher import Cipher, Lane
from prophet_qt.phones.guards import Allowance, Door
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.messages import Hello, Request
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.screens import Style
from prophet_qt.text.language import LANGUAGES


class Room(Protocol):
    """What phones connect to. All of it is called on the server's thread."""

    keys: Keys
    door: Door
    style: Callable[[], Style]

    def admit(self, phone: Phone, hello: Hello) -> None:
        """Raises Refusal to keep the phone out."""

    def hear(self, phone: Phone, request: Request) -> None:
        """Raises Refusal to tell the phone no."""

    def leave(self, phone: Phone) -> None:
        """Once for each phone that was admitted."""

    def refresh(self) -> None:
        """Show every phone its screen."""

    def note_stuck(self, somebody_is: bool) -> None:
        """A browser has loaded the page a while ago, and has not got in."""


class Line:
    def __init__(self, room: Room, address: str, cipher: Cipher, ended: Callable[[], object]) -> None:
        self.phone = Phone(address)
        self.is_in = False
        self._room, self._cipher, self._ended = room, cipher, ended
        self._allowance = Allowance()
        self._is_deaf = False  # its key was wrong, and it has yet to be told
        self._loop = asyncio.get_running_loop()
        self._until_hello = self._loop.call_later(limits.SILENCE, self._dismiss, Reason.TOO_SLOW)
        self._until_poll = self._loop.call_later(limits.SILENCE, self.end)

    def hear(self, sealed: bytes) -> None:
        """Raises Forgery."""
        text = self._cipher.unseal(Lane.SAY, sealed).decode(errors="replace")
        if not text:  # its goodbye
            self.end()
        if self._is_deaf or self.phone.is_gone:
            return
        try:
            self._allowance.spend()
        except Refusal as refusal:
            self._dismiss(refusal.reason)
            return
        language = _language_in(text)
        self.phone.language = language or self.phone.language
        if not self.is_in:
            self._admit(text)
        elif language:
            self._room.refresh()
        else:
            try:
                self._room.hear(self.phone, messages.parse(text))
            except Refusal as refusal:
                self.phone.refuse(refusal.reason)

    async def poll(self, sealed: bytes) -> bytes | None:
        """The news as soon as there is any, and an empty answer now and then. None at the end. Raises Forgery."""
        self._cipher.unseal(Lane.POLL, sealed)
        self._until_poll.cancel()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.HEARTBEAT):
                    await self.phone.has_news.wait()
        except asyncio.CancelledError:  # the phone has closed the request, as when its page is left
            self.end()
            raise
        news = self.phone.take_news()
        if self.phone.is_gone and not news:
            self.end()
            return None
        self._until_poll = self._loop.call_later(limits.BETWEEN_POLLS, self.end)
        return self._cipher.seal(Lane.NEWS, "\n".join(news).encode())

    def end(self) -> None:
        self._until_hello.cancel()
        self._until_poll.cancel()
        self.phone.hang_up()
        self._ended()
        self._leave()

    def _admit(self, text: str) -> None:
        self._until_hello.cancel()
        try:
            hello = messages.parse(text)
            if not isinstance(hello, Hello):
                raise Refusal(Reason.MALFORMED)
            self._room.admit(self.phone, hello)
            self.is_in = True
        except Refusal as refusal:
            self._is_deaf = True
            self._loop.call_later(self._room.door.delay(self.phone.address), self._dismiss, refusal.reason)

    def _dismiss(self, reason: Reason) -> None:
        self.phone.dismiss(reason)
        self._leave()

    def _leave(self) -> None:
        if self.is_in:
            self.is_in = False
            self._room.leave(self.phone)


def _language_in(text: str) -> str | None:
    """A phone names its language in its hello, and again when that changes."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"type": "hello" | "language", "language": str(language)} if language in LANGUAGES:
                return language
    return None

"""One connected phone, as the table sees it. It knows nothing of HTTP or keys."""

import asyncio
import json
from typing import Any

from prophet_qt.phones import limits, refusals
from prophet_qt.phones.refusals import Reason
from prophet_qt.text.language import Reader, speaking_to


class Phone:
    """Sending never waits, so a phone with bad reception holds up nobody else."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.token = ""  # its digest; empty until the phone is let in
        self.language = "en"
        self.is_gone = False
        self.has_news = asyncio.Event()
        self._unsent: list[str] = []
        self._shown: dict[str, Any] = {}

    def send(self, message: dict[str, Any]) -> None:
        if len(self._unsent) >= limits.UNSENT_MESSAGES:
            self.hang_up()
        if not self.is_gone:
            self._unsent.append(json.dumps(message, separators=(",", ":")))
            self.has_news.set()

    def show(self, screen: dict[str, Any]) -> None:
        if screen != self._shown:
            self._shown = screen
            self.send(screen)

    def refuse(self, reason: Reason) -> None:
        self._tell("refused", reason)

    def dismiss(self, reason: Reason) -> None:
        self._tell("dismissed", reason)
        self.hang_up()

    def hang_up(self) -> None:
        self.is_gone = True
        self.has_news.set()

    def take_news(self) -> list[str]:
        news, self._unsent = self._unsent, []
        if not self.is_gone:
            self.has_news.clear()
        return news

    def _tell(self, kind: str, reason: Reason) -> None:
        with speaking_to(Reader(self.language)):
            self.send({"type": kind, "reason": reason, "text": refusals.sentence(reason)})

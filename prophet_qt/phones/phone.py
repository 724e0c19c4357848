"""One connected phone, as the table sees it."""

import asyncio
import json
from typing import Any

from prophet_qt.phones import limits
from prophet_qt.phones.messages import Reason


class Phone:
    """Sending never waits, so a phone with bad reception holds up nobody else."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.token = ""  # its digest; empty until the phone is let in
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None hangs up
        self.is_gone = False
        self._shown: dict[str, Any] = {}

    def send(self, message: dict[str, Any]) -> None:
        if self.outbox.qsize() >= limits.UNSENT_MESSAGES:
            self.hang_up()
        if not self.is_gone:
            self.outbox.put_nowait(json.dumps(message, separators=(",", ":")))

    def show(self, screen: dict[str, Any]) -> None:
        if screen != self._shown:
            self._shown = screen
            self.send(screen)

    def refuse(self, reason: Reason) -> None:
        self.send({"type": "refused", "reason": reason})

    def dismiss(self, reason: Reason) -> None:
        self.send({"type": "dismissed", "reason": reason})
        self.hang_up()

    def hang_up(self) -> None:
        if not self.is_gone:
            self.is_gone = True
            self.outbox.put_nowait(None)

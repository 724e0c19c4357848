"""Eight scripted phones for the benchmark. They reconnect and resend by the same rules as the page."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress
from random import Random
from socket import SHUT_RDWR
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from prophet_qt.phones import keys

NAMES = ("Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn", "Greta", "Hugo")
Position = tuple[int, int]  # the round, and the number of moves made in it


def _position(table: dict[str, Any]) -> Position:
    players, plays = table["players"], len(table["trick"]["plays"])
    bids = sum(player["bid"] is not None for player in players)
    tricks = sum(player["won"] for player in players)
    return table["round"], bids + tricks * len(players) + plays % len(players)


class Party:
    def __init__(self, rng: Random, thinking: float) -> None:
        self.rng, self.thinking = rng, thinking
        self.link: asyncio.Future[str] = asyncio.Future()
        self.decided: dict[Position, int | str] = {}
        self.resent = 0
        self._sent_at: dict[Position, float] = {}
        self._seen_at: dict[Position, dict[str, float]] = defaultdict(dict)
        self.phones = [ScriptedPhone(name, self) for name in NAMES]

    def join(self, link: str) -> None:
        if not self.link.done():
            self.link.set_result(link)
        assert link == self.link.result(), "the table has come back under another link"

    def decide(self, position: Position, move: int | str) -> None:
        assert position not in self.decided, f"the move at {position} was lost: it is asked for again"
        self.decided[position], self._sent_at[position] = move, time.perf_counter()

    def saw(self, name: str, position: Position) -> None:
        self._seen_at[position].setdefault(name, time.perf_counter())

    def delays(self) -> list[float]:
        """For each move, the seconds until the last of the phones had it."""
        seen = {(number, moves): self._seen_at[number, moves + 1] for number, moves in self._sent_at}
        return [max(at.values()) - self._sent_at[move] for move, at in seen.items() if len(at) == len(NAMES)]

    async def moves(self, count: int) -> None:
        """Wait until so many more have been chosen."""
        goal = len(self.decided) + count
        async with asyncio.timeout(120 + count):
            while len(self.decided) < goal:
                await asyncio.sleep(0.002)


class ScriptedPhone:
    def __init__(self, name: str, party: Party) -> None:
        self.name, self._party, self._token = name, party, keys.new_secret()
        self.socket: aiohttp.ClientWebSocketResponse | None = None
        self.unconfirmed: dict[str, Any] | None = None
        self.mute = False  # the Wi-Fi has gone, and the phone does not know yet
        self.is_thinking = False
        self._has_sat = False

    async def run(self) -> None:
        link = urlsplit(await self._party.link)
        authority = link.netloc
        async with aiohttp.ClientSession() as session:
            while True:
                with suppress(aiohttp.ClientError, ConnectionError):
                    async with session.ws_connect(f"ws://{authority}/socket", origin=f"http://{authority}") as socket:
                        self.socket, self.mute = socket, False
                        await self._send({"type": "hello", "key": link.fragment, "token": self._token})
                        await self._listen(socket)
                self.socket = None
                await asyncio.sleep(0.15)

    def cut(self) -> bool:
        """Without a goodbye. False if there was no connection to cut."""
        raw = self.socket and self.socket.get_extra_info("socket")
        with suppress(OSError):
            if raw:
                raw.shutdown(SHUT_RDWR)
                self.socket = None
                return True
        return False

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        returning = True
        async for frame in socket:
            if frame.type is not aiohttp.WSMsgType.TEXT or self.mute:
                continue
            message = json.loads(frame.data)
            assert message.get("reason", "stale") == "stale", message
            if message["type"] == "lobby":
                assert not self._has_sat, f"{self.name} has lost the seat"
                person = next(each["person"] for each in message["people"] if each["name"] == self.name)
                await self._send({"type": "sit", "person": person})
            elif message["type"] == "table":
                await self._see(message, returning)
                self._has_sat, returning = True, False

    async def _see(self, table: dict[str, Any], returning: bool) -> None:
        party, question = self._party, table["question"]
        assert table["players"][table["you"]]["name"] == self.name
        party.saw(self.name, _position(table))
        if self.unconfirmed and self.unconfirmed["question"] == question:
            party.resent += returning
            await self._send(self.unconfirmed)
            return
        self.unconfirmed = None
        if any(player["connected"] is None for player in table["players"]):
            return  # somebody has yet to sit down
        if table["goingOn"] and not table["goingOn"]["ready"]:
            await self._send({"type": "ready", "question": question})
        elif table["step"] in ("bid", "play") and table["turn"] == table["you"]:
            self.is_thinking = True
            await asyncio.sleep(party.thinking)
            self.is_thinking = False
            move = party.rng.choice(table["legal"])
            party.decide(_position(table), move)
            self.unconfirmed = {"type": "move", "question": question, "move": move}
            await self._send(self.unconfirmed)

    async def _send(self, message: dict[str, Any]) -> None:
        if self.socket and not self.mute:
            await self.socket.send_json(message)

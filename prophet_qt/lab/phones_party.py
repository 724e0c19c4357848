"""Eight players for the benchmark, each with the tests' scripted phone. They reconnect and resend as the page does."""

import threading
import time
from collections import defaultdict
from contextlib import suppress
from random import Random

from prophet_qt.phones import keys
from tests.phones.client import Client, Json, load_page

NAMES = ("Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn", "Greta", "Hugo")
Position = tuple[int, int]  # the round, and the number of moves made in it


def _position(table: Json) -> Position:
    players, plays = table["players"], len(table["trick"]["plays"])
    bids = sum(player["bid"] is not None for player in players)
    tricks = sum(player["won"] for player in players)
    return table["round"], bids + tricks * len(players) + plays % len(players)


class Party:
    def __init__(self, rng: Random, thinking: float) -> None:
        self.rng, self.thinking = rng, thinking
        self.link = ""
        self.is_over = False
        self.failures: list[BaseException] = []
        self.decided: dict[Position, int | str] = {}
        self.resent = 0
        self._sent_at: dict[Position, float] = {}
        self._seen_at: dict[Position, dict[str, float]] = defaultdict(dict)
        self.guests = [Guest(name, self) for name in NAMES]

    def join(self, link: str) -> None:
        if not self.link:
            self.link = link
            for guest in self.guests:
                guest.start()
        assert link == self.link, "the table has come back under another link"

    def leave(self) -> None:
        self.is_over = True
        for guest in self.guests:
            while guest.is_alive():
                guest.cut()
                guest.join(0.01)
        self._raise_failure()

    def decide(self, position: Position, move: int | str) -> None:
        assert position not in self.decided, f"the move at {position} was lost: it is asked for again"
        self.decided[position], self._sent_at[position] = move, time.perf_counter()

    def saw(self, name: str, position: Position, when: float) -> None:
        self._seen_at[position].setdefault(name, when)

    def delays(self) -> list[float]:
        """For each move, the seconds until the last of the phones had it."""
        seen = {(number, moves): self._seen_at[number, moves + 1] for number, moves in self._sent_at}
        return [max(at.values()) - self._sent_at[move] for move, at in seen.items() if len(at) == len(NAMES)]

    def moves(self, count: int) -> None:
        """Wait until so many more have been chosen."""
        goal, deadline = len(self.decided) + count, time.monotonic() + 120 + count
        while len(self.decided) < goal:
            self._raise_failure()
            assert time.monotonic() < deadline, "the game has come to a halt"
            time.sleep(0.005)

    def _raise_failure(self) -> None:
        if self.failures:
            raise self.failures[0]


class Guest(threading.Thread):
    def __init__(self, name: str, party: Party) -> None:
        super().__init__(name=name, daemon=True)
        self._party, self._token = party, keys.new_secret()
        self.phone: Client | None = None
        self.unconfirmed: Json | None = None
        self.mute = False  # the Wi-Fi has gone, and the phone does not know yet
        self.is_thinking = False
        self._has_sat = False

    @property
    def is_moving(self) -> bool:
        return self.is_thinking or self.unconfirmed is not None

    def run(self) -> None:
        try:
            load_page(self._party.link)
            while not self._party.is_over:
                with suppress(ConnectionError):
                    self.mute = False
                    self.phone = phone = Client(self._party.link, self._token)
                    self._listen(phone)
                self.cut()
                time.sleep(0.15)
        except Exception as error:
            self._party.failures.append(error)

    def cut(self) -> bool:
        """False if there was no connection to cut."""
        phone, self.phone = self.phone, None
        if phone:
            phone.cut()
        return phone is not None

    def _listen(self, phone: Client) -> None:
        returning = True
        while (message := phone.receive(None))["type"] != "ended":
            assert message.get("reason", "stale") == "stale", message
            if self.mute:
                continue
            if message["type"] == "who":
                assert not self._has_sat, f"{self.name} has lost the seat"
                phone.ask_for(self.name)
            elif message["type"] == "table":
                self._party.saw(self.name, _position(message), phone.arrived)
                self._see(message, returning)
                self._has_sat, returning = True, False

    def _see(self, table: Json, returning: bool) -> None:
        party, question = self._party, table["question"]
        assert table["players"][table["you"]]["name"] == self.name
        if self.unconfirmed and self.unconfirmed["question"] == question:
            party.resent += returning
            self._send(self.unconfirmed)
            return
        self.unconfirmed = None
        if any(player["connected"] is None for player in table["players"]):
            return  # somebody has yet to sit down
        if table["goingOn"] and not table["goingOn"]["ready"]:
            self._send({"type": "ready", "question": question})
        elif table["step"] in ("bid", "play") and table["turn"] == table["you"]:
            self.is_thinking = True
            time.sleep(party.thinking)
            self.is_thinking = False
            move = party.rng.choice(table["legal"])
            party.decide(_position(table), move)
            self.unconfirmed = {"type": "move", "question": question, "move": move}
            self._send(self.unconfirmed)

    def _send(self, message: Json) -> None:
        if (phone := self.phone) and not self.mute:
            phone.send(**message)

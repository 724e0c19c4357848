"""What the computer shows about its phones."""

from dataclasses import dataclass, field

from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player
from prophet_qt.phones.consent import SeatRequest


@dataclass(frozen=True)
class Guest:
    player: Player  # with the face that the table shows
    connected: bool | None  # None without a phone
    is_host: bool


@dataclass(frozen=True)
class Plan:
    """What the lobby would start."""

    seating: int
    real_cards: bool
    summary: tuple[str, ...]
    obstacle: Message | None
    takes_computers: bool


@dataclass(frozen=True)
class Overview:
    code: str | None = field(default=None, repr=False)
    locked_out: bool = False  # somebody has typed too many wrong codes
    guests: tuple[Guest, ...] = ()  # everybody at the table, computers included
    requests: tuple[SeatRequest, ...] = ()
    plan: Plan | None = None  # None while a game is open
    has_cards: bool = False  # Prophet deals them
    unseated: int = 0  # phones that are in, but hold no seat
    reached: bool = False  # some phone has got in
    stuck: bool = False  # a browser has loaded the page a while ago, and has not got in

"""What the computer shows about its phones."""

from dataclasses import dataclass, field

from prophet_qt.engine.players import Player


@dataclass(frozen=True)
class Guest:
    person: str
    player: Player
    avatar: int
    connected: bool | None  # None without a phone
    at_computer: bool  # has chosen the curtain, or has moved behind it
    asked_by: str | None  # the address of a phone that waits for consent to take this seat


@dataclass(frozen=True)
class Overview:
    code: str | None = field(default=None, repr=False)
    locked_out: bool = False  # somebody has typed too many wrong codes
    guests: tuple[Guest, ...] = ()
    unseated: int = 0  # phones that are in, but hold no seat
    reached: bool = False  # some phone has got in
    stuck: bool = False  # a browser has loaded the page a while ago, and has not got in

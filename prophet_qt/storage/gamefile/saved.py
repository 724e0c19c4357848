"""A game with all that its file holds besides."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from difflib import SequenceMatcher
from typing import Any

from prophet_qt.engine.game import Game
from prophet_qt.engine.pad import Pad

Keys = dict[str, Any]


@dataclass(frozen=True)
class Unknown:
    """The keys below the top level that mean nothing to Prophet. They are saved again where they were found."""

    rules: Keys = field(default_factory=dict)
    scoring: Keys = field(default_factory=dict)
    players: tuple[tuple[str, Keys], ...] = ()  # every seat's name and keys; empty if nobody has any
    rounds: dict[int, Keys] = field(default_factory=dict)  # by index, also of a round that has been undone

    def seated(self, names: tuple[str, ...]) -> "Unknown":
        """At a table where somebody has joined or been renamed, each player's keys stay theirs."""
        if not self.players:
            return self
        old_seats = dict(enumerate(range(len(names))))
        if len(names) != len(self.players):
            old_seats = {}
            matcher = SequenceMatcher(None, names, [name for name, _ in self.players])
            for _, start, end, old_start, old_end in matcher.get_opcodes():
                old_seats.update(zip(range(start, end), range(old_start, old_end), strict=False))
        keys = (self.players[old_seats[seat]][1] if seat in old_seats else {} for seat in range(len(names)))
        return replace(self, players=tuple(zip(names, keys, strict=True)))


@dataclass(frozen=True)
class SavedGame:
    game: Game | Pad
    started: str = ""  # ISO 8601, local time
    aids: bool = True  # whether hints, tutor and card memory are allowed
    used_undo: bool = False
    used_hints: bool = False
    practice: bool = False
    foreign: Keys = field(default_factory=dict)  # other programs' top-level fields, kept as they are
    daily: str = ""  # the date, if this is the deal of the day
    typed_deal: bool = False  # the deal number was chosen, so the cards may have been known
    used_memory: bool = False
    unknown: Unknown = field(default_factory=Unknown)
    id: str = ""  # the same game on every computer; empty until it is in the book

    def __post_init__(self) -> None:
        object.__setattr__(self, "unknown", self.unknown.seated(self.game.lineup.names))


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")

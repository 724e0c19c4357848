"""A game with all that its file holds besides."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from prophet_qt.engine.game import Game
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player

Keys = dict[str, Any]


@dataclass(frozen=True)
class Unknown:
    """The keys below the top level that mean nothing to Prophet. They are saved again where they were found."""

    rules: Keys = field(default_factory=dict)
    scoring: Keys = field(default_factory=dict)
    players: tuple[tuple[Player, Keys], ...] = ()  # every seat's player and keys; empty if nobody has any
    rounds: dict[int, Keys] = field(default_factory=dict)  # by index, also of a round that has been undone

    def seated(self, players: tuple[Player, ...]) -> "Unknown":
        """Each player's keys stay theirs, wherever they sit now. Only a player without an id goes by the name."""
        if not self.players:
            return self
        by_id = {player.id: keys for player, keys in self.players if player.id}
        by_name = {player.name: keys for player, keys in self.players if not player.id}
        owned = [by_id.get(player.id, by_name.get(player.name)) for player in players]
        if len(players) == len(self.players):  # nobody has come or gone, so an unknown name is a new name
            for seat, (before, keys) in enumerate(self.players):
                if owned[seat] is None and not before.id and before.name not in {each.name for each in players}:
                    owned[seat] = keys
        return replace(self, players=tuple((player, keys or {}) for player, keys in zip(players, owned, strict=True)))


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
    sharing: str = "curtain"
    # Where hints were given: each a round's index and the moves before it. Empty if other help was had as well.
    hinted: frozenset[tuple[int, int]] = frozenset()
    unknown: Unknown = field(default_factory=Unknown)
    id: str = ""  # the same game on every computer; empty until it is in the book

    def __post_init__(self) -> None:
        object.__setattr__(self, "unknown", self.unknown.seated(self.game.lineup.players))

    @property
    def was_tutored(self) -> bool:
        """Whether there was help that cannot be pinned to single moves."""
        return self.used_hints and not self.hinted


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")

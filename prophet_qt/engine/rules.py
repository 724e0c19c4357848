"""House rules as data, and what follows from them before a card is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.message import Message, ProphetError, excerpt

SEATS = range(2, 9)
LARGEST_HAND = 13
PRESETS = ("prophet", "short", "stiche_raten", "oh_hell")
CHOICES: dict[str, tuple[object, ...]] = {
    "deck": (32, 52),
    "max_cards": (None, *range(1, LARGEST_HAND + 1)),
    "schedule": ("up_down", "down_up", "up", "down"),
    "opener": ("dealer", "left_of_dealer"),
    "must_trump": (True, False),
    "hook": (False, True),
    "forehead": (True, False),
    "trump": ("turned", "rotating"),
    "scoring": ("classic", "exact", "penalty", "squares", "tens"),
}
_ROTATION = (*Suit, None)


def _meant(key: str, value: Any) -> Any:
    """Text that spells a choice is that choice, whatever its case, spaces and quotes."""
    if not isinstance(value, str):
        return value
    return {_spelling(choice): choice for choice in CHOICES[key]}.get(value.strip().lower(), value)


def _spelling(choice: object) -> str:
    return "null" if choice is None else str(choice).lower()


@dataclass(frozen=True)
class Rules:
    deck: int = 32
    max_cards: int | None = None
    schedule: str = "up_down"
    opener: str = "dealer"
    must_trump: bool = True
    hook: bool = False
    forehead: bool = True
    trump: str = "turned"
    scoring: str = "classic"

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            value = getattr(self, key)
            # The type matters too: in Python, True == 1 and 32.0 == 32.
            if not any(type(value) is type(choice) and value == choice for choice in choices):
                raise ProphetError(
                    Message(
                        "The rule {key} cannot be {value}. It takes: {choices}.",
                        key=key,
                        value=excerpt(value),
                        choices=", ".join(map(_spelling, choices)),
                    )
                )

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "Rules":
        for key in values:
            if key not in CHOICES:
                raise ProphetError(Message("There is no rule called {key}.", key=excerpt(key)))
        return cls(**{key: _meant(key, value) for key, value in values.items()})

    @classmethod
    def preset(cls, name: str, players: int) -> "Rules":
        stiche_raten = cls(hook=True, opener="left_of_dealer", must_trump=False, forehead=False)
        return {
            "prophet": cls(),
            "short": cls(max_cards=min(5, cls().largest_hand(players))),
            "stiche_raten": stiche_raten,
            "oh_hell": replace(stiche_raten, deck=52, schedule="down_up"),
        }[name]

    def hand_limit(self, players: int) -> int:
        """The most cards that `max_cards` may ask for."""
        return min(LARGEST_HAND, self.deck // players)

    def fitted(self, players: int) -> "Rules":
        """These rules, with `max_cards` cut down to what the pack allows."""
        return replace(self, max_cards=self.max_cards and min(self.max_cards, self.hand_limit(players)))

    def check_seats(self, players: int) -> None:
        if players not in SEATS:
            raise ProphetError(Message("A game needs 2 to 8 players, not {players}.", players=players))
        self.check_hand(players, self.largest_hand(players))

    def check_hand(self, players: int, cards: int) -> None:
        if not 1 <= cards <= self.hand_limit(players):
            raise ProphetError(
                Message(
                    "{players} players with {deck} cards can hold 1 to {limit} cards each, not {cards}.",
                    players=players,
                    deck=self.deck,
                    limit=self.hand_limit(players),
                    cards=cards,
                )
            )

    def largest_hand(self, players: int) -> int:
        return self.max_cards or min(10, (self.deck - 1) // players)

    def hand_sizes(self, players: int) -> tuple[int, ...]:
        """The number of cards in each round of a game."""
        up = tuple(range(1, self.largest_hand(players) + 1))
        down = up[::-1]
        return {"up_down": up + down[1:], "down_up": down + up[1:], "up": up, "down": down}[self.schedule]

    def bidding_order(self, dealer: int, players: int) -> tuple[int, ...]:
        first = dealer + (self.opener == "left_of_dealer")
        return tuple((first + step) % players for step in range(players))

    def turns_a_card(self, players: int, cards: int) -> bool:
        return self.trump == "turned" and players * cards < self.deck

    def rotating_trump(self, round_index: int) -> Suit | None:
        return _ROTATION[round_index % len(_ROTATION)] if self.trump == "rotating" else None

    def is_forehead(self, cards: int) -> bool:
        return self.forehead and cards == 1

    def score(self, bid: int, tricks: int) -> tuple[int, int]:
        """The bonus for an exact bid, and the points for the tricks or for the miss."""
        if bid == tricks:
            return {"squares": (10, tricks**2), "tens": (20, 10 * tricks)}.get(self.scoring, (10, tricks))
        miss = abs(bid - tricks)
        by_scoring = {
            "classic": tricks,
            "exact": 0,
            "penalty": -miss,
            "squares": -(miss**2),
            "tens": -10 * miss,
        }
        return 0, by_scoring[self.scoring]

    def points(self, bid: int, tricks: int) -> int:
        return sum(self.score(bid, tricks))

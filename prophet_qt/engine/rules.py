"""House rules as data, and what follows from them before a card is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.scoring import (
    NAMED_SCORINGS,
    AnyScoring,
    Formula,
    PointsTable,
    Scoring,
    _as_number,
    points_table,
    read_scoring,
)

SEATS = range(2, 9)
PAD_SEATS = range(2, 13)
LARGEST_HAND = 13
LARGEST_PAD_HAND = 30  # with any pack
MOST_ROUNDS = 60
PACKS = (24, 28, 32, 36, 40, 44, 48, 52)  # the highest ranks of each suit
ROMANIAN_SEATS = range(3, 7)
CHOICES: dict[str, tuple[object, ...]] = {
    "deck": PACKS,
    "max_cards": (None, *range(1, LARGEST_HAND + 1)),
    "schedule": ("up_down", "down_up", "up", "down"),
    "opener": ("dealer", "left_of_dealer"),
    "must_trump": (True, False),
    "hook": (False, True),
    "forehead": (True, False),
    "trump": ("turned", "rotating"),
    "scoring": tuple(NAMED_SCORINGS),
}
RULE_KEYS = (*CHOICES, "hands", "hook_from")
_ROTATION = (*Suit, None)


@dataclass(frozen=True)
class Rules:
    deck: int | None = 32  # None is any pack, for a score pad
    max_cards: int | None = None
    schedule: str = "up_down"
    opener: str = "dealer"
    must_trump: bool = True
    hook: bool = False
    forehead: bool = True
    trump: str | tuple[Suit | None, ...] = "turned"
    scoring: AnyScoring = "classic"
    hands: tuple[int, ...] | None = None  # takes the place of `max_cards` and `schedule`
    hook_from: int = 1

    def __post_init__(self) -> None:
        for key in ("schedule", "opener", "must_trump", "hook", "forehead"):
            _check_choice(key, getattr(self, key))
        if self.deck is not None:
            _check_choice("deck", self.deck)
            _check_choice("max_cards", self.max_cards)
        elif self.max_cards is not None:
            _check_hand_size("max_cards", self.max_cards)
        if not isinstance(self.scoring, Scoring | Formula):
            _check_choice("scoring", self.scoring)
        if isinstance(self.trump, tuple):
            _check_list("trump", self.trump)
        else:
            _check_choice("trump", self.trump)
        if self.hands is not None:
            _check_list("hands", self.hands)
            for cards in self.hands:
                _check_hand_size("hands", cards)
        _check_hand_size("hook_from", self.hook_from)

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "Rules":
        by_key = {key.strip().lower(): value for key, value in values.items()}
        for key in by_key:
            if key not in RULE_KEYS:
                raise ProphetError(Message("There is no rule called {key}.", key=excerpt(key)))
        return cls(**{key: _meant(key, value) for key, value in by_key.items()})

    def as_mapping(self) -> dict[str, Any]:
        """As in a saved game."""
        values = {key: getattr(self, key) for key in RULE_KEYS}
        if isinstance(self.trump, tuple):
            values["trump"] = [suit.value if suit else None for suit in self.trump]
        if not isinstance(self.scoring, str):
            values["scoring"] = self.scoring.as_mapping()
        if self.hands:
            values["hands"] = list(self.hands)
        return values

    @classmethod
    def preset(cls, name: str, players: int) -> "Rules":
        if name == "romanian":
            return _romanian_whist(players)
        stiche_raten = cls(hook=True, opener="left_of_dealer", must_trump=False, forehead=False)
        return {
            "prophet": cls(),
            "stiche_raten": stiche_raten,
            "oh_hell": replace(stiche_raten, deck=52, schedule="down_up"),
        }[name]

    @property
    def pack_size(self) -> int:
        """The `deck` of a game whose cards Prophet deals."""
        if self.deck is None:
            raise _no_pack()
        return self.deck

    def hand_limit(self, players: int) -> int:
        """The most cards that a hand may have."""
        return LARGEST_PAD_HAND if self.deck is None else min(LARGEST_HAND, self.deck // players)

    def fitted(self, players: int) -> "Rules":
        """These rules, with the hands cut down to what the pack allows."""
        limit = self.hand_limit(players)
        return replace(
            self,
            max_cards=self.max_cards and min(self.max_cards, limit),
            hands=self.hands and tuple(min(cards, limit) for cards in self.hands),
        )

    def check_seats(self, players: int) -> None:
        """Whether so many can play every round of a game."""
        self.check_round(players, self.largest_hand(players) if players in SEATS else 1)

    def check_round(self, players: int, cards: int) -> None:
        """Whether Prophet can deal such a round."""
        if players not in SEATS:
            raise ProphetError(Message("A game needs 2 to 8 players, not {players}.", players=players))
        if self.deck is None:
            raise _no_pack()
        self.check_hand(players, cards)

    def check_hand(self, players: int, cards: int) -> None:
        if self.deck is None:
            _check_hand_size("hands", cards)
        elif not 1 <= cards <= self.hand_limit(players):
            raise ProphetError(
                Message(
                    "{players} players with {deck} cards can hold 1 to {limit} cards each, not {cards}.",
                    players=players,
                    deck=self.deck,
                    limit=self.hand_limit(players),
                    cards=cards,
                )
            )
        self.points_table(cards)

    def largest_hand(self, players: int) -> int:
        if self.hands:
            return max(self.hands)
        return self.max_cards or (10 if self.deck is None else min(10, (self.deck - 1) // players))

    def hand_sizes(self, players: int) -> tuple[int, ...]:
        """The number of cards in each round of a game."""
        if self.hands:
            return self.hands
        up = tuple(range(1, self.largest_hand(players) + 1))
        down = up[::-1]
        return {"up_down": up + down[1:], "down_up": down + up[1:], "up": up, "down": down}[self.schedule]

    def bidding_order(
        self, dealer: int, players: int, out: frozenset[int] = frozenset(), circle: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        """`circle` has the seats clockwise, if that is not the order of their numbers."""
        clockwise = circle or tuple(range(players))
        first = clockwise.index(dealer) + (self.opener == "left_of_dealer")
        return tuple(seat for seat in clockwise[first:] + clockwise[:first] if seat not in out)

    def turns_a_card(self, players: int, cards: int) -> bool:
        return self.trump == "turned" and (self.deck is None or players * cards < self.deck)

    def rotating_trump(self, round_index: int) -> Suit | None:
        """The trump of a round in which no card is turned."""
        if self.trump == "turned":
            return None
        trumps = self.trump if isinstance(self.trump, tuple) else _ROTATION
        return trumps[round_index % len(trumps)]

    def is_forehead(self, cards: int) -> bool:
        return self.forehead and cards == 1

    def hooks(self, cards: int) -> bool:
        """Whether the bids may not add up to a hand of this size."""
        return self.hook and cards >= self.hook_from

    def points_table(self, cards: int) -> PointsTable:
        """The points of a round with so many cards, by bid and tricks."""
        return points_table(self.scoring, cards)

    def points(self, bid: int, tricks: int, cards: int) -> int:
        return points_table(self.scoring, cards)[bid][tricks]


def _romanian_whist(players: int) -> Rules:
    """Everybody deals each of the smallest and the largest hands once, and the largest use up the pack."""
    if players not in ROMANIAN_SEATS:
        raise ProphetError(Message("Romanian whist is for 3 to 6 players, not {players}.", players=players))
    ones, between = (1,) * players, tuple(range(2, 8))
    return Rules(
        deck=8 * players,
        hands=(*ones, *between, *(8,) * players, *between[::-1], *ones),
        opener="left_of_dealer",
        hook=True,
        forehead=False,
        scoring=Scoring(bonus=5, per_trick=1, per_off=-1),
    )


def _no_pack() -> ProphetError:
    return ProphetError(Message("Only a score pad can use any pack. A played game needs 24 to 52 cards."))


def _meant(key: str, value: Any) -> Any:
    """Text that spells a choice is that choice, whatever its case, spaces and quotes."""
    if key == "scoring" and isinstance(value, Mapping):
        return read_scoring(value)
    if key == "trump" and isinstance(value, list | tuple):
        return tuple(None if _spelling(suit) in ("null", "none") else Suit.parse(suit) for suit in value)
    if key == "hands" and isinstance(value, list | tuple):
        return tuple(map(_as_number, value))
    if not isinstance(value, str):
        return value
    spellings = {_spelling(choice): choice for choice in (None, *CHOICES.get(key, ()))}
    return spellings.get(_spelling(value), _as_number(value))


def _spelling(choice: object) -> str:
    return "null" if choice is None else str(choice).strip().lower()


def _check_choice(key: str, value: object) -> None:
    # The type matters too: in Python, True == 1 and 32.0 == 32.
    if not any(type(value) is type(choice) and value == choice for choice in CHOICES[key]):
        raise ProphetError(
            Message(
                "The rule {key} cannot be {value}. It takes: {choices}.",
                key=key,
                value=excerpt(value),
                choices=", ".join(map(_spelling, CHOICES[key])),
            )
        )


def _check_hand_size(key: str, value: object) -> None:
    if type(value) is not int or not 1 <= value <= LARGEST_PAD_HAND:
        raise ProphetError(
            Message(
                "The rule {key} takes hand sizes from 1 to {limit}, not {value}.",
                key=key,
                limit=LARGEST_PAD_HAND,
                value=excerpt(value),
            )
        )


def _check_list(key: str, value: object) -> None:
    if not isinstance(value, tuple) or not 1 <= len(value) <= MOST_ROUNDS:
        raise ProphetError(Message("The rule {key} takes a list of 1 to {limit} entries.", key=key, limit=MOST_ROUNDS))

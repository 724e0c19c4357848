"""Who sits at the table."""

import unicodedata
from dataclasses import dataclass

from prophet_qt.engine.message import Message, ProphetError, excerpt

LEVELS = ("beginner", "casual", "strong", "expert")
STYLES = ("balanced", "bold", "cautious", "spoiler")
STARTS = ("zero", "lowest", "average")
LONGEST_NAME = 100


@dataclass(frozen=True)
class Predecessor:
    player: "Player"
    until: int  # the index of the first round that was no longer theirs


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None  # None is a person
    style: str = "balanced"  # of a computer
    avatar: int | None = None  # None goes by the seat
    stand_in: str | None = None  # the level of the computer that plays for this person just now
    away: bool = False  # takes no part in the rounds to come
    start: str = "zero"  # whose score a latecomer begins with
    id: str = ""  # the same player in every game and on every computer; empty until the book has met them
    before: tuple[Predecessor, ...] = ()  # those who had this seat earlier, in order

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise ProphetError(Message("Every player needs a name."))
        if len(self.name) > LONGEST_NAME:
            raise ProphetError(Message("A name may have at most {limit} characters.", limit=LONGEST_NAME))
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in self.name):
            raise ProphetError(Message("The name {name} has a control character.", name=excerpt(self.name)))
        for level in (self.level, self.stand_in):
            if level is not None and level not in LEVELS:
                raise ProphetError(
                    Message(
                        "There is no level called {level}. The levels are: {levels}.",
                        level=excerpt(level),
                        levels=", ".join(LEVELS),
                    )
                )
        for key, value, choices in (("style", self.style, STYLES), ("start", self.start, STARTS)):
            if value not in choices:
                raise ProphetError(
                    Message(
                        "A player's {key} cannot be {value}. It takes: {choices}.",
                        key=key,
                        value=excerpt(value),
                        choices=", ".join(choices),
                    )
                )

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def plays_at(self) -> str | None:
        """The level of the computer that makes this player's moves; None if the person does."""
        return self.level or self.stand_in

    @property
    def holders(self) -> tuple["Player", ...]:
        """Everybody who has had this seat, in order."""
        return (*(each.player for each in self.before), self)

    def in_round(self, index: int) -> "Player":
        """Whoever had this seat in that round."""
        return next((each.player for each in self.before if index < each.until), self)


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).split())

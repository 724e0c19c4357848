"""Who sits at the table."""

import unicodedata
from dataclasses import dataclass

from prophet_qt.engine.message import Message, ProphetError, excerpt

LEVELS = ("beginner", "casual", "strong", "expert")
LONGEST_NAME = 100


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None  # None is a person

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise ProphetError(Message("Every player needs a name."))
        if len(self.name) > LONGEST_NAME:
            raise ProphetError(Message("A name may have at most {limit} characters.", limit=LONGEST_NAME))
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in self.name):
            raise ProphetError(Message("The name {name} has a control character.", name=excerpt(self.name)))
        if self.level is not None and self.level not in LEVELS:
            raise ProphetError(
                Message(
                    "There is no level called {level}. The levels are: {levels}.",
                    level=excerpt(self.level),
                    levels=", ".join(LEVELS),
                )
            )

    @property
    def is_person(self) -> bool:
        return self.level is None

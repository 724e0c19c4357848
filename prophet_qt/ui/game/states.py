"""What the desktop's table is doing. It is always exactly one of these, and is never read back from the widgets."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from prophet_qt.engine.cards import Move
from prophet_qt.engine.message import Message

if TYPE_CHECKING:
    from prophet_qt.coach.hints import Hint
    from prophet_qt.coach.slips import Explanation


@dataclass(frozen=True)
class Watching:
    """Somebody else is to move, or the host is showing something."""


@dataclass(frozen=True)
class Covered:
    """The table is open to all, and `seat` must lift the curtain to see their hand."""

    seat: int
    wants_hint: bool = False  # it was asked for from a menu, which has covered the hand


@dataclass(frozen=True)
class Gathering:
    """Everybody is called to watch the forehead cards turn."""


@dataclass(frozen=True)
class Asking:
    tip: tuple[str, str] | None = None  # its name and text
    hint: "Hint | None" = None
    awaits_hint: bool = False
    refusal: Message | None = None
    awaits_digit: bool = False  # a 1 was typed, which might begin 10 to 13
    nothing_chosen: bool = False  # Enter was pressed, but on no card or bid


@dataclass(frozen=True)
class Checking:
    """The tutor is looking at the move."""

    move: Move


@dataclass(frozen=True)
class Warned:
    move: Move
    slip: "Explanation"


@dataclass(frozen=True)
class Sending:
    """The move is with the host, which saves it first."""


@dataclass(frozen=True)
class RoundOver:
    """Its summary is shown."""


@dataclass(frozen=True)
class Standings:
    """At the end of the game."""


State = Watching | Covered | Gathering | Asking | Checking | Warned | Sending | RoundOver | Standings


class Aside(Enum):
    """A panel that lies over any state for a moment, and leaves it as it was."""

    LAST_TRICK = auto()
    UNDO_QUESTION = auto()

"""What the host tells its clients."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.engine.view import View


class Step(Enum):
    DEAL = auto()  # the cards are going round
    BID = auto()  # a person is asked
    PLAY = auto()
    THINK = auto()  # a computer's turn
    FORCED = auto()  # there is one move, and it is made for the player
    LOOK = auto()  # "Everybody look": the forehead cards turn when somebody says so
    TURN_OVER = auto()  # the last forehead card is turning, and the winner is not named yet
    TRICK = auto()  # a finished trick lies on the table
    ROUND_OVER = auto()
    GAME_OVER = auto()


class Cause(Enum):
    """What led to a revision."""

    OPENED = auto()
    DEALT = auto()
    MOVED = auto()  # the move is the last of `board.moves`
    WENT_ON = auto()  # a wait ended
    UNDONE = auto()
    CHANGED = auto()  # the players or the length of the game


class Undo(Enum):
    NOTHING = auto()
    FREE = auto()
    SHOWN = auto()  # it takes back cards that other people have seen


@dataclass(frozen=True)
class Terms:
    """What the saved game says about itself, apart from its cards."""

    started: str = ""
    daily: bool = False
    aids: bool = True  # hints, tutor and card memory are allowed
    used_memory: bool = False


@dataclass(frozen=True)
class Snapshot:
    """All that one seat, or an onlooker, may be shown: no other hand, no pile and no deal number."""

    revision: int  # an answer to an earlier one is dropped
    step: Step
    cause: Cause
    seat: int | None  # whose it is; None is an onlooker's. Somebody who sits out has a seat, and an onlooker's view
    view: View
    sheet: Scoresheet
    number: int  # of the round
    phones: Mapping[int, bool]  # the seats that are held on a phone, and whether it is connected
    pause: int | None  # milliseconds until the host goes on by itself; None if it waits for somebody
    undo: Undo
    terms: Terms
    podium: bool  # the game is over, and so is the summary of its last round
    # By seat, for the screen alone, in a game that is played with all cards open.
    open_hands: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)

    @property
    def lineup(self) -> Lineup:
        return self.sheet.lineup

    @property
    def asked(self) -> int | None:
        """The seat of the person whose move the game waits for."""
        return self.view.board.turn if self.step in (Step.BID, Step.PLAY) else None

    @property
    def trick_lies(self) -> bool:
        """Whether the last finished trick is still on the table."""
        over = self.step in (Step.ROUND_OVER, Step.GAME_OVER) and self.view.board.finished
        return over or self.step is Step.TRICK

    @property
    def people(self) -> tuple[int, ...]:
        return people_at_table(self.lineup, self.view.board)

    def for_onlookers(self) -> "Snapshot":
        return replace(self, seat=None, view=replace(self.view, seat=None, hand=(), foreheads=()))


def people_at_table(lineup: Lineup, board: Board) -> tuple[int, ...]:
    """The people who make their own moves, in this round or from the next."""
    players = enumerate(lineup.players)
    return tuple(seat for seat, player in players if not player.plays_at and not (player.away and seat in board.out))

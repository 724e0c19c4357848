"""What the host tells its clients."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from prophet_qt.engine.game import Game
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
class Snapshot:
    """All that one seat, or an onlooker, may be shown: no other hand, no pile and no deal number."""

    revision: int  # an answer to an earlier one is dropped
    step: Step
    cause: Cause
    view: View
    sheet: Scoresheet
    number: int  # of the round
    phones: Mapping[int, bool]  # the seats that are held on a phone, and whether it is connected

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


@dataclass(frozen=True)
class Moment:
    """The game at one revision, secrets included. A screen draws only from its snapshots."""

    game: Game
    revision: int
    step: Step
    cause: Cause
    pause: int | None  # milliseconds until the host goes on by itself; None if it waits for somebody
    undo: Undo
    tickets: tuple[int, ...]  # by seat: a number that stays with a player when a newcomer moves the seats up
    phones: Mapping[int, bool]

    def snapshot(self, seat: int | None) -> Snapshot:
        game = self.game
        return Snapshot(
            self.revision, self.step, self.cause, game.view(seat), game.scoresheet(), len(game.rounds), self.phones
        )

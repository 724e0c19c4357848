"""All that the table is told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from prophet_qt.engine.board import Board, Trick
from prophet_qt.engine.cards import Card
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.view import View
from prophet_qt.play.expressions import Expression, expression


class Face(NamedTuple):
    avatar: int
    computer: bool

    @classmethod
    def of(cls, lineup: Lineup, seat: int) -> "Face":
        return cls(lineup.avatar(seat), not lineup.players[seat].is_person)


@dataclass(frozen=True)
class Scene:
    view: View
    lineup: Lineup
    number: int  # of the round
    totals: tuple[int, ...]
    bottom: int  # the seat nearest the screen
    hand: tuple[Card, ...]  # the View's, in the order that the player likes
    resting: bool = False  # a finished trick still lies on the table
    asking: bool = False  # the table waits for the person's move
    phones: Mapping[int, bool] = field(default_factory=dict)  # seats held on a phone, and whether it is connected
    open_hands: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)  # by seat: cards that lie face up
    untaught: frozenset[str] = frozenset()  # what a first game does not show yet: "trump", "bids", "points", "status"
    question: str = ""  # above the bids on offer, in place of the usual one

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def is_open(self) -> bool:
        """Everybody may watch: no hand is shown."""
        return self.view.seat is None

    @property
    def in_suspense(self) -> bool:
        """All forehead cards are down, and the winner is not named yet."""
        return len(self.board.trick.plays) == len(self.board.playing)

    @property
    def trick(self) -> Trick:
        return self.board.tricks[-1] if self.resting else self.board.trick

    @property
    def last_trick(self) -> Trick | None:
        swept = self.board.tricks[:-1] if self.resting else self.board.tricks
        return swept[-1] if swept else None

    @cached_property
    def seated(self) -> tuple[int, ...]:
        """Those who play this round, clockwise from `bottom`, or from the next one if that seat is out."""
        return tuple(sorted(self.board.playing, key=lambda seat: (seat - self.bottom) % self.board.seats))

    def place(self, seat: int) -> int:
        return self.seated.index(seat)

    def face(self, seat: int) -> Face:
        return Face.of(self.lineup, seat)

    def expression(self, seat: int) -> Expression:
        if self.resting and "bids" in self.untaught:  # then every trick is welcome
            return Expression.PLEASED if seat == self.trick.winner else Expression.WAITING
        return expression(self.board, seat, self.resting)


def leaders(totals: Sequence[int], playing: Sequence[int]) -> set[int]:
    """Nobody leads while all are level. Somebody who is out and has no points is not in the running."""
    running = {seat: total for seat, total in enumerate(totals) if total or seat in playing}
    best = {seat for seat, total in running.items() if total == max(running.values())}
    return best if len(best) < len(running) else set()

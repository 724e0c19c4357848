"""A whole game: one log of deals and moves, from which everything else is derived."""

from dataclasses import dataclass, replace
from random import Random

from prophet_qt.engine.cards import Move
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.engine.round import Round
from prophet_qt.engine.scoresheet import Scoresheet, Tally


@dataclass(frozen=True)
class Game:
    lineup: Lineup
    seed: int  # the deal number
    rounds: tuple[Round, ...] = ()

    @classmethod
    def start(cls, lineup: Lineup, seed: int) -> "Game":
        return cls(lineup, seed).dealt()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def finished(self) -> bool:
        return len(self.rounds) == len(self.lineup.hand_sizes) and self.round.board.finished

    def dealt(self) -> "Game":
        """The game with its next round dealt."""
        if self.rounds and (self.finished or not self.round.board.finished):
            raise IllegalMoveError(Message("There is no round to deal now."))
        lineup, index = self.lineup, len(self.rounds)
        rng = Random(f"deal {self.seed} {index}")
        cards = lineup.hand_sizes[index]
        new = Round.shuffled(lineup.rules, index, lineup.dealer(index), lineup.seats, cards, rng)
        return replace(self, rounds=(*self.rounds, new))

    def after(self, move: Move) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], self.round.after(move)))

    def rewound(self, round_index: int, moves: int) -> "Game":
        return replace(self, rounds=(*self.rounds[:round_index], self.rounds[round_index].rewound(moves)))

    def scoresheet(self) -> Scoresheet:
        boards = [each.board for each in self.rounds]
        tallies = [
            Tally(board.bids, tuple(map(board.won, range(board.seats))) if board.finished else None) for board in boards
        ]
        return Scoresheet.of(self.lineup, tallies, [board.trump for board in boards])

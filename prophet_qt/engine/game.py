"""A whole game: one log of deals and moves, from which everything else is derived."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from prophet_qt.engine.cards import Move
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.engine.roster import Sitting, next_dealer
from prophet_qt.engine.round import Round
from prophet_qt.engine.scoresheet import Scoresheet, Tally
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Game:
    lineup: Lineup
    seed: int  # the deal number
    rounds: tuple[Round, ...] = ()
    ended: bool = False  # early, after its last finished round. An unfinished one is kept, in case the game goes on

    @classmethod
    def start(cls, lineup: Lineup, seed: int) -> "Game":
        game = cls(lineup, seed)
        game.check_coming()
        return game.dealt()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def finished(self) -> bool:
        return self.ended or (len(self.rounds) == len(self.lineup.hand_sizes) and self.round.board.finished)

    def check_coming(self) -> None:
        """Raises ProphetError unless the rounds still to be dealt can be, to those who are not away."""
        lineup = self.lineup
        for cards in lineup.hand_sizes[len(self.rounds) :]:
            lineup.rules.check_round(lineup.seats - len(lineup.away), cards)

    def dealt(self) -> "Game":
        """The game with its next round dealt."""
        if self.rounds and (self.finished or not self.round.board.finished):
            raise IllegalMoveError(Message("There is no round to deal now."))
        lineup, index = self.lineup, len(self.rounds)
        sitting, cards = self.scoresheet().next_sitting(index), lineup.hand_sizes[index]
        lineup.rules.check_round(lineup.seats - len(sitting.out), cards)
        dealer = next_dealer(lineup, self.round.board.dealer if self.rounds else None, sitting.out)
        rng = Random(f"deal {self.seed} {index}")
        new = Round.shuffled(lineup.rules, index, dealer, lineup.seats, cards, rng, sitting.out)
        return replace(self, rounds=(*self.rounds, replace(new, adjust=sitting.adjust)))

    def after(self, move: Move, stand_in: bool = False) -> "Game":
        """`stand_in`: a computer makes this one move for a person."""
        if self.ended:
            raise IllegalMoveError(Message("The game has been ended."))
        board, state = self.round.board, self.round.after(move)
        if stand_in or self.lineup.players[board.turn].stand_in:
            state = replace(state, stand_in_moves=state.stand_in_moves | {len(board.moves)})
        return replace(self, rounds=(*self.rounds[:-1], state))

    def rewound(self, round_index: int, moves: int) -> "Game":
        rounds = (*self.rounds[:round_index], self.rounds[round_index].rewound(moves))
        return replace(self, rounds=rounds, ended=False)

    def view(self, seat: int | None) -> View:
        """The View of the current round, with the rounds and the standings before it, and the rounds to come."""
        index = len(self.rounds) - 1
        before = self.scoresheet().totals_after(index)
        adjust = self.round.adjust or (0,) * len(before)
        totals = tuple(total + points for total, points in zip(before, adjust, strict=True))
        past = tuple(each.board for each in self.rounds[:index])
        return replace(self.round.view(seat), totals=totals, coming=self.lineup.hand_sizes[index + 1 :], past=past)

    def scoresheet(self) -> Scoresheet:
        return self._scoresheet

    @cached_property
    def _scoresheet(self) -> Scoresheet:
        tallies, sittings, last_dealer = [], [], None
        for each in self.rounds:
            board = each.board
            tallies.append(Tally(board.bids, tuple(map(board.won, range(board.seats))) if board.finished else None))
            usual = next_dealer(self.lineup, last_dealer, board.out)
            sittings.append(Sitting(board.out, None if board.dealer == usual else board.dealer, each.adjust))
            last_dealer = board.dealer
        trumps = [each.board.trump for each in self.rounds]
        return Scoresheet.of(self.lineup, tallies, trumps, sittings, self.ended)

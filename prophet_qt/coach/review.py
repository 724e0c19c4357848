"""Grade a player's decisions from what they knew at the time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from prophet_qt.bots.analysis import Analysis, Prospect, examine
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach import _judge
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.round import Round
from prophet_qt.engine.view import View


class Grade(IntEnum):
    GOOD = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3


@dataclass(frozen=True)
class Verdict:
    view: View
    move: Move
    prospects: tuple[Prospect, ...]  # the best first
    analysis: Analysis | None = field(default=None, compare=False, repr=False)  # the deals behind them

    @classmethod
    def of(cls, view: View, move: Move, checkpoint: Checkpoint = never_cancelled) -> "Verdict":
        analysis = examine(view, checkpoint=checkpoint)
        return cls(view, move, tuple(analysis.prospects), analysis)

    @property
    def best(self) -> Prospect:
        return self.prospects[0]

    @property
    def played(self) -> Prospect:
        return next(prospect for prospect in self.prospects if prospect.move == self.move)

    @property
    def grade(self) -> Grade:
        """A gap within sampling error is no mistake."""
        return Grade(_judge.severity(self.view.board, self.played))

    @property
    def cost(self) -> float:
        """In points of what the expert plays for: the lead, or with standings the game."""
        return self.played.loss if self.grade else 0.0

    @property
    def moves_before(self) -> int:
        return len(self.view.board.moves)


@dataclass(frozen=True)
class RoundReview:
    index: int
    verdicts: tuple[Verdict, ...]
    points: int


@dataclass(frozen=True)
class Split:
    """points = par + skill + luck"""

    points: int
    par: float  # what the cards promised at the first decision, with the best play
    skill: float  # what the decisions cost; never above 0

    @property
    def luck(self) -> float:
        return self.points - self.par - self.skill

    @classmethod
    def of(cls, reviews: Sequence[RoundReview]) -> "Split":
        return cls(
            sum(review.points for review in reviews),
            sum(review.verdicts[0].best.points if review.verdicts else review.points for review in reviews),
            -sum(verdict.cost for review in reviews for verdict in review.verdicts),
        )


def review_game(
    game: Game, seat: int, checkpoint: Checkpoint = never_cancelled, rounds: Iterable[int] | None = None
) -> Iterator[RoundReview]:
    """The finished rounds that the seat played, or those of them in `rounds`, judged with the standings of the time."""
    for index in range(len(game.rounds)) if rounds is None else rounds:
        state = game.rounds[index]
        if state.board.finished and seat not in state.board.out:
            yield _review(index, state, seat, game.rewound(index, 0).view(seat), checkpoint)


def review_round(index: int, state: Round, seat: int, checkpoint: Checkpoint = never_cancelled) -> RoundReview:
    """A round by itself, judged by the lead in it. `review_game` knows the standings."""
    return _review(index, state, seat, state.view(seat), checkpoint)


def _review(index: int, state: Round, seat: int, standings: View, checkpoint: Checkpoint) -> RoundReview:
    board, verdicts = state.board, []
    for count, (mover, move) in enumerate(board.moves):
        if mover == seat and count not in state.stand_in_moves:
            view = replace(state.rewound(count).view(seat), totals=standings.totals, coming=standings.coming)
            if len(view.legal_moves()) > 1:
                verdicts.append(Verdict.of(view, move, checkpoint))
    bid = board.bids[seat]
    return RoundReview(
        index, tuple(verdicts), 0 if bid is None else board.rules.points(bid, board.won(seat), board.cards)
    )


def review(
    rounds: Iterable[tuple[int, Round]], seat: int, checkpoint: Checkpoint = never_cancelled
) -> Iterator[RoundReview]:
    return (review_round(index, state, seat, checkpoint) for index, state in rounds)


def costliest(reviews: Iterable[RoundReview]) -> list[tuple[int, Verdict]]:
    """The slips with their round indices, the dearest first."""
    slips = [(each.index, verdict) for each in reviews for verdict in each.verdicts if verdict.grade]
    return sorted(slips, key=lambda slip: -slip[1].cost)

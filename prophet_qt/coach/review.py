"""Grade a player's decisions from what they knew at the time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from prophet_qt.bots.analysis import Prospect, analyse
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.engine.cards import Move
from prophet_qt.engine.round import Round
from prophet_qt.engine.view import View


class Grade(IntEnum):
    GOOD = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3


_LIMITS = (0.03, 0.12, 0.28)  # the loss that each grade starts at, as a share of an exact bid's points


@dataclass(frozen=True)
class Verdict:
    view: View
    move: Move
    prospects: tuple[Prospect, ...]  # the best first

    @classmethod
    def of(cls, view: View, move: Move, checkpoint: Checkpoint = never_cancelled) -> "Verdict":
        return cls(view, move, tuple(analyse(view, checkpoint=checkpoint)))

    @property
    def best(self) -> Prospect:
        return self.prospects[0]

    @property
    def played(self) -> Prospect:
        return next(prospect for prospect in self.prospects if prospect.move == self.move)

    @property
    def grade(self) -> Grade:
        """A gap within sampling error is no mistake."""
        played, scale = self.played, self.view.board.rules.points(1, 1)
        if played.loss <= 2 * played.loss_error:
            return Grade.GOOD
        return Grade(sum(played.loss >= limit * scale for limit in _LIMITS))

    @property
    def cost(self) -> float:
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


def review_round(index: int, state: Round, seat: int, checkpoint: Checkpoint = never_cancelled) -> RoundReview:
    board, verdicts = state.board, []
    for count, (mover, move) in enumerate(board.moves):
        if mover == seat and len((view := state.rewound(count).view(seat)).legal_moves()) > 1:
            verdicts.append(Verdict.of(view, move, checkpoint))
    return RoundReview(index, tuple(verdicts), board.rules.points(board.bids[seat] or 0, board.won(seat)))


def review(
    rounds: Iterable[tuple[int, Round]], seat: int, checkpoint: Checkpoint = never_cancelled
) -> Iterator[RoundReview]:
    return (review_round(index, state, seat, checkpoint) for index, state in rounds)


def costliest(reviews: Iterable[RoundReview]) -> list[tuple[int, Verdict]]:
    """The slips with their round indices, the dearest first."""
    slips = [(each.index, verdict) for each in reviews for verdict in each.verdicts if verdict.grade]
    return sorted(slips, key=lambda slip: -slip[1].cost)

"""Grade a player's decisions from what they knew at the time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from prophet_qt.bots.analysis import Analysis, Prospect, examine
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach import certain, judge
from prophet_qt.coach.rating import SlipKind
from prophet_qt.coach.trial import End, Trials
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
    prospects: tuple[Prospect, ...]  # the expert's favourite first
    kind: SlipKind | None = None  # of a slip

    @classmethod
    def of(cls, view: View, move: Move, analysis: Analysis) -> "Verdict":
        verdict = cls(view, move, tuple(analysis.prospects))
        return replace(verdict, kind=verdict._kind(Trials(view, analysis))) if verdict.grade else verdict

    @property
    def played(self) -> Prospect:
        return next(prospect for prospect in self.prospects if prospect.move == self.move)

    @property
    def throws_game_away(self) -> bool:
        return judge.throws_game_away(self.view, self.prospects, self.played)

    @property
    def best(self) -> Prospect:
        return self.prospects[0] if self.throws_game_away else judge.advised(self.view, self.prospects)

    @property
    def loss(self) -> float:
        return judge.loss(self.view, self.prospects, self.played)

    @property
    def grade(self) -> Grade:
        """A gap within sampling error is no mistake."""
        return Grade(judge.severity(self.view, self.prospects, self.played))

    @property
    def cost(self) -> float:
        return self.loss if self.grade else 0.0

    @property
    def moves_before(self) -> int:
        return len(self.view.board.moves)

    def _kind(self, trials: Trials) -> SlipKind:
        move, better = self.move, self.best.move
        if self.throws_game_away and self.best.chance <= self.played.chance:
            return SlipKind.RIVALS
        if self.view.board.forehead:
            return SlipKind.FOREHEAD
        if isinstance(move, int) and isinstance(better, int):
            return SlipKind.OVERBID if move > better else SlipKind.UNDERBID
        over, short = (trials[move].ends(end) - trials[better].ends(end) for end in (End.OVER, End.SHORT))
        if over == short:  # the bid is lost, and the tricks themselves score
            over, short = (sum(map(trials[each].wins, self.view.hand)) for each in (move, better))
        return SlipKind.TOO_MANY if over > short else SlipKind.TOO_FEW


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
        board = game.rounds[index].board
        if board.finished and (bid := board.bids[seat]) is not None:
            verdicts = []
            for count in real_choices(game.rounds[index], seat):
                view = game.rewound(index, count).view(seat)
                verdicts.append(Verdict.of(view, board.moves[count][1], examine(view, checkpoint=checkpoint)))
            yield RoundReview(index, tuple(verdicts), board.rules.points(bid, board.won(seat), board.cards))


def real_choices(state: Round, seat: int) -> list[int]:
    """Where the seat chose for itself, and among more than equal cards: each as the number of moves before it."""
    found, board = [], state.board.restarted()
    for count, (mover, move) in enumerate(state.board.moves):
        is_own = mover == seat and count not in state.stand_in_moves
        if is_own and certain.is_real_choice(replace(state, board=board).view(seat)):
            found.append(count)
        board = board.after(move)
    return found


def costliest(reviews: Iterable[RoundReview]) -> list[tuple[int, Verdict]]:
    """The slips with their round indices, the dearest first."""
    slips = [(each.index, verdict) for each in reviews for verdict in each.verdicts if verdict.grade]
    return sorted(slips, key=lambda slip: -slip[1].cost)

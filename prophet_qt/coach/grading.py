"""Boil the review of a game down to a grade that is small enough to keep."""

from collections.abc import Container, Iterable

from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach import judge
from prophet_qt.coach.rating import GameGrade, Slip
from prophet_qt.coach.review import RoundReview, review_game
from prophet_qt.engine.game import Game


def grade_game(game: Game, seat: int, checkpoint: Checkpoint = never_cancelled) -> GameGrade:
    return grade_reviews(review_game(game, seat, checkpoint))


def grade_reviews(reviews: Iterable[RoundReview], helped: Container[tuple[int, int]] = ()) -> GameGrade:
    """Without the decisions in `helped`, each given by its round and the number of moves before it."""
    losses, slips = [], []
    for each in reviews:
        for verdict in each.verdicts:
            if (each.index, verdict.moves_before) in helped:
                continue
            losses.append(loss := verdict.loss / judge.classic_point(verdict.view.board))
            if verdict.kind:
                slips.append(
                    Slip(each.index, verdict.moves_before, verdict.move, verdict.best.move, verdict.kind, loss)
                )
    slips.sort(key=lambda slip: -slip.cost)
    return GameGrade(len(losses), sum(losses), sum(loss**2 for loss in losses), tuple(slips))

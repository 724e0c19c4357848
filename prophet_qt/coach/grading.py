"""Boil the review of a game down to a grade that is small enough to keep."""

from collections.abc import Iterable

from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach import _judge
from prophet_qt.coach._facts import reading
from prophet_qt.coach.rating import GameGrade, Slip
from prophet_qt.coach.review import RoundReview, review_game
from prophet_qt.coach.slips import kind_of
from prophet_qt.engine.game import Game


def grade_game(game: Game, seat: int, checkpoint: Checkpoint = never_cancelled) -> GameGrade:
    return grade_reviews(review_game(game, seat, checkpoint))


def grade_reviews(reviews: Iterable[RoundReview]) -> GameGrade:
    losses, slips = [], []
    for each in reviews:
        for verdict in each.verdicts:
            if not reading.is_real_choice(verdict.view):
                continue
            loss = verdict.played.loss / _judge.classic_point(verdict.view.board)
            losses.append(loss)
            if verdict.grade:
                slips.append(
                    Slip(each.index, verdict.moves_before, verdict.move, verdict.best.move, kind_of(verdict), loss)
                )
    slips.sort(key=lambda slip: -slip.cost)
    return GameGrade(len(losses), sum(losses), sum(loss**2 for loss in losses), tuple(slips))

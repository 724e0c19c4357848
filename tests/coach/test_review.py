from dataclasses import replace

import pytest

from prophet_qt.coach.review import Grade, Split, Verdict, costliest, review, review_round
from prophet_qt.engine.cards import Card
from tests.games import after, dealt, played

DUCK = after(dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), 1, 1, 0, "SQ", "S9")


def test_throwing_a_made_bid_away_is_a_blunder():
    assert Verdict.of(DUCK.view(2), Card.parse("SK")).grade is Grade.BLUNDER
    assert Verdict.of(DUCK.view(2), Card.parse("S7")).cost == 0


def test_a_gap_within_sampling_error_is_no_mistake():
    verdict = Verdict.of(DUCK.view(2), Card.parse("SK"))
    unsure = replace(verdict.played, loss_error=verdict.played.loss)
    assert replace(verdict, prospects=(verdict.best, unsure)).grade is Grade.GOOD


def test_grades_use_no_hindsight():
    lucky = after(dealt(["SA S7", "S8 C8", "S9 C9"], "H7"), 1, 0, 0, "SA", "S8", "S9", "S7", "C8", "C9")
    unlucky = after(dealt(["SA S7", "HA HK", "S9 C9"], "H7"), 1, 0, 0, "SA", "HA", "S9", "HK", "C9", "S7")
    assert review_round(0, lucky, 0).verdicts == review_round(0, unlucky, 0).verdicts != ()


def test_a_review_ranks_the_slips_and_accounts_for_every_point():
    game = played(max_cards=4)
    reviews = list(review(enumerate(game.rounds), 0))
    costs, split = [verdict.cost for _, verdict in costliest(reviews)], Split.of(reviews)
    assert costs == sorted(costs, reverse=True) != []
    assert split.skill == pytest.approx(-sum(costs))
    assert split.points == game.scoresheet().totals[0]

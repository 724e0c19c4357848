from dataclasses import replace

import pytest

from prophet_qt.coach.review import Grade, Split, Verdict, costliest, review, review_game, review_round
from prophet_qt.engine.cards import Card
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from tests.games import SOLO, after, dealt, played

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
    game = played(max_cards=3)
    reviews = list(review(enumerate(game.rounds), 0))
    costs, split = [verdict.cost for _, verdict in costliest(reviews)], Split.of(reviews)
    assert costs == sorted(costs, reverse=True) != []
    assert split.skill == pytest.approx(-sum(costs))
    assert split.points == game.scoresheet().totals[0]


def test_a_game_is_reviewed_with_the_standings_of_the_time():
    game = played(max_cards=2)
    views = [each.verdicts[0].view for each in review_game(game, 0)]
    assert [view.coming for view in views] == [(2, 1), (1,), ()]
    assert [view.totals for view in views] == [game.scoresheet().totals_after(rounds) for rounds in range(3)]


def test_moves_that_a_computer_made_for_a_person_are_not_theirs():
    game = Game.start(Lineup(Rules(hands=(2,)), SOLO), 1).after(2, stand_in=True)
    while not game.finished:
        game = game.after(game.round.legal_moves()[0])
    (found,) = review_game(game, 0)
    assert [isinstance(each.move, Card) for each in found.verdicts] == [True]


def test_rounds_sat_out_or_broken_off_are_not_reviewed():
    game = played((*SOLO, Player("Ben", away=True)), moves=8, hands=(1, 2, 1))
    assert [each.index for each in review_game(replace(game, ended=True), 0)] == [0]
    assert list(review_game(game, 3)) == []


def test_a_bid_of_nothing_is_paid_by_the_card():
    state = dealt(["SQ D7", "S9 D8", "S8 S7"], "H7", scoring=Scoring(bonus=5, zero_per_card=3))
    assert review_round(0, after(state, 1, 1, 0, "SQ", "S9", "S8", "D7", "D8", "S7"), 2).points == 11

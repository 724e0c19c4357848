from dataclasses import replace

import pytest

from prophet_qt.coach.rating import SlipKind
from prophet_qt.coach.review import Grade, Split, costliest, review_game
from prophet_qt.coach.slips import Explainer
from prophet_qt.engine.cards import Card
from prophet_qt.engine.players import Player
from prophet_qt.engine.scoring import Scoring
from tests.games import SOLO, after, dealt, game_at, played

DUCK = after(dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), 1, 1, 0, "SQ", "S9")
# The 9 of clubs makes the bid 3 times in 4. The ace of spades gives it up, to spoil the others'.
SAFE = after(dealt(["C9 CA ST SA", "DT H9 HQ HA", "C8 CQ D7 HJ"], "S7", dealer=2), 1, 3, 1, "HJ", "ST", "H9").view(0)


def verdict(view, move):
    return Explainer(view).verdict(Card.parse(move))


def test_throwing_a_made_bid_away_is_a_blunder():
    assert verdict(DUCK.view(2), "SK").grade is Grade.BLUNDER
    assert verdict(DUCK.view(2), "S7").cost == 0


def test_a_gap_within_sampling_error_is_no_mistake():
    judged = verdict(DUCK.view(2), "SK")
    unsure = replace(judged.played, loss_error=judged.played.loss)
    assert replace(judged, prospects=(judged.best, unsure)).grade is Grade.GOOD


def test_the_best_chance_of_the_own_bid_is_no_slip_and_spoiling_is_an_idea():
    view = replace(SAFE, totals=(46, 34, 38), coming=(3, 2, 1))
    told = Explainer(view, ("Anna", "Sibylle", "Merlin")).explain(Card.parse("C9"))
    spoiler = told.verdict.prospects[0]
    assert (str(spoiler.move), told.verdict.played.chance - spoiler.chance > 0.3) == ("SA", True)
    assert (told.verdict.grade, told.verdict.loss, str(told.verdict.best.move)) == (Grade.GOOD, 0, "C9")
    assert "SA" in str(told.idea)
    assert verdict(view, "SA").grade is Grade.GOOD


def test_the_safe_move_is_a_slip_where_it_throws_the_game_away_and_the_chances_of_winning_are_told():
    state = after(dealt(["ST", "D9", "CK"], "HT", dealer=2), 1, 0)
    safe = Explainer(replace(state.view(1), totals=(48, 48, 48), coming=(4, 3, 2, 1))).explain(0)
    last = Explainer(replace(state.view(1), totals=(48, 48, 48), coming=())).explain(0)
    assert (safe.verdict.kind, last.verdict.kind, last.verdict.best.move) == (None, SlipKind.RIVALS, 1)
    assert last.verdict.played.chance > last.verdict.best.chance
    assert str(last.warning).endswith(f"winning it is 0%, and could be {round(100 * last.verdict.best.win_chance)}%.")


def test_grades_use_no_hindsight():
    lucky = game_at(["SA S7", "S8 C8", "S9 C9"], "H7", 1, 0, 0, "SA", "S8", "S9", "S7", "C8", "C9")
    unlucky = game_at(["SA S7", "HA HK", "S9 C9"], "H7", 1, 0, 0, "SA", "HA", "S9", "HK", "C9", "S7")
    assert next(review_game(lucky, 0)).verdicts == next(review_game(unlucky, 0)).verdicts != ()


def test_a_review_ranks_the_slips_and_accounts_for_every_point():
    game = played(max_cards=3)
    reviews = list(review_game(game, 0))
    costs, split = [each.cost for _, each in costliest(reviews)], Split.of(reviews)
    assert costs == sorted(costs, reverse=True) != []
    assert split.skill == pytest.approx(-sum(costs))
    assert split.points == game.scoresheet().totals[0]


def test_a_game_is_reviewed_with_what_was_known_at_the_time():
    game = played(max_cards=2)
    for each in review_game(game, 0):
        assert [one.view for one in each.verdicts] == [
            game.rewound(each.index, one.moves_before).view(0) for one in each.verdicts
        ]
        assert each.verdicts[0].view.coming == (2, 1)[each.index :]


def test_a_computers_move_and_a_choice_between_equals_are_not_judged():
    start = game_at(["S8 S9 D7", "C8 C9 CT", "D8 D9 DT"], "H7")
    game = start.after(1, stand_in=True).after(0).after(0)
    for card in ("D7", "C8", "D8", "D9", "S8", "C9", "DT", "S9", "CT"):
        game = game.after(Card.parse(card))
    assert [str(each.move) for each in next(review_game(game, 0)).verdicts] == ["D7"]


def test_rounds_sat_out_or_broken_off_are_not_reviewed():
    game = played((*SOLO, Player("Ben", away=True)), moves=8, hands=(1, 2, 1))
    assert [each.index for each in review_game(replace(game, ended=True), 0)] == [0]
    assert list(review_game(game, 3)) == []


def test_a_bid_of_nothing_is_paid_by_the_card():
    moves = (1, 1, 0, "SQ", "S9", "S8", "D7", "D8", "S7")
    game = game_at(["SQ D7", "S9 D8", "S8 S7"], "H7", *moves, scoring=Scoring(bonus=5, zero_per_card=3))
    assert next(review_game(game, 2)).points == 11

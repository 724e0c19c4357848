from dataclasses import replace
from random import Random

import pytest

from prophet_qt.bots.analysis import Prospect, analyse
from prophet_qt.coach.reasons import reason
from prophet_qt.coach.review import Grade, Split, Verdict, costliest, review, review_round
from prophet_qt.engine.cards import Card
from tests.games import after, dealt, decision, played, states

DUCK = after(dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), 1, 1, 0, "SQ", "S9")


def test_a_hint_names_its_reason():
    view = DUCK.view(2)
    assert str(reason(view, analyse(view)[0])) == "Your bid is met; S7 stays under SQ."


def test_what_a_reason_claims_comes_true():
    rng, claims = Random(1), set()
    for _ in range(500):
        state = decision(rng)
        seat, move, board = state.board.turn, rng.choice(state.legal_moves()), state.board
        text = str(reason(state.view(seat), Prospect(move, 5, 0.5, 0, 0, 0)))
        end = list(states(state.after(move), rng))[-1].board
        won = end.tricks[len(board.tricks)].winner == seat
        rivals = [card for other in range(board.seats) if other != seat for card in state.hand(other)]
        truths = {
            "sure to take this trick": won,
            "cannot take this trick": not won,
            "stays under": not won,
            "cannot win": not won,
            "bid is met": board.need(seat) == 0,
            "short of your bid": board.need(seat) > 0,
            "out of reach": end.need(seat) != 0,
            "trumps will bring": end.need(seat) <= 0,
            "nobody else holds": isinstance(move, Card) and not any(card.beats(move, None) for card in rivals),
        }
        for claim, true in truths.items():
            if claim in text:
                claims.add(claim)
                assert true, text
    assert len(claims) >= 8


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

"""What the coach calls certain holds in every deal that fits the View, however it is played."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from prophet_qt.bots.analysis import Analysis, Prospect
from prophet_qt.coach._facts import lost, reading
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.lab.claims import checks
from prophet_qt.lab.claims.evidence import Evidence
from tests.games import after, dealt


def late_position(rng):
    """Two cards from the end of a round that deals nearly the whole pack, with bids that are still in play."""
    rules = Rules(must_trump=rng.random() < 0.7)
    state = after(Round.shuffled(rules, 0, 0, 3, 10, rng), 0, 0, 0)
    for _ in range(24 + rng.randrange(3)):
        state = state.after(rng.choice(state.legal_moves()))
    bids = tuple(max(0, state.board.won(seat) + rng.choice((-1, 0, 0, 1, 2, 2, 3))) for seat in range(3))
    return replace(state, board=replace(state.board, bids=bids))


def every_deal(state):
    board = state.board
    hidden = state.view(board.turn).unseen()
    swaps = (dict(zip(hidden, order, strict=True)) for order in permutations(hidden))
    for hands in {tuple(frozenset(swap.get(card, card) for card in hand) for hand in state.dealt) for swap in swaps}:
        other = replace(state, dealt=tuple(tuple(sorted(hand)) for hand in hands))
        if not any(card.suit in board.voids(seat) for seat in range(3) for card in other.hand(seat)):
            yield other


def evidence_for(state):
    view = state.view(state.board.turn)
    prospects = [Prospect(move, 5, 0.5, 0, 0, 0) for move in view.legal_moves()]
    return Evidence(view, state, Analysis(prospects), prospects[0], None)


@pytest.fixture(scope="module")
def positions():
    rng = Random(2)
    return [[evidence_for(deal) for deal in every_deal(late_position(rng))] for _ in range(60)]


def test_a_bid_that_is_called_lost_cannot_be_made(positions):
    kinds = Counter()
    for deals in positions:
        if fact := lost.lost_bid(deals[0].view, deals[0].analysis.prospects):
            kinds[type(fact)] += 1
            assert all(checks.holds(fact, each) for each in deals), fact
            assert all(end.need(each.seat) for each in deals for end in each.endings())
    assert kinds.keys() == {lost.AlreadyOver, lost.TooFewLeft, lost.CannotBeat, lost.MustWin, lost.TrumpsTakeTooMany}


def test_sure_cards_win(positions):
    claims = Counter()
    for deals in positions:
        view, seat = deals[0].view, deals[0].seat
        ends = [end for each in deals for end in each.endings()]
        for card in view.legal_moves():
            if reading.is_sure_now(view, card):
                claims["now"] += 1
                assert all(each.takes_this_trick(card) for each in deals)
        for card in reading.top_trumps(view):
            claims["top"] += 1
            assert all((seat, card) in [trick.best for trick in end.tricks] for end in ends)
        assert reading.sure_trump_tricks(view) <= min(end.won(seat) for end in ends) - view.board.won(seat)
    assert min(claims["now"], claims["top"]) >= 5


def test_equal_cards_lead_to_the_same_results(positions):
    pairs = 0
    for deals in positions:
        for one, other in combinations(deals[0].view.legal_moves(), 2):
            if reading.are_equals(deals[0].view, one, other):
                pairs += 1
                for each in deals:
                    winners = [
                        {tuple(t.winner for t in end.tricks) for end in each.endings(card)} for card in (one, other)
                    ]
                    assert winners[0] == winners[1]
    assert pairs >= 3


def test_a_trump_is_not_sure_under_a_higher_one_on_the_table():
    view = after(dealt(["HA S7", "HK S8", "C7 C8"], "H7"), 1, 0, 0, "HA").view(1)
    assert (reading.top_trumps(view), reading.sure_trump_tricks(view)) == ((), 0)


def test_cards_on_either_side_of_the_one_to_beat_are_no_equals():
    view = after(dealt(["SQ S7", "SK SJ", "C7 C8"], "H7"), 1, 0, 0, "SQ").view(1)
    assert reading.is_real_choice(view)

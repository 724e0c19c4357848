"""What the coach calls certain holds in every deal that fits the View, however it is played."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from prophet_qt.coach import certain
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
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


def endings(state):
    if state.board.finished:
        return [state.board]
    return [end for move in state.legal_moves() for end in endings(state.after(move))]


@pytest.fixture(scope="module")
def positions():
    """Each as the View, and for each legal card all the ways in which the round can end."""
    rng, found = Random(2), []
    for state in (late_position(rng) for _ in range(60)):
        deals = list(every_deal(state))
        ends = {card: [end for deal in deals for end in endings(deal.after(card))] for card in state.legal_moves()}
        found.append((state.view(state.board.turn), ends))
    return found


def test_a_bid_that_is_called_lost_cannot_be_made(positions):
    claims = Counter()
    for view, ends in positions:
        needs = {end.need(view.seat) for each in ends.values() for end in each}
        claims.update(many=certain.has_too_many(view), few=certain.has_too_few(view))
        assert not certain.has_too_many(view) or max(needs) < 0
        assert not certain.has_too_few(view) or min(needs) > 0
    assert min(claims.values()) >= 5


def test_sure_cards_win(positions):
    claims = Counter()
    for view, ends in positions:
        for card in view.legal_moves():
            if certain.is_sure_now(view, card):
                claims["now"] += 1
                assert all(end.tricks[len(view.board.tricks)].winner == view.seat for end in ends[card])
        for card in certain.top_trumps(view):
            claims["top"] += 1
            assert all((view.seat, card) in [one.best for one in end.tricks] for each in ends.values() for end in each)
    assert min(claims["now"], claims["top"]) >= 5


def test_equal_cards_lead_to_the_same_results(positions):
    pairs = 0
    for view, ends in positions:
        for pair in combinations(view.legal_moves(), 2):
            if certain.are_equals(view, *pair):
                pairs += 1
                one, other = (Counter(tuple(t.winner for t in end.tricks) for end in ends[card]) for card in pair)
                assert one == other
    assert pairs >= 3


def test_a_trump_is_not_sure_under_a_higher_one_on_the_table():
    view = after(dealt(["HA S7", "HK S8", "C7 C8"], "H7"), 1, 0, 0, "HA").view(1)
    assert (certain.top_trumps(view), certain.has_too_many(view)) == ((), False)


def test_cards_on_either_side_of_the_one_to_beat_are_no_equals():
    view = after(dealt(["SQ S7", "SK SJ", "C7 C8"], "H7"), 1, 0, 0, "SQ").view(1)
    assert certain.is_real_choice(view)

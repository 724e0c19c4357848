from random import Random
from statistics import fmean

import numpy as np
import pytest

from prophet_qt.bots.acquaintance.company import Company
from prophet_qt.bots.analysis import analyse, examine
from prophet_qt.bots.search import worlds
from prophet_qt.bots.simulation.batch import TRUMPS
from prophet_qt.bots.simulation.bits import count
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.cards import Suit
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View
from tests.games import after, cards, dealt, decision, states


def test_analysis_covers_every_legal_move():
    rng = Random(8)
    for _ in range(4):
        state = decision(rng)
        prospects = analyse(state.view(state.board.turn))
        assert sorted(each.move for each in prospects) == sorted(state.legal_moves())
        assert prospects[0].loss == 0
        assert all(0 <= each.chance <= 1 and each.loss_error >= 0 for each in prospects)


def test_analysis_is_exact_where_the_outcome_is_certain():
    prospects = analyse(dealt(["HA HK", "C7 C8", "S7 S8"], "H7").view(0))
    assert [(each.move, each.points, each.chance, each.loss_error) for each in prospects] == [
        (2, 12, 1, 0),
        (0, 2, 0, 0),
        (1, 2, 0, 0),
    ]


def test_thinking_can_be_cancelled():
    def cancel():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        analyse(Round.shuffled(Rules(), 0, 0, 3, 10, Random(1)).view(0), checkpoint=cancel)


def test_a_move_that_only_spoils_is_judged_by_the_lead():
    state = dealt(["CA D7 SK S7", "C8 DA SQ DT", "C9 D8 S9 DJ"], "H7", scoring="exact")
    duck, win = analyse(after(state, 0, 1, 4, "CA", "C8", "C9", "D7", "DA", "D8", "SQ", "S9").view(0))
    assert (str(duck.move), duck.points, win.points) == ("S7", 0, 0)
    assert win.loss == pytest.approx(duck.worth - win.worth)
    assert win.loss > 4


@pytest.mark.parametrize("moves", [1, 3, 5])
def test_the_imagined_deals_are_real_rounds_and_bear_out_the_prospects(moves):
    start = dealt(["SA S7 DQ C9", "", "HK HQ D8 D7", "CA CK S9 HT"], "H7", dealer=3)
    state = list(states(start, Random(1)))[moves]
    board, seat = state.board, state.board.turn
    analysis = examine(state.view(seat))
    for prospect in analysis.prospects:
        playouts = analysis.playouts(prospect.move)
        assert fmean(each.won[seat] == each.bids[seat] for each in playouts) == pytest.approx(prospect.chance)
        for playout in playouts[:10]:
            assert playout.hands[seat] == state.hand(seat)
            bids = [playout.bids[each] for each in board.order if board.bids[each] is None]
            cards = [card for trick in playout.tricks for _, card in trick.plays][len(board.trick.plays) :]
            assert [*bids, *cards][0] == prospect.move
            end = after(Round(playout.hands, board), *bids, *cards).board
            assert end.tricks[len(board.tricks) :] == playout.tricks
            assert tuple(map(end.won, range(4))) == playout.won


def imagined_hands(state, seat, effort):
    view, rng = state.view(seat), np.random.default_rng(1)
    return worlds.imagine(Position(view), Company(view), effort, 4000, rng, lambda: None).batch.hands


def test_a_high_bid_is_read_as_trumps():
    start = dealt(["CA C7 S8 S9", "CK C8 D8 D9", "C9 CT DT DJ"], "H7")
    low, high = (count(imagined_hands(after(start, bid), 1, 1000)[0] & TRUMPS).mean() for bid in (0, 2))
    assert high > low + 0.7


def test_thinning_out_the_unlikely_hands_leaves_them_their_weight(monkeypatch):
    def tenth_as_likely_with_the_ace_of_trumps(before, hands, move, company):
        return np.where(before.bidding & (hands & 1 == 1), 0.1, 1)

    monkeypatch.setattr(worlds, "_likelihood", tenth_as_likely_with_the_ace_of_trumps)
    monkeypatch.setattr(worlds, "_SHARE_PER_MOVE", 0.8)
    state = after(dealt(["C7 C9 CQ CK D7 D8 HQ S7 S8 SA", "C8 CT CJ DT H7 H9 HK ST SQ SK"], "HJ"), 3, 3, "C7")
    # Nine of the twenty unseen cards are in that hand.
    assert (imagined_hands(state, 1, 12_000)[0] & 1).mean() == pytest.approx(0.9 / (0.9 + 11), abs=0.02)


def test_an_absurd_bid_gets_no_credit_for_fooling_the_imagined_rivals():
    board = Round.shuffled(Rules(trump=(Suit.CLUBS,)), 0, 0, 3, 10, Random(1)).board
    prospects = analyse(View(board, 0, cards("C9 CK D7 D8 H7 H8 HJ S9 SJ SQ")))
    assert min(each.loss for each in prospects if each.move > 5) > 5

from random import Random

import pytest

from prophet_qt.engine.cards import pack
from prophet_qt.engine.message import IllegalMoveError
from prophet_qt.engine.rules import SEATS, Rules
from tests.games import after, cards, dealt, every_rules, played, random_round, states, with_other_secrets


def points(state):
    board = state.board
    return [board.rules.points(bid, board.won(seat), board.cards) for seat, bid in enumerate(board.bids)]


def test_worked_forehead_example():
    state = dealt(["C9", "HA", "CA"], "CT")
    assert state.view(2).foreheads == (*cards("C9 HA"), None)
    assert points(after(state, 0, 0, 1, "C9", "HA", "CA")) == [10, 10, 11]


@pytest.mark.parametrize(("third", "card", "winner"), [("DT CJ", "DT", 0), ("DA CJ", "DA", 2), ("H7 CJ", "H7", 2)])
def test_worked_two_card_example(third, card, winner):
    state = after(dealt(["DK S7", "C8 S9", third], "H9"), 0, 0, 0, "DK", "C8", card)
    assert state.board.tricks[0].winner == state.board.turn == winner
    assert max(Rules().points(bid, tricks, 2) for bid in range(3) for tricks in range(3)) == 12


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["DK"], "until everybody has bid"),
        ([3], "from 0 to 2"),
        ([True], "from 0 to 2"),
        ([1, 0, 1], "would add up to 2"),
        ([0, 0, 0, 0], "bidding is over"),
        ([0, 0, 0, "DT"], "not in the hand"),
        ([0, 0, 0, "DK", "C8"], "You have no diamonds, so you must trump"),
        ([0, 0, 0, "DK", "H7", "HJ"], "You have diamonds, so you must follow suit"),
        ([0, 0, 0, "DK", "H7", "DT", "C8", "HJ", "S7", "S7"], "round is over"),
    ],
)
def test_an_illegal_move_says_why(moves, why):
    state = after(dealt(["DK S7", "C8 H7", "DT HJ"], "H9", hook=True), *moves[:-1])
    with pytest.raises(IllegalMoveError, match=why):
        after(state, moves[-1])


def test_without_trumps_the_dealers_suit_wins_a_forehead_round():
    assert after(dealt(["SA", "H7", "H8"], "CT", dealer=1), 0, 0, 0, "H7", "H8", "SA").board.won(2) == 1


def test_a_round_that_deals_the_whole_pack_has_no_trump():
    board = played(moves=0, players=played().lineup.players[:2] * 2, max_cards=8, schedule="down").round.board
    assert (board.turned, board.trump) == (None, None)


def test_every_combination_of_rules_keeps_the_laws():
    rng = Random(1)
    for rules in every_rules():
        for state in states(random_round(rng, rules, rng.choice(SEATS)), rng):
            board = state.board
            if board.trick.plays:
                hand = state.hand(board.turn)
                follows = [card for card in hand if card.suit == board.trick.plays[0][1].suit]
                trumps = [card for card in hand if card.suit == board.trump and rules.must_trump]
                assert list(state.legal_moves()) == (follows or trumps or list(hand))
        first = (board.dealer + (rules.opener == "left_of_dealer")) % board.seats
        assert board.moves[0][0] == board.plays[0][0] == first
        assert not rules.hook or sum(board.bids) != board.cards
        for trick in board.tricks:
            top = max(trick.plays, key=lambda p: (p[1].suit == board.trump, p[1].suit == trick.led, p[1].rank))
            assert trick.winner == top[0]
        assert sum(map(board.won, range(board.seats))) == board.cards
        everything = [card for _, card in board.plays] + list(state.undealt()) + [board.turned] * bool(board.turned)
        assert sorted(everything) == sorted(pack(rules.deck))


def test_voids_are_true_and_views_do_not_change_with_hidden_cards():
    rng = Random(2)
    for _ in range(60):
        for state in states(random_round(rng), rng):
            seat = rng.randrange(state.board.seats)
            assert not state.board.voids(seat) & {card.suit for card in state.hand(seat)}
            twin = with_other_secrets(state, seat, rng)
            assert twin.view(seat) == state.view(seat)
            assert twin.view(seat).legal_moves() == state.view(seat).legal_moves()


def test_a_deal_number_repeats_the_deals_whatever_is_played():
    one, other = played(seed=7), played(seed=7, hook=True)
    assert [each.dealt for each in one.rounds] == [each.dealt for each in other.rounds]
    assert one.rounds[5].dealt != played(seed=8).rounds[5].dealt
    assert [each.board.dealer for each in one.rounds[:4]] == [0, 1, 2, 0]

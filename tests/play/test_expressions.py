from random import Random

from prophet_qt.play.expressions import Expression, expression
from tests.games import after, dealt, random_round, states, with_other_secrets

WAITING, THINKING, PLEASED, DISMAYED = Expression


def faces(state, trick_lies=False):
    return [expression(state.board, seat, trick_lies) for seat in range(state.board.seats)]


def test_no_face_changes_when_hidden_cards_are_swapped():
    rng, seen = Random(1), set()
    for _ in range(25):
        for state in states(random_round(rng), rng):
            swapped = with_other_secrets(state, None, rng)
            for lies in {False, bool(state.board.tricks) and not state.board.trick.plays}:
                assert faces(swapped, lies) == faces(state, lies)
                seen.update(faces(state, lies))
    assert seen == set(Expression)


def test_a_trick_pleases_who_wanted_it_and_dismays_whose_bid_it_ruins():
    deal = dealt(["HA S7 S8", "H8 C7 C8", "H9 D8 D9"], "D7")
    assert faces(after(deal, 1)) == [WAITING, THINKING, WAITING]
    assert faces(after(deal, 1, 3, 2, "HA", "H8", "H9"), trick_lies=True) == [PLEASED, DISMAYED, WAITING]
    assert faces(after(deal, 0, 0, 0, "HA", "H8", "H9"), trick_lies=True) == [DISMAYED, WAITING, WAITING]


def test_forehead_cards_settle_the_bids_as_they_come_down():
    bid = after(dealt(["H8", "HK", "S9", "HA"], "D7"), 1, 1, 0, 1)
    assert faces(bid) == [WAITING] * 4
    assert faces(after(bid, "H8")) == [THINKING, WAITING, WAITING, WAITING]
    assert faces(after(bid, "H8", "HK", "S9")) == [DISMAYED, THINKING, PLEASED, WAITING]
    assert faces(after(bid, "H8", "HK", "S9", "HA")) == [DISMAYED, DISMAYED, PLEASED, PLEASED]

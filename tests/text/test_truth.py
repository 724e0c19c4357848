"""What the table says holds in every position."""

from random import Random

from prophet_qt.text import narration, tips, words
from tests.games import after, dealt, random_round, states


def positions():
    rng = Random(3)
    return (state for _ in range(60) for state in states(random_round(rng), rng) if not state.board.finished)


def test_the_bids_are_weighed_against_the_tricks_only_once_all_are_in():
    deal = dealt(["HA S7", "H8 C7", "H9 D8"], "D7")
    assert narration.bids_so_far(after(deal, 2).board) == ("2 bid so far", "2 have yet to bid")
    said = [narration.bids_so_far(after(deal, *bids).board)[1] for bids in ((2, 0, 0), (2, 1, 0), (0, 0, 0))]
    assert said == ["bids add up", "overbid by 1", "underbid by 2"]


def test_nobody_is_told_to_take_more_tricks_than_are_left():
    out_of_reach = 0
    for board in (state.board for state in positions() if not state.board.bidding and not state.board.forehead):
        need, said = board.need(board.turn), narration.your_turn(board)
        assert ("You still need" in said) == (0 < need <= board.held(board.turn))
        out_of_reach += "out of reach" in said
    assert out_of_reach


def test_the_first_tip_names_the_duty_that_really_binds():
    seen = set()
    for state in (each for each in positions() if each.board.trick.plays and not each.board.forehead):
        board, suits = state.board, {card.suit for card in state.legal_moves()}
        name, _ = tips.next_tip(state.view(board.turn), ())
        assert (name == "follow") == (suits == {board.trick.led})
        assert name != "must_trump" or suits == {board.trump}
        assert name not in ("discard", "may_trump") or state.legal_moves() == state.hand(board.turn)
        assert name != "discard" or board.trump not in suits
        seen.add(name)
    assert seen == {"follow", "must_trump", "may_trump", "discard"}


def test_no_number_of_an_award_can_stand_alone_on_a_line():
    for text in ("bid 3 and made it, in round 7", "5 of 7 bids exact", "12 Punkte Rückstand nach Runde 3"):
        pieces = words.with_numbers_tied(text).split(" ")
        assert len(pieces) > 1 and not any(piece.isdigit() for piece in pieces)

"""What the bots play for, held against every deal and every ending that the real engine can make."""

from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from prophet_qt.bots.aim import Aim
from prophet_qt.bots.analysis import analyse
from prophet_qt.bots.levels import choose
from prophet_qt.engine.players import LEVELS, STYLES
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from tests.games import after, dealt, states

SEARCHERS = ("strong", "expert")


def possible_rounds(view):
    """Every deal that fits a View of a three-seat round."""
    board, unseen = view.board, view.unseen()
    if board.forehead:
        return [Round(tuple((head or own,) for head in view.foreheads), board) for own in unseen]
    first, second = (seat for seat in range(3) if seat != view.seat)
    rounds = []
    for one in combinations([card for card in unseen if card.suit not in board.voids(first)], board.held(first)):
        rest = [card for card in unseen if card not in one and card.suit not in board.voids(second)]
        for other in combinations(rest, board.held(second)):
            hands = {view.seat: view.hand, first: one, second: other}
            rounds.append(Round(tuple(hands[seat] for seat in range(3)), board))
    return rounds


def endings(state):
    """The points by seat, for every way to go on."""
    board = state.board
    if board.finished:
        return [[board.rules.points(bid, board.won(seat), board.cards) for seat, bid in enumerate(board.bids)]]
    return [points for move in state.legal_moves() for points in endings(state.after(move))]


def late_choices(rng, scoring):
    """Views with two cards left of ten, so that there are few deals to go through."""
    while True:
        state = Round.shuffled(Rules(scoring=scoring), 0, 0, 3, 10, rng)
        state = after(state, *(rng.choice((2, 3, 4)) for _ in range(3)))
        for each in list(states(state, rng))[24:27]:
            if len(each.legal_moves()) > 1:
                yield each.view(each.board.turn)


@pytest.mark.parametrize("scoring", ["classic", "tens"])
def test_no_move_is_made_that_another_matches_in_every_deal_and_betters_in_some(scoring):
    views, found = late_choices(Random(1), scoring), 0
    while found < 8:
        view = next(views)
        leads = {
            move: [[3 * each[view.seat] - sum(each) for each in endings(s.after(move))] for s in possible_rounds(view)]
            for move in view.legal_moves()
        }
        for good, bad in (view.legal_moves(), view.legal_moves()[::-1]):
            gaps = [min(better) - max(worse) for better, worse in zip(leads[good], leads[bad], strict=True)]
            if min(gaps) >= 0 and max(gaps) > 0:
                found += 1
                assert [choose(view, level, style=STYLES[found % 4]) for level in LEVELS[1:]] == [good] * 3


def check_that_only_winning_moves_are_made(views, rng, wanted):
    """In positions where a player who is blind to the standings makes a move that cannot win."""
    while wanted:
        view = next(views)
        rounds, blind = possible_rounds(view), choose(view, "casual")
        results = {
            move: {tuple(p) for each in rounds for p in endings(each.after(move))} for move in view.legal_moves()
        }
        for totals in (tuple(rng.randrange(12) for _ in range(3)) for _ in range(100)):
            hopeful = [move for move in results if any(wins(view.seat, totals, points) for points in results[move])]
            if hopeful and blind not in hopeful:
                wanted -= 1
                last = replace(view, totals=totals, coming=())
                assert [choose(last, level, style=STYLES[wanted % 4]) for level in SEARCHERS] == hopeful * 2
                assert analyse(last)[0].move == hopeful[0]
                break


def wins(seat, totals, points):
    final = [total + each for total, each in zip(totals, points, strict=True)]
    return final[seat] == max(final)


def test_the_last_cards_of_a_game_can_win_if_any_can():
    rng = Random(2)
    check_that_only_winning_moves_are_made(late_choices(rng, "classic"), rng, wanted=3)


def test_the_last_forehead_bid_can_win_if_any_can():
    def views(rng):
        while True:
            state = list(states(Round.shuffled(Rules(hook=rng.random() < 0.3), 0, 0, 3, 1, rng), rng))[rng.randrange(3)]
            if len(state.legal_moves()) > 1:
                yield state.view(state.board.turn)

    rng = Random(3)
    check_that_only_winning_moves_are_made(views(rng), rng, wanted=10)


@pytest.mark.parametrize("level", SEARCHERS)
def test_an_unlikely_bid_is_made_when_only_it_can_win(level):
    view = after(dealt(["CK", "ST", "D9"], "HT"), 1, 0).view(2)
    assert choose(view, level) == 0
    assert choose(replace(view, totals=(48, 48, 48), coming=()), level) == 1
    assert choose(replace(view, totals=(48, 48, 49), coming=()), level) == 0

    view = after(dealt(["CK CQ", "ST S9", "H7 D7"], "HT"), 1, 1).view(2)
    assert choose(view, level) < 2
    assert choose(replace(view, totals=(40, 40, 28), coming=()), level) == 2


def worth(points, totals, coming):
    """To seat 0, of each of these results of a round."""
    view = dealt(["C7 C8", "S7 S8", "D7 D8"], "H7").view(0)
    return Aim(replace(view, totals=totals, coming=coming)).worth(np.array(points, np.float32).T)


@pytest.mark.parametrize("coming", [(), (2, 1), (5, 6, 7, 6, 5, 4, 3, 2, 1)])
def test_it_is_better_that_the_leader_misses_than_the_last(coming):
    leader_misses, last_misses = worth([(10, 1, 11), (10, 11, 1)], (50, 55, 20), coming)
    assert leader_misses > last_misses + 1


def test_a_gamble_is_welcome_when_behind_and_not_when_in_front():
    results = [(6, 6, 6), (12, 0, 0), (0, 12, 12)]
    sure, *gamble = worth(results, (40, 55, 55), (2, 1))
    assert fmean(gamble) > sure + 1
    sure, *gamble = worth(results, (70, 55, 55), (2, 1))
    assert fmean(gamble) < sure - 1


def test_the_place_counts_once_the_game_is_lost_and_the_lead_once_that_is_settled():
    second, third = worth([(1, 12, 0), (10, 0, 11)], (20, 90, 20), ())
    assert second > third
    assert worth([(10, 0, 0), (1, 0, 0)], (20, 90, 60), ()) == pytest.approx([10, 1])


def test_somebody_who_sits_out_is_still_a_rival():
    view = after(dealt(["CK", "ST", "", "D9"], "HT"), 1, 0).view(3)
    assert choose(replace(view, totals=(0, 0, 0, 40), coming=()), "expert") == 0
    assert choose(replace(view, totals=(0, 0, 51, 40), coming=()), "expert") == 1

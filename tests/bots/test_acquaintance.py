from dataclasses import replace
from functools import cache, partial
from random import Random

import numpy as np
import pytest

from prophet_qt.bots.acquaintance.evidence import evidence
from prophet_qt.bots.acquaintance.portrait import KINDS, portrait
from prophet_qt.bots.acquaintance.tells import tell
from prophet_qt.bots.analysis import examine
from prophet_qt.bots.levels import choose
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from tests.games import after, cards, dealt, decision, played, with_other_secrets


def with_the_highest(view):
    """Bids its trumps, and then plays its highest card whatever it needs."""
    board = view.board
    if board.bidding:
        return sum(card.suit == board.trump for card in view.hand)
    return max(view.legal_moves(), key=lambda card: (card.suit == board.trump, card.rank))


def with_the_lowest(view):
    board = view.board
    if board.bidding:
        return min(board.cards, 2 + with_the_highest(view))
    return min(view.legal_moves(), key=lambda card: (card.suit == board.trump, card.rank))


@cache
def past_of(*players, rounds=12):
    boards = []
    for index in range(rounds):
        state = Round.shuffled(Rules(), index, index % len(players), len(players), 4 + index % 4, Random(index))
        while not state.board.finished:
            state = state.after(players[state.board.turn](state.view(state.board.turn)))
        boards.append(state.board)
    return tuple(boards)


HIGH = past_of(with_the_lowest, with_the_highest, with_the_highest)
LOW = past_of(with_the_highest, with_the_lowest, with_the_lowest)


def test_somebody_who_goes_by_rules_is_known_for_it():
    assert portrait((), 1).kinds == pytest.approx([kind.prior for kind in KINDS])
    assert KINDS[portrait(HIGH, 1).kinds.argmax()].rote


def imagined(state, past):
    view = replace(state.view(state.board.turn), past=past)
    return examine(view).playouts(view.legal_moves()[0])


def test_a_bid_is_read_by_the_bidders_habit():
    state = after(dealt(["C7 C8 S7 S8 D7", "HA HK C9 S9 D9", "CA SA DA CK SK"], "H7", dealer=1), 2, 2)

    def trumps(past):
        return np.mean([sum(card.suit == "H" for card in each.hands[1]) for each in imagined(state, past)])

    assert trumps(LOW) < 0.8 < 1.6 < trumps(HIGH)


def test_deals_are_played_out_by_the_players_habits():
    state = after(dealt(["S7 S8 D7 D8 C7", "HA SK C9 S9 D9", "CA SA DA CK SQ"], "H7"), 0, 1, 1)

    def plays_high(past):
        answers = []
        for each in imagined(state, past):
            (_, led), (_, card), _ = each.tricks[0].plays
            held = [other for other in each.hands[1] if other.suit == led.suit]
            if len(held) == 2 and held[1].rank - held[0].rank > 1:
                answers.append(card == held[1])
        return np.mean(answers)

    assert plays_high(LOW) < 0.2 < 0.8 < plays_high(HIGH)


def test_an_expert_who_knows_its_rivals_is_still_blind_to_hidden_cards():
    rng = Random(1)
    for _ in range(3):
        state = decision(rng, rules=Rules(max_cards=5), seats=3)
        seat = state.board.turn
        one, other = (replace(each.view(seat), past=HIGH) for each in (state, with_other_secrets(state, seat, rng)))
        assert choose(one, "expert") == choose(other, "expert")


def test_the_past_holds_finished_rounds_only():
    game = played(moves=30, max_cards=4)
    assert [board.finished for board in game.view(0).past] == [True] * (len(game.rounds) - 1)
    assert played(max_cards=1).view(0).past == ()


def test_a_rival_is_still_known_when_somebody_else_sits_out():
    past = past_of(with_the_highest, with_the_lowest, with_the_highest, with_the_lowest)
    hands = [cards("C7 C8 S7 S8 D7"), (), cards("HA HK C9 S9 D9"), cards("CA SA DA CK SK")]
    playouts = imagined(after(Round.from_deal(Rules(), 0, 2, hands, cards("H7")[0]), 2, 2), past)
    honest, boaster = (np.mean([sum(c.suit == "H" for c in each.hands[seat]) for each in playouts]) for seat in (2, 3))
    assert boaster + 0.8 < honest


def test_a_players_habit_is_told_with_its_count():
    def told(past, seat):
        return tell([choice for board in past for choice in evidence(board, seat).choices])

    found = told(LOW, 1)
    assert str(found.habit) == "You bid more than your cards hold."
    assert found.usual < 4 < 10 <= found.times <= found.chances <= len(LOW)
    assert told(LOW[:3], 1) is None
    assert told(past_of(*[partial(choose, level="strong")] * 2, rounds=10), 0) is None

from collections import Counter
from itertools import combinations
from random import Random

import numpy as np

from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network.features import Features
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.bots.simulation.deals import Dealer
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.cards import Card, Suit, pack
from prophet_qt.engine.rules import SEATS, Rules
from prophet_qt.engine.scoring import Scoring
from prophet_qt.lab.practice import any_equal
from tests.games import after, dealt, decision, every_rules, random_round, states, with_other_secrets


def open_batch(state):
    board, position = state.board, Position(state.view(0))
    hands = np.array([[position.mask(state.dealt[seat])] for seat in board.order])
    live = np.bitwise_or.reduce(hands) | position.mask(state.undealt())
    batch = Batch.start(board.rules, board.cards, board.trump is not None, hands, live)
    for _, move in board.moves:
        batch.play(np.array([position.code(move)]))
    return batch, position


def test_the_batch_equals_the_engine_after_every_move():
    rng = Random(3)
    numbers = Rules(scoring=Scoring(5, 2, 1, 7, 1, -3, 1, -2, -1), hook=True, hook_from=4, trump=(Suit.HEARTS, None))
    # A single round is the same under every schedule, and the batch has no foreheads.
    for rules in [rules for rules in every_rules() if rules.schedule == "up" and rules.forehead] + [numbers] * 20:
        start = random_round(rng, rules, rng.choice(SEATS))
        batch, position = open_batch(start)
        for state in states(start, rng):
            board, legal = state.board, state.legal_moves()
            if board.moves:
                batch.play(np.array([position.code(board.moves[-1][1])]))
            assert board.order[batch.turn[0]] == board.turn
            assert list(batch.won[:, 0]) == [board.won(seat) for seat in board.order]
            voids = [sum(1 << position.suits.index(suit) for suit in board.voids(seat)) for seat in board.order]
            assert list(batch.voids[:, 0]) == voids
            if board.bidding:
                assert tuple(np.flatnonzero(batch.legal_bids()[:, 0])) == legal
            else:
                assert batch.legal_cards()[0] == position.mask(legal)
        assert list(batch.points()[:, 0]) == [
            rules.points(board.bids[seat], board.won(seat), board.cards) for seat in board.order
        ]


def test_neighbouring_cards_are_one_choice_unless_the_trick_parts_them():
    state = after(dealt(["SJ C7 C8 C9", "SQ ST S8 S7", "H7 H8 HT HJ"], "S9"), 0, 0, 0, "SJ")
    position = Position(state.view(1))
    listed = Choices.of(position.now).moves[:, 0]
    assert sorted(listed) == [position.code(card) for card in sorted(state.hand(1), reverse=True)[:2]]


def test_a_played_card_tells_of_those_that_would_have_served_better():
    state = after(dealt(["SJ C7", "S8 C8", "SK C9"], "H9"), 1, 0, 0, "SJ", "S8", "SK")
    batch, position = open_batch(state)

    def spades(mask):
        return {str(card) for card in pack(32) if card.suit == Suit.SPADES and mask & position.mask([card])}

    assert [spades(mask) for mask in batch.played[:, 0]] == [{"SJ"}, {"S8"}, {"SK"}]
    assert spades(batch.doubted[0, 0]) == {"SQ", "SK", "SA"} and not batch.denied[0, 0]  # a lead proves little
    assert spades(batch.denied[1, 0]) == {"S9", "ST", "SJ"}  # it would have ducked with a higher one
    assert spades(batch.denied[2, 0]) == {"S7", "S8", "S9", "ST", "SJ"}  # it would have ducked


def test_self_play_picks_evenly_among_equal_cards():
    state = after(dealt(["CA C7 C8 C9 CJ", "SQ ST S8 S7 SA", "H7 H8 HT HJ HA"], "S9"), 0, 0, 0)
    position, luck = Position(state.view(0)), np.linspace(0, 1, 30, endpoint=False, dtype=np.float32) + 0.01
    moves = np.full(30, position.code(Card(Suit.CLUBS, 9)))
    picked = any_equal(position.now.copies(30), moves, luck)
    assert Counter(str(position.card(code)) for code in picked.tolist()) == {"C9": 10, "C8": 10, "C7": 10}


def test_simulated_players_do_not_see_the_other_hands_of_an_imagined_deal():
    rng = Random(4)
    for _ in range(60):
        state = decision(rng)
        if not state.board.forehead:
            one, other = (open_batch(s)[0] for s in (state, with_other_secrets(state, state.board.turn, rng)))
            assert (Features.of(one).inputs() == Features.of(other).inputs()).all()
            assert (
                Habit(spite=1).scores(one, Choices.of(one)) == Habit(spite=1).scores(other, Choices.of(other))
            ).all()


def test_deals_are_uniform_among_those_that_fit_the_voids():
    state = after(dealt(["DK S7", "C8 S9", "DT CJ"], "H9"), 0, 0, 0, "DK", "C8", "DT")
    view = state.view(0)
    position, rng, rows = Position(view), np.random.default_rng(1), 60_000
    dealer = Dealer(position)
    counts = Counter(zip(*dealer.deal(rows, rng).hands[1:].tolist(), strict=True))
    fitting = [
        (position.mask([b]), position.mask([c]))
        for pair in combinations(view.unseen(), 2)
        for b, c in (pair, pair[::-1])
        if b.suit not in "DH"  # a discard under must_trump proves two voids
    ]
    assert set(counts) == set(fitting)
    assert dealer.deals == len(fitting)
    expected = rows / len(fitting)
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < 1.25 * len(fitting)

from dataclasses import astuple, replace
from random import Random

import numpy as np
import pytest

from prophet_qt.bots.analysis import analyse
from prophet_qt.bots.cast import CAST
from prophet_qt.bots.forehead import chance_to_win
from prophet_qt.bots.levels import choose
from prophet_qt.bots.network.policy import WEIGHTS, Network, WeightsError
from prophet_qt.bots.sense import sure_tricks
from prophet_qt.engine.players import LEVELS, STYLES
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from tests.games import after, dealt, decision, states, with_other_secrets

LOST, LOST_PLAYS = ["CA D7 SK S7", "C8 DA SQ DT", "C9 D8 S9 DJ"], ["CA", "C8", "C9", "D7", "DA", "D8", "SQ", "S9"]


def no_trump(*hands):
    return dealt(hands, None, trump=(None,))


POSITIONS = {
    "a sure trick under the hook": (dealt(["C7 C8", "D7 D8", "HA SA"], "H8", hook=True), [1, 0], "2"),
    "two sure trumps": (dealt(["HA HK C7", "D7 D8 D9", "S7 S8 S9"], "H8"), [], "2 3"),
    "a whole suit that nobody can lead": (
        dealt([" ".join(suit + rank for rank in "789TJQKA") for suit in "SCHD"], None, max_cards=8),
        [0],
        "0",
    ),
    "draw trumps": (dealt(["SK SQ S8", "C7 C8 C9", "D7 D8 D9"], "SA", must_trump=False), [3, 1, 0], "SK SQ"),
    "the higher trump first": (dealt(["DK D7", "C7 C8", "S7 S8"], "DA"), [2, 1, 0], "DK"),
    "keep the sure winner": (dealt(["SA D7", "S8 D8", "HA CK"], "H7", must_trump=False), [2, 0, 1, "SA", "S8"], "CK"),
    "duck": (dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), [1, 1, 0, "SQ", "S9"], "S7"),
    "duck high": (dealt(["SK D7 D9", "S9 D8 DT", "SA SQ S7"], "H7"), [1, 1, 0, "SK", "S9"], "SQ"),
    "shed the danger": (dealt(["CA D7", "C9 D8", "CK C7"], "H7"), [2, 0, 0, "CA", "C9"], "CK"),
    "win when every trick is needed": (dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), [0, 0, 2, "SQ", "S9"], "SK"),
    "the top trump on a forehead": (dealt(["C9", "HA", "CA"], "CT"), [], "0"),
    "top cards without trump": (no_trump("CA DA DK", "C7 C8 C9", "S7 S8 S9"), [], "3"),
    "a long suit without trump": (no_trump("CA CK CQ CJ C7", "D7 D8 D9 DT DJ", "S7 S8 S9 ST SJ"), [], "5"),
    "a forehead lead over two sevens": (no_trump("D9", "C7", "H7"), [], "1"),
    "the top trump can wait": (dealt(["SK D7", "S8 D8", "SA S9"], "S7"), [2, 0, 1, "SK", "S8"], "S9"),
    "the last trump can wait": (
        dealt(["HK S8 H8 CA", "D7 SA DA C7", "D8 S9 D9 C8"], "H7", must_trump=False),
        [2, 1, 0, "HK", "D7", "D8", "S8", "SA", "S9", "DA", "D9"],
        "CA",
    ),
    "duck when the bid is lost and tricks cost": (dealt(LOST, "H7", scoring="tens"), [0, 4, 4, *LOST_PLAYS], "S7"),
    "spoil when the bid is lost": (dealt(LOST, "H7", scoring="exact"), [0, 1, 4, *LOST_PLAYS], "S7"),
}


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("name", POSITIONS)
def test_no_level_from_casual_up_misplays(name, level):
    start, moves, good = POSITIONS[name]
    state = after(start, *moves)
    for seed, style in enumerate(STYLES):
        assert str(choose(state.view(state.board.turn), level, seed, style=style)) in good.split()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_repeatable_and_blind_to_hidden_cards(level, style):
    rng = Random(f"{level} {style}")
    for coming in [None, (), (2, 1)] * (1 if level in ("strong", "expert") else 5):
        state = decision(rng)
        seat, totals = state.board.turn, tuple(rng.randrange(20) for _ in state.dealt)
        one, other = (
            choose(replace(each.view(seat), totals=totals, coming=coming), level, seed=3, style=style)
            for each in (state, with_other_secrets(state, seat, rng))
        )
        assert one == other
        assert one in state.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_sits_out_changes_nothing(level):
    for cards in (1, 3):
        state = Round.shuffled(Rules(), 0, 0, 3, cards, Random(2))
        wider = Round.from_deal(Rules(), 0, 0, [state.dealt[0], (), *state.dealt[1:]], state.board.turned)
        while len(state.board.moves) < cards + 2:
            move = choose(state.view(state.board.turn), level)
            assert choose(wider.view(wider.board.turn), level) == move
            state, wider = state.after(move), wider.after(move)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bid_is_missed_on_purpose_where_that_pays(level):
    for hands in (["HA HK HQ", "C7 C8 C9", "S7 S8 S9"], ["C7", "HA", "S7"]):
        bid = choose(dealt(hands, "H7", scoring=Scoring(per_off=5)).view(0), level)
        assert bid == (0 if len(hands[0]) > 2 else 1)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_rich_bonus_for_no_tricks_is_worth_a_risk(level):
    hands = ["HJ C7 S7 D7", "C8 C9 CT CJ", "S8 S9 ST SJ"]
    assert choose(dealt(hands, "H7", scoring=Scoring(bonus=10, zero_bonus=0)).view(0), level) == 1
    assert choose(dealt(hands, "H7", scoring=Scoring(bonus=10, zero_per_card=50)).view(0), level) == 0


@pytest.mark.parametrize("formula", [Scoring(), Scoring(miss=7), Scoring(*[1000] * 9), Scoring(*[-1000, 1000] * 4)])
def test_no_formula_upsets_a_level_or_the_analysis(formula):
    rng = Random(9)
    for cards, moves, coming in ((1, 1, ()), (2, 2, (3,)), (3, 4, ())):
        state = list(states(Round.shuffled(Rules(scoring=formula), 0, 0, 3, cards, rng), rng))[moves]
        view = replace(state.view(state.board.turn), totals=(0, 5, 10**9), coming=coming)
        assert all(choose(view, level, style="spoiler") in view.legal_moves() for level in LEVELS)
        assert all(np.isfinite(astuple(each)[1:]).all() for each in analyse(view))


def test_bold_bids_more_than_cautious():
    rng = Random(10)
    views = [Round.shuffled(Rules(), 0, 0, 3, 5, rng).view(0) for _ in range(12)]
    for level in LEVELS[:3]:
        assert sum(choose(view, level, style="bold") - choose(view, level, style="cautious") for view in views) >= 4


def test_the_cast_covers_every_face_level_and_style():
    assert sorted(each.avatar for each in CAST) == list(range(8))
    assert {each.level for each in CAST} == set(LEVELS)
    assert {each.style for each in CAST} == set(STYLES)


def test_sure_tricks_are_taken_however_the_cards_are_played():
    rng, promised = Random(6), 0
    for _ in range(150):
        state = decision(rng)
        seat = state.board.turn
        sure = sure_tricks(state.view(seat))
        promised += sure
        assert list(states(state, rng))[-1].board.won(seat) >= state.board.won(seat) + sure
    assert promised > 12


def test_the_expert_reads_its_forehead_card_from_the_bids():
    view = after(dealt(["C9", "HA", "CA"], "CT"), 0, 0).view(2)
    assert choose(view, "expert") == 1
    assert choose(view, "casual") == 0


def test_absurd_forehead_bids_do_not_upset_the_expert():
    assert chance_to_win(after(dealt(["CA", "HA", "S7"], "CT"), 1, 1).view(2), depth=2) == 0


def test_three_experts_hit_most_forehead_bids():
    rng, hits, rounds = Random(7), 0, 300
    for _ in range(rounds):
        state = Round.shuffled(Rules(), 0, 0, 3, 1, rng)
        for seat in range(3):
            state = state.after(choose(state.view(seat), "expert"))
        board = list(states(state, rng))[-1].board
        hits += sum(board.need(seat) == 0 for seat in range(3))
    assert hits / (3 * rounds) > 0.85  # about 89%, less the error of this sample


@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "flipped", "pickle", "other shape"])
def test_bad_weights_give_a_clear_message(tmp_path, damage):
    path, good = tmp_path / "policy.npz", WEIGHTS.read_bytes()
    assert len(good) < 5_000_000
    if damage == "pickle":
        np.savez(path, policy_weights0=np.array([{}]), policy_bias0=np.zeros(1))
    elif damage == "other shape":
        np.savez(path, policy_weights0=np.zeros((3, 3)), policy_bias0=np.zeros(3))
    elif damage != "missing":
        path.write_bytes({"empty": b"", "cut": good[:9000], "flipped": good[:9000] + b"xx" + good[9002:]}[damage])
    with pytest.raises(WeightsError, match=r"policy\.npz, which is missing or damaged"):
        Network.load(path)

from random import Random

import numpy as np
import pytest

from prophet_qt.bots.analysis import analyse
from prophet_qt.bots.forehead import chance_to_win
from prophet_qt.bots.levels import choose
from prophet_qt.bots.network.policy import WEIGHTS, Network, WeightsError
from prophet_qt.bots.sense import sure_tricks
from prophet_qt.engine.players import LEVELS
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from tests.games import after, dealt, decision, states, with_other_secrets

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
}


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("name", POSITIONS)
def test_no_level_from_casual_up_misplays(name, level):
    start, moves, good = POSITIONS[name]
    state = after(start, *moves)
    for seed in range(4):
        assert str(choose(state.view(state.board.turn), level, seed)) in good.split()


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_repeatable_and_blind_to_hidden_cards(level):
    rng = Random(5)
    for _ in range(8 if level in ("strong", "expert") else 60):
        state = decision(rng)
        seat = state.board.turn
        move = choose(state.view(seat), level, seed=3)
        assert move in state.legal_moves()
        assert choose(with_other_secrets(state, seat, rng).view(seat), level, seed=3) == move


def test_sure_tricks_are_taken_however_the_cards_are_played():
    rng, promised = Random(6), 0
    for _ in range(600):
        state = decision(rng)
        seat = state.board.turn
        sure = sure_tricks(state.view(seat))
        promised += sure
        assert list(states(state, rng))[-1].board.won(seat) >= state.board.won(seat) + sure
    assert promised > 50


def test_the_expert_reads_its_forehead_card_from_the_bids():
    view = after(dealt(["C9", "HA", "CA"], "CT"), 0, 0).view(2)
    assert choose(view, "expert") == 1
    assert choose(view, "casual") == 0


def test_absurd_forehead_bids_do_not_upset_the_expert():
    assert chance_to_win(after(dealt(["CA", "HA", "S7"], "CT"), 1, 1).view(2), depth=2) == 0


def test_three_experts_hit_most_forehead_bids():
    rng, hits, rounds = Random(7), 0, 1500
    for _ in range(rounds):
        state = Round.shuffled(Rules(), 0, 0, 3, 1, rng)
        for seat in range(3):
            state = state.after(choose(state.view(seat), "expert"))
        board = list(states(state, rng))[-1].board
        hits += sum(board.need(seat) == 0 for seat in range(3))
    assert hits / (3 * rounds) > 0.87  # the 88% aimed at, less this sample's error


def test_analysis_covers_every_legal_move():
    rng = Random(8)
    for _ in range(6):
        state = decision(rng)
        prospects = analyse(state.view(state.board.turn))
        assert sorted(each.move for each in prospects) == sorted(state.legal_moves())
        assert prospects[0].loss == 0
        assert all(0 <= each.chance <= 1 and each.error >= 0 for each in prospects)


def test_analysis_is_exact_where_the_outcome_is_certain():
    prospects = analyse(dealt(["HA HK", "C7 C8", "S7 S8"], "H7").view(0))
    assert [(each.move, each.points, each.chance, each.error) for each in prospects] == [
        (2, 12, 1, 0),
        (0, 2, 0, 0),
        (1, 2, 0, 0),
    ]


def test_thinking_can_be_cancelled():
    def cancel():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        analyse(Round.shuffled(Rules(), 0, 0, 3, 10, Random(1)).view(0), checkpoint=cancel)


@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "flipped", "pickle", "other shape"])
def test_bad_weights_give_a_clear_message(tmp_path, damage):
    path, good = tmp_path / "policy.npz", WEIGHTS.read_bytes()
    assert len(good) < 5_000_000
    if damage == "pickle":
        np.savez(path, weight0=np.array([{}]), bias0=np.zeros(1))
    elif damage == "other shape":
        np.savez(path, weight0=np.zeros((3, 3)), bias0=np.zeros(3))
    elif damage != "missing":
        path.write_bytes({"empty": b"", "cut": good[:9000], "flipped": good[:9000] + b"xx" + good[9002:]}[damage])
    with pytest.raises(WeightsError, match=r"policy\.npz, which is missing or damaged"):
        Network.load(path)

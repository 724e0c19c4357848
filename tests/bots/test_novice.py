import pytest

from prophet_qt.bots.levels import choose
from tests.games import after, dealt

OTHERS = ["C8 C9 S9", "CT CJ ST"]


@pytest.mark.parametrize("style", ["balanced", "bold", "cautious"])
def test_two_plain_sevens_are_worth_no_trick(style):
    view = dealt(["C7 S7", "C8 C9", "CT CJ"], "H9").view(0)
    assert {choose(view, "beginner", seed, style=style) for seed in range(20)} == {0}


@pytest.mark.parametrize(
    ("hand", "dealer", "moves", "card"),
    [
        pytest.param("SA HA C7", 0, [1, 0, 0], "SA", id="cashes an ace that its trump will make one too many"),
        pytest.param("SA SK C7", 1, [0, 0, 1, "S9", "ST"], "SA", id="spends an ace where the king would do"),
        pytest.param("D7 DJ DA", 1, [0, 0, 1, "C8", "CT"], "D7", id="throws its exit away"),
        pytest.param("D7 DJ DA", 1, [0, 0, 0, "C8", "CT"], "DA", id="sheds its highest card when it wants no trick"),
        pytest.param("H8 HA D7", 1, [0, 0, 2, "C8", "CT"], "H8", id="trumps low"),
    ],
)
def test_it_plays_like_a_newcomer_and_never_at_random(hand, dealer, moves, card):
    view = after(dealt([hand, *OTHERS], "H7", dealer), *moves).view(0)
    assert {str(choose(view, "beginner", seed)) for seed in range(5)} == {card}


def test_delphi_trusts_her_kings_and_manto_would_rather_bid_too_little():
    view = dealt(["CK SK DK C7 S7", "C8 C9 CT CJ CQ", "S8 S9 ST SJ SQ"], "H7").view(0)
    assert choose(view, "beginner", style="bold") == 2
    assert choose(view, "beginner", style="cautious") == 1

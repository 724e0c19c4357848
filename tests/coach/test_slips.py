from dataclasses import replace

import pytest

from prophet_qt.coach.rating import SlipKind
from prophet_qt.coach.review import Verdict
from prophet_qt.coach.slips import explain, kind_of
from prophet_qt.engine.cards import Card
from tests.games import after, dealt

NAMES = ("Anna", "Sibylle", "Merlin")
HANDS = dealt(["SQ D7", "S9 D8", "SK S7"], "H7")
TOP_TRUMPS = dealt(["HA HK C7", "S8 S9 D8", "S7 D7 D9"], "H7")


def verdict(state, move):
    return Verdict.of(state.view(state.board.turn), Card.parse(move) if isinstance(move, str) else move)


def test_the_tutor_says_how_the_move_fails_and_sets_it_beside_the_better_one():
    judged = verdict(after(HANDS, 1, 1, 0, "SQ", "S9"), "SK")
    assert str(explain(judged, NAMES).line) == (
        "SK is sure to take this trick, one more than you bid. "
        f"Your chance is 0% with SK, and {round(100 * judged.best.chance)}% with S7."
    )


@pytest.mark.parametrize(
    ("state", "move", "kind", "failure"),
    [
        (after(HANDS, 1, 1, 0, "SQ", "S9"), "SK", SlipKind.TOO_MANY, "one more than you bid"),
        (after(HANDS, 1, 0, 1, "SQ", "S9"), "S7", SlipKind.TOO_FEW, "S7 cannot beat SQ"),
        (TOP_TRUMPS, 0, SlipKind.UNDERBID, "too many tricks almost always"),
        (dealt(["C7 D7 S8", "HA S9 D8", "S7 HK D9"], "H7"), 2, SlipKind.OVERBID, "you fall short"),
        (dealt(["C7", "HA", "S7"], "H7"), 1, SlipKind.FOREHEAD, "too much against HA"),
    ],
)
def test_a_slip_has_a_kind_and_a_failure_that_keeps_the_answer_back(state, move, kind, failure):
    judged = verdict(state, move)
    said = str(explain(judged, NAMES).failure)
    assert kind_of(judged) is kind
    assert failure in said
    assert (str(judged.best.move) if isinstance(move, str) else f"bid of {judged.best.move}") not in said


def test_a_bid_that_gives_the_game_away_is_told_so():
    state = after(dealt(["ST", "D9", "CK"], "HT", dealer=2), 1, 0)
    judged = Verdict.of(replace(state.view(1), totals=(48, 48, 48), coming=()), 0)
    assert kind_of(judged) is SlipKind.RIVALS
    assert str(explain(judged, NAMES).failure) == "With a bid of 0 you cannot win the game."


def test_a_good_move_has_no_failure():
    told = explain(verdict(after(HANDS, 1, 1, 0, "SQ", "S9"), "S7"), NAMES)
    assert (told.failure, told.comparison) == (None, None)
    assert str(told.line) == str(told.reason)


def test_a_verdict_without_its_deals_is_explained_all_the_same():
    judged = verdict(after(HANDS, 1, 0, 1, "SQ", "S9"), "S7")
    bare = Verdict(judged.view, judged.move, judged.prospects)
    assert str(explain(bare, NAMES).line) == str(explain(judged, NAMES).line)

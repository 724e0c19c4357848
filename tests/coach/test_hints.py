from dataclasses import replace

from prophet_qt.bots.analysis import analyse, examine
from prophet_qt.coach.reasons import hint, reason
from prophet_qt.coach.review import Grade, Verdict
from prophet_qt.coach.slips import explain
from prophet_qt.engine.cards import Card
from prophet_qt.engine.scoring import Scoring
from prophet_qt.lab.hints import things_named
from tests.games import after, dealt

NAMES = ("Anna", "Sibylle", "Merlin")
DUCK = after(dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), 1, 1, 0, "SQ", "S9")


def advice(state, names=NAMES, **standings):
    found = hint(replace(state.view(state.board.turn), **standings), names)
    return str(found.prospects[0].move), str(found.reason)


def test_a_reason_needs_only_a_view_and_a_prospect():
    view = DUCK.view(2)
    assert str(reason(view, analyse(view)[0])) == "Stay under SQ: SK would take a trick that you do not want."


def test_a_trick_that_cannot_be_refused_is_called_certain():
    state = dealt(["C8 C9 H8 S9", "DA HT HA SQ", "DT DK HJ HK"], "CA")
    _, said = advice(after(state, 0, 3, 0, "S9", "SQ", "HK", "DA", "DK"))
    assert said.startswith("Your bid is lost: this trick is certain")


def test_sure_trumps_beyond_the_bid_are_named():
    _, said = advice(after(dealt(["HA HK S7", "S8 C7 C8", "S9 D7 D8"], "H7"), 1, 0, 0))
    assert said.startswith("Your bid is lost: HA and HK are sure tricks, one too many.")


def test_a_spare_winner_is_shed():
    state = dealt(["CT DT DK HA S7 S9", "C7 D8 D9 H7 SJ SK", "DA HJ S8 ST SQ SA"], "CA", dealer=1)
    move, said = advice(after(state, 1, 2, 2, "SK", "SA", "S9", "DA"))
    assert move == "DK"
    assert said.startswith("Shed an unwanted winner under DA")


def test_a_bid_is_never_advised_in_silence_beside_a_richer_one():
    state = after(dealt(["CJ CK DA SQ SK", "C8 H8 H9 S9 SA", "C9 D9 DT H7 HQ"], "CT", dealer=2), 0)
    move, said = advice(state, totals=(121, 121, 113), coming=(4, 3, 2, 1))
    assert move == "4" or "toss-up with a bid of 4" in said


def test_a_worse_move_on_top_of_the_chart_is_called_a_toss_up():
    view = after(dealt(["SQ D7 C9", "S9 D8 C7", "SK S7 C8"], "H7"), 1, 0, 0).view(0)
    found = examine(view)
    best, second, *rest = found.prospects
    close = replace(second, points=best.points + 0.2, loss=0.1)
    said = str(reason(view, best, NAMES, replace(found, prospects=[best, close, *rest])))
    assert f"toss-up with {close.move}" in said


def test_a_spoiling_lead_is_no_slip_and_its_price_is_named():
    state = after(dealt(["CA S8 SK", "CT S7 SA", "CQ CK DK"], "H8", dealer=2), 0, 0, 0, "CK", "CA", "CT")
    view = replace(state.view(0), totals=(46, 46, 57), coming=(2, 1))
    verdict = Verdict.of(view, Card.parse("S8"))
    assert verdict.grade is Grade.GOOD
    assert "tries to force a trick" in str(reason(view, verdict.played, NAMES, verdict.analysis))


def test_the_reason_for_one_top_card_is_not_true_of_the_other():
    state = after(dealt(["CJ CK CA S7 SA", "CQ H7 HQ S8 SK", "C9 D7 DT H9 HA"], "D9"), 1, 0, 3)
    told = explain(Verdict.of(state.view(0), Card.parse("SA")), NAMES)
    assert str(told.reason) == "Play clubs first, where you have no low card. In spades you keep S7 as your exit."


def test_the_only_bid_that_can_win_the_game_is_advised_as_such():
    state = after(dealt(["ST", "D9", "CK"], "HT", dealer=2), 1, 0)
    assert advice(state)[0] == "0"
    move, said = advice(state, totals=(48, 48, 48), coming=())
    assert move == "1"
    assert said.startswith("Only this bid can win the game")


def test_a_forehead_bid_draws_the_inference():
    move, said = advice(after(dealt(["HA", "C9", "H8"], "CT"), 0))
    assert move == "1"
    assert "Anna leads and still bid 0, and so probably sees a trump on you." in said


def test_names_follow_the_seats_when_some_sit_out():
    names = ("Out", "Anna", "Away", "Sibylle", "Merlin")
    state = after(dealt(["", "SQ D7", "", "S9 D8", "SK S7"], "H7", dealer=1), 1, 0, 1, "SQ", "S9")
    assert "Anna" in things_named(hint(state.view(4), names).reason, names)
    forehead = after(dealt(["", "H8", "", "C9", "CA"], "CT", dealer=1), 0)
    assert advice(forehead, names)[1] == "Merlin shows CA, and no card that you might hold beats it."


def test_where_only_tricks_score_the_coach_gives_up_the_bid_and_says_so():
    state = dealt(["SQ H8", "S9 H9", "SK S7"], "H7", scoring=Scoring(per_trick=5, miss_per_trick=5))
    assert advice(after(state, 2, 1, 0, "SQ", "S9")) == (
        "SK",
        "SK is sure to take this trick from Anna; S7 would let it go. "
        "After S7 you are right more often, but score less on average.",
    )


def test_a_very_long_name_crowds_out_only_what_can_be_spared():
    state = after(dealt(["HA", "C9", "H8"], "CT"), 0)
    assert advice(state, ("A" * 100, "B", "C"))[1].count("A" * 100) == 1

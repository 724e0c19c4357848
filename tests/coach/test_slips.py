import pytest

from prophet_qt.coach.rating import SlipKind
from prophet_qt.coach.slips import Explainer
from prophet_qt.engine.cards import Card
from tests.games import after, dealt

NAMES = ("Anna", "Sibylle", "Merlin", "Pythia")
HANDS = dealt(["SQ D7", "S9 D8", "SK S7"], "H7")


def explained(state, move):
    return Explainer(state.view(state.board.turn), NAMES).explain(Card.parse(move) if isinstance(move, str) else move)


@pytest.mark.parametrize(
    ("state", "move", "kind", "culprit"),
    [
        (after(HANDS, 1, 1, 0, "SQ", "S9"), "SK", SlipKind.TOO_MANY, "SK"),
        (after(HANDS, 1, 0, 1, "SQ", "S9"), "S7", SlipKind.TOO_FEW, "SK"),
        (after(dealt(["DA DT", "", "D9 C9", "DK D7"], "H7"), 1, 0, 0, "DA", "D9"), "D7", SlipKind.TOO_MANY, "DK"),
        (dealt(["HA C8 C7", "S8 S9 D8", "S7 D7 D9"], "H7"), 0, SlipKind.UNDERBID, "HA"),
        (dealt(["C7 DJ S8", "HA S9 D8", "S7 HK D9"], "H7"), 3, SlipKind.OVERBID, "DJ"),
        (dealt(["C7", "HA", "S7"], "H7"), 1, SlipKind.FOREHEAD, None),
    ],
)
def test_a_slip_is_played_out_on_one_deal_where_it_fails_and_the_better_move_does_not(state, move, kind, culprit):
    told, seat = explained(state, move), state.board.turn
    example, best = told.example, told.verdict.best.move
    assert told.verdict.kind is kind
    assert example.start.view(seat) == state.view(seat)
    assert (example.failing[0], example.better[0]) == (told.verdict.move, best)
    failed, made = (after(example.start, *line).board for line in (example.failing, example.better))
    assert (failed.finished, made.finished, made.need(seat)) == (True, True, 0)
    assert (failed.need(seat) < 0) == (kind in (SlipKind.TOO_MANY, SlipKind.UNDERBID)) == ("more" in str(told.failure))
    assert failed.need(seat) != 0
    assert culprit in (None, str(example.culprit))
    assert (str(best) if isinstance(move, str) else f"bid of {best}") not in str(told.failure)


def test_a_good_move_has_a_reason_and_no_failure():
    told = explained(after(HANDS, 1, 1, 0, "SQ", "S9"), "S7")
    assert (told.failure, told.example, told.idea) == (None, None, None)
    assert str(told.hint.reason).startswith("Duck with S7")

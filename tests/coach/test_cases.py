"""Positions in which a coach is easily muddled or unfair."""

import json

import pytest

from prophet_qt.cli.protocol import read_request
from prophet_qt.coach.grading import grade_game
from prophet_qt.coach.hints import hint
from prophet_qt.coach.marks import Mark
from prophet_qt.coach.rating import Skill
from prophet_qt.coach.review import Grade, review_game
from prophet_qt.coach.slips import Explainer
from prophet_qt.storage.gamefile import load
from tests.games import FIXTURES

CASES = FIXTURES / "coach"
REQUESTS = [json.loads(line) for line in (CASES / "muddled-hints.jsonl").read_text(encoding="utf-8").splitlines()]
RIGHT = (
    ({"4"}, "Bid 4"),
    ({"ST", "SJ"}, "save HK"),
    ({"CK", "CA"}, "while you have the lead"),
    ({"H8"}, "Get rid of H8"),
    ({"H9", "HT"}, "keep HQ"),
    ({"CA"}, "chance for DA"),
    ({"C9"}, "Lose a trick early with C9"),
)


@pytest.mark.parametrize(
    ("case", "right"), list(zip(REQUESTS, RIGHT, strict=True)), ids=[each["fault"] for each in REQUESTS]
)
def test_one_plain_reason_for_the_move_advised(case, right):
    found = hint(view := read_request(case["request"]))
    said, move = str(found.reason), found.prospects[0].move
    assert (set(map(str, found.advised)), right[1] in said, found.is_toss_up) == (right[0], True, False), said
    assert str(move) in said
    if view.board.bidding:
        assert sum(mark in (Mark.SURE, Mark.LIKELY) for mark in found.marks.values()) == move


def test_the_review_does_not_fault_the_safe_card_and_reads_the_bids():
    game = load(CASES / "review-faults-the-safe-card.prophet").game
    second, sixth = review_game(game, 0, rounds=[1, 5])
    safe = next(each for each in sixth.verdicts if str(each.move) == "C9")
    assert (safe.grade, safe.best.chance > 0.6) == (Grade.GOOD, True)
    bid = second.verdicts[0]
    assert "bids tell of trumps" in str(Explainer(bid.view).explain(bid.move).hint.reason)


def test_one_game_gives_nobody_a_skill_figure():
    game = load(CASES / "skill-from-one-game.prophet").game
    assert [Skill.of([grade_game(game, seat)]) for seat in game.lineup.people] == [None] * 3

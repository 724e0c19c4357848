import subprocess
import sys
from itertools import pairwise

import pytest

from prophet_qt.coach.grading import grade_game, grade_reviews
from prophet_qt.coach.rating import _LOSS_OF_LEVEL, LADDER, RECENT_GAMES, GameGrade, Skill, Slip, SlipKind
from prophet_qt.coach.review import review_round
from prophet_qt.engine.scoring import Scoring
from tests.games import FIXTURES, after, dealt, played


def grade(loss, *slips, decisions=60):
    """A game with this loss per decision, all of it from every fourth one."""
    return GameGrade(decisions, loss * decisions, (4 * loss) ** 2 * decisions / 4, slips)


def at(level, games):
    return [grade(_LOSS_OF_LEVEL[level])] * games


def slip(kind, cost):
    return Slip(0, 0, 1, 0, kind, cost)


@pytest.mark.parametrize("level", LADDER)
def test_a_level_stands_on_its_rung(level):
    skill = Skill.of(at(level, 5))
    assert (skill.figure, skill.level) == (LADDER[level], level)
    assert skill.low < skill.figure <= skill.high


def test_more_loss_never_gives_a_higher_figure():
    figures = [grade(loss / 100).figure for loss in range(1200)]
    assert all(0 <= higher - lower <= 4 for higher, lower in pairwise(figures))
    assert (figures[0], figures[-1]) == (100, 0)


def test_more_games_narrow_the_interval_and_old_ones_drop_out():
    one, many = Skill.of(at("casual", 1)), Skill.of(at("beginner", 30) + at("casual", RECENT_GAMES))
    assert many.high - many.low < (one.high - one.low) / 2
    assert (many.figure, many.games) == (LADDER["casual"], RECENT_GAMES)


def test_a_few_clean_decisions_prove_little():
    assert Skill.of([grade(0, decisions=4)]).low < LADDER["casual"]


def test_games_without_a_decision_give_no_figure():
    assert Skill.of([]) is Skill.of([GameGrade(0, 0, 0)]) is None


def test_a_trend_is_clear_only_beyond_chance():
    assert Skill.of(at("casual", 3)).trend is None
    better = Skill.of(at("beginner", 5) + at("strong", 5))
    assert (better.trend, better.trend_is_clear) == (50, True)
    wobble = Skill.of(at("casual", 2) + [grade(_LOSS_OF_LEVEL["casual"] * 1.1)] * 2)
    assert wobble.trend < 0
    assert not wobble.trend_is_clear


def test_the_costliest_kind_goes_by_points_and_not_by_count():
    games = [grade(1, slip(SlipKind.TOO_MANY, 1), slip(SlipKind.TOO_MANY, 1)), grade(1, slip(SlipKind.OVERBID, 6))]
    assert (Skill.of(games).costliest, Skill.of(games).costliest_share) == (SlipKind.OVERBID, 0.75)


def test_other_opponents_are_suggested_once_the_present_ones_clearly_do_not_fit():
    assert Skill.of(at("strong", 5)).better_opponents(["beginner", "casual"]) == "strong"
    assert Skill.of(at("beginner", 5)).better_opponents(["expert", "expert"]) == "beginner"
    assert Skill.of(at("strong", 5)).better_opponents(["casual", "expert"]) is None
    assert Skill.of(at("strong", 2)).better_opponents(["beginner"]) is None
    assert Skill.of(at("strong", 5)).better_opponents([]) is None


def test_the_same_slip_costs_the_same_under_a_scoring_ten_times_as_large():
    def thrown_away(scoring):
        state = dealt(["SQ D7", "S9 D8", "SK S7"], "H7", scoring=scoring)
        (cost,) = (
            each.cost
            for each in grade_reviews([review_round(0, after(state, 1, 1, 0, "SQ", "S9", "SK"), 2)]).slips
            if each.kind is SlipKind.TOO_MANY
        )
        return cost

    tenfold = Scoring(bonus=100, per_trick=10, miss_per_trick=10)
    assert thrown_away(tenfold) == pytest.approx(thrown_away("classic"), rel=0.1)


def test_a_grade_leads_back_to_its_slips():
    game = played(max_cards=2)
    found = grade_game(game, 0)
    assert 0 < sum(found.loss_by_kind.values()) <= found.loss + 1e-9
    for each in found.slips:
        assert game.rounds[each.round_index].board.moves[each.moves_before] == (0, each.move)
        assert each.better in game.rewound(each.round_index, each.moves_before).round.legal_moves()


def test_showing_a_skill_needs_no_numpy():
    code = "import sys, prophet_qt.coach.rating; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=FIXTURES.parents[1]).returncode == 0

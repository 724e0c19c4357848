import subprocess
import sys
from itertools import pairwise

import pytest

from prophet_qt.coach.grading import grade_game, grade_reviews
from prophet_qt.coach.rating import _LOSS_OF_LEVEL, LADDER, GameGrade, Skill, Slip, SlipKind, _figure
from prophet_qt.coach.review import review_game
from prophet_qt.engine.scoring import Scoring
from tests.games import FIXTURES, game_at, played


def grade(loss, *slips, decisions=60):
    """A game with this loss per decision, all of it from every fourth one."""
    return GameGrade(decisions, loss * decisions, (4 * loss) ** 2 * decisions / 4, slips)


def at(level, games):
    return [grade(_LOSS_OF_LEVEL[level])] * games


def slip(kind, cost):
    return Slip(0, 0, 1, 0, kind, cost)


@pytest.mark.parametrize("level", LADDER)
def test_a_level_stands_on_its_rung(level):
    skill = Skill.of(at(level, 8))
    assert (skill.figure, skill.level) == (LADDER[level], level)
    assert skill.low < skill.figure <= skill.high


def test_more_loss_never_gives_a_higher_figure():
    figures = [_figure(loss / 100) for loss in range(1200)]
    assert all(0 <= higher - lower <= 5 for higher, lower in pairwise(figures))
    assert (figures[0], figures[-1]) == (100, 0)


def test_old_games_drop_out_and_short_ones_are_kept_longer():
    skill = Skill.of(at("beginner", 30) + at("casual", 12))
    assert (skill.figure, skill.games) == (LADDER["casual"], 12)
    assert Skill.of([grade(_LOSS_OF_LEVEL["casual"], decisions=20)] * 50).games == 35


@pytest.mark.parametrize("level", LADDER)
def test_no_figure_appears_while_its_interval_could_hold_two_levels(level):
    skills = [Skill.of(at(level, games)) for games in range(1, 9)]
    assert skills[:2] == [None, None]
    assert skills[-1]
    assert all(sum(each.low <= rung <= each.high for rung in LADDER.values()) == 1 for each in skills if each)


def test_scattered_decisions_give_a_figure_from_more_games():
    loss = _LOSS_OF_LEVEL["casual"]
    assert 20 < Skill.of([GameGrade(70, 70 * loss, 70 * 2.5**2)] * 60).games < 60


def test_many_decisions_give_no_figure_if_they_scatter_widely():
    loss = _LOSS_OF_LEVEL["casual"]
    assert Skill.of([GameGrade(300, 300 * loss, 300 * 4**2)]) is None
    assert Skill.of([GameGrade(300, 300 * loss, 300 * 1**2)])


def test_games_without_a_decision_give_no_figure():
    assert Skill.of([]) is Skill.of([GameGrade(0, 0, 0)]) is None


def test_a_trend_is_clear_only_beyond_chance():
    assert Skill.of([grade(_LOSS_OF_LEVEL["casual"], decisions=300)] * 3).trend is None
    better = Skill.of(at("beginner", 5) + at("strong", 5))
    assert (better.trend, better.trend_is_clear) == (50, True)
    wobble = Skill.of(at("casual", 5) + [grade(_LOSS_OF_LEVEL["casual"] * 1.1)] * 5)
    assert wobble.trend < 0
    assert not wobble.trend_is_clear


def test_the_costliest_kind_goes_by_points_and_not_by_count():
    games = [grade(1, slip(SlipKind.TOO_MANY, 1), slip(SlipKind.TOO_MANY, 1)), grade(1, slip(SlipKind.OVERBID, 6))] * 5
    assert (Skill.of(games).costliest, Skill.of(games).costliest_share) == (SlipKind.OVERBID, 0.75)


def test_other_opponents_are_suggested_once_the_present_ones_clearly_do_not_fit():
    assert Skill.of(at("strong", 8)).better_opponents(["beginner", "casual"]) == "strong"
    assert Skill.of(at("beginner", 8)).better_opponents(["expert", "expert"]) == "beginner"
    assert Skill.of(at("strong", 8)).better_opponents(["casual", "expert"]) is None
    assert Skill.of(at("strong", 8)).better_opponents([]) is None


def thrown_away(scoring="classic"):
    game = game_at(
        ["SK S7", "SQ D7", "S9 D8"], "H7", 1, 1, 0, "SQ", "S9", "SK", "S7", "D7", "D8", dealer=1, scoring=scoring
    )
    return list(review_game(game, 0))


def test_the_same_slip_costs_the_same_under_a_scoring_ten_times_as_large():
    tenfold = Scoring(bonus=100, per_trick=10, miss_per_trick=10)
    assert grade_reviews(thrown_away(tenfold)).loss == pytest.approx(grade_reviews(thrown_away()).loss, rel=0.1)


def test_a_hint_takes_only_its_decision_out_of_the_grade():
    reviews = thrown_away()
    whole, helped = grade_reviews(reviews), grade_reviews(reviews, helped={(0, 5)})
    assert (whole.decisions, [each.moves_before for each in whole.slips]) == (2, [5])
    assert (helped.decisions, helped.slips) == (1, ())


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

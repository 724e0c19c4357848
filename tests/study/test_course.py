"""Each lesson's move is proved right: against every way that the unseen cards can lie, or else by the coach."""

from dataclasses import replace
from itertools import permutations

import pytest

from prophet_qt.coach.review import Grade
from prophet_qt.coach.slips import Explainer
from prophet_qt.engine.players import Player
from prophet_qt.study.course import LESSONS, SEAT

MERLIN = 2
BY_TITLE = {str(lesson.title): lesson for lesson in LESSONS}
ENUMERATED = ("Trump when you cannot follow", "Shed a high card", "Throw off the danger", "Keep an exit")
JUDGED = [title for title in BY_TITLE if title not in (*ENUMERATED, "Spoil a bid")]


def endings(lesson):
    """The finished boards after the right and the wrong move, for all cards that the others can have left."""
    state = lesson.game(Player("Anna")).round
    board, (right,) = state.board, lesson.right
    (wrong,) = set(state.legal_moves()) - {right}
    for left in permutations(state.view(SEAT).unseen(), 2):
        if not any(card.suit in board.voids(seat) for seat, card in enumerate(left, start=1)):
            world = replace(state, dealt=(state.dealt[SEAT], *((card,) for card in left)))
            yield forced_to_the_end(world.after(right)), forced_to_the_end(world.after(wrong))


def forced_to_the_end(state):
    while not state.board.finished:
        (move,) = state.legal_moves()
        state = state.after(move)
    return state.board


def points(board, seat):
    return board.rules.points(board.bids[seat], board.won(seat), board.cards)


@pytest.mark.parametrize("title", ENUMERATED)
def test_the_move_is_never_worse_and_often_better(title):
    gains = [points(right, SEAT) - points(wrong, SEAT) for right, wrong in endings(BY_TITLE[title])]
    assert min(gains) >= 0
    assert sum(gain > 0 for gain in gains) > len(gains) / 10


def test_spoiling_costs_one_point_and_merlin_his_ten():
    outcomes = {
        (points(right, SEAT) - points(wrong, SEAT), points(right, MERLIN), points(wrong, MERLIN))
        for right, wrong in endings(BY_TITLE["Spoil a bid"])
    }
    assert outcomes == {(-1, 1, 10)}


@pytest.mark.parametrize("title", JUDGED)
def test_the_coach_agrees_and_faults_every_other_move(title):
    lesson = BY_TITLE[title]
    view = lesson.game(Player("Anna")).view(SEAT)
    explainer = Explainer(view)
    grades = {move: explainer.verdict(move).grade for move in view.legal_moves()}
    assert {move for move, grade in grades.items() if grade is Grade.GOOD} == set(lesson.right)
    assert len(grades) > len(lesson.right)
    assert all(grade >= Grade.MISTAKE for move, grade in grades.items() if move not in lesson.right)


def test_a_learner_may_have_an_opponents_name():
    assert len(set(LESSONS[0].game(Player("merlin")).lineup.names)) == 3

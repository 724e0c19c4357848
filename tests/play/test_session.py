from random import Random

import pytest

from prophet_qt.engine.message import IllegalMoveError
from prophet_qt.play import lineups
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.session import Session, Step
from prophet_qt.storage import gamefile
from prophet_qt.storage.gamefile import SavedGame
from tests.games import FAMILY, SOLO, played


def session_of(game):
    return Session(Autosave.new(SavedGame(game)))


def steps(session, rng):
    while (prompt := session.prompt).step is not Step.GAME_OVER:
        yield prompt
        if not session.proceed(prompt):
            assert session.move(prompt, rng.choice(session.game.round.legal_moves()))


def test_every_move_is_on_disk_before_anything_is_shown():
    session = session_of(played(moves=0, max_cards=3))
    for prompt in steps(session, Random(1)):
        assert gamefile.load(session.autosave.slot.path).game == session.game
        assert prompt.step is not Step.CURTAIN
        assert session.view().seat == 0


def test_among_people_a_hand_shows_only_after_its_owner_has_lifted_the_curtain():
    session, at_screen, curtains = session_of(played(FAMILY, moves=0, max_cards=4)), None, 0
    for prompt in steps(session, Random(2)):
        board = session.game.round.board
        assert session.view().seat in (None, at_screen)
        if prompt.step is Step.CURTAIN:
            assert session.view().seat is None
            assert prompt.seat != at_screen
            assert board.bidding or board.held(prompt.seat) > 1  # the last card is no secret
            at_screen, curtains = prompt.seat, curtains + 1
        elif prompt.step is Step.ROUND_OVER:
            at_screen = None
    assert curtains > 20


def test_undo_and_resume_return_to_the_curtain():
    session = session_of(played(FAMILY, moves=6, schedule="down"))
    assert (session.prompt.step, session.view().hand) == (Step.CURTAIN, ())
    session.proceed(session.prompt)
    assert session.view().hand
    assert session.undo()
    assert (session.prompt.step, session.view().hand) == (Step.CURTAIN, ())


def test_undo_goes_back_to_the_last_real_decision():
    session, decided = session_of(played(SOLO, moves=0, max_cards=4)), []
    for prompt in steps(session, Random(3)):
        if len(session.game.rounds) == 6:
            break
        if prompt.step in (Step.BID, Step.PLAY) and len(session.game.round.legal_moves()) > 1:
            decided.append(session.game)
    for game in reversed(decided):
        assert session.undo()
        assert session.game == game
    assert not session.can_undo
    assert session.autosave.saved.used_undo


def test_late_answers_are_dropped_and_illegal_ones_change_nothing():
    session = session_of(played(moves=0))
    first = session.prompt
    with pytest.raises(IllegalMoveError):
        session.move(first, 5)
    assert session.move(first, 0)
    session.undo()
    assert not session.move(first, 1)
    assert session.game == played(moves=0)


def test_a_practice_game_branches_without_giving_later_deals_away():
    game = played()
    branch = lineups.practice(game, 4, 5).game
    assert branch.round.board.moves == game.rounds[4].board.moves[:5]
    assert branch.seed != game.seed

import pytest

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import lineups
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.padsession import PadSession
from prophet_qt.storage import history


@pytest.fixture
def session():
    rules = Rules(hook=True, max_cards=2, opener="left_of_dealer")
    return PadSession(Autosave.new(lineups.new_pad(Lineup(rules, tuple(map(Player, "ABC"))))))


def enter(session, digits):
    for digit in digits.replace(" ", ""):
        session.enter(int(digit))


def reopened(session):
    return PadSession(Autosave.open(session.autosave.slot.path))


def test_numbers_go_in_bidding_order_and_are_saved(session):
    enter(session, "110 100  2")
    assert reopened(session).pad.rounds == (((0, 1, 1), (0, 1, 0)), ((None, None, 2), None))
    assert (reopened(session).round, reopened(session).cursor) == (1, 1)


def test_the_hook_is_enforced(session):
    enter(session, "100")
    assert "may not be 0" in str(session.problem)
    assert (session.cursor, session.cells[2]) == (2, None)


def test_tricks_must_add_up(session):
    enter(session, "110 110")
    assert str(session.problem) == "The tricks add up to 2, but the round has 1."
    session.select(4)
    enter(session, "0")
    assert (session.problem, session.round) == (None, 1)


def test_an_earlier_round_is_corrected_only_once_it_adds_up(session):
    enter(session, "110 100  000 200")
    before = session.pad
    session.go_to(0)
    session.select(3)
    enter(session, "0")
    assert session.problem
    assert reopened(session).pad == before
    enter(session, "1")
    assert reopened(session).pad.scoresheet().totals == (20, 10, 13)


def test_a_finished_pad_is_in_the_history_once_even_after_a_correction(session):
    enter(session, "110 100  000 200  000 100")
    session.select(0)
    enter(session, "11")
    assert [entry.scoresheet() for entry in history.listing().entries] == [session.pad.scoresheet()]
    assert sum(session.pad.rounds[2].bids) == 2


def test_a_correction_that_is_left_invalid_is_named(session):
    enter(session, "110 100")
    session.go_to(0)
    session.select(3)
    enter(session, "0")
    session.go_to(1)
    assert "Round 1 stays as it was" in str(session.problem)


def test_tricks_in_progress_survive_a_look_at_an_earlier_round(session):
    enter(session, "110 100  000 20")
    session.go_to(0)
    session.go_to(1)
    enter(session, "0")
    assert (session.round, session.cells) == (2, [None] * 6)


@pytest.mark.parametrize("entered", ["110", "110 100"])
def test_erase_clears_the_chosen_cell(session, entered):
    enter(session, entered)
    session.go_to(0)
    session.select(1)
    session.erase()
    assert (session.cells[:3], session.problem) == ([1, None, 0], None)
    session.erase()
    enter(session, "00")
    assert reopened(session).pad.rounds[0].bids == (0, 0, 0)


def test_a_pad_reopened_from_its_own_file_is_corrected_in_the_history(session, tmp_path):
    enter(session, "110 100  000 200  000 100")
    session.autosave.save_as(tmp_path / "ours.prophet")
    enter(again := reopened(session), "11")
    assert again.pad != session.pad
    assert [entry.scoresheet() for entry in history.listing().entries] == [again.pad.scoresheet()]


def test_erase_steps_back(session):
    enter(session, "110 100  2")
    session.erase()
    assert reopened(session).cells == [None] * 6
    session.erase()
    assert (session.round, session.cursor) == (0, 5)

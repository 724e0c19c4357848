"""A short run, and the faults that it has to find. `python -m prophet_qt.lab.evenings` is the long run."""

from collections import Counter
from contextlib import contextmanager

import pytest

from prophet_qt.engine.round import Round
from prophet_qt.engine.view import View
from prophet_qt.phones.hosted import Hosted
from prophet_qt.storage.book import holders, people
from tests.evening.evening import Evening, spend


def test_evenings_hold_together():
    spend(evenings=10, number=1)


def a_newcomer_freezes_the_phones(monkeypatch):
    follow = Hosted._follow

    def until_somebody_joins(game, holders, public, private):
        sheet = getattr(public, "sheet", None) or public.session.sheet
        if sheet.lineup.seats == game.sheet.lineup.seats:
            follow(game, holders, public, private)

    monkeypatch.setattr(Hosted, "_follow", until_somebody_joins)


def a_new_anna_is_taken_for_the_renamed_one(monkeypatch):
    named = people.named

    def also_by_a_former_name(book, name):
        former = book.value("SELECT person FROM former_names WHERE name = ?", name)
        return named(book, name) or (former and people.get(book, former))

    monkeypatch.setattr("prophet_qt.storage.book.identities.people", _With(people, named=also_by_a_former_name))


def a_seat_is_free_after_a_restart(monkeypatch):
    monkeypatch.setattr(holders, "of", lambda book, game_id: {})


class _With:
    """A module with another function."""

    def __init__(self, module, **changed):
        vars(self).update(vars(module) | changed)


@pytest.mark.parametrize(
    ("plant", "report"),
    [
        (a_newcomer_freezes_the_phones, "phone"),
        (a_new_anna_is_taken_for_the_renamed_one, "is taken for|has other people"),
        (a_seat_is_free_after_a_restart, "not played there|a phone.s seat"),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, plant, report):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=report):
        spend(evenings=100, number=1)


def test_a_card_that_goes_to_a_phone_which_sits_out_is_found(monkeypatch):
    view = Round.view

    def from_the_side(state, seat):
        if seat in state.board.out and state.board.forehead:
            return View(state.board, None, foreheads=tuple(next(iter(hand), None) for hand in state.dealt))
        return view(state, seat)

    monkeypatch.setattr(Round, "view", from_the_side)
    with _evening(company=["Anna", "Ben"], real_cards=False, on_phones=0) as evening:
        evening.a_phone_asks_for_a_seat(which=0, name="Oma", way=0, at_once=True)
        with pytest.raises(AssertionError, match="a phone has been given"):
            evening.everything_holds_together()


def test_undoing_a_take_over_on_the_pad_does_not_pass_the_phone_on():
    with _evening(company=["Anna", "Ben"], real_cards=True, on_phones=0) as evening:
        evening.somebody_takes_over(name="Oma", who=0)
        evening.a_phone_asks_for_a_seat(which=0, name="Oma", way=0, at_once=True)
        evening.undo()
        evening.everything_holds_together()
        assert (evening.house.game.lineup.names, evening.house.host.holders.phones) == (("Anna", "Ben"), {})


def test_the_lobby_follows_a_rename():
    with _evening(company=["Anna", "Ben"], real_cards=True, on_phones=2) as evening:
        evening.play_to_the_end(choice=1)
        evening.the_host_starts_the_next_game(way=1)
        evening.rename(who=0, name="Anna M.", at_the_table=False)
        evening.a_phone_asks_for_a_seat(which=0, name="Anna", way=0, at_once=False)
        assert [each.player.name for each in evening.house.room.overview.guests] == ["Anna M.", "Ben", "Anna"]


@contextmanager
def _evening(**beginning):
    """For steps that are given, and not drawn."""
    evening = Evening(Counter())
    try:
        evening.begin(deals=1, **beginning)
        yield evening
    finally:
        evening.teardown()

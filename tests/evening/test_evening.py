"""A short run, and the faults that it has to find. `python -m prophet_qt.lab.evenings` is the long run."""

from collections import Counter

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
    evening = Evening(Counter())
    try:
        evening.begin(deals=1, company=["Anna", "Ben"], real_cards=False, on_phones=0)
        with pytest.raises(AssertionError, match="a phone has been given"):
            evening.a_phone_asks_for_a_seat(which=0, name="Oma", way=0, at_once=True)
            evening.everything_holds_together()
    finally:
        evening.teardown()

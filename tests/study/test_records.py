from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from prophet_qt.coach import rating
from prophet_qt.engine import changes
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.book import Book, games, people, removals
from prophet_qt.storage.gamefile import SavedGame, decode, encode
from prophet_qt.study import grades, marking, mistakes
from tests.books import contents, id_of
from tests.games import FAMILY, played
from tests.studying import played_on

DAY = date(2020, 3, 1)
STARTED = "2020-03-01T20:00:00"


@pytest.fixture(autouse=True)
def a_figure_from_one_game(monkeypatch):
    monkeypatch.setattr(rating, "_FEWEST_DECISIONS", 1)
    monkeypatch.setattr(rating, "_RUNG", 101)


def finish(game=None, **marks):
    return Autosave.new(SavedGame(game or played(hands=(3,)), STARTED, **marks)).saved


def report(saved):
    return marking.report(Book(), saved, [], lambda: None, lambda done, total: None)


def skill(name="Anna"):
    return grades.skill(Book(), id_of(Book(), name))


def a_mistake(saved):
    first_bid = next(count for count, (seat, _) in enumerate(saved.game.rounds[0].board.moves) if seat == 0)
    return mistakes.of_game(saved, [(0, first_bid)])[0]


def test_a_game_that_missed_its_grade_gets_it_once(book, monkeypatch):
    saved = finish(played(FAMILY, hands=(3,)))
    assert grades.ungraded(book) == [saved.id]
    marking.catch_up(book, [], lambda: None)
    assert (grades.ungraded(book), skill().games, skill("ben").games) == ([], 1, 1)
    monkeypatch.setattr(marking, "review_game", None)
    assert report(saved).counts


@pytest.mark.parametrize("mark", ["used_undo", "used_hints", "used_memory", "typed_deal", "practice"])
def test_a_game_with_help_does_not_count(mark):
    saved = finish(played(hands=(2,)), **{mark: True})
    assert report(saved).grades[0].decisions
    assert skill() is None
    assert "does not count" in str(grades.why_not_counted(saved))


def test_a_hint_takes_its_decision_out_and_the_game_counts():
    game = played(hands=(3,))
    whole, helped = finish(game), finish(played(hands=(3,)), used_hints=True, hinted=frozenset({(0, 0)}))
    assert decode(encode(helped)).hinted == {(0, 0)}
    assert report(helped).grades[0].decisions == report(whole).grades[0].decisions - 1
    assert grades.why_not_counted(helped) is None


def test_a_second_ending_and_a_game_outside_the_book_do_not_count(book):
    start = finish(played(hands=(3,), moves=0))
    first = games.put(book, replace(start, game=played_on(start.game, Random(1))))
    second = games.add(book, replace(start, game=played_on(start.game, Random(2))))
    assert [report(each).counts for each in (first, second, replace(first, id="elsewhere"))] == [True, False, False]
    assert (skill().games, report(first).grades[0]) == (1, *grades.kept(book, first).values())


def test_a_game_that_is_carried_on_is_graded_anew():
    autosave = Autosave.new(SavedGame(changes.ended(played(hands=(2, 3), moves=9)), STARTED))
    early = report(autosave.saved).grades[0]
    autosave.change(game=played_on(changes.carried_on(autosave.saved.game), Random(1)))
    whole = report(autosave.saved).grades[0]
    assert whole.decisions > early.decisions
    assert (skill().games, skill().loss_per_decision) == (1, whole.loss_per_decision)


def test_a_deleted_game_no_longer_counts_for_the_skill_figure(book):
    report(saved := finish())
    deletion = removals.delete_game(book, saved.id)
    assert skill() is None
    removals.take_back(book, deletion)
    assert skill().games == 1


def test_grades_and_mistakes_follow_the_person_and_a_removed_name_is_in_neither(book, monkeypatch):
    report(saved := finish(played(FAMILY, hands=(3,))))
    mistakes.answered(book, a_mistake(saved), False, DAY)
    removals.merge(book, id_of(book, "Anna"), people.add(book, people.Person("Annie")).id)
    removals.remove_person(book, id_of(book, "Ben"), "Guest")
    (due,) = mistakes.due(book, DAY + timedelta(1))
    assert (skill("Annie").games, due.owner.name, due.game.lineup.names) == (1, "Annie", ("Annie", "Guest 1", "Merlin"))
    monkeypatch.setattr(removals, "KEPT_DAYS", -1)
    removals.forget_old(book)
    assert "Ben" not in str(contents(book))


def test_a_missed_mistake_comes_back_at_growing_intervals(book):
    mistake, day = a_mistake(finish()), DAY
    assert mistakes.answered(book, mistake, True, day) is None
    waits = []
    for found in (False, True, False, True, True, True):
        waits.append(mistakes.answered(book, mistake, found, day))
        assert mistakes.answered(book, mistake, True, day) == waits[-1]  # finding it again that day changes nothing
        day += timedelta(waits[-1])
        assert (mistakes.count_due(book, day - timedelta(1)), mistakes.count_due(book, day)) == (0, 1)
    assert waits == [1, 3, 1, 3, 7, 21]
    assert mistakes.answered(book, mistake, True, day) is None
    assert mistakes.due(book, date.max) == []

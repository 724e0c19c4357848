"""Grades and mistakes, and the files of all that study keeps."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from prophet_qt.coach.rating import Slip, SlipKind
from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import library
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Family
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import daily, grades, marking, mistakes
from tests.games import FAMILY, FIXTURES, played
from tests.studying import played_on

DAY = date(2020, 3, 1)
STARTED = "2020-03-01T20:00:00"
SHELVES = {"grade": grades.SHELF, "mistake": mistakes.SHELF, "daily": daily.SHELF}


def finish(game=None, started=STARTED, **marks):
    autosave = Autosave.new(SavedGame(game or played(hands=(3,)), started, **marks))
    return autosave.saved, autosave.slot.path


def grade(saved):
    return marking.grade(saved, [], lambda: None)


def catch_up():
    marking.catch_up([], lambda: None)


def skill(name="Anna", family=None):
    return grades.skill(name, family or Family(), [])


def a_mistake(saved):
    first_bid = next(count for count, (seat, _) in enumerate(saved.game.rounds[0].board.moves) if seat == 0)
    return mistakes.of_game(saved, [(0, first_bid)])[0]


def test_a_game_that_missed_its_grade_gets_it_once(monkeypatch):
    saved, path = finish(played(FAMILY, hands=(3,)))
    assert grades.ungraded() == [path]
    catch_up()
    assert (grades.ungraded(), skill().games, skill("ben").games, skill("Merlin")) == ([], 1, 1, None)
    monkeypatch.setattr(marking, "review_game", None)
    assert grade(saved).counts


@pytest.mark.parametrize("mark", ["used_undo", "used_hints", "used_memory", "typed_deal", "practice"])
def test_a_game_with_help_does_not_count(mark):
    saved, _ = finish(played(hands=(2,)), **{mark: True})
    assert sum(each.decisions for each in grade(saved).grades.values())
    assert skill() is None
    assert "does not count" in str(grades.why_not_counted(saved))


def test_a_second_ending_and_a_strangers_game_do_not_count():
    start = played(hands=(3,), moves=0)
    first, second = (finish(played_on(start, Random(seed)))[0] for seed in (1, 2))
    assert first.game != second.game
    kept = grade(first)
    assert not grade(second).counts
    assert not grade(SavedGame(played(hands=(2,), seed=5), STARTED)).counts
    catch_up()
    assert [graded for _, graded in grades.SHELF.items([])] == [kept]


def test_a_grade_whose_slips_are_not_in_the_game_is_given_anew():
    saved, _ = finish()
    graded = grade(saved)
    ((owner, own),) = graded.grades.items()
    wrong = replace(own, slips=(Slip(7, 0, 1, 2, SlipKind.UNDERBID, 3.0),))
    grades.SHELF.put(grades.key_of(saved), replace(graded, grades={owner: wrong}))
    assert grade(saved) == graded


def test_a_game_that_is_carried_on_is_graded_anew():
    autosave = Autosave.new(SavedGame(changes.ended(played(hands=(2, 3), moves=9)), STARTED))
    (early,) = grade(autosave.saved).grades.values()
    autosave.change(game=played_on(changes.carried_on(autosave.saved.game), Random(1)))
    (whole,) = grade(autosave.saved).grades.values()
    assert whole.decisions > early.decisions
    assert (skill().games, skill().figure) == (1, whole.figure)


def test_grades_and_mistakes_outlive_the_game_and_follow_the_person():
    store, (saved, path) = SettingsStore(), finish()
    store.meet(FAMILY)
    grade(saved)
    mistakes.answered(mistake := a_mistake(saved), False, DAY, [])
    library.delete(path)
    store.rename_person("Anna", "Annie")
    store.merge_people("Annie", into="Ben")
    family, (due,) = store.values.people, mistakes.due(DAY + timedelta(1), [])
    assert (skill("Ben", family).games, skill("Anna", family)) == (1, None)
    assert (due, due.owner.today(family)) == (mistake, "Ben")


def test_a_missed_mistake_comes_back_at_growing_intervals():
    mistake, day = a_mistake(finish()[0]), DAY
    assert mistakes.answered(mistake, True, day, []) is None
    waits = []
    for found in (False, True, False, True, True, True):
        waits.append(mistakes.answered(mistake, found, day, []))
        assert mistakes.answered(mistake, True, day, []) == waits[-1]  # finding it again that day changes nothing
        day += timedelta(waits[-1])
        assert (mistakes.count_due(day - timedelta(1), []), mistakes.count_due(day, [])) == (0, 1)
    assert waits == [1, 3, 1, 3, 7, 21]
    assert mistakes.answered(mistake, True, day, []) is None
    assert mistakes.due(date.max, []) == []


def shelved(kind, **changed):
    path = SHELVES[kind].path("sample")
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURES / f"{kind}-v1.json", path)
    if changed:
        path.write_text(json.dumps(json.loads(path.read_bytes()) | changed))
    return path


def test_the_files_of_version_1_open():
    written = {kind: json.loads(shelved(kind).read_bytes()) for kind in SHELVES}
    assert (skill().games, skill().loss_per_decision, skill().costliest) == (1, 0.75, "overbid")
    (mistake,) = mistakes.due(date(2026, 12, 25), [])
    assert (mistake.owner.name, mistake.move, len(mistake.game.round.hand(0))) == ("Anna", 3, 3)
    assert daily.attempts("Anna", SettingsStore().values, [])[date(2026, 12, 24)].lead == -9
    for kind, shelf in SHELVES.items():
        shelf.put("sample", shelf.get("sample", []))
        assert json.loads(shelf.path("sample").read_bytes()) == written[kind]


@pytest.mark.parametrize("kind", SHELVES)
def test_any_damaged_field_is_told_and_the_file_set_aside(kind):
    for field in json.loads(shelved(kind).read_bytes()):
        path, problems = shelved(kind, **{field: [[-1.5]]}), []
        content = path.read_bytes()
        assert list(SHELVES[kind].items(problems)) == [], field
        assert "set aside" in str(*problems)
        assert content in [each.read_bytes() for each in (path.parent / "damaged").iterdir()]


def test_a_mistake_whose_move_does_not_fit_its_game_is_set_aside():
    path, problems = shelved("mistake", move="SA"), []
    assert mistakes.due(date.max, problems) == []
    assert "cannot be made" in str(*problems)
    assert not path.exists()


def test_a_newer_releases_file_is_left_alone():
    content = (path := shelved("mistake", version=2)).read_bytes()
    assert mistakes.due(date.max, problems := []) == []
    assert "newer Prophet" in str(*problems)
    with pytest.raises(ProphetError, match="newer Prophet"):
        mistakes.answered(replace(a_mistake(finish()[0]), key="sample"), False, DAY, [])
    assert path.read_bytes() == content

import json
import subprocess
import sys
from datetime import date

import pytest

from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.play.autosave import Autosave, first_game
from prophet_qt.storage import gamefile, migration
from prophet_qt.storage.book import Book, company, games, history, people, saved_rules
from prophet_qt.storage.opening import open_book
from prophet_qt.storage.settings import SettingsStore
from prophet_qt.study import daily, grades, learners, mistakes
from prophet_qt.study.course import LESSONS
from tests.books import contents, games_and_wins, id_of
from tests.family import play
from tests.homes import files_of, old_home
from tests.storage.disks import short_write

# As release 2 counts them itself.
RELEASE_2 = {"Anna M.": (7, 4), "Oma": (6, 3), "Ben": (5, 1), "Anna": (2, 1), "Jürgen": (2, 0), "Gast": (1, 0)}
WITHOUT_A_GAME = {"Opa": (0, 0), "Tante Käthe": (0, 0)}


def migrated():
    book = open_book(problems := [])
    return book, [str(each) for each in problems]


def sizes(book):
    return len(history.finished(book)), len(history.unfinished(book))


def edit(path, change):
    change(document := json.loads(path.read_bytes()))
    path.write_text(json.dumps(document))


def test_release_1_moves_in_whole_and_its_pad_players_become_people(home):
    stick = old_home(home, 1)
    before = files_of(home, stick)
    book, problems = migrated()
    assert (problems, sizes(book)) == ([], (5, 3))
    assert {name: count for name, (count, _) in games_and_wins(book).items()} == {
        "Anna": 3, "Ben": 3, "Oma": 2, "Jürgen": 1, "Opa": 0, "Tante Käthe": 0
    }  # fmt: skip
    assert len({each.avatar for each in people.everybody(book)}) == 6
    assert {each.tips_seen for each in people.everybody(book)} == {("bid",)}
    assert [each.name for each in company.last(book, "pad")] == ["Oma", "Opa", "Tante Käthe"]
    assert first_game(book)[0].saved.started == "2025-12-28T10:00:00"
    assert files_of(home, stick).items() >= before.items()


def test_release_2_moves_in_whole_and_only_once(home):
    stick = old_home(home, 2)
    before = files_of(home, stick)
    (store := SettingsStore()).flush()
    book = store.book
    assert (store.problems, sizes(book)) == ([], (12, 5))
    assert games_and_wins(book) == RELEASE_2 | WITHOUT_A_GAME
    assert (store.values.text_size, store.values.rules) == (120, Rules(hands=(3, 2, 1)))
    anna = people.named(book, "Anna M.")
    assert (anna.avatar, anna.hints, anna.tips, people.former_names(book, anna.id)) == (7, True, False, ["Anna"])
    assert list(saved_rules.by_name(book)) == ["Omas Regeln", "Lang"]
    assert [each.name for each in company.last(book, "together")] == ["Anna M.", "Ben", "Sibylle"]
    assert {path: path.read_bytes() for path in before} == before
    moved = contents(book)
    assert (migrated()[1], contents(book)) == ([], moved)


def test_the_records_of_study_find_their_people_and_games(home):
    old_home(home, 2)
    book, _ = migrated()
    anna, ben = id_of(book, "Anna M."), id_of(book, "Ben")
    (game,) = book.column("SELECT game FROM grades")  # Ben's game had been deleted
    grade = grades.kept(book, games.load(book, game))[anna]
    assert (grade.decisions, len(grade.slips), str(grade.slips[3].better)) == (13, 6, "DT")
    due = mistakes.due(book, date(2026, 1, 11))
    assert [(each.key, each.owner.id) for each in due] == [
        (mistakes.key_of(game, *at), anna) for at in ((4, 2), (5, 1))
    ]
    (scored,), (open_one,) = daily.attempts(book, anna).values(), daily.attempts(book, ben).values()
    assert (scored.lead, daily.find_game(book, scored).game.finished) == (-39, True)
    assert (open_one.is_settled, daily.find_game(book, open_one).daily) == (False, "2026-08-01")


@pytest.mark.parametrize(("coming", "done"), [(3, 3), (0, 10), (None, 0)])
def test_the_course_goes_on_for_whoever_last_played_alone(home, coming, done):
    old_home(home, 2)
    edit(home / "config" / "settings.json", lambda settings: settings.update(lesson=coming))
    book, _ = migrated()
    learnt = {each.name: learners.done(book, each.player) for each in people.everybody(book)}
    assert learnt.pop("Jürgen") == {lesson.key for lesson in LESSONS[:done]}
    assert not any(learnt.values())


def test_somebody_who_has_only_taken_the_course_becomes_its_learner(home):
    (home / "config").mkdir(parents=True)
    (home / "config" / "settings.json").write_text('{"format": "prophet-settings", "version": 1, "lesson": 1}')
    book, _ = migrated()
    assert learners.done(book, company.usual_person(book).player) == {LESSONS[0].key}


def test_a_file_on_a_stick_goes_on_following_its_game_also_if_the_stick_was_out(home):
    stick = old_home(home, 2)
    away = stick.rename(stick.with_name("pocket"))
    book, problems = migrated()
    assert (problems, sizes(book)) == ([], (12, 5))
    away.rename(stick)
    autosave, _ = first_game(book)
    autosave.change(game=with_one_more_round(autosave.saved.game))
    assert gamefile.load(stick / "Weihnachten.prophet").game == autosave.saved.game
    assert Autosave.open(stick / "Pfingsten.prophet", book).can_join_history is False


def with_one_more_round(pad):
    cards = pad.lineup.hand_sizes[pad.current]
    return pad.with_round(pad.current, Tally((0, 0, 0), (cards, 0, 0)))


def test_a_bad_entry_drops_nothing_else_and_is_named(home):
    old_home(home, 2)

    def spoil(settings):
        settings["people"][1]["former"].insert(0, {"name": "Großmutter", "until": "last spring"})
        settings["people"][4]["avatar"] = "cat"
        settings["people"].insert(0, {"name": ""})
        settings["named_rules"].insert(0, {"name": "Odd", "rules": {"deck": 33}})

    edit(home / "config" / "settings.json", spoil)
    (home / "data" / "history" / "2025-01-01.prophet").write_text("{")
    edit(next((home / "data" / "study" / "mistakes").iterdir()), lambda mistake: mistake.update(move=99))
    before = files_of(home)
    book, problems = migrated()
    assert (games_and_wins(book), sizes(book)) == (RELEASE_2 | WITHOUT_A_GAME, (12, 5))
    assert (len(saved_rules.by_name(book)), mistakes.count_due(book, date.max)) == (2, 1)
    for cause in ("last spring", "'cat'", "needs a name", "deck", "2025-01-01.prophet", "cannot be made"):
        assert sum(cause in each for each in problems) == 1, cause
    assert files_of(home).items() >= before.items()


@pytest.mark.parametrize("content", [None, b"", b'{"format": "prophet-se'])
def test_without_the_settings_people_come_from_the_last_good_copy(home, content):
    old_home(home, 2)
    (path := home / "config" / "settings.json").unlink()
    if content is not None:
        path.write_bytes(content)
    assert games_and_wins(SettingsStore().book) == RELEASE_2 | WITHOUT_A_GAME


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_settings_as_an_editor_saved_them_are_enough_to_move_in(home, encoding):
    (home / "config").mkdir(parents=True)
    text = '{"Format": "prophet-settings", "version": "1",\r\n "People": [{"Name": " Jürgen ", "Hints": "True"}]}'
    (home / "config" / "settings.json").write_bytes(text.encode(encoding))
    book, problems = migrated()
    assert (problems, [(each.name, each.hints) for each in people.everybody(book)]) == ([], [("Jürgen", True)])


def test_two_who_were_merged_although_they_had_met_are_two_people_again(home):
    old_home(home, 2)

    def merge_ben_into_oma(settings):
        del settings["people"][5], settings["together_players"]
        settings["people"][1]["former"].append({"name": "Ben", "until": "2026-12-01T00:00:00"})

    edit(home / "config" / "settings.json", merge_ben_into_oma)
    assert games_and_wins(migrated()[0]).keys() == (RELEASE_2 | WITHOUT_A_GAME).keys()


def test_a_kill_in_the_middle_does_no_harm(home):
    stick = old_home(home, 2)
    before = files_of(home, stick)
    script = """
import os
from prophet_qt.storage.book import Book
from prophet_qt.storage import migration
book = Book()
def die(done, total):
    book.run("PRAGMA cache_size = 1")  # so that half of it is on the disk
    if done == 9:
        os._exit(9)
migration.run(book, die)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert (home / "data" / "book.sqlite-journal").stat().st_size > 0
    book, problems = migrated()
    assert (problems, games_and_wins(book), sizes(book)) == ([], RELEASE_2 | WITHOUT_A_GAME, (12, 5))
    assert files_of(home, stick).items() >= before.items()


def test_two_processes_that_start_at_once_move_everything_in_once(home):
    old_home(home, 2)
    script = "from prophet_qt.storage.opening import open_book as start; print(flush=True); input(); start(told := [])"
    command, pipe = [sys.executable, "-c", script + "; assert not told"], subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as one,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as other,
    ):
        assert one.stdout.readline() and other.stdout.readline()
        for each in (one, other):
            each.stdin.write(b"\n")
    assert (one.returncode, other.returncode) == (0, 0)
    assert (games_and_wins(Book()), sizes(Book())) == (RELEASE_2 | WITHOUT_A_GAME, (12, 5))


def test_after_a_full_disk_the_next_start_moves_in_beside_what_was_played_meanwhile(home):
    old_home(home, 2)
    with short_write(home):
        book, problems = migrated()
    assert ["next start tries again" in each for each in problems] == [True]
    play(book, "2026-12-01", Oma=20, Ben=10)
    book, problems = migrated()
    assert (problems, sizes(book), games_and_wins(book)["Oma"]) == ([], (13, 5), (7, 4))


def test_a_new_home_has_nothing_to_move():
    (store := SettingsStore()).update(felt="wine")
    store.flush()
    assert not migration.is_due(Book())

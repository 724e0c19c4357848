from datetime import date
from random import Random

import pytest

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.storage.book import games, history, people, removals
from prophet_qt.storage.championship import contests, evenings, paper, seasons, table
from prophet_qt.storage.championship.seasons import Season
from prophet_qt.storage.gamefile import SavedGame
from tests.books import id_of
from tests.family import pad_with, play, ranked
from tests.games import SOLO, played


def night_of(book, saved):
    count, totals = evenings.running_total(book, saved.id)
    return count, [(each.person.name, each.points, each.leads) for each in totals]


def test_the_middle_of_any_table_is_worth_the_same(book):
    play(book, "2026-01-01", Anna=30, Ben=20, Oma=10)
    play(book, "2026-01-08", Opa=50, Oma=40, Ben=30, Anna=20, Lena=10)
    assert ranked(book) == [
        ("Opa", 1, 1, 1, 100),
        ("Anna", 2, 1, 2, 62.5),
        ("Ben", 2, 0, 3, 50),
        ("Oma", 2, 0, 4, 37.5),
        ("Lena", 1, 0, 5, 0),
    ]


def test_neither_large_tables_nor_coming_often_helps_among_equals():
    rng, guests = Random(1), [f"Guest {number}" for number in range(9)]
    everybody = {name: people.Person(name, id=name) for name in ("Large", "Small", "Seldom")}
    tables = [("Large", 9)] * 2000 + [("Small", 3)] * 2000 + [("Seldom", 6)] * 500
    played = [
        contests.Contest("", "", tuple((name, rng.randrange(40)) for name in (regular, *guests[:others])))
        for regular, others in tables
    ]
    assert [row.points for row in table.family_table(played, everybody)] == pytest.approx([50] * 3, abs=3)


def test_equals_share_the_win_the_points_and_the_place(book):
    play(book, "2026-01-01", Anna=30, Ben=30, Oma=-10)
    assert ranked(book) == [("Anna", 1, 1, 1, 75), ("Ben", 1, 1, 1, 75), ("Oma", 1, 0, 3, 0)]


def test_a_missed_evening_costs_nothing_and_one_lucky_game_makes_no_champion(book):
    for day in range(1, 7):
        play(book, f"2026-01-0{day}", Anna=20, Ben=10, **{"Oma": 30} if day < 4 else {})
    play(book, "2026-02-01", Gast=20, Ben=10)
    assert [(name, place) for name, _, _, place, _ in ranked(book)] == [
        ("Oma", 1),
        ("Anna", 2),
        ("Ben", 3),
        ("Gast", None),
    ]


def test_a_computers_win_takes_nothing_from_the_best_person(book):
    game = played((Player("Anna"), Player("Merlin", "casual"), Player("Ben")), seed=0, max_cards=3)
    anna, merlin, ben = game.scoresheet().totals
    assert merlin > anna > ben
    games.put(book, SavedGame(game, "2026-01-01T20:00:00"))
    assert ranked(book) == [("Anna", 1, 1, 1, 100), ("Ben", 1, 0, 2, 0)]


def test_a_game_alone_one_round_practice_and_a_second_ending_make_nobody_champion(book):
    games.put(book, SavedGame(played(SOLO, max_cards=2), "2026-01-01T20:00:00"))
    play(book, "2026-01-02", rounds=1, Lena=30, Ben=0)
    games.put(book, SavedGame(pad_with({"Lena": 30, "Ben": 0}), "2026-01-03T20:00:00", practice=True))
    assert ranked(book) == []
    first = play(book, "2026-01-04", Lena=0, Ben=30)
    games.add(book, SavedGame(pad_with({"Lena": 30, "Ben": 0}), first.started, id=first.id))
    assert ranked(book) == [("Ben", 1, 1, 1, 100), ("Lena", 1, 0, 2, 0)]


def test_hiding_or_removing_the_winner_gives_nobody_else_the_win(book):
    play(book, "2026-01-01", Gast=40, Opa=30, Anna=20, Ben=10)
    people.change(book, id_of(book, "Opa"), hidden=True)
    removals.remove_person(book, id_of(book, "Gast"), "Guest")
    assert ranked(book) == [("Anna", 1, 0, 1, 33.3), ("Ben", 1, 0, 2, 0)]


def test_a_span_has_its_first_and_its_last_day(book):
    for when in ("2025-12-31T23:59:59", "2026-01-01T00:00:00", "2026-12-31T23:59:59+01:00", "2027-01-01T00:00:00"):
        play(book, when, Anna=20, Ben=10)
    assert ranked(book, "2026-01-01", "2026-12-31")[0][:2] == ("Anna", 2)
    assert [each.name for each in seasons.years_played(book)] == ["2027", "2026", "2025"]


def test_head_to_head_counts_only_the_games_that_both_played(book):
    play(book, "2026-01-01", Anna=30, Ben=20, Oma=40)
    play(book, "2026-01-02", Anna=30, Ben=30)
    play(book, "2026-01-03", Oma=30, Ben=40)
    records = table.head_to_head(contests.between(book, "0", "9"), id_of(book, "Anna"), contests.ranked_people(book))
    assert [(each.rival.name, *each[1:]) for each in records] == [("Ben", 1, 1, 0), ("Oma", 0, 0, 1)]


def test_an_evening_runs_past_midnight_but_not_to_another_table_or_the_next_day(book):
    afternoon = play(book, "2026-03-07T14:00:00", Anna=90, Ben=0)
    first = play(book, "2026-03-07T21:00:00", Anna=30, Ben=20)
    next_door = play(book, "2026-03-07T22:00:00", Opa=30, Lena=20)
    last = play(book, "2026-03-08T00:15:00", Anna=5, Ben=20, Oma=25)
    play(book, "2026-03-08T10:00:00", Anna=90, Ben=0)
    assert night_of(book, first) == night_of(book, last)
    assert night_of(book, last) == (2, [("Ben", 40, True), ("Anna", 35, False), ("Oma", 25, False)])
    assert night_of(book, afternoon)[0] == night_of(book, next_door)[0] == 1


def test_where_everybody_loses_points_a_latecomer_does_not_win_the_night(book):
    play(book, "2026-03-07T19:00:00", Anna=-20, Ben=-30)
    play(book, "2026-03-07T20:00:00", Anna=-20, Ben=-10)
    last = play(book, "2026-03-07T21:00:00", Anna=-5, Ben=-5, Oma=-15)
    assert night_of(book, last)[1] == [("Anna", -45, True), ("Ben", -45, True), ("Oma", -15, False)]


def test_a_paper_result_counts_like_a_game_and_can_be_deleted(book):
    play(book, "2026-01-01", Anna=30, Ben=20)
    game = paper.add(book, date(1998, 12, 24), [(" anna", 80), ("Uroma", 95), ("BEN", -5)])
    assert ranked(book, "1998", "1998") == [("Uroma", 1, 1, 1, 100), ("Anna", 1, 0, 2, 50), ("Ben", 1, 0, 3, 0)]
    assert [each.name for each in history.entry(book, game).finishers] == ["Uroma", "Anna", "Ben"]
    removals.delete_game(book, game)
    assert ranked(book, "1998", "1998") == []


@pytest.mark.parametrize(
    ("results", "cause"),
    [([("Anna", 5)], "at least two"), ([("Anna", 5), ("anna ", 6)], "twice"), ([("Anna", 5), ("B\0", 6)], "control")],
)
def test_a_bad_paper_result_leaves_nothing_behind(book, results, cause):
    with pytest.raises(ProphetError, match=cause):
        paper.add(book, date(1998, 12, 24), results)
    assert (people.everybody(book), len(history.finished(book))) == ([], 0)


def test_a_season_has_a_name_of_its_own_and_its_days_in_order(book):
    summer = seasons.put(book, Season(" Sommer  26", date(2026, 7, 1), date(2026, 8, 31)))
    for wrong, cause in (
        (summer._replace(name="sommer 26", id=""), "already"),
        (summer._replace(name=" "), "needs a name"),
        (summer._replace(last=date(2026, 6, 30)), "before the first"),
    ):
        with pytest.raises(ProphetError, match=cause):
            seasons.put(book, wrong)
    assert [each.name for each in seasons.named(book)] == ["Sommer 26"]

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play import duration
from prophet_qt.play.pace import Pace
from prophet_qt.storage import folders
from prophet_qt.storage.book import Book, games, people, removals
from prophet_qt.storage.settings import Settings
from prophet_qt.study import agenda, daily
from tests.books import id_of
from tests.games import cards
from tests.studying import played_on

DAY = date(2026, 12, 24)


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(daily, "RULES", Rules(hands=(2, 1)))


def begin(name="Anna", day=DAY):
    return daily.begin(Book(), day, name)


def finished(saved, seed=0):
    return replace(saved, game=played_on(saved.game, Random(seed)))


def settle(saved):
    """A finished game comes into the book beside any earlier ending."""
    known = games.stored(Book(), saved.id) and games.load(Book(), saved.id).game.finished
    return daily.settle(Book(), (games.add if known else games.put)(Book(), saved), lambda: None)


def test_a_date_is_the_same_game_in_every_release():
    game = daily.deal(DAY, Player("Anna"))
    assert (game.seed, game.lineup.first_dealer, game.round.dealt[0]) == (882119196, 0, cards("DT S7 S8"))
    assert daily.deal(date(2026, 12, 25), Player("Anna")).round.dealt != game.round.dealt
    assert duration.minutes_on_screen(game.lineup, Pace.of(Settings()), passing=False) == 5


def test_no_name_changes_the_game():
    one, other = begin().game, begin("merlin").game
    assert one.rounds == other.rounds
    assert [(each.level, each.style) for each in one.lineup.players] == [
        (each.level, each.style) for each in other.lineup.players
    ]
    assert other.lineup.names == ("merlin", "Merlin II", "Mimir")


def test_the_expert_gets_the_same_cards(short):
    mine, experts = finished(begin()).game, daily.experts_game(DAY)
    assert [state.dealt for state in experts.rounds] == [state.dealt for state in mine.rounds]
    attempt = settle(replace(begin("Ben"), game=mine))
    assert attempt.lead == mine.scoresheet().totals[0] - experts.scoresheet().totals[0]


def test_the_duel_shows_no_round_that_the_person_has_not_finished(short):
    game, experts = finished(begin("Pythia")).game, daily.experts_game(DAY)
    duel = daily.duel_sheet(game.rewound(1, 0).scoresheet(), experts)
    assert duel.lineup.names == ("Pythia", "Pythia II")
    assert duel.totals == (game.scoresheet().totals_after(1)[0], experts.scoresheet().totals_after(1)[0])
    assert daily.duel_sheet(game.scoresheet(), experts).totals[1] == experts.scoresheet().totals[0]


@pytest.mark.parametrize(
    ("days", "streak"),
    [("", 0), ("x", 1), ("-xx", 2), ("xxx-x", 3), ("--xx", 0), ("xLx", 1), ("?xx", 2), ("x?x", 1)],
)
def test_a_streak_is_of_days_that_were_played_on_time_and_to_the_end(days, streak):
    """From today backwards: x is played, L is played late, and ? is begun."""
    found = {}
    for ago, mark in enumerate(days):
        day, scores = DAY - timedelta(ago), (daily.Score(10, True),) * (mark != "?")
        if mark != "-":
            found[day] = daily.Attempt(day, "", f"{DAY if mark == 'L' else day}T23:59:00", "", scores, scores)
    assert daily.streak(found, DAY) == streak


def test_a_missed_day_can_be_played_and_is_late(short, book):
    today = date.today()
    late, on_time = (settle(finished(begin(day=day))) for day in (today - timedelta(1), today))
    assert (late.is_late, on_time.is_late) == (True, False)
    mine, experts = daily.total(on_time.mine), daily.total(on_time.expert)
    assert str(agenda.today(book).daily) == f"Anna {mine}, Pythia {experts}"
    daily.keep(book, replace(late, started=f"{late.day}T12:00:00"))
    assert str(agenda.today(book).daily).endswith("2 days in a row")


def test_only_the_first_try_and_its_first_ending_count(short):
    first = begin()
    assert (first.daily, first.aids) == ("2026-12-24", False)
    again = begin("ANNA")
    assert (again.daily, again.typed_deal) == ("", True)
    assert settle(finished(again)) is None
    assert not settle(first).is_settled
    endings = {each.game.scoresheet().totals[0]: each for each in (finished(first, seed) for seed in range(9))}
    worst, best = endings[min(endings)], endings[max(endings)]
    assert worst != best
    assert daily.total(settle(worst).mine) == daily.total(settle(best).mine) == min(endings)


def test_a_new_name_is_no_new_try(book):
    begin()
    people.rename(book, id_of(book, "Anna"), "Annie")
    assert not begin("Annie").daily
    assert begin("Ben").daily


@pytest.mark.parametrize("mark", ["used_undo", "used_hints", "used_memory"])
def test_help_leaves_no_result(short, mark):
    attempt = settle(replace(finished(begin()), **{mark: True}))
    assert (attempt.helped, attempt.lead) == (True, None)
    assert not begin().daily


@pytest.mark.parametrize(
    "change",
    [
        lambda game: changes.with_coming(game, [1, 1]),
        lambda game: changes.with_player(game, 0, replace(game.lineup.players[0], stand_in="expert")),
        lambda game: changes.with_player(game, 2, replace(game.lineup.players[2], level="beginner")),
    ],
    ids=["length", "stand-in", "level"],
)
def test_a_changed_table_leaves_no_result(short, change):
    saved = begin()
    assert settle(finished(replace(saved, game=change(saved.game)))).helped


@pytest.mark.parametrize("is_lost", [True, False])
def test_a_computer_may_play_a_round_out_only_once_its_points_are_settled(monkeypatch, is_lost):
    monkeypatch.setattr(daily, "RULES", Rules(hands=(3,), scoring="exact"))
    saved = begin()
    for seed in range(200):
        game = played_on(saved.game, Random(seed))
        count = [count for count, (seat, _) in enumerate(game.round.board.moves) if seat == 0][2]
        if game.round.rewound(count).board.need(0) == (3 if is_lost else 1):
            break
    game = replace(game, rounds=(replace(game.round, stand_in_moves=frozenset({count})),))
    assert settle(replace(saved, game=game)).helped is not is_lost


def test_an_unfinished_try_is_found_until_it_is_deleted(short, book):
    assert "five-minute duel" in str(agenda.today(book).daily)
    saved = begin(day=date.today())
    (attempt,) = daily.attempts(book, id_of(book, "Anna")).values()
    assert daily.find_game(book, attempt) == saved
    assert "Begun" in str(agenda.today(book).daily)
    removals.delete_game(book, saved.id)
    assert str(agenda.today(book).daily) == "No result today"
    assert not begin(day=date.today()).daily


def test_no_try_begins_that_cannot_be_noted():
    folders.data().parent.mkdir(parents=True)
    folders.data().write_text("a file where the folder belongs")
    with pytest.raises(ProphetError, match="could not be written"):
        begin()

from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.padhost import PadHost
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, history, people, removals, saved_rules
from prophet_qt.storage.gamefile import SavedGame
from tests.books import empty_pad, finished_games, games_and_wins, id_of, unfinished_games, with_win
from tests.games import played


def win(window, *seats):
    for seat in seats:
        window.change(game=with_win(window.saved.game, seat))


@pytest.fixture(params=["book", "file"])
def windows(request, tmp_path):
    first = Autosave.new(SavedGame(with_win(empty_pad("Anna", "Ben", rounds=3), 0), "2026-12-24T20:15:00"))
    if request.param == "file":
        first.save_as(tmp_path / "ours.prophet")
    (second := Autosave.resume(first.saved.id)).save()
    return first, second


def test_each_keeps_the_others_rules_and_unfinished_games():
    for name, book in (("Oma's", Book()), ("Opa's", Book())):
        saved_rules.put(book, name, Rules(hook=True))
        Autosave.new(SavedGame(with_win(empty_pad(name, "Ben", rounds=2), 0)), book)
    assert (list(saved_rules.by_name(Book())), len(unfinished_games())) == (["Oma's", "Opa's"], 2)


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_ending_never_takes_the_win_from_the_first(windows, book, order):
    quick, slow = windows[::order]
    win(slow, 0)
    win(quick, 1, 1)
    win(slow, 0)
    slow.change(used_undo=True)
    assert games_and_wins(book) == {"Anna": (1, 0), "Ben": (1, 1)}
    assert [each.is_second_ending for each in history.finished(book)] == [True, False]
    assert (["another window" in str(each) for each in quick.notices], slow.notices) == ([True], [])
    assert quick.path is None and (slow.path is None or gamefile.load(slow.path) == slow.saved)


def test_the_same_moves_in_both_make_one_game_whoever_is_ahead(windows):
    first, second = windows
    win(first, 1)
    win(second, 1, 0)
    win(first, 0)
    assert (len(finished_games()), unfinished_games(), first.notices, second.notices) == (1, [], [], [])


def test_a_window_that_lags_behind_takes_no_move_back():
    first = Autosave.new(SavedGame(played(moves=3)))
    second = Autosave.resume(first.saved.id)
    first.change(game=played(moves=9))
    second.change(game=played(moves=4))
    second.change(used_hints=True)
    second.put_away()
    assert (unfinished_games(), second.notices) == ([played(moves=9)], [])


def test_a_rename_is_not_undone_by_the_other_window(windows, book):
    first, second = windows
    host = PadHost(first)
    host.change(lambda pad: changes.with_player(pad, 0, replace(pad.lineup.players[0], name="Anna M."))).result()
    host.close()
    second.change(aids=False)
    second.change(game=changes.joined(second.saved.game, 2, Player("Anna")))
    win(second, 2, 2)
    assert second.saved.game.lineup.names == ("Anna M.", "Ben", "Anna")
    assert (games_and_wins(book), second.notices) == ({"Anna": (1, 1), "Anna M.": (1, 0), "Ben": (1, 0)}, [])


def test_an_open_game_follows_a_merge_and_its_taking_back(windows, book):
    window, anna = windows[0], id_of(book, "Anna")
    merge = removals.merge(book, anna, people.add(book, people.Person("Änne", 5)).id)
    win(window, 0)
    assert window.saved.game.lineup.players[0] == people.named(book, "Änne").player
    removals.take_back(book, merge)
    win(window, 0)
    assert games_and_wins(book) == {"Anna": (1, 1), "Ben": (1, 0), "Änne": (0, 0)}


def test_phones_keep_their_seats_in_both_games(windows):
    first, second = windows
    second.hold(phones := {second.saved.game.lineup.players[0].id: "a phone"})
    win(first, 0)
    win(second, 1)
    assert second.saved.id != first.saved.id
    assert Autosave.resume(second.saved.id).holders == phones
    assert "a phone" not in gamefile.encode(second.saved).decode()


def test_a_corrected_seat_and_a_hint_outlast_the_other_windows_move(windows, book):
    one, other = windows
    one.change(game=changes.with_player(one.saved.game, 0, Player("Cleo")), used_hints=True)
    win(other, 0, 0)
    assert games_and_wins(book) == {"Anna": (0, 0), "Ben": (1, 0), "Cleo": (1, 1)}
    assert [each.assisted for each in history.finished(book)] == [("hints",)]

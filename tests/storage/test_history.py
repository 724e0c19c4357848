from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave, first_game
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import games, history, people, statistics
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from tests.books import empty_pad, games_and_wins, id_of, won_by
from tests.games import FAMILY, FIXTURES, game_at, played


def finish(game, **marks):
    return Autosave.new(SavedGame(game, gamefile.now(), **marks))


def record(book, name):
    return statistics.record(book, id_of(book, name))


def test_the_lists_replay_no_game(book, monkeypatch):
    finish(game := played(max_cards=2))
    finish(played(FAMILY, moves=7))
    monkeypatch.setattr(gamefile, "from_json", None)
    ((over,), (begun,)) = history.finished(book), history.unfinished(book)
    assert [(each.place, each.seat, each.total) for each in over.finishers] == game.scoresheet().standings()
    assert (over.rounds, begun.current, begun.planned) == (3, 2, 19)
    assert [len(history.finished(book, id_of(book, name))) for name in ("Anna", "Ben")] == [1, 0]


@pytest.mark.parametrize("game", [empty_pad("Anna", "Ben"), played(FAMILY[::-1], moves=1)], ids=["pad", "played"])
def test_a_game_that_never_began_is_carried_on_but_neither_listed_nor_kept(book, game):
    autosave = finish(game)
    assert (first_game(book)[0].saved, len(history.unfinished(book))) == (autosave.saved, 0)
    autosave.put_away()
    assert (first_game(book)[0], games.stored(book, autosave.saved.id)) == (None, None)


def test_people_are_credited_only_with_their_own_rounds(book):
    games.take_in(book, gamefile.load(FIXTURES / "game-v2.prophet"))
    anna, ben = record(book, "Anna"), record(book, "Ben")
    assert (anna.results, anna.wins, anna.assisted) == ({(1, 1, 1): 1}, 1, 1)  # a computer played her second round
    assert (ben.results, ben.places, ben.best) == ({(2, 1, 1): 1}, [2], None)  # he came late


def test_a_stand_ins_game_and_a_game_never_joined_are_not_the_persons(book):
    game = changes.with_player(played(FAMILY, 6, max_cards=2), 0, Player("Anna", stand_in="expert"))
    while len(game.rounds) < 3 or not game.round.board.finished:
        game = game.dealt() if game.round.board.finished else game.after(game.round.legal_moves()[0])
    finish(changes.ended(changes.joined(changes.with_coming(game, [1]), 3, Player("Late"))))
    assert {name: games for name, (games, _) in games_and_wins(book).items()} == {"Anna": 0, "Ben": 1, "Late": 0}
    assert record(book, "Anna").results.total() == 1


def test_a_pad_with_large_hands_is_counted(book):
    saved = gamefile.load(FIXTURES / "pad-v2.prophet")
    Autosave.new(replace(saved, game=changes.ended(saved.game)))
    assert record(book, "Jürgen").accuracy() == {14: (0, 1), 16: (1, 1)}


@pytest.mark.parametrize(("hand", "results"), [("HA HK", {(2, 2, 2): 1}), ("SA SK", {})], ids=["settled", "open"])
def test_playing_out_a_settled_round_leaves_it_the_persons(book, hand, results):
    game = game_at([hand, "C7 C8", "D7 D8"], "H7", 2, 0, 0)
    while not game.round.board.finished:
        game = game.after(game.round.legal_moves()[0], stand_in=game.round.board.turn == 0)
    finish(changes.ended(game))
    assert record(book, "Anna").results == results


@pytest.mark.parametrize(("chosen", "faces"), [(7, [7, 1]), (1, [0, 1])], ids=["free", "taken"])
def test_a_chosen_face_reaches_a_game_that_was_begun_before(book, chosen, faces):
    game_id = finish(played(FAMILY, moves=0)).saved.id
    people.change(book, id_of(book, "Anna"), avatar=chosen)
    lineup = games.load(book, game_id).game.lineup
    assert list(map(lineup.avatar, lineup.people)) == faces


def test_statistics_per_person(book):
    games = [played(FAMILY, seed=seed, max_cards=3) for seed in range(6)]
    for seed, game in enumerate(games):
        finish(game, used_undo=seed == 1)
    finish(games[0], practice=True)
    totals = [game.scoresheet().totals for game in games]
    lines = [line for game in games for line in game.scoresheet().lines]
    ben = record(book, "Ben")
    assert games_and_wins(book).keys() == {"Anna", "Ben"}
    assert (ben.games, ben.assisted, ben.best) == (6, 1, max(each[1] for each in totals))
    assert ben.wins == sum(each[1] == max(each) for each in totals)
    assert ben.accuracy()[2] == (sum(line.scores[1].hit for line in lines if line.cards == 2), 12)
    assert ben.tendency()[2] == sum(line.scores[1].bid > line.scores[1].tricks for line in lines)
    assert (ben.met, ben.beaten) == ({"casual": 6}, {"casual": sum(each[1] > each[2] for each in totals)})


def test_all_games_make_one_long_table():
    rows = list(spreadsheet.history_rows([("2026-01-02T03:04:05", played(max_cards=2).scoresheet())] * 2, "en"))
    lines = spreadsheet.as_text(rows, ",").splitlines()
    assert lines[0] == "game,date,round,cards,dealer,trump,player,bid,tricks,points,total"
    assert len(lines) == 1 + 2 * 3 * 3
    assert lines[-1].startswith("2,2026-01-02,3,1,Merlin,")


def test_strangers_in_the_same_seat_get_faces_of_their_own(book):
    for names in (("Anna", "Ben"), ("Cleo", "Dora", "Emil")):
        finish(won_by(*names))
    assert sorted(each.avatar for each in people.everybody(book)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("days", [("01", "02"), ("02", "01")])
def test_of_games_copied_at_one_moment_the_newer_is_offered_first(book, days):
    for day in days:
        saved = SavedGame(played(FAMILY, moves=7), started=f"2026-01-{day}T20:00:00", id=day * 16)
        games.put(book, saved, "2026-03-01T12:00:00")
    assert history.unfinished(book)[0].id == "02" * 16

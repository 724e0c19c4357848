from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import folders, gamefile, history, statistics
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.people import Family
from tests.games import FAMILY, played


def finish(game, **marks):
    return Autosave.new(SavedGame(game, gamefile.now(), **marks))


def test_the_list_comes_from_the_index_and_survives_its_loss(monkeypatch):
    game = played(trump="rotating", scoring="tens", deck=52, max_cards=13)
    finish(game)
    with monkeypatch.context() as patch:
        patch.setattr(gamefile, "load", None)
        (entry,) = history.listing().entries
    assert entry.scoresheet() == game.scoresheet()
    (index,) = folders.cache().iterdir()
    index.write_bytes(index.read_bytes()[::-1])
    assert history.listing().entries == [entry]


def test_statistics_per_person():
    games = [played(FAMILY, seed=seed, max_cards=3) for seed in range(6)]
    for seed, game in enumerate(games):
        finish(game, used_undo=seed == 1)
    finish(games[0], practice=True)
    records = statistics.records(history.listing().entries, Family())
    totals = [game.scoresheet().totals for game in games]
    lines = [line for game in games for line in game.scoresheet().lines]
    ben = records["Ben"]
    assert records.keys() == {"Anna", "Ben"}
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

"""Who played which rounds decides the credit."""

import json

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.host import Host
from prophet_qt.play.pace import Pace
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import games, history, people, removals, statistics
from prophet_qt.storage.book.people import Person
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.text import narration
from tests.books import empty_pad, games_and_wins, id_of, with_win
from tests.games import FAMILY, played


def evening(*holders):
    """The first seat wins every round, and is held by these in turn."""
    autosave = Autosave.new(SavedGame(empty_pad(holders[0], "Ben", rounds=len(holders))))
    for name in holders:
        if name != autosave.saved.game.lineup.names[0]:
            autosave.change(game=changes.taken_over(autosave.saved.game, 0, Player(name)))
        autosave.change(game=with_win(autosave.saved.game, 0))
    return autosave.saved


def holders(game, seat=0):
    return [game.lineup.players[seat].in_round(index).name for index in range(len(game.lineup.hand_sizes))]


def test_whoever_takes_over_for_the_last_round_gets_that_round_and_no_win(book):
    saved = evening("Anna", "Anna", "Opa")
    assert games.load(book, saved.id) == saved
    assert games_and_wins(book) == {"Anna": (1, 1), "Ben": (1, 0), "Opa": (0, 0)}
    anna, opa = (statistics.record(book, id_of(book, name)) for name in ("Anna", "Opa"))
    assert (anna.results.total(), opa.results.total(), anna.best) == (2, 1, None)
    assert [each.name for each in history.finished(book)[0].finishers] == ["Anna", "Ben"]
    assert narration.outcome(saved.game.scoresheet()) == "Anna wins!"


def test_an_unfinished_game_is_listed_under_whoever_sits_there_now(book):
    pad = with_win(with_win(empty_pad("Anna", "Ben", rounds=4), 0), 0)
    Autosave.new(SavedGame(changes.taken_over(pad, 0, Player("Opa"))))
    assert [each.name for each in history.unfinished(book)[0].finishers] == ["Opa", "Ben"]


def test_both_csv_layouts_name_who_played_each_round():
    sheet = evening("Anna", "Anna", "Opa").game.scoresheet()
    long = [(row[2], row[4], row[8]) for row in list(spreadsheet.long_rows(sheet, "en"))[1::2]]
    assert long == [("Anna", "Anna", 11), ("Ben", "Anna", 22), ("Opa", "Opa", 33)]
    head, *rows = spreadsheet.sheet_rows(sheet, "en")
    assert head[6::4] == ["Anna points", "Opa points", "Ben points"]
    assert [row[6::4] for row in rows] == [[11, None, 0], [11, None, 0], [None, 11, 0]]


@pytest.mark.parametrize(
    ("turns", "winner"),
    [("Anna Opa Opa", "Opa"), ("Anna Opa", "Anna"), ("Anna Anna Opa Opa Opa Anna Anna", "Anna")],
)
def test_the_place_goes_to_the_first_who_played_most(book, turns, winner):
    evening(*turns.split())
    assert [name for name, (_, wins) in games_and_wins(book).items() if wins] == [winner]


def test_an_earlier_holder_is_renamed_and_removed_like_anybody(book):
    saved = evening("Anna", "Anna", "Opa")
    people.rename(book, anna := id_of(book, "Anna"), "Änne")
    assert holders(games.load(book, saved.id).game) == ["Änne", "Änne", "Opa"]
    removals.remove_person(book, anna, "Guest")
    assert "Anna" not in games.stored(book, saved.id)


def test_a_round_belongs_to_whoever_bid_in_it_also_after_an_undo():
    game = changes.taken_over(played(FAMILY, moves=1, hands=(2, 2)), 0, Player("Opa"))
    assert (holders(game), holders(changes.taken_over(game, 1, Player("Oma")), 1)) == (["Anna", "Opa"], ["Oma", "Oma"])
    assert holders(changes.rewound(game, 0, 0)) == ["Opa", "Opa"]
    assert changes.taken_over(game, 0, Player("Anna")).lineup.players[0].before == ()


@pytest.mark.parametrize(
    ("entry", "cause"), [({"until": 0}, "until"), ({"untill": 1}, "untill"), ({"until": 1, "name": ""}, "needs a name")]
)
def test_a_mistyped_earlier_holder_is_refused(entry, cause):
    file = json.loads(gamefile.encode(evening("Anna", "Opa")))
    file["players"][0]["before"] = [{"name": "Anna"} | entry]
    with pytest.raises(ProphetError, match=cause):
        gamefile.decode(json.dumps(file).encode())


@pytest.fixture
def on_a_phone(book):
    """Anna has bid, and her seat is on a phone."""
    people.add(book, Person("Cleo"))
    host = Host(Autosave.new(SavedGame(played((Player("Anna"), Player("Ben"), Player("Dora")), moves=3))), Pace())
    host.hand_over(id_of(book, "Anna"), "phone").result()
    yield host
    host.close()


@pytest.mark.parametrize("is_open", [True, False])
def test_a_phone_keeps_its_seat_over_a_merge_and_its_taking_back(book, on_a_phone, is_open):
    def holder():
        if is_open:
            on_a_phone.take_todays_names().result()
        return Autosave.resume(on_a_phone.kept.saved.id).holders

    merge = removals.merge(book, id_of(book, "Anna"), id_of(book, "Cleo"))
    assert holder() == {id_of(book, "Cleo"): "phone"}
    removals.take_back(book, merge)
    assert holder() == {id_of(book, "Anna"): "phone"}


@pytest.mark.parametrize("change", [changes.with_player, changes.taken_over])
def test_a_phone_loses_a_seat_that_goes_to_another_person(on_a_phone, change):
    on_a_phone.change(lambda game: change(game, 0, Player("Cleo"))).result()
    assert on_a_phone.holders.phones == {}


def test_a_phone_loses_a_seat_that_another_window_gives_to_another_person(book, on_a_phone):
    second = Autosave.resume(on_a_phone.kept.saved.id)
    second.change(game=changes.with_player(second.saved.game, 0, Player("Cleo")))
    on_a_phone.mark(used_memory=True).result()
    assert on_a_phone.state.lineup.names[0] == "Cleo"
    assert on_a_phone.seen_by("phone").seat is None and Autosave.resume(second.saved.id).holders == {}
    on_a_phone.hand_over(
        anna := id_of(book, "Anna"), "phone", lambda game: changes.joined(game, 3, Player("Anna", id=anna))
    ).result()
    assert on_a_phone.holders.phones == {anna: "phone"}

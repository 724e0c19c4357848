import json
import unicodedata
from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import folders, gamefile, history, statistics
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import SettingsStore
from tests.evenings import blank, filled
from tests.games import FAMILY, FIXTURES, game_at, played
from tests.storage.test_settings import VERSION_1, store_of

PAST, FUTURE = "2020-01-01T20:00:00", "2999-01-01T20:00:00"


def finish(*names, started=PAST, seed=1):
    game = played((*map(Player, names), Player("Merlin", "casual")), seed=seed, max_cards=2)
    return Autosave.new(SavedGame(game, started)).slot.path


def records(store):
    return statistics.records(history.listing().entries, store.values.people)


def games(store):
    return {name: record.games for name, record in records(store).items()}


def sorted_store():
    history.sort_to_people(store := SettingsStore())
    return store


def test_the_history_of_release_1_is_sorted_to_people_and_stays_untouched():
    store_of(VERSION_1.encode())
    spellings = ["anna", "Anna", " ANNA", "José", unicodedata.normalize("NFD", "José"), "Jürgen"]
    paths = [finish(name, started=f"2020-01-0{day}T20:00:00") for day, name in enumerate(reversed(spellings), 1)]
    contents = [path.read_bytes() for path in paths]
    store = sorted_store()
    assert games(store) == {"anna": 3, "José": 2, "Jürgen": 1}
    assert [(each.name, each.tips_seen) for each in SettingsStore().people()] == [
        (name, ("bid",)) for name in ("anna", "José", "Jürgen")
    ]
    assert len({each.avatar for each in store.people()}) == 3
    assert store.person("Newborn").tips_seen == ()
    assert [path.read_bytes() for path in paths] == contents


def test_a_rename_carries_the_history_and_frees_the_name_for_somebody_new():
    finish("Anna")
    (store := sorted_store()).update(players=FAMILY)
    store.update_person("anna", avatar=9, hints=False)
    store.rename_person("Anna", "Anna M.")
    store.rename_person("Anna M.", "Oma")
    assert store.values.players[0].name == store.person("Anna").name == "Oma"
    finish("Oma", "Anna", started=FUTURE)
    store.meet([Player("Anna")])
    store = SettingsStore()
    assert games(store) == {"Oma": 2, "Anna": 1}
    assert [(each.name, each.hints) for each in store.people()] == [("Anna", None), ("Oma", False)]
    assert [store.values.people.resolve("ANNA", when) for when in ("", PAST, FUTURE)] == ["Oma", "Oma", "Anna"]
    assert history.listing().entries[-1].scoresheet(store.values.people).lineup.names == ("Oma", "Merlin")


@pytest.mark.parametrize(("name", "cause"), [(" BEN ", "already a person called 'Ben'"), (" ", "needs a name")])
def test_a_rename_to_a_taken_or_empty_name_changes_nothing(name, cause):
    (store := SettingsStore()).meet(FAMILY)
    with pytest.raises(ProphetError, match=cause):
        store.rename_person("Anna", name)
    assert [each.name for each in SettingsStore().people()] == ["Anna", "Ben"]


def test_a_merge_joins_games_and_tips_and_counts_a_shared_game_once():
    for seed, names in enumerate([["Ana"], ["Anna"], ["Ana", "Anna"]]):
        finish(*names, seed=seed)
    (store := sorted_store()).update(pad_players=tuple(map(Player, ("Ana", "Ben", "Anna"))))
    store.update_person("Ana", tips_seen=("bid",), hints=True)
    store.merge_people("Ana", "Anna")
    history.meet_people(store, history.listing().entries)
    (anna,) = SettingsStore().people()
    assert (games(store), anna.tips_seen, anna.hints) == ({"Anna": 3}, ("bid",), True)
    assert store.values.pad_players == (Player("Anna"), Player("Ben"))


def test_two_copies_of_the_app_keep_each_others_people():
    one, other = SettingsStore(), SettingsStore()
    one.update_person("Anna", avatar=3)
    other.update_person("Ben", tips=False)
    other.update_person("Anna", hints=True)
    kept = [(each.name, each.tips, each.hints) for each in SettingsStore().people()]
    assert kept == [("Anna", True, True), ("Ben", False, None)]
    assert SettingsStore().person("Anna").avatar == 3


def test_people_are_credited_only_with_their_own_rounds():
    folders.history().mkdir(parents=True)
    (folders.history() / "evening.prophet").write_bytes((FIXTURES / "game-v2.prophet").read_bytes())
    anna, ben = (records(SettingsStore())[name] for name in ("Anna", "Ben"))
    assert (anna.results, anna.wins, anna.assisted) == ({(1, 1, 1): 1}, 1, 1)  # a computer played her second round
    assert (ben.results, ben.places, ben.best) == ({(2, 1, 1): 1}, [2], None)  # he came late


def test_a_stand_ins_game_and_a_game_never_joined_are_not_the_persons():
    game = changes.with_player(played(FAMILY, 6, max_cards=2), 0, Player("Anna", stand_in="expert"))
    while len(game.rounds) < 3 or not game.round.board.finished:
        game = game.dealt() if game.round.board.finished else game.after(game.round.legal_moves()[0])
    late = changes.ended(changes.joined(changes.with_coming(game, [1]), 3, Player("Late")))
    Autosave.new(SavedGame(late))
    assert games(SettingsStore()) == {"Ben": 1, "Anna": 0}
    assert records(SettingsStore())["Anna"].results.total() == 1


def test_a_pad_with_large_hands_is_counted():
    saved = gamefile.load(FIXTURES / "pad-v2.prophet")
    Autosave.new(replace(saved, game=changes.ended(saved.game)))
    assert records(SettingsStore())["Jürgen"].accuracy() == {14: (0, 1), 16: (1, 1)}


def test_the_family_is_ranked_with_shared_places():
    people = [statistics.Record(name, 0, games, wins) for name, games, wins in [("A", 9, 3), ("B", 2, 2), ("C", 4, 2)]]
    ranked = {by: [(place, each.name) for place, each in statistics.ranking(people, by)] for by in statistics.MEASURES}
    assert ranked["wins"] == [(1, "A"), (2, "B"), (2, "C")]
    assert ranked["win_share"] == [(1, "B"), (2, "C"), (3, "A")]


def test_a_reopened_game_has_todays_names_and_its_file_stays():
    path = Autosave.new(SavedGame(played(FAMILY, max_cards=2), PAST)).slot.path
    (store := SettingsStore()).meet(FAMILY)
    store.rename_person("Ben", "Benno")
    store.update_person("Benno", avatar=7)
    content, reopened = path.read_bytes(), Autosave.open(path, store.values.people)
    assert (reopened.saved.game.lineup.names, path.read_bytes()) == (("Anna", "Benno", "Merlin"), content)
    reopened.change(aids=False)
    assert games(store) == {"Anna": 1, "Benno": 1}
    path.unlink()
    reopened.change(aids=True)
    assert not path.exists()


def test_a_game_takes_no_name_that_was_somebody_else_s_at_its_time():
    (store := SettingsStore()).meet([*FAMILY, Player("Cleo")])
    store.rename_person("Cleo", "Kleo")
    store.rename_person("Ben", "Cleo")
    game = played(FAMILY, moves=0)
    assert store.values.people.with_todays_names(game, PAST) == game


def test_a_pad_that_is_renamed_after_its_end_is_still_one_game(tmp_path):
    pad = filled(blank(hands=(1, 2)), 1)
    path = tmp_path / "evening.prophet"
    path.write_bytes(gamefile.encode(SavedGame(pad, PAST)))
    Autosave.open(path).change(game=(pad := filled(pad, 1)))
    Autosave.open(path).change(game=(pad := changes.with_player(pad, 0, Player("Anna"))))
    path.write_bytes(gamefile.encode(SavedGame(replace(pad, rounds=pad.rounds[:1]), PAST)))
    Autosave.open(path).change(game=changes.with_player(pad, 1, Player("Ben")))
    assert [entry.counts for entry in history.listing().entries] == [True]


def test_unknown_keys_of_a_person_are_kept_through_a_rename_and_a_merge():
    (path := SettingsStore().path).parent.mkdir(parents=True, exist_ok=True)
    people = [{"NAME": "Ana", "Birthday": "May"}, {"name": "Anne", "pets": ["cat"]}]
    path.write_text(json.dumps({"format": "prophet-settings", "version": 1, "people": people}))
    (store := SettingsStore()).rename_person("Ana", "Anna")
    store.merge_people("Anne", "Anna")
    store.flush()
    (anna,) = json.loads(path.read_text())["people"]
    assert (anna["name"], anna["Birthday"], anna["pets"], "unknown" in anna) == ("Anna", "May", ["cat"], False)


@pytest.mark.parametrize(("hand", "results"), [("HA HK", {(2, 2, 2): 1}), ("SA SK", {})], ids=["settled", "open"])
def test_playing_out_a_settled_round_leaves_it_the_person_s(hand, results):
    game = game_at([hand, "C7 C8", "D7 D8"], "H7", 2, 0, 0)
    while not game.round.board.finished:
        game = game.after(game.round.legal_moves()[0], stand_in=game.round.board.turn == 0)
    Autosave.new(SavedGame(changes.ended(game)))
    (record,) = records(SettingsStore()).values()
    assert record.results == results


@pytest.mark.parametrize(("chosen", "faces"), [(7, [7, 1]), (1, [0, 1])], ids=["free", "taken"])
def test_a_chosen_face_reaches_a_game_that_was_begun_before(chosen, faces):
    (store := SettingsStore()).meet(FAMILY)
    store.update_person("Anna", avatar=chosen)
    lineup = store.values.people.with_todays_names(played(FAMILY, moves=0), PAST).lineup
    assert list(map(lineup.avatar, lineup.people)) == faces

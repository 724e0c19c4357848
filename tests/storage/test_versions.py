import json
import re
from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.engine.scoring import Scoring
from prophet_qt.storage import gamefile
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import SavedGame
from tests.games import FAMILY, FIXTURES, played

PAD = Pad(Lineup(Rules(), tuple(map(Player, "ABC"))))
BLANK, BID = Tally((None,) * 3), Tally((1, 0, 0))


def document(name):
    return json.loads((FIXTURES / f"{name}.prophet").read_bytes())


def decode(document):
    return gamefile.decode(json.dumps(document).encode())


def written(game, **marks):
    return json.loads(gamefile.encode(SavedGame(game, **marks)))


def with_anna(**details):
    return changes.with_player(played(FAMILY, 8), 0, Player("Anna", **details))


@pytest.mark.parametrize("name", ["game-v3", "pad-v3"])
def test_todays_format_is_written_back_byte_for_byte(name):
    data = (FIXTURES / f"{name}.prophet").read_bytes()
    assert gamefile.encode(saved := gamefile.decode(data)) == data
    assert gamefile.remarks(saved) == []
    assert saved.id == document(name)["id"]
    assert saved.game.lineup.players[0].id == "0c1f5a1e8d7b4c52a3e9f60b7d2c4a81"


@pytest.mark.parametrize("name", ["minimal-v1", "game-v1", "pad-v1", "game-v2", "pad-v2"])
def test_an_older_game_is_written_whole_as_format_3(name):
    file = json.loads(gamefile.encode(saved := decode(document(name))))
    assert (file["version"], decode(file), gamefile.remarks(saved)) == (3, saved, [])


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [(7, "must be text"), ("x" * 101, "at most 100"), ("a\0b", "plain text"), ("\ud800", "plain text")],
    ids=["number", "long", "null", "surrogate"],
)
def test_an_id_is_plain_text(wrong, cause):
    with pytest.raises(ProphetError, match=cause):
        decode(document("pad-v3") | {"id": wrong})


def test_one_person_cannot_have_two_seats():
    players = (file := document("pad-v3"))["players"]
    players[1]["id"] = players[0]["id"]
    with pytest.raises(ProphetError, match="Anna has the same id as another player"):
        decode(file)


@pytest.mark.parametrize(("name", "options"), [("game-v1", ("long", ",", "en")), ("pad-v1", ("sheet", ";", "de"))])
def test_a_version_1_game_exports_what_release_1_did(name, options):
    expected = (FIXTURES / f"{name}.csv").read_bytes().replace(b"\n", b"\r\n")
    assert spreadsheet.export(decode(document(name)).game.scoresheet(), *options) == expected


def test_a_game_without_a_seed_goes_on_with_the_cards_of_release_1():
    assert decode(document("minimal-v1")).game.seed == 1413306169


@pytest.mark.parametrize(
    ("game", "marks"),
    [
        (with_anna(avatar=7), {}),
        (played(moves=4).after(played(moves=4).round.legal_moves()[0], stand_in=True), {}),
        (played(moves=1), {"daily": "2026-12-24", "typed_deal": True, "used_memory": True}),
        (PAD.with_round(0, BID, Sitting(counted=(None, 1, None))), {}),
    ],
)
def test_what_release_2_wrote_into_version_1_is_read(game, marks):
    assert decode(written(game, **marks) | {"version": 1}) == SavedGame(game, **marks)


@pytest.mark.parametrize(
    "game",
    [
        played(moves=1, hands=(2, 1)),
        played(moves=1, hook_from=2),
        played(moves=1, scoring=Scoring(bonus=5)),
        played(moves=1, trump=(None,)),
        played((Player("A"), Player("B", "casual", "bold")), 1),
        changes.ended(played(moves=8)),
        with_anna(away=True),
        with_anna(stand_in="expert"),
        Pad(replace(PAD.lineup, rules=Rules(deck=None))),
        Pad(Lineup(Rules(deck=52), tuple(map(Player, "ABCDEFGHI")))),
        PAD.with_round(0, Tally((None, 0, None))),
        PAD.with_round(0, BLANK, Sitting(dealer=2)),
        PAD.with_round(0, BLANK, Sitting(void=True)),
        PAD.with_round(0, BLANK, Sitting(out=frozenset({1}))),
        PAD.with_round(0, BID, Sitting(adjust=(0, -5, 0))),
        PAD.with_round(0, BID, Sitting(trump_noted=True)),
    ],
)
def test_every_kind_of_table_comes_back(game):
    assert decode(written(game)).game == game


@pytest.mark.parametrize(
    ("name", "index", "wrong", "cause"),
    [
        ("pad-v2", 0, {"out": [4]}, "Round 1: “out” must be from 0 to 3, not 4"),
        ("pad-v2", 0, {"dealer": 3}, "Round 1: The dealer cannot sit"),
        ("pad-v2", 0, {"adjust": [1, 2]}, "Round 1: “adjust” must have 4 entries"),
        ("pad-v2", 0, {"adjust": [1.5, 0, 0, 0]}, "whole number, not 1.5"),
        ("pad-v2", 0, {"bids": [5, 6, 4, 0]}, "sits out has no bid"),
        ("pad-v2", 0, {"tricks": [5, 11, None, None]}, "“tricks” is missing or null"),
        ("pad-v2", 0, {"trump": "X"}, "not a suit"),
        ("pad-v2", 1, {"void": "maybe"}, "Round 2: “void” must be true or false"),
        ("pad-v2", 3, {"out": [0, 1, 2]}, "Round 4: A score pad seats 2 to 12 players, not 1"),
        ("pad-v2", 3, {"counted": [9, None, None, None]}, "Round 4: 9 is more than"),
        ("game-v2", 0, {"out": []}, "Round 1: The field “hands” is missing"),
        ("game-v2", 0, {"out": [0, 1]}, "Round 1: A game needs 2 to 8 players, not 1"),
        ("game-v2", 1, {"out": [0]}, "Round 2: A player who sits out has no cards"),
        ("game-v2", 1, {"stand_in_moves": [9]}, "from 0 to 8, not 9"),
        ("game-v2", 2, {"dealer": 0}, "Round 3: .*out of turn"),
    ],
)
def test_an_impossible_round_is_refused_with_its_cause(name, index, wrong, cause):
    (file := document(name))["rounds"][index] |= wrong
    with pytest.raises(ProphetError, match=cause):
        decode(file)


def test_rounds_that_could_never_be_dealt_are_refused_on_opening():
    (file := document("minimal-v1"))["rules"] = {"hands": [1, 2, 11]}
    with pytest.raises(ProphetError, match="1 to 10 cards each, not 11"):
        decode(file)
    with pytest.raises(ProphetError, match="Only a score pad can use any pack"):
        decode(file | {"rules": {"deck": None}})


def test_whoever_sat_out_last_stays_out_if_the_pack_is_too_small_for_all():
    file = written(PAD) | {"version": 2, "rules": {"hands": [13, 13]}}
    file["rounds"] = [{"out": [1], "bids": [6, None, 6], "tricks": [7, None, 6]}]
    assert decode(file).game.lineup.away == {1}


def test_the_sheet_shows_who_sat_out_what_was_void_and_what_was_added():
    sheet = decode(document("pad-v2")).game.scoresheet()
    assert spreadsheet.export(sheet, "sheet", ",", "en").decode().splitlines()[1:] == [
        "1,16,Ben,hearts,5,5,20,20,6,7,-2,-2,4,4,18,18,,,,",
        "2,15,Jürgen,,,,,,,,,,,,,,,,,",
        "3,14,Anna,none,4,4,13,33,,,1,-1,5,4,-2,16,6,6,20,20",
        "4,3,Jürgen,,1,,,,,,,,,,,,0,,,",
    ]
    rows = list(spreadsheet.long_rows(sheet, "en"))[1:]
    assert [(row[0], row[4], row[7]) for row in rows] == [
        *[(1, "Anna", 20), (1, "Ben", -2), (1, "Jürgen", 18)],
        *[(3, "Anna", 13), (3, "Ben", 1), (3, "Jürgen", -2), (3, "Oma", 20)],
    ]


def test_the_games_in_the_manual_open():
    manual = (FIXTURES.parents[1] / "docs" / "files.md").read_text(encoding="utf-8")
    first, second = (gamefile.decode(each.encode()) for each in re.findall(r'(?s)json\n({"format".*?)```', manual))
    assert (len(first.game.rounds), second.game.scoresheet().totals) == (2, (24, 21, 8))


def test_an_ended_game_exports_only_its_finished_rounds():
    sheet = decode(document("game-v2")).game.scoresheet()
    assert [row[0] for row in spreadsheet.sheet_rows(sheet, "en")] == ["round", 1, 2]

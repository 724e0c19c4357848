import json
import re
from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import gamefile
from tests.storage.test_format_2 import decode, document


def rewritten(saved):
    return json.loads(gamefile.encode(saved))


def remarks(saved):
    return [str(each) for each in gamefile.remarks(saved)]


def shouted(value):
    if isinstance(value, dict):
        return {f" {key.upper()}": shouted(each) for key, each in value.items()}
    return list(map(shouted, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("name", ["minimal-v1", "game-v1", "pad-v1", "game-v2", "pad-v2"])
def test_keys_match_in_any_letter_case(name):
    assert decode(shouted(document(name))) == decode(document(name))


@pytest.mark.parametrize(
    ("level", "key", "remark"),
    [
        (lambda file: file, "rule", "Prophet does not know the key 'rule'. Did you mean 'rules'?"),
        (lambda file: file["rules"], "Hoook", "In the rules: .* 'Hoook'. Did you mean 'hook'?"),
        (lambda file: file["rules"]["scoring"], "perTrick", "In the scoring: .* Did you mean 'per_trick'?"),
        (lambda file: file["players"][1], "levl", "Player 'Ben': .* Did you mean 'level'?"),
        (lambda file: file["rounds"][3], "trick", "Round 4: .* Did you mean 'tricks'?"),
        (lambda file: file["rounds"][1], "weather", "Round 2: Prophet does not know the key 'weather'. It is kept"),
    ],
)
def test_an_unknown_key_at_any_level_is_kept_and_named(level, key, remark):
    level(file := document("pad-v2"))[key] = {"Any": ["thing"]}
    saved = decode(file)
    assert saved.game == decode(document("pad-v2")).game
    assert rewritten(saved) == file
    (told,) = remarks(saved)
    assert re.match(remark, told)


def test_a_key_is_named_once_however_often_it_stands_and_is_saved(tmp_path):
    for entry in (file := document("pad-v1"))["rounds"]:
        entry["note"] = "fun"
    (path := tmp_path / "ours.prophet").write_text(json.dumps(file))
    autosave = Autosave.open(path)
    autosave.change(used_undo=True)
    assert ["'note'" in str(each) for each in autosave.notices] == [True]
    assert [entry["note"] for entry in json.loads(path.read_bytes())["rounds"]] == ["fun"] * 3


def test_a_flood_of_keys_makes_a_few_remarks_with_the_likely_mistake_first():
    told = remarks(decode(document("pad-v1") | {f"x{number}": 0 for number in range(5000)} | {"sead": 1}))
    assert len(told) == 6
    assert len(told[-1]) < 500


def test_a_refusal_names_the_misspelling_that_may_have_caused_it():
    first = (file := document("pad-v1"))["rounds"][0]
    first["trciks"] = first.pop("tricks")
    with pytest.raises(ProphetError, match=r"Round 2: .* Round 1: .*'trciks'. Did you mean 'tricks'"):
        decode(file)


def test_an_unknown_rule_calls_for_version_2_since_release_1_would_take_it_for_damage():
    assert rewritten(decode(document("minimal-v1") | {"rules": {"jokers": 2}}))["version"] == 2


def test_a_players_keys_follow_them_through_a_join_a_rename_and_back():
    (file := document("pad-v1"))["players"][1]["phone"] = "123"
    before = saved = decode(file)
    saved = replace(saved, game=changes.with_player(saved.game, 1, Player("Benno")))
    saved = replace(saved, game=changes.joined(saved.game, 1, Player("Ben")))
    assert [(each["name"], each.get("phone")) for each in rewritten(saved)["players"][1:3]] == [
        ("Ben", None),
        ("Benno", "123"),
    ]
    saved = replace(saved, game=changes.with_player(before.game, 1, Player("Benno")))
    assert rewritten(replace(saved, game=before.game)) == file


def test_a_rounds_keys_wait_in_the_file_while_it_is_undone():
    (file := document("game-v1"))["rounds"][4]["note"] = "close"
    saved = decode(file)
    undone = decode(rewritten(replace(saved, game=changes.rewound(saved.game, 2, 1))))
    assert rewritten(undone)["undone_rounds"] == {"5": {"note": "close"}}
    assert rewritten(replace(undone, game=saved.game)) == file


def test_in_version_1_the_keys_of_version_2_are_somebody_elses():
    file = document("pad-v1") | {"ended": "at midnight", "daily": "no"}
    file["players"][0]["avatar"] = "anna.png"
    file["rounds"][0] |= {"dealer": "Anna", "adjust": [5, 0, 0]}
    saved = decode(file)
    assert saved.game == decode(document("pad-v1")).game
    assert rewritten(saved) == file
    assert sum("only in a game of version 2" in each for each in remarks(saved)) == 3
    larger = changes.joined(saved.game, 3, Player("Oma"))
    upgraded = rewritten(replace(saved, game=larger))
    assert decode(upgraded).game == larger
    kept = upgraded["ended_v1"], upgraded["players"][0]["avatar_v1"], upgraded["rounds"][0]["adjust_v1"]
    assert kept == ("at midnight", "anna.png", [5, 0, 0])

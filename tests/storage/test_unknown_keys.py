import json
import re
from dataclasses import replace

import pytest

from prophet_qt.engine import changes
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.players import Player
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage import gamefile
from tests.storage.test_versions import decode, document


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
    level(file := document("pad-v3"))[key] = {"Any": ["thing"]}
    saved = decode(file)
    assert saved.game == decode(document("pad-v3")).game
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


def test_a_players_keys_go_by_the_id_when_two_swap_names():
    (file := document("pad-v3"))["players"][0]["phone"] = "123"
    saved = decode(file)
    anna, ben, *others = saved.game.lineup.players
    lineup = replace(saved.game.lineup, players=(replace(anna, name="Ben"), replace(ben, name="Anna"), *others))
    players = rewritten(replace(saved, game=replace(saved.game, lineup=lineup)))["players"]
    assert [(each["name"], each.get("phone")) for each in players[:2]] == [("Ben", "123"), ("Anna", None)]


def test_a_players_keys_follow_them_through_a_join_a_rename_and_back():
    (file := rewritten(decode(document("pad-v1"))))["players"][1]["phone"] = "123"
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
    (file := rewritten(decode(document("game-v1"))))["rounds"][4]["note"] = "close"
    saved = decode(file)
    undone = decode(rewritten(replace(saved, game=changes.rewound(saved.game, 2, 1))))
    assert rewritten(undone)["undone_rounds"] == {"5": {"note": "close"}}
    assert rewritten(replace(undone, game=saved.game)) == file


def test_in_an_older_file_the_later_keys_are_somebody_elses():
    file = document("pad-v1") | {"ended": "at midnight", "daily": "no", "id": 7}
    file["players"][0]["avatar"] = "anna.png"
    file["rounds"][0] |= {"dealer": "Anna", "adjust": [5, 0, 0]}
    saved = decode(file)
    assert (saved.game, saved.id) == (decode(document("pad-v1")).game, "")
    assert sum("only in a game of version" in each for each in remarks(saved)) >= 3
    upgraded = rewritten(saved)
    assert (decode(upgraded).game, remarks(decode(upgraded))) == (saved.game, [])
    assert upgraded["unread"] == {"ended": "at midnight", "daily": "no", "id": 7}
    assert upgraded["players"][0]["unread"] == {"avatar": "anna.png"}
    assert upgraded["rounds"][0]["unread"] == {"dealer": "Anna", "adjust": [5, 0, 0]}
    assert rewritten(decode(upgraded)) == upgraded

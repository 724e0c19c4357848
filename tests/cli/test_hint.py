import json
import subprocess
import sys

from prophet_qt.cli.hint import hint_for
from prophet_qt.cli.protocol import read_request, write_request
from tests.games import FIXTURES, after, dealt

TAKE = write_request(after(dealt(["SQ D7", "S9 D8", "SK S7"], "H7"), 1, 0, 1, "SQ", "S9").view(2))


def test_hints_in_german_without_qt_and_past_a_bad_line():
    command = [sys.executable, "-X", "importtime", "-m", "prophet_qt.cli", "hint", "--lang", "de", "--seed", "3"]
    lines = f"{{broken\n{json.dumps(TAKE)}\n".encode()
    done = subprocess.run(command, input=lines, capture_output=True, cwd=FIXTURES.parents[1])
    refusal, answer = map(json.loads, done.stdout.splitlines())
    assert "not valid JSON" in refusal["error"]
    assert answer["reason"].startswith("Nimm den Stich mit Pik-König")
    assert answer["readings"]["1"].endswith("will keinen Stich")
    assert [list(each) for each in answer["prospects"]] == [["move", "points", "chance"]] * 2
    assert answer["move"] == answer["prospects"][0]["move"] == "SK"
    assert b"prophet_qt.coach" in done.stderr
    assert b"PySide6" not in done.stderr


def test_the_card_of_a_forehead_round_is_answered_too():
    request = {"players": 3, "seat": 1, "dealer": 0, "cards": 1, "trump": "H", "turned": "H7"}
    view = read_request(request | {"hand": ["HA"], "bids": [0, 1, 0], "plays": ["S7"]})
    assert hint_for(view, 0) == {
        "move": "HA",
        "reason": "The rules leave you no other choice.",
        "prospects": [{"move": "HA", "points": 11, "chance": 1}],
    }

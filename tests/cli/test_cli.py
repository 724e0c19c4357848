import io
import json
import multiprocessing
import os
import re
import shlex
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from prophet_qt.cli import arena, bot, protocol, region
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.rules import Rules
from tests.fuzz import mutations
from tests.games import FIXTURES, decision

CLI = [sys.executable, "-m", "prophet_qt.cli"]
GAME = str(FIXTURES / "minimal-v1.prophet")
REQUEST = {
    "rules": {}, "players": 3, "seat": 1, "dealer": 0, "cards": 2, "trump": "H", "turned": "H9",
    "hand": ["C8", "H7"], "bids": [0, 1, 0], "plays": ["DK"],
}  # fmt: skip


def cli(*arguments, stdin=b"", **environment):
    root = FIXTURES.parents[1]
    return subprocess.run([*CLI, *arguments], input=stdin, capture_output=True, cwd=root, env=os.environ | environment)


def ask(**changes):
    return bot.answer(
        json.dumps(REQUEST | changes).encode(), partial(bot.move_for, level="casual", style="balanced", seed=0)
    )


def test_export_long_without_importing_qt():
    done = cli("export", GAME, "--layout", "long", "--separator", ",", "--lang", "en", PYTHONPROFILEIMPORTTIME="1")
    assert done.stdout == (
        b"\xef\xbb\xbfround,cards,dealer,trump,player,bid,tricks,points,total\r\n"
        b"1,1,A,clubs,A,0,0,10,10\r\n1,1,A,clubs,B,0,0,10,10\r\n1,1,A,clubs,C,1,1,11,11\r\n"
    )
    assert b"prophet_qt.storage" in done.stderr
    assert b"PySide6" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows takes no locale from the environment")
def test_export_follows_the_locale(tmp_path):
    assert cli("export", GAME, "-o", str(tmp_path / "a.csv"), LC_ALL="de_DE.UTF-8").returncode == 0
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("Runde;Karten;")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export", "nowhere.prophet"], "nowhere.prophet: There is no such file"),
        (["export", __file__], "test_cli.py: It is not valid JSON"),
        (["export", GAME, "-o", "no/folder.csv"], "folder.csv could not be written"),
        (["export", GAME, "-o", "folder/"], "names a folder"),
        (["export", GAME, "-o", GAME], "is the game itself"),
        (["arena", "genius", "casual"], "'genius' is no player"),
        (["arena", "casual", "casual", "--rules", "{"], "--rules: It is not valid JSON"),
        (["arena", "casual", "casual", "--players", "8", "--cards", "2-10"], "1 to 4 cards"),
        (["arena", "casual", "cmd:no-such-program", "--jobs", "2"], "does not start"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause):
    done = cli(*arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    assert [cause in line for line in done.stderr.decode().splitlines()] == [True]


@pytest.mark.parametrize(("wishes", "language"), [("fr:de", "de"), ("en_GB:de", "en"), ("fr", "en")])
def test_the_first_language_that_we_speak_is_taken(monkeypatch, wishes, language):
    monkeypatch.setenv("LANGUAGE", wishes)
    assert region.language() == language


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
def test_failing_output_gets_one_line_and_status_2(redirection, unbuffered):
    command = shlex.join([*CLI, "export", GAME]) + redirection
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, shell=True, capture_output=True, cwd=FIXTURES.parents[1], env=environment)
    assert done.returncode == 2
    assert [b"Standard output" in line for line in done.stderr.splitlines()] == [True]


def test_the_limit_of_a_request_leaves_out_its_line_end():
    longest = json.dumps(REQUEST).encode().rjust(bot.LONGEST_LINE)
    requests, answers = [longest, b" " + longest, b" " * 70_000 + longest, b"", longest], io.StringIO()
    bot.serve(
        io.BytesIO(b"\r\n".join(requests)), answers, partial(bot.move_for, level="casual", style="balanced", seed=0)
    )
    assert ["move" in json.loads(line) for line in answers.getvalue().splitlines()] == [True, False, False, True]


def test_the_bot_answers_each_line_and_goes_on_after_errors():
    good = json.dumps(REQUEST).encode()
    done = cli("bot", stdin=b"\n".join([good, b"nonsense", b"x" * 3_000_000, b"\xff\x81", good]))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert answers[0] == answers[4] == {"move": "H7", "legal": ["H7"]}
    assert [list(answer) for answer in answers[1:4]] == [["error"]] * 3


def test_bids_are_numbers():
    heads = {"cards": 1, "seat": 0, "hand": None, "plays": [], "bids": [None] * 3, "foreheads": [None, "HA", "C7"]}
    assert ask(**heads) == {"move": 0, "legal": [0, 1]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": 2}, "turn of seat 1"),
        ({"hand": ["C8"]}, "2 entries"),
        ({"hand": ["DK", "H7"]}, "dealt twice"),
        ({"trump": "S"}, "suit of the turned card"),
        ({"bids": [0, None, None]}, "until everybody has bid"),
        ({"rules": {"hook": True}, "bids": [0, 1, 1]}, "add up"),
        ({"plays": ["DK", "C8", "D7", "S7"], "hand": ["H7"]}, "holds H7 after showing none"),
    ],
)
def test_impossible_requests_are_refused(changes, cause):
    assert cause in ask(**changes)["error"]


def test_a_request_that_no_deal_fits_is_refused():
    hand = ["C7", "C8", "C9", "CT", "CJ", "CQ", "CK", "CA", "S7"]
    answer = ask(seat=0, cards=10, hand=hand, plays=["DA", "S8", "S9"])
    assert "No deal fits" in answer["error"]


def test_a_request_carries_exactly_the_view():
    rng = Random(1)
    for _ in range(150):
        state = decision(rng)
        view = state.view(state.board.turn)
        assert protocol.read_request(json.loads(json.dumps(protocol.write_request(view)))) == view


def test_fuzzed_requests_get_a_legal_move_or_an_error():
    answers = [
        bot.answer(data, partial(bot.move_for, level="strong", style="balanced", seed=0))
        for data in mutations(json.dumps(REQUEST).encode())
    ]
    assert all("error" in answer or answer["move"] in answer["legal"] for answer in answers)
    assert {"error" in answer for answer in answers} == {True, False}


def margin(*arguments):
    found = re.search(r"margin (\S+) ±(\S+)", cli("arena", *arguments, PYTHONUTF8="1").stdout.decode())
    return float(found[1]), float(found[2])


def test_the_arena_is_fair_and_repeatable_on_any_number_of_cores():
    mean, error = margin("casual", "random", "--deals", "30", "--jobs", "1")
    assert mean - error > 0
    assert margin("casual", "random", "--deals", "30", "--jobs", "2") == (mean, error)


def test_the_arena_says_so_when_one_of_its_processes_is_killed():
    results = arena.play(arena.Match("casual", "casual", Rules(), 3, (10,), 0), range(300), jobs=2)
    next(results)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(ProphetError, match="was killed"):
        list(results)


def test_the_arena_seats_another_program():
    program = "cmd:" + (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*CLI, "bot", "--level", "casual"])
    assert margin("casual", program, "--deals", "6", "--cards", "1-4", "--jobs", "1") == (0, 0)

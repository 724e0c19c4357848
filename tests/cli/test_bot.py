import io
import json
import multiprocessing
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

from prophet_qt.bots.levels import choose
from prophet_qt.cli import arena, bot, contestants, protocol
from prophet_qt.engine.cards import Suit
from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring
from prophet_qt.storage import gamefile
from prophet_qt.storage.gamefile import SavedGame
from tests.fuzz import mutations
from tests.games import FIXTURES, decision, played

CLI = [sys.executable, "-m", "prophet_qt.cli"]
REQUEST = {
    "rules": {}, "players": 3, "seat": 1, "dealer": 0, "cards": 2, "trump": "H", "turned": "H9",
    "hand": ["C8", "H7"], "bids": [0, 1, 0], "plays": ["DK"],
}  # fmt: skip
PAST = {"dealer": 2, "hands": [["C7"], ["C8"], ["SA"]], "turned": "D7", "bids": [0, 0, 1], "plays": ["SA", "C7", "C8"]}


def cli(*arguments, stdin=b"", **environment):
    root = FIXTURES.parents[1]
    return subprocess.run([*CLI, *arguments], input=stdin, capture_output=True, cwd=root, env=os.environ | environment)


def ask(**changes):
    return bot.answer(
        json.dumps(REQUEST | changes).encode(), partial(bot.move_for, level="casual", style="balanced", seed=0)
    )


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
        ({"totals": [1, 2]}, "3 entries"),
        ({"totals": [1, 2, 0.5]}, "whole number"),
        ({"totals": [1, 2, 10**400]}, "takes points from"),
        ({"coming": [3, 0]}, "hand sizes from 1 to 13"),
        ({"coming": [1] * 61}, "up to 60"),
        ({"rules": {"deck": None}}, "24 to 52"),
        ({"past": PAST}, "must be a list"),
        ({"past": [PAST] * 60}, "1 to 60 rounds"),
        ({"past": [PAST, PAST | {"plays": ["SA", "C7"]}]}, "Round 2 of “past”: “plays” must have 3 entries"),
        ({"past": [PAST | {"plays": ["C7", "C8", "SA"]}]}, "C7 is not in the hand"),
        ({"past": [PAST | {"hands": [["C7", "C9"], ["C8"], ["SA"]]}]}, "same number of cards"),
        ({"past": [PAST | {"hands": [None, None, ["SA"]]}]}, "2 to 8 players"),
        ({"past": [PAST | {"bids": [0, None, 1]}]}, "needs a bid"),
        ({"past": [PAST | {"turned": "C7"}]}, "dealt twice"),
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


def test_the_past_may_be_copied_from_a_saved_game():
    game = played(moves=40, max_cards=4)
    view = game.view(game.round.board.turn)
    rounds = json.loads(gamefile.encode(SavedGame(game)))["rounds"][:-1]
    assert len(rounds) == 3
    assert protocol.read_request(protocol.write_request(view) | {"past": rounds}).past == view.past


def test_fuzzed_requests_get_a_legal_move_or_an_error():
    answers = [
        bot.answer(data, partial(bot.move_for, level="strong", style="balanced", seed=0))
        for data in mutations(json.dumps(REQUEST | {"past": [PAST]}).encode())
    ]
    assert all("error" in answer or answer["move"] in answer["legal"] for answer in answers)
    assert {"error" in answer for answer in answers} == {True, False}


def margin(*arguments):
    found = re.search(r"margin (\S+) ±(\S+)", cli("arena", *arguments, PYTHONUTF8="1").stdout.decode())
    return float(found[1]), float(found[2])


def test_the_arena_is_fair_and_repeatable_on_any_number_of_cores():
    mean, error = margin("casual", "random", "--deals", "20", "--cards", "1", "--jobs", "1")
    assert mean - error > 0
    assert margin("casual", "random", "--deals", "20", "--cards", "1", "--jobs", "2") == (mean, error)


def test_the_arena_says_so_when_one_of_its_processes_is_killed():
    results = arena.play(arena.Match("casual", "casual", Rules(), 3, (2,), 0), range(300), jobs=2)
    next(results)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(ProphetError, match="was killed"):
        list(results)


def test_the_arena_seats_another_program():
    program = "cmd:" + (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*CLI, "bot", "--level", "casual"])
    assert margin("casual", program, "--deals", "6", "--cards", "1-4", "--jobs", "1") == (0, 0)


def test_a_request_carries_the_standings_and_the_new_house_rules():
    rules = {"hands": (3, 2), "trump": (Suit.SPADES, None), "scoring": Scoring(5, 1), "hook": True, "hook_from": 3}
    game = played(moves=16, **rules)
    view = game.view(game.round.board.turn)
    assert (view.coming, any(view.totals)) == ((), True)
    assert protocol.read_request(json.loads(json.dumps(protocol.write_request(view)))) == view


def test_the_bot_takes_a_style():
    views = (Round.shuffled(Rules(), 0, 0, 3, 7, Random(seed)).view(0) for seed in range(20))
    view = next(view for view in views if choose(view, "casual", style="bold") > choose(view, "casual"))
    request = json.dumps(protocol.write_request(view)).encode()
    answer = cli("bot", "--level", "casual", "--style", "bold", stdin=request)
    assert json.loads(answer.stdout)["move"] == choose(view, "casual") + 1


@pytest.mark.parametrize("name", ["casual:", "casual:brave", "random:bold", ":bold", "cmd: "])
def test_the_arena_names_the_levels_and_styles_for_an_unknown_player(name):
    with pytest.raises(ProphetError, match=r"is no player.*expert.*spoiler"):
        contestants.check_name(name)


def test_the_arena_seats_a_style():
    results = {
        name: [each.margin for each in arena.play(arena.Match(name, "casual", Rules(), 3, (7,), 0), range(3), jobs=1)]
        for name in ("casual:balanced", "casual", "casual:bold")
    }
    assert results["casual:balanced"] == results["casual"] != results["casual:bold"]


def test_the_arena_starts_no_more_processes_than_windows_can_wait_for(monkeypatch):
    def pool(workers, *_):
        assert workers == 61
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(arena, "ProcessPoolExecutor", pool)
    assert len(list(arena.play(arena.Match("random", "random", Rules(), 3, (2,), 0), range(2), jobs=62))) == 2

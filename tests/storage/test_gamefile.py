import json
import tracemalloc
from dataclasses import replace
from random import Random

import pytest

from prophet_qt.engine.message import ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import RULE_KEYS
from prophet_qt.storage import gamefile
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.gamefile.saved import Unknown
from prophet_qt.storage.reading import NewerVersionError
from tests.fuzz import mutations
from tests.games import AWKWARD, FIXTURES, played, random_table

MINIMAL = (FIXTURES / "minimal-v1.prophet").read_text()


@pytest.mark.parametrize(
    ("name", "totals", "finished"),
    [
        ("minimal-v1", (10, 10, 11), False),
        ("game-v1", (-2, 21, 11), True),
        ("pad-v1", (22, -2, 20), False),
        ("game-v2", (21, 17, 1), True),
        ("pad-v2", (33, -1, 16, 20), False),
    ],
)
def test_every_released_format_opens(name, totals, finished):
    game = gamefile.load(FIXTURES / f"{name}.prophet").game
    assert (game.scoresheet().totals, game.finished) == (totals, finished)
    assert isinstance(game, Pad) == name.startswith("pad")


def test_any_game_comes_back_whole():
    rng = Random(1)
    for seed in range(40):
        rules, seats = random_table(rng)
        game = played(map(Player, AWKWARD[:seats]), rng.randrange(200), seed, **vars(rules))
        saved = SavedGame(game, "2026-01-02T03:04:05", used_undo=True, foreign={"note": ["ü"]})
        assert gamefile.decode(data := gamefile.encode(saved)) == saved
        assert json.loads(data)["rules"].keys() == set(RULE_KEYS)


@pytest.mark.parametrize(
    "edited",
    [
        MINIMAL.encode("utf-8-sig"),
        MINIMAL.encode("utf-16"),
        MINIMAL.encode("utf-16-be"),
        MINIMAL.encode("utf-32"),
        ("\ufeff" + MINIMAL).encode("utf-16-be"),
        ("\ufeff" + MINIMAL).encode("utf-8-sig"),
        MINIMAL.replace("\n", "\r\n").encode(),
        MINIMAL.replace('"CT"', '"c10"').replace('"HA"', '" ha "').replace('"casual"', '" Casual "').encode(),
        MINIMAL.replace('"level"', '"Level"').replace('"rules": {}', '"Rules": {}, "aids": " True "').encode(),
        MINIMAL.replace('"rules": {}', '"rules": {}, "aids": null, "seed": null').encode(),
        MINIMAL.replace('"B"', '" B "').replace('"rules": {}', '"rules": {"scoring": " classic "}').encode(),
    ],
)
def test_a_file_from_an_editor_opens_like_the_clean_one(edited):
    assert gamefile.decode(edited) == gamefile.decode(MINIMAL.encode())


def test_a_windows_ansi_file_keeps_its_umlauts():
    assert gamefile.decode(MINIMAL.replace('"A"', '"Jürgen"').encode("cp1252")).game.lineup.names[0] == "Jürgen"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"S7"', '"S9"', "Round 2: S9 is dealt twice"),
        ('"S7"', '"S2"', "Round 2: S2 is not in a pack of 32"),
        ('"S7"', '"X7"', "Round 2: 'X7' is not a card"),
        ('[null, 1, null], "plays": []', '[0, 1, 0], "plays": ["C8", "DT"]', "Round 2: C cannot .* follow suit"),
        ("[null, 1, null]", "[1, null, null]", "Round 2: .*out of turn"),
        ("[0, 0, 1]", "[0, 0, 2]", "Round 1: .*from 0 to 1"),
        ('["C9", "HA", "CA"]', '["C9"]', "Round 1: Only the last round"),
        ('"hands": [["C9"], ["HA"], ["CA"]], ', "", "Round 1: The field “hands” is missing"),
        ('{"name": "A"}', '"A"', "Entry 1 of “players”"),
        ('"CT"', "null", "Round 1: The turned card is missing"),
        ('"rules": {}', '"rules": {}, "rules": {}', "given twice"),
        ('"expert"', '"genius"', "no level called 'genius'"),
        ('"first_dealer": 0', '"first_dealer": 3', "first dealer"),
        ('"name": "A"', f'"name": "{"A" * 101}"', "at most 100"),
        ('"prophet-game"', '"other"', "not a file of the format"),
        ("]}\n ]}", "]", "not valid JSON"),
    ],
)
def test_impossible_content_is_refused_with_its_cause(tmp_path, old, new, cause):
    (path := tmp_path / "bad.prophet").write_text(MINIMAL.replace(old, new))
    with pytest.raises(ProphetError, match=r"bad\.prophet: .*" + cause):
        gamefile.load(path)


def test_played_rounds_are_never_mistaken_for_a_pad():
    document = json.loads(MINIMAL)
    document["rounds"][0] = {"bids": [0, 0, 1], "tricks": [0, 0, 1]}
    with pytest.raises(ProphetError, match="Round 1: The field “hands” is missing"):
        gamefile.decode(json.dumps(document).encode())


def test_another_programs_seed_and_date_are_kept():
    odd = {"seed": "abc", "started": "24.12.2026"}
    written = gamefile.encode(gamefile.decode(json.dumps(json.loads(MINIMAL) | odd).encode()))
    assert json.loads(written).items() >= odd.items()


def test_a_newer_format_is_refused_as_such():
    with pytest.raises(NewerVersionError, match="newer Prophet"):
        gamefile.decode(b'{"format": "prophet-game", "version": 4}')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * 30_000_000, "larger than"),
        (b"", "is empty"),
        (b"\xff\xfe", "is empty"),
        (b"[" * 900_000, "nested"),
        (b"9" * 900_000, "too long"),
        (b'"' + b'\\"' * 400_000, "JSON"),
    ],
    ids=["size", "empty", "bom", "depth", "number", "escapes"],
)
def test_limits_are_enforced_in_little_memory(tmp_path, content, cause):
    (path := tmp_path / "huge.prophet").write_bytes(content)
    gamefile.decode(MINIMAL.encode("utf-16"))  # loads the library for encodings
    tracemalloc.start()
    with pytest.raises(ProphetError, match=cause):
        gamefile.load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6_000_000


@pytest.mark.parametrize("name", ["minimal-v1", "game-v1", "pad-v1", "game-v3", "pad-v3"])
def test_fuzzed_games_load_or_are_refused(name):
    outcomes = set()
    for data in mutations((FIXTURES / f"{name}.prophet").read_bytes()):
        try:
            saved = gamefile.decode(data)
        except ProphetError as error:
            outcomes.add(str(error)[:12])
        else:
            again = gamefile.decode(gamefile.encode(saved))
            assert again.game.scoresheet() == saved.game.scoresheet()
            saved = replace(saved, foreign={}, unknown=Unknown())  # they may hold NaN, which equals nothing
            assert gamefile.decode(gamefile.encode(saved)) == saved
            outcomes.add("loaded")
    assert "loaded" in outcomes
    assert len(outcomes) > 8

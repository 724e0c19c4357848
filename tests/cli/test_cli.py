import locale
import os
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from prophet_qt.cli import region
from tests.games import FIXTURES

CLI = [sys.executable, "-m", "prophet_qt.cli"]
GAME = str(FIXTURES / "minimal-v1.prophet")


def cli(*arguments, stdin=b"", **environment):
    root = FIXTURES.parents[1]
    return subprocess.run([*CLI, *arguments], input=stdin, capture_output=True, cwd=root, env=os.environ | environment)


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
    assert [cause.encode() in line for line in done.stderr.splitlines()] == [True]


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


def test_the_version_is_shown():
    assert cli("--version").stdout.decode().split() == ["prophet-cli", version("prophet-qt")]


def test_an_unknown_key_gets_a_line_on_stderr_and_the_export_goes_on(tmp_path):
    (path := tmp_path / "odd.prophet").write_text(Path(GAME).read_text().replace('"rules"', '"rule"'))
    done = cli("export", str(path))
    assert (done.returncode, done.stdout.count(b"\r\n")) == (0, 3)
    assert ["'rule'. Did you mean 'rules'?" in line for line in done.stderr.decode().splitlines()] == [True]


def test_an_export_does_not_replace_another_game(tmp_path):
    (path := tmp_path / "other.prophet").write_text("precious")
    assert (cli("export", GAME, "-o", str(path)).returncode, path.read_text()) == (2, "precious")


def test_swiss_german_gets_semicolons(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_CH.UTF-8")
    monkeypatch.setattr(locale, "setlocale", lambda *_: "C")  # as if it were installed, with its decimal point
    assert (region.language(), region.separator()) == ("de", ";")

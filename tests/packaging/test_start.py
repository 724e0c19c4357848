import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
import start


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ("play", [], set())),
        (["sunday.prophet"], ("play", ["sunday.prophet"], set())),
        (["test", "-k", "lint"], ("test", ["-k", "lint"], {"test"})),
        (["cli", "export", "test"], ("cli", ["export", "test"], set())),
        (["lint"], ("lint", [], {"lint"})),
    ],
)
def test_arguments_choose_the_command_and_its_extras(arguments, expected, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    assert start.parse(arguments) == expected


def test_ci_gets_the_referee_and_the_browser_driver(monkeypatch):
    monkeypatch.setenv("CI", "true")
    assert start.parse(["test"])[2] == {"test", "referee", "browser"}


def test_the_version_needs_no_set_up(capsys, monkeypatch):
    monkeypatch.delattr(start, "Environment")
    assert start.main(["--version"]) == 0
    assert re.fullmatch(r"prophet-qt \d+\.\d+\.\d+\n", capsys.readouterr().out)


def test_an_old_python_is_told_so():
    ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 7))
    pretend = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", pretend, start.__file__], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Prophet needs Python 3.11 or newer")

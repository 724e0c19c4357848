"""What every test in a browser needs."""

import os
import shutil
from pathlib import Path

import pytest

PRELUDE = "\n".join(
    (Path(__file__).parent / name).read_text(encoding="utf-8") for name in ("insecure.js", "probes.js", "layout.js")
)


def installed(*names):
    """The first of these programs. Without one the test skips, except under .ci/run, which has installed them all."""
    if program := next(filter(None, map(shutil.which, names)), None):
        return program
    return (pytest.fail if os.environ.get("PROPHET_NEEDS_BROWSERS") else pytest.skip)(f"{names[0]} is not installed")


def keep_picture(name, take):
    """For looking at, in the folder that PROPHET_SCREENSHOTS names."""
    if folder := os.environ.get("PROPHET_SCREENSHOTS"):
        Path(folder, f"{name}.png").write_bytes(take())

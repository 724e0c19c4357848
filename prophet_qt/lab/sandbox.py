"""Keep checks and benchmarks out of the user's own folders, and off the home network."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch


@contextmanager
def scratch_home() -> Iterator[Path]:
    with (
        TemporaryDirectory(prefix="prophet-") as folder,
        patch.dict(os.environ, PROPHET_HOME=folder, XDG_CONFIG_HOME=folder, PROPHET_PHONES_ADDRESS="127.0.0.1"),
        patch.dict(os.environ, WAKEPY_FAKE_SUCCESS="1"),
    ):
        yield Path(folder)

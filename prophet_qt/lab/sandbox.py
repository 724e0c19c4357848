"""Keep checks and benchmarks out of the user's own folders."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def scratch_home() -> Iterator[Path]:
    before = os.environ.get("PROPHET_HOME")
    with TemporaryDirectory(prefix="prophet-") as folder:
        os.environ["PROPHET_HOME"] = folder
        try:
            yield Path(folder)
        finally:
            del os.environ["PROPHET_HOME"]
            if before:
                os.environ["PROPHET_HOME"] = before

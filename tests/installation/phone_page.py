"""Checks that an installed Prophet serves the phone page. It listens on this computer's loopback address only."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from environment import SetupError

_PATIENCE = 120


def check(command: Sequence[str | Path], home: Path) -> str:
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PROPHET_HOME": str(home)}
    app = subprocess.Popen([*command, "--phones", "127.0.0.1:0"], env=env, stdout=subprocess.PIPE, text=True)
    with app, ThreadPoolExecutor() as reader:
        try:
            assert app.stdout
            link = reader.submit(app.stdout.readline).result(_PATIENCE).strip()
            if not link.startswith("http://127.0.0.1:"):
                raise SetupError(f"--phones printed {link!r} for a link.")
            parts = re.findall(r'(?:src|href)="(?!data:|#)([^"]+)"', _fetch(link).decode())
            for part in parts:
                _fetch(urljoin(link, part))
        finally:
            _stop(app)
    return f"the phone page and the {len(parts)} files that it names are served"


def _fetch(link: str) -> bytes:
    if not link.startswith("http://127.0.0.1:"):
        raise SetupError(f"the phone page needs {link}, which Prophet does not serve.")
    with build_opener(ProxyHandler({})).open(link, timeout=_PATIENCE) as response:
        if content := response.read():
            return bytes(content)
    raise SetupError(f"{link} is empty.")


def _stop(app: subprocess.Popen[str]) -> None:
    if sys.platform == "win32":  # pip's command is only a launcher, and the app is its child
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(app.pid)], capture_output=True)
    app.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(check(sys.argv[1:] or sys.exit(f"usage: {sys.argv[0]} PROGRAM"), Path(scratch)))

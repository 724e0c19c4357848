"""Install Prophet outside the checkout, as a user would, and play a game in each installation."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

import qt_needs
from environment import ROOT, Environment, SetupError, version

from tests.installation import phone_page

_TOOLS = Environment(ROOT / ".venv")


def _run(*command: str | Path, folder: Path, env: dict[str, str] | None = None) -> str:
    done = subprocess.run(
        command, cwd=folder, env=os.environ | (env or {}), stdin=subprocess.DEVNULL, capture_output=True, timeout=1200
    )
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace")
        raise SetupError(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{output}")
    return done.stdout.decode(errors="replace").strip()


def _sources(folder: Path) -> dict[str, str]:
    """The wheel is built from the sdist, so it also shows that the sdist is whole. Git gives the last commit."""
    _run(_TOOLS.program("python"), "-m", "build", "--outdir", folder, ROOT, folder=folder)
    (wheel,), (sdist,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    return {"wheel": str(wheel), "sdist": str(sdist), "git": f"git+{ROOT.as_uri()}"}


def _install(installer: str, source: str, home: Path) -> tuple[Environment, Path]:
    """The new environment, and the folder where the installer put the two commands."""
    tools, commands = home / "venvs", home / "bin"
    installed = Environment(tools / "prophet-qt")
    if installer == "pip":
        venv.create(installed.folder, symlinks=sys.platform != "win32")
        pip = (_TOOLS.program("python"), "-m", "pip", "--python", installed.program("python"))
        _run(*pip, "install", "--no-compile", source, folder=home)
        return installed, Path(installed.program("python")).parent
    if installer == "pipx":
        env = {"PIPX_HOME": str(home), "PIPX_BIN_DIR": str(commands), "PIPX_MAN_DIR": str(home / "man")}
        env |= {"PIPX_SHARED_LIBS": str(home.parent / "pipx-shared"), "PIPX_DEFAULT_BACKEND": "pip"}
        _run(_TOOLS.program("pipx"), "install", "--pip-args=--no-compile", source, folder=home, env=env)
    else:
        env = {"UV_TOOL_DIR": str(tools), "UV_TOOL_BIN_DIR": str(commands), "UV_CACHE_DIR": str(home.parent / "uv")}
        _run(_TOOLS.program("uv"), "tool", "install", "--python", sys.executable, source, folder=home, env=env)
    return installed, commands


def _check(installer: str, source: str, home: Path) -> str:
    installed, commands = _install(installer, source, home)
    qt_needs.provide(installed.folder)
    game = home / "played.prophet"
    outcome = _run(installed.program("python"), "-I", Path(__file__).with_name("play_installed.py"), game, folder=home)
    if _run(commands / "prophet-qt", "--version", folder=home) != f"prophet-qt {version()}":
        raise SetupError("prophet-qt does not know its version.")
    phone_page.check([commands / "prophet-qt"], home / "phones")
    if "Merlin" not in _run(commands / "prophet-cli", "export", game, folder=home):
        raise SetupError("prophet-cli did not export the game.")
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="wheel, sdist and git URL, each with pip, pipx and uv")
    everything = parser.parse_args().all
    _TOOLS.prepare({"build", "installers"} if everything else {"build"})
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        sources = _sources(Path(scratch))
        for installer in ("pip", "pipx", "uv") if everything else ("pip",):
            for kind in sources if everything else ("wheel",):
                began = time.monotonic()
                with tempfile.TemporaryDirectory(dir=scratch) as home:
                    try:
                        outcome = f"ok: {_check(installer, sources[kind], Path(home))}"
                    except (SetupError, OSError, subprocess.TimeoutExpired) as error:
                        failed, outcome = True, f"FAILED: {error}"
                print(f"{installer:5}{kind:6}{time.monotonic() - began:4.0f} s  {outcome}", flush=True)
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(str(error))

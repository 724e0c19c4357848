"""Uses the installer in dist/ and the installed app as a person would. check_windows.py runs it under Wine.

usage: py -m tests.installation.try_installer [install] [upgrade] [play] [phones] [broken] [uninstall]

It works in the account's real folders, so it is for an account where Prophet has never run.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import winreg
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import bundle
from environment import version

from tests.installation import desktop, phone_page

assert sys.platform == "win32"  # for mypy

_FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Prophet")
_APP, _CLI = _FOLDER / "prophet-qt.exe", _FOLDER / "prophet-cli.exe"
_DATA = Path(os.environ["LOCALAPPDATA"], "prophet-qt")
_SHORTCUT = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "Prophet.lnk")
_GAME = _FOLDER / "Großmutters Runde.prophet"  # where an uninstaller is most likely to harm it
_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\prophet-qt"
_FILE_TYPE = r"Software\Classes\.prophet"
_OPEN_COMMAND = r"Software\Classes\Prophet.Game\shell\open\command"
_NEW_GAME = {
    "format": "prophet-game",
    "version": 1,
    "rules": {"max_cards": 3},
    "players": [{"name": "Jürgen"}, {"name": "Merlin", "level": "expert"}],
    "first_dealer": 0,
    "seed": 1,
    "rounds": [{"hands": [["SQ"], ["S9"]], "turned": "H9", "bids": [None, None], "plays": []}],
}
_RELEASE_2 = Path(__file__).parents[1] / "fixtures" / "homes" / "release-2"
_ROUNDS = 5
_PATIENCE = 240


def install() -> str:
    assert not _DATA.exists(), f"{_DATA} exists, so Prophet has been used in this account"
    for folder in ("config", "data"):  # Windows has both in one
        shutil.copytree(_RELEASE_2 / folder, _DATA, dirs_exist_ok=True)
    subprocess.run([bundle.installer_path(), "/S"], check=True)
    (outdated := _FOLDER / "_internal" / "outdated.dll").touch()
    subprocess.run([bundle.installer_path(), "/S"], check=True)
    assert not outdated.exists(), "an update leaves old libraries behind"
    assert _SHORTCUT.is_file(), "there is no Start menu entry"
    assert (_registered(_FILE_TYPE), _registered(_OPEN_COMMAND)) == ("Prophet.Game", f'"{_APP}" "%1"')
    assert _registered(_ENTRY, "DisplayVersion") == desktop.product_version(_APP) == version()
    assert subprocess.check_output([_APP, "--version"], text=True).split() == ["prophet-qt", version()]
    return f"version {version()} is in {_FOLDER}, the Start menu and the registry"


def upgrade() -> str:
    """The first start after release 2, whose stick is not plugged in."""
    with _running(f'"{_APP}"') as app:
        _wait(lambda: (_DATA / "book.sqlite").exists() and desktop.windows_of(app.pid), "the window")
        _close(app)
        assert app.returncode == 0, f"the app ended with {app.returncode}"
    assert not _logged(), _logged()
    for old in (_RELEASE_2 / "data").rglob("*.*"):
        assert (_DATA / old.relative_to(_RELEASE_2 / "data")).read_bytes() == old.read_bytes(), f"{old.name} changed"
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([_CLI, "games", scratch], check=True)
        moved_in = {_moves(path) for path in Path(scratch).glob("*.prophet")}
    assert {_moves(path) for path in (_RELEASE_2 / "data").rglob("*.prophet")} <= moved_in, "a game is missing"
    ranking = csv.DictReader(subprocess.check_output([_CLI, "ranking"]).decode("utf-8-sig").splitlines())
    ranked = [row["person"] for row in ranking]
    assert {"Anna M.", "Anna", "Oma", "Ben"} <= set(ranked), ranked
    return f"{len(moved_in)} games have moved into the book, the old files are unchanged, and {ranked} are ranked"


def play() -> str:
    _GAME.write_text(json.dumps(_NEW_GAME), encoding="utf-8")
    settings = {"format": "prophet-settings", "version": 1, "pace": "instant", "language": "de", "tips": False}
    (_DATA / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    with _running(str(_registered(_OPEN_COMMAND)).replace("%1", str(_GAME))) as app:
        saves = []

        def press_on() -> bool:
            saves.append(_GAME.stat().st_mtime_ns)
            keys = [ord("1"), desktop.RETURN]  # bid one, or go on
            if saves.count(saves[-1]) % 3 == 0:  # no move was saved: close any dialog, and try the next card
                keys = [desktop.ESCAPE] if len(desktop.windows_of(app.pid)) > 1 else [desktop.RIGHT, desktop.RETURN]
            for window in desktop.windows_of(app.pid)[:1]:
                for key in keys:
                    desktop.press(window, key)
            rounds = json.loads(_GAME.read_bytes())["rounds"]
            return len(rounds) == _ROUNDS and len(rounds[-1]["plays"]) == 2

        _wait(press_on, "the end of the game")
        update = subprocess.run([bundle.installer_path(), "/S"])
        assert update.returncode and _CLI.exists(), "the installer did not leave the running app alone"
        _close(app)
        assert app.returncode == 0, f"the app ended with {app.returncode}"
    assert not _logged(), _logged()
    exported = subprocess.check_output([_CLI, "export", _GAME, "--layout", "long", "--separator", ","])
    rows = list(csv.DictReader(exported.decode("utf-8-sig").splitlines()))
    assert [row["player"] for row in rows] == ["Jürgen", "Merlin"] * _ROUNDS, rows
    return f"{_ROUNDS} rounds against an expert, in German, exported with totals of {[r['total'] for r in rows[-2:]]}"


def phones() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        return phone_page.check([_APP], Path(scratch))


def broken() -> str:
    library = next(_FOLDER.rglob("Qt6Widgets.dll"))
    hidden = library.rename(library.with_suffix(".hidden"))
    try:
        with _running(f'"{_APP}"') as app:
            _wait(lambda: desktop.windows_of(app.pid), "a message")
            message = desktop.text_in(desktop.windows_of(app.pid)[0])
            _close(app)
    finally:
        hidden.rename(library)
    assert "Prophet cannot start" in message and "errors.log" in message, message
    assert "DLL load failed" in _logged()
    for log in _DATA.rglob("errors.log"):
        log.unlink()
    return repr(message)


def uninstall() -> str:
    games = {path: path.read_bytes() for path in (_GAME, _DATA / "book.sqlite", _DATA / "settings.json")}
    subprocess.run(str(_registered(_ENTRY, "QuietUninstallString")), check=True)
    _wait(lambda: not _registered(_ENTRY, "DisplayName"), "the uninstaller")  # it goes on in a copy of itself
    assert list(_FOLDER.iterdir()) == [_GAME], list(_FOLDER.iterdir())
    assert not (_SHORTCUT.exists() or _registered(_FILE_TYPE) or _registered(_OPEN_COMMAND))
    assert all(path.read_bytes() == content for path, content in games.items())
    return "the program is gone; the saved game, the book and the settings are unchanged"


def _registered(key: str, name: str = "") -> object:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def _moves(game: Path) -> str:
    return repr(
        [(each["bids"], each.get("plays"), each.get("tricks")) for each in json.loads(game.read_bytes())["rounds"]]
    )


def _logged() -> str:
    return "".join(log.read_text(encoding="utf-8") for log in _DATA.rglob("errors.log"))


@contextmanager
def _running(command: str) -> Iterator[subprocess.Popen[bytes]]:
    """As Explorer starts it: with no terminal, and with no Python on the path."""
    with subprocess.Popen(command, env=os.environ | {"PATH": ""}, creationflags=subprocess.DETACHED_PROCESS) as app:
        try:
            yield app
        finally:
            app.kill()


def _close(app: subprocess.Popen[bytes]) -> None:
    def closed() -> bool:
        for window in desktop.windows_of(app.pid)[:1]:
            desktop.close(window)
        return app.poll() is not None

    _wait(closed, "the app to close")


def _wait(done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        assert time.monotonic() < deadline, f"waited in vain for {what}. {_logged()}"
        time.sleep(0.5)


if __name__ == "__main__":
    steps = {step.__name__: step for step in (install, upgrade, play, phones, broken, uninstall)}
    if not set(sys.argv[1:]) <= steps.keys():
        sys.exit(__doc__)
    for name in sys.argv[1:] or steps:
        print(f"{name}: {steps[name]()}", flush=True)

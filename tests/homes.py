"""The homes that earlier releases wrote, unpacked for a test."""

import hashlib
import json
import os
import shutil

from tests.games import FIXTURES


def _copy_name(path):
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:24] + ".prophet"


def old_home(home, release):
    """Fills `home`, and returns the folder that stands for the stick."""
    shutil.copytree(FIXTURES / "homes" / f"release-{release}", home, dirs_exist_ok=True)
    stick = (home / "stick").rename(home.parent / f"{home.name}-stick")

    def moved(path):
        root, rest = path.removeprefix("/tmp/").split("/", 1)
        return str((stick if root == "stick" else home) / rest)

    settings = json.loads((home / "config" / "settings.json").read_bytes())
    for path in settings["elsewhere"]:
        if (copy := home / "data" / "copies" / _copy_name(path)).exists():
            copy.rename(copy.with_name(_copy_name(os.path.normcase(moved(path)))))
    settings |= {"current": moved(settings["current"]), "elsewhere": list(map(moved, settings["elsewhere"]))}
    for file in (home / "config").glob("settings*.json"):
        file.write_text(json.dumps(settings), encoding="utf-8")
    return stick


def files_of(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}

"""A virtual environment with the checkout installed in it, made and mended on demand."""

import errno
import hashlib
import json
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from io import FileIO
from pathlib import Path
from typing import Any

import apt_get

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ROOT = Path(__file__).resolve().parent.parent
_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
_BEYOND_THE_END = 1 << 30


class SetupError(Exception):
    pass


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def version() -> str:
    return str(pyproject()["project"]["version"])


class Environment:
    def __init__(self, folder: Path, project: Path = ROOT) -> None:
        self.folder, self._project = folder, project
        self._stamp = folder / "prophet-setup.json"

    def program(self, name: str) -> str:
        if sys.platform == "win32":
            return str(self.folder / "Scripts" / f"{name}.exe")
        return str(self.folder / "bin" / name)

    def prepare(self, extras: Set[str]) -> None:
        """Bring the environment up to date. Extras that it already has stay."""
        recipe = self._project / "pyproject.toml"
        with _alone(recipe):
            found = self._read()
            wanted = {
                "made_for": [str(self.folder), _PYTHON],
                "pyproject": hashlib.sha256(recipe.read_bytes()).hexdigest(),
                "extras": sorted({*extras, *found.get("extras", [])}),
            }
            if found == wanted and self._has_python():
                return
            usable = self._usable(found, wanted["made_for"])
            before = {"made_for": wanted["made_for"], "extras": found.get("extras", [])}
            if not usable:
                self.create()
            # Without "made_for", so that an install cut short is begun afresh.
            self._write({"extras": before["extras"]})
            if not self.install(sorted(wanted["extras"])):
                self._write(found if usable and found else before)  # being offline must not cost what works
                raise SetupError("pip failed, for the reason above. Installing needs a network connection.")
            self._write(wanted)

    def create(self) -> None:
        import venv

        if not find_spec("ensurepip") and not apt_get.offer([f"{_PYTHON}-venv"], "Python's venv and ensurepip modules"):
            raise SetupError("this Python cannot make a virtual environment.")
        print(f"Making {self.folder} ...", file=sys.stderr)
        try:
            venv.create(self.folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        except subprocess.CalledProcessError as error:
            raise SetupError(f"pip could not be put into {self.folder}: {error}") from None

    def install(self, extras: list[str]) -> bool:
        target = f".[{','.join(extras)}]" if extras else "."
        command = [self.program("python"), "-m", "pip", "install", "--disable-pip-version-check", "-e", target]
        # Standard input and output belong to the command that follows.
        status = subprocess.call(command, cwd=self._project, stdin=subprocess.DEVNULL, stdout=2)
        self.spell_path_in_ascii()
        return status == 0

    def spell_path_in_ascii(self) -> None:
        """pip notes the checkout's path in UTF-8, and Python 3.11 reads it in Windows' code page."""
        for note in self.folder.glob("[Ll]ib/**/site-packages/*prophet_qt.pth"):
            if not note.read_bytes().isascii():
                note.write_text(f"import sys; sys.path.append({str(self._project)!a})\n", encoding="ascii")

    def _usable(self, found: dict[str, Any], made_for: object) -> bool:
        if not self._has_python():
            return False
        if found:
            return found.get("made_for") == made_for and self._runs("pip")
        # Somebody's own environment is kept if it works.
        return self._runs("pip") or (self._runs("ensurepip") and self._runs("pip"))

    def _has_python(self) -> bool:
        return Path(self.program("python")).exists()

    def _runs(self, module: str) -> bool:
        try:
            command = [self.program("python"), "-m", module]
            return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
        except OSError:
            return False

    def _read(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._stamp.read_bytes()))
        except OSError:
            return {}
        except (ValueError, TypeError):
            return {"extras": []}

    def _write(self, state: dict[str, Any]) -> None:
        self._stamp.write_text(json.dumps(state), encoding="utf-8")


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """A second start waits for the first, instead of taking its work for half-made."""
    with path.open("rb", buffering=0) as file:
        with suppress(OSError):  # some network file systems have no locks
            _lock(file)
        yield


def _lock(file: FileIO) -> None:
    if sys.platform == "win32":
        file.seek(_BEYOND_THE_END)  # locked bytes cannot be read, and pip needs this file
        while True:
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # which only says that ten seconds have passed
                    raise
    else:
        fcntl.flock(file, fcntl.LOCK_EX)

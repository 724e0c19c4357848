"""A Windows Python under Wine, with a copy of the checkout. It is set up once and kept in the user's cache folder."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import apt_get
from environment import ROOT, SetupError, pyproject

_PROGRAMS = {
    "wine": ["wine", "wine64"],
    "xvfb-run": ["xvfb", "xauth"],
    "objdump": ["binutils"],
    "fc-list": ["fontconfig", "fonts-dejavu-core"],
}
_PYTHON = "3.11"
# pip reads a requirement's conditions for the system that it runs on, and so it would leave out the first three.
_MORE_WHEELS = ["colorama", "pefile", "pywin32-ctypes", "editables"]
_COLOUR_FUNCTIONS = ("CloseColorProfile", "GetColorProfileFromHandle", "OpenColorProfileW", "WcsCreateIccProfile")
_KEPT = (".venv", ".venv-bundle", "dist")


class Wine:
    def __init__(self) -> None:
        self.folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prophet-qt-wine"
        self.drive = self.folder / "prefix" / "drive_c"
        self.checkout = self.drive / "Jürgen Müller" / "prophet"  # as awkward as a real home folder
        self._wheels = self.drive / "wheels"
        self._system = self.drive / "windows" / "system32"

    def prepare(self) -> None:
        for program, packages in _PROGRAMS.items():
            apt_get.require(program, packages)
        ready = self.folder / "ready"
        if not ready.exists():
            print(f"Setting up Wine in {self.folder} ...", file=sys.stderr)
            shutil.rmtree(self.folder, ignore_errors=True)
            self.checkout.mkdir(parents=True)
            self._wine("winecfg", "/v", "win10")
            self._download_wheels()
            self._install_python()
            self._supply_icu()
            self._supply_colour_management()
            self._supply_fonts()
            ready.touch()
        self._download_wheels()
        self._copy_checkout()

    def python(self, *arguments: str) -> None:
        """Run Windows' Python in the copy of the checkout."""
        self._wine(r"C:\py\python.exe", *arguments)

    def forget_user_files(self, *folders: str) -> None:
        """Folders in the local application data of Wine's user."""
        for folder in folders:
            for found in self.drive.glob(f"users/*/AppData/Local/{folder}"):
                shutil.rmtree(found)

    def _wine(self, *command: str) -> None:
        ours = {name: value for name, value in os.environ.items() if not re.match("PIP_|PYTHON|PROPHET_|QT_|CI$", name)}
        ours |= {
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase,mscms=n,b",
            "WINEPATH": r"C:\py;C:\py\Library\bin",
            "LC_ALL": "C.UTF-8",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
            "PIP_COMPILE": "0",
            "PYTHONUNBUFFERED": "1",
        }
        # Wine's server must end before its display does. Windows' Python takes pipes for its streams, but not files.
        script = 'wine "$@" 2>&1 | cat; status=${PIPESTATUS[0]}; wineserver -w; exit $status'
        wrapped = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", "bash", "-c", script, "wine", *command]
        if status := subprocess.run(wrapped, cwd=self.checkout, env=ours, input=b"").returncode:
            raise SetupError(f"{' '.join(command)} ended with {status} under Wine.")

    def _copy_checkout(self) -> None:
        for old in self.checkout.iterdir():
            if old.name not in _KEPT:
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        unwanted = shutil.ignore_patterns(".*", "__pycache__")
        for folder in ("docs", "packaging", "prophet_qt", "resources", "tests"):
            shutil.copytree(ROOT / folder, self.checkout / folder, ignore=unwanted)
        for file in ("pyproject.toml", "README.md"):
            shutil.copy(ROOT / file, self.checkout)

    def _download_wheels(self) -> None:
        recipe = pyproject()
        extras = recipe["project"]["optional-dependencies"]
        wanted = [*recipe["project"]["dependencies"], *extras["test"], *extras["bundle"]]
        wanted += [*recipe["build-system"]["requires"], *_MORE_WHEELS]
        stamp = self._wheels / "wanted.json"
        if not stamp.exists() or json.loads(stamp.read_bytes()) != wanted:
            target = ["--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:"]
            _run(sys.executable, "-m", "pip", "download", "--quiet", "--dest", self._wheels, *target, *wanted)
            stamp.write_text(json.dumps(wanted), encoding="utf-8")

    def _install_python(self) -> None:
        python = self.drive / "py"
        _from_conda_forge(python, f"python={_PYTHON}")
        for made_for_linux in ("lib", "bin"):  # Wine would confuse lib with Lib
            shutil.rmtree(python / made_for_linux, ignore_errors=True)
        shutil.copy(python / "LICENSE_PYTHON.txt", python / "LICENSE.txt")
        shutil.copy(python / "ucrtbase.dll", self._system)  # Wine's own lacks functions that NumPy calls
        # The bundler looks for a library's licence beside it.
        for record in (python / "conda-meta").glob("*.json"):
            package = json.loads(record.read_bytes())
            licences = sorted(Path(package["extracted_package_dir"], "info", "licenses").glob("*"))
            text = b"\n".join(path.read_bytes() for path in licences if path.is_file())
            for file in package["files"]:
                if text and file.endswith(".dll"):
                    (python / f"{file}.license").write_bytes(text)

    def _supply_icu(self) -> None:
        """Windows has ICU under plain names. Wine 8 has none, so forward what Qt imports to a numbered one."""
        with tempfile.TemporaryDirectory() as scratch:
            _from_conda_forge(Path(scratch, "icu"), "icu")
            libraries = Path(scratch, "icu", "Library", "bin")
            number = next(libraries.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
            for name in ("icuuc", "icudt"):
                shutil.copy(libraries / f"{name}{number}.dll", self._system)
            with ZipFile(max(self._wheels.glob("[Pp]y[Ss]ide6_[Ee]ssentials-*.whl"))) as wheel:
                imports = _run("objdump", "-p", wheel.extract("PySide6/Qt6Core.dll", scratch))
        functions = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
        self._link("icuuc", [f"{name} = icuuc{number}.{name}_{number}" for name in functions])

    def _supply_colour_management(self) -> None:
        """Wine 8's lacks a function that Qt imports. Qt does without a colour profile."""
        self._link("mscms", [f"{name} = zero" for name in _COLOUR_FUNCTIONS])

    def _supply_fonts(self) -> None:
        """Qt's offscreen platform reads the files in Windows' font folder, which Wine leaves empty."""
        for font in _run("fc-list", "--format=%{file}\n", "DejaVu Sans").splitlines():
            shutil.copy(font, self.drive / "windows" / "Fonts")

    def _link(self, name: str, exports: list[str]) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            source, code, listing = (Path(scratch, name + suffix) for suffix in (".s", ".o", ".def"))
            source.write_text(".text\n.globl zero\nzero:\nxor %eax, %eax\nret\n", encoding="ascii")
            listing.write_text("\n".join(["EXPORTS", *exports, ""]), encoding="ascii")
            _run("as", "-o", code, source)
            _run("objcopy", "-O", "pe-x86-64", code)
            _run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", self._system / f"{name}.dll", code, listing)


def _from_conda_forge(folder: Path, package: str) -> None:
    if not shutil.which("micromamba"):
        raise SetupError("setting up Wine needs micromamba, to fetch Windows' Python from conda-forge.")
    options = ["--yes", "--quiet", "--always-copy", "--platform=win-64", "--override-channels", "--channel=conda-forge"]
    _run("micromamba", "create", "--prefix", folder, *options, package)


def _run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True).stdout

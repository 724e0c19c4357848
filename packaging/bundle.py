"""Build Prophet for people without Python, into dist/: an archive, and for Windows an installer too."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import apt_get
import qt_needs
from environment import ROOT, Environment, SetupError, version
from wine import Wine

LARGEST = 100_000_000
DIST = ROOT / "dist"
_WORK = ROOT / "build" / "bundle"


def build(through_wine: bool = False, fast: bool = False) -> list[Path]:
    """The files to pass on."""
    DIST.mkdir(exist_ok=True)
    if through_wine or sys.platform == "win32":
        makensis = _makensis()  # before the long part
        folder = _freeze_under_wine() if through_wine else _freeze()
        files = [_installer(makensis, folder, fast), _zip(folder)]
    else:
        files = [_tar(_freeze(), fast)]
    for file in files:
        print(f"{file}: {file.stat().st_size / 1e6:.1f} MB", flush=True)
        if file.stat().st_size > LARGEST:
            raise SetupError(f"that is over the limit of {LARGEST / 1e6:.0f} MB.")
    return files


def installer_path() -> Path:
    return DIST / f"prophet-qt-{version()}-windows-setup.exe"


def _freeze() -> Path:
    # Its own environment, so that nothing installed for development can slip in.
    environment = Environment(ROOT / ".venv-bundle")
    environment.prepare({"bundle"})
    qt_needs.provide(environment.folder)
    if sys.platform == "linux":
        apt_get.require("objdump", ["binutils"])
    shutil.rmtree(_WORK, ignore_errors=True)
    spec = ROOT / "packaging" / "app" / "prophet.spec"
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={_WORK}", f"--distpath={DIST}"]
    subprocess.run([environment.program("python"), "-m", "PyInstaller", *options, spec], check=True)
    # See entry.py: the frozen program loads each of its modules, with nothing of this Python within reach.
    bare = os.environ | {"PROPHET_CHECK_BUNDLE": "1", "PATH": ""}
    subprocess.run([DIST / "prophet-qt" / "prophet-cli"], env=bare, check=True)
    return DIST / ("Prophet.app" if sys.platform == "darwin" else "prophet-qt")


def _freeze_under_wine() -> Path:
    wine = Wine()
    wine.prepare()
    wine.python("packaging/bundle.py", "--folder-only")
    return wine.checkout / "dist" / "prophet-qt"


def _makensis() -> list[str]:
    if sys.platform != "win32":
        apt_get.require("makensis", ["nsis"])
        return ["makensis", "-XTarget amd64-unicode"]  # Wine without 32-bit libraries runs no other
    usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS")
    if program := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return [program]
    raise SetupError("the installer needs NSIS. Get it with: winget install NSIS.NSIS")


def _installer(makensis: list[str], folder: Path, fast: bool) -> Path:
    values = {
        "VERSION": version(),
        "FOLDER": folder,
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "OUTPUT": installer_path(),
        "COMPRESSOR": "zlib" if fast else "lzma",
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / "packaging" / "app" / "installer.nsi"
    command = [*makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, str(script)]
    subprocess.run(command, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)
    return installer_path()


def _zip(folder: Path) -> Path:
    stem = DIST / f"prophet-qt-{version()}-windows-amd64"
    return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))


def _tar(folder: Path, fast: bool) -> Path:
    """Unlike a zip file, it keeps symbolic links."""
    target = DIST / f"prophet-qt-{version()}-{platform.system()}-{platform.machine()}.tar.xz".lower()
    with tarfile.open(target, "w:xz", preset=0 if fast else 6) as archive:
        archive.add(folder, folder.name, filter=_anonymous)
    return target


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--windows", action="store_true", help="build for Windows; on Linux, through Wine")
    what.add_argument("--folder-only", action="store_true", help="leave the app unpacked in dist/prophet-qt")
    parser.add_argument("--fast", action="store_true", help="compress less, for trying things out")
    options = parser.parse_args()
    if options.folder_only:
        _freeze()
    else:
        build(through_wine=options.windows and sys.platform != "win32", fast=options.fast)


if __name__ == "__main__":
    try:
        main()
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The bundle failed: {error}")

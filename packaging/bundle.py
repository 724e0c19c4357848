"""Build Prophet for people without Python: one archive in dist/, for the system that this runs on."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import apt_get
import qt_needs
from environment import ROOT, Environment, SetupError

LARGEST = 100_000_000
_WORK, _DIST = ROOT / "build" / "bundle", ROOT / "dist"


def _freeze() -> Path:
    # Its own environment, so that nothing installed for development can slip in.
    environment = Environment(ROOT / ".venv-bundle")
    environment.prepare({"bundle"})
    qt_needs.provide(environment.folder)
    if sys.platform == "linux" and not shutil.which("objdump") and not apt_get.offer(["binutils"], "objdump"):
        raise SetupError("PyInstaller needs objdump.")
    shutil.rmtree(_WORK, ignore_errors=True)
    spec = ROOT / "packaging" / "app" / "prophet.spec"
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={_WORK}", f"--distpath={_DIST}"]
    subprocess.run([environment.program("pyinstaller"), *options, spec], check=True)
    return _DIST / ("Prophet.app" if sys.platform == "darwin" else "prophet-qt")


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _pack(folder: Path) -> Path:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    stem = _DIST / f"prophet-qt-{version}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    with tarfile.open(f"{stem}.tar.xz", "w:xz") as archive:  # unlike zipfile, it keeps symbolic links
        archive.add(folder, folder.name, filter=_anonymous)
    return Path(f"{stem}.tar.xz")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    archive = _pack(_freeze())
    size = archive.stat().st_size
    print(f"{archive}: {size / 1e6:.1f} MB")
    if size > LARGEST:
        raise SetupError(f"that is over the limit of {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    try:
        main()
    except (SetupError, subprocess.CalledProcessError) as error:
        sys.exit(f"The bundle failed: {error}")

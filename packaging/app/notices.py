"""Gathers the licence notices of everything in the bundle."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from trim import Entry

_DISTRIBUTIONS = ("numpy", "platformdirs", "pyinstaller")  # NumPy's cover OpenBLAS; PyInstaller's is for its loader
_SUMMARY = """\
Prophet comes with the following software by others. The notices are in this folder.

Python {python}: Python.txt
Qt and PySide6 {qt}, Copyright (C) The Qt Company Ltd. and other contributors:
    Used unchanged under the GNU LGPL, version 3: LGPL-3.0.txt, which builds on GPL-3.0.txt.
    They are separate shared libraries, which you may replace with your own builds.
    Their source is at https://download.qt.io/official_releases/ (qt and QtForPython).
    For code that Qt contains, see ICU.txt and Qt-third-party.txt.
"""


def collect(binaries: list[Entry], folder: Path) -> Path:
    shutil.copytree(Path(__file__).with_name("licences"), folder, dirs_exist_ok=True)
    shutil.copyfile(_python_licence(), folder / "Python.txt")
    lines = [_SUMMARY.format(python=platform.python_version(), qt=version("PySide6-Essentials")).rstrip()]
    for name in _DISTRIBUTIONS:
        (folder / f"{name}.txt").write_text(_distribution_notices(name), encoding="utf-8")
        lines.append(f"{name} {version(name)}: {name}.txt")
    for library in _system_libraries(binaries):
        if notice := _debian_notice(library):
            shutil.copyfile(notice, folder / f"{notice.parent.name}.txt")
            lines.append(f"{library.name}: {notice.parent.name}.txt")
        else:
            print(f"Add the licence of {library} by hand before you pass the bundle on.", file=sys.stderr)
    # Debian's notices refer to its shared copies of the common licences.
    texts = "".join(path.read_text(encoding="utf-8", errors="replace") for path in folder.iterdir())
    for common in map(Path, set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", texts))):
        if common.is_file():
            (folder / "common-licenses").mkdir(exist_ok=True)
            shutil.copyfile(common, folder / "common-licenses" / common.name)
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return path
    raise FileNotFoundError("this Python has no LICENSE.txt")


def _distribution_notices(name: str) -> str:
    listed = distribution(name).files or []
    files = [file for file in listed if ".dist-info" in file.parts[0] and re.search("LICEN|COPYING", str(file).upper())]
    if not files:
        raise FileNotFoundError(f"{name} has no licence file")
    return "\n".join(f"==> {file} <==\n\n{file.read_text(encoding='utf-8')}" for file in files)


def _system_libraries(binaries: list[Entry]) -> list[Path]:
    """Those that come neither from a wheel nor from Python itself."""
    paths = [Path(source) for _, source, kind in binaries if kind == "BINARY"]
    return [path for path in paths if not path.is_relative_to(sys.prefix) and "python" not in path.name.lower()]


def _debian_notice(library: Path) -> Path | None:
    if not shutil.which("dpkg"):
        return None
    pattern = f"*/{library.parent.name}/{library.name}"  # dpkg may know it under /lib or /usr/lib
    owner = subprocess.run(["dpkg", "-S", pattern], capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", owner, "copyright")
    return notice if owner and notice.is_file() else None

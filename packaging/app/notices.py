"""Gathers the licence notices of everything in the bundle, going by the files that are really in it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution, distributions, version
from pathlib import Path

from trim import Entry

_WRITTEN = Path(__file__).with_name("licences")
_QT = ("pyside6", "shiboken6")  # their wheels lack the notices
_MICROSOFTS = re.compile(r"(vcruntime|msvcp|concrt|vcomp)140.*\.dll", re.IGNORECASE)
_PYTHONS = re.compile(r"python|^sqlite3\.dll", re.IGNORECASE)
_SUMMARY = """\
Prophet comes with the following software by others. The notices are in this folder.

Python {python}: Python.txt, and Python-third-party.txt for the libraries built into it
Qt and PySide6 {qt} ({modules}), Copyright (C) The Qt Company Ltd. and other contributors:
    Used unchanged under the GNU LGPL, version 3: LGPL-3.0.txt, which builds on GPL-3.0.txt.
    They are separate shared libraries, which you may replace with your own builds.
    Their source is at https://download.qt.io/official_releases/ (qt and QtForPython).
    For code that Qt contains, see Qt-third-party.txt, Qt-libraries.txt and ICU.txt.
zlib, which is part of Python, Qt and the program's loader: zlib.txt"""


def collect(contents: list[Entry], folder: Path) -> Path:
    check_qt_notice(version("PySide6-Essentials"))
    shutil.copytree(_WRITTEN, folder, dirs_exist_ok=True)
    shutil.copyfile(_python_licence(), folder / "Python.txt")
    names = sorted({Path(name).name for name, _, kind in contents if kind == "BINARY"})
    modules = sorted({found[1] for name in names if (found := re.match(r"(?:libQt6|Qt6|Qt)([A-Z]\w+)", name))})
    qt = version("PySide6-Essentials")
    lines = [_SUMMARY.format(python=platform.python_version(), qt=qt, modules=", ".join(modules))]
    if runtime := list(filter(_MICROSOFTS.fullmatch, names)):
        lines.append(f"Microsoft's Visual C++ runtime ({', '.join(runtime)}): Microsoft.txt")
    else:
        (folder / "Microsoft.txt").unlink()
    for package in [*packages_in(contents), distribution("pyinstaller")]:  # PyInstaller's is for its loader
        (folder / f"{package.name}.txt").write_text(package_notices(package), encoding="utf-8")
        lines.append(f"{package.name} {package.version}: {package.name}.txt")
    lines += _copy_library_notices(contents, folder)
    _copy_common_licences(folder)
    (folder / "README.txt").write_text("\n".join(dict.fromkeys(lines)) + "\n", encoding="utf-8")
    return folder


def check_qt_notice(qt: str) -> None:
    """The one notice that cannot be read from the installed files must be for this Qt."""
    series = ".".join(qt.split(".")[:2])
    heading = (_WRITTEN / "Qt-third-party.txt").read_text(encoding="utf-8").partition("\n")[0]
    if f"Qt {series}." not in heading:
        sys.exit(f"Qt-third-party.txt is not for Qt {series}. Renew it with packaging/app/qt_notice.py.")


def packages_in(contents: list[Entry]) -> list[Distribution]:
    sources = {Path(source) for _, source, _ in contents if source}
    used = [
        package
        for package in distributions()
        if not package.name.lower().startswith((*_QT, "prophet"))
        and any(Path(str(file.locate())) in sources for file in package.files or [])
    ]
    return sorted(used, key=lambda package: package.name.lower())


def package_notices(package: Distribution) -> str:
    metadata = [file for file in package.files or [] if ".dist-info" in file.parts[0]]
    files = [file for file in metadata if re.search("LICEN|COPYING|NOTICE", str(file).upper())]
    if not files:
        raise FileNotFoundError(f"{package.name} has no licence file")
    return "\n".join(f"==> {file} <==\n\n{file.read_text(encoding='utf-8')}" for file in files)


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return path
    raise FileNotFoundError("this Python has no LICENSE.txt")


def _copy_library_notices(contents: list[Entry], folder: Path) -> list[str]:
    """Of the libraries that come neither from a wheel nor from Python itself."""
    lines = []
    for library in (Path(source) for _, source, kind in contents if kind == "BINARY"):
        is_pythons = _PYTHONS.search(library.name) or library.parent == Path(sys.base_prefix, "DLLs")
        if is_pythons or library.is_relative_to(sys.prefix) or _MICROSOFTS.fullmatch(library.name):
            continue
        beside = library.with_name(f"{library.name}.license")
        if notice := beside if beside.is_file() else _debian_notice(library):
            name = f"{library.stem if notice == beside else notice.parent.name}.txt"
            shutil.copyfile(notice, folder / name)
            lines.append(f"{library.name}: {name}")
        else:
            print(f"Add the licence of {library} by hand before you pass the bundle on.", file=sys.stderr)
    return lines


def _debian_notice(library: Path) -> Path | None:
    if not shutil.which("dpkg"):
        return None
    pattern = f"*/{library.parent.name}/{library.name}"  # dpkg may know it under /lib or /usr/lib
    owner = subprocess.run(["dpkg", "-S", pattern], capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", owner, "copyright")
    return notice if owner and notice.is_file() else None


def _copy_common_licences(folder: Path) -> None:
    """Debian's notices refer to its shared copies."""
    texts = "".join(path.read_text(encoding="utf-8", errors="replace") for path in folder.iterdir())
    for common in map(Path, set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", texts))):
        if common.is_file():
            (folder / "common-licenses").mkdir(exist_ok=True)
            shutil.copyfile(common, folder / "common-licenses" / common.name)

"""What to leave out of all that PyInstaller finds."""

import re
import subprocess
import sys
from pathlib import Path

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind

UNUSED_MODULES = [
    *("prophet_qt.lab", "torch", "pyspiel", "setuptools", "tkinter", "unittest", "pydoc", "doctest", "numpy.f2py"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses"),  # hashlib has its own SHA-2 without OpenSSL
]

_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|offscreen|windows|cocoa)\."
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"  # dead keys and input methods
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
    r"|printsupport/"
)
_UNUSED = re.compile(
    r"Qt6?(Quick|Qml|Pdf|VirtualKeyboard|OpenGL)"
    r"|opengl32sw|(^|/)lib(ssl|crypto)-\d"
    r"|(^|/)(api-ms-win-[\w-]+|ucrtbase|icu(uc|dt)\d*|mscms)\.dll"  # part of Windows 10
    r"|PySide6/(Qt/)?translations/(?!qtbase_de\.qm)"
    r"|dist-info/(direct_url\.json|RECORD)"  # they name the folder of the build
)
# Every Linux desktop has these, and its drivers, fonts and services work only with its own copies.
THE_DESKTOPS = re.compile(
    r"lib(stdc\+\+|gcc_s|mvec|z|E?GL|drm|X11|X11-xcb|xcb|wayland-\w+|fontconfig|freetype|brotli\w+"
    r"|(glib|gthread|gobject|gio)-2\.0|dbus-1|cups|gssapi_krb5)\.so"
)


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = [each for each in binaries if wanted(each[0])], [each for each in datas if wanted(each[0])]
    if sys.platform == "linux":
        binaries = _reachable(binaries)
        kept = {name for name, _, _ in binaries}
        datas = [(name, source, kind) for name, source, kind in datas if kind != "SYMLINK" or source in kept]
    return binaries, datas


def wanted(name: str) -> bool:
    name = name.replace("\\", "/")
    if "PySide6/" in name and "/plugins/" in name:
        return bool(_PLUGINS.search(name))
    return not (_UNUSED.search(name) or THE_DESKTOPS.match(name))


def libraries_needed(path: str) -> list[str]:
    headers = subprocess.run(["objdump", "-p", path], capture_output=True, text=True, check=True).stdout
    return re.findall(r"NEEDED\s+(\S+)", headers)


def _reachable(binaries: list[Entry]) -> list[Entry]:
    """Drop the libraries that only something already dropped had asked for."""
    by_name = {Path(entry[0]).name: entry for entry in binaries}
    todo = [each for each in binaries if each[2] == "EXTENSION" or "/plugins/" in each[0] or "libpython" in each[0]]
    kept = set(todo)
    while todo:
        needed = {by_name[name] for name in libraries_needed(todo.pop()[1]) if name in by_name}
        todo += needed - kept
        kept |= needed
    return sorted(kept)

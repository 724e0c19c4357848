"""Finds the shared libraries that the bundle needs and lacks. PyInstaller only warns of them."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PureWindowsPath

import trim
from trim import Entry

# Named, not looked up: the machine that builds may have a library that a family's computer has not.
_PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|ucrtbase|advapi32|authz|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d2d1|d3d(9|11|12)|dnsapi"
    r"|dwmapi|dwrite|dxgi|gdi32|icu|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|msvcrt|ncrypt|netapi32|ntdll|ole32|oleaut32"
    r"|propsys|rpcrt4|secur32|setupapi|shcore|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme|version|winhttp"
    r"|winmm|ws2_32|wtsapi32)\.dll|winspool\.drv"
)
_GLIBC = re.compile(r"(lib(c|m|dl|rt|pthread|util|resolv)\.so|ld-linux)")


def require_all(binaries: list[Entry]) -> None:
    if sys.platform == "darwin":
        return  # loading every module, as bundle.py does next, is the only check there
    if lacking := missing(binaries, _dlls_needed if sys.platform == "win32" else trim.libraries_needed):
        lines = [f"  {library}, which {user} needs" for library, user in lacking.items()]
        sys.exit("\n".join(["These libraries are missing:", *lines]))


def missing(binaries: list[Entry], needed_by: Callable[[str], Iterable[str]]) -> dict[str, str]:
    """Each library that is neither in the bundle nor part of every system, with one file that needs it."""
    present = {PureWindowsPath(name).name.lower() for name, _, _ in binaries}
    return {
        library: name
        for name, source, _ in binaries
        for library in needed_by(source)
        if library.lower() not in present and not _is_the_systems(library)
    }


def _is_the_systems(library: str) -> bool:
    return bool(
        _PART_OF_WINDOWS.fullmatch(library.lower()) or _GLIBC.match(library) or trim.THE_DESKTOPS.match(library)
    )


def _dlls_needed(path: str) -> list[str]:
    from PyInstaller.depend.bindepend import get_imports  # the tests run without PyInstaller

    return [Path(name).name for name, _ in get_imports(path)]

"""The system libraries and the font that Qt needs on Linux."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import apt_get

_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
_IRREGULAR = {
    "libbrotlicommon": "libbrotli1",
    "libbrotlidec": "libbrotli1",
    "libgcc_s": "libgcc-s1",
    "libglib-2.0": "libglib2.0-0",
    "libgthread-2.0": "libglib2.0-0",
    "libz": "zlib1g",
}


def provide(environment: Path) -> None:
    """Offer to install what is missing. If that fails, the app still gets its chance."""
    if sys.platform != "linux":
        return
    parts = ["plugins/platforms/libqxcb.so", "lib/libQt6Widgets.so.6"]
    if os.environ.get("WAYLAND_DISPLAY"):
        parts.append("plugins/platforms/libqwayland*.so")
    files = [file for part in parts for file in environment.glob(f"lib/python*/site-packages/PySide6/Qt/{part}")]
    missing = {library: debian_package(library) for library in missing_libraries(files)}
    if not _has_font():
        missing["a font"] = "fonts-dejavu-core"
    if missing:
        apt_get.offer(sorted(set(missing.values())), ", ".join(missing))


def missing_libraries(files: list[Path]) -> list[str]:
    if not files or not shutil.which("ldd"):
        return []
    report = subprocess.run(["ldd", *files], capture_output=True, env=os.environ | {"LC_ALL": "C"}).stdout
    names = re.findall(r"(\S+) => not found", report.decode(errors="replace"))
    return sorted({name for name in names if not name.startswith("libQt6")})


def debian_package(library: str) -> str:
    """Debian names a library's package after its soname, mostly."""
    name, _, version = library.partition(".so.")
    regular = name.lower().replace("_", "-") + "-" * name[-1].isdigit() + version
    return _IRREGULAR.get(name, regular)


def _has_font() -> bool:
    if any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in _FONT_FOLDERS):
        return True
    return bool(shutil.which("fc-list") and subprocess.run(["fc-list"], capture_output=True).stdout)

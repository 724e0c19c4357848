"""The page as it is served: its own files, its pictures, and its share of the catalogue."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

from prophet_qt.assets import RESOURCES
from prophet_qt.text.language import Catalogue, catalogue

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_LINKS = {".css": '<link rel="stylesheet" href="{}">', ".js": '<link rel="modulepreload" href="{}">'}
_LABEL = re.compile(r'\btr\(\s*("(?:[^"\\]|\\.)*")')


def _sources() -> list[Path]:
    """page.css comes first, since the other sheets build on it."""
    found = (file for file in (RESOURCES / "phone").iterdir() if file.suffix in _TYPES)
    return sorted(found, key=lambda file: (file.name != "page.css", file.name))


@cache
def files() -> dict[str, tuple[bytes, str]]:
    """By name: content and type. So no path from a request ever reaches the disk."""
    served = {file.name: (file.read_bytes(), _TYPES[file.suffix]) for file in (*_sources(), RESOURCES / "icon.svg")}
    links = "\n  ".join(_LINKS[file.suffix].format(file.name) for file in _sources() if file.suffix in _LINKS)
    markup, kind = served.pop("index.html")
    return served | {"": (markup.replace(b"<!-- every style sheet and module -->", links.encode()), kind)}


def labels() -> list[str]:
    """What the scripts pass to `tr`. Whatever depends on the game is worded by the computer."""
    scripts = (content.decode() for content, kind in files().values() if kind == _TYPES[".js"])
    return [json.loads(quoted) for script in scripts for quoted in _LABEL.findall(script)]


def translated_labels(language: str) -> Catalogue:
    known = catalogue(language)
    return {label: known[label] for label in labels() if label in known}


def packed(pictures: dict[str, str]) -> bytes:
    """Gzipped JSON. The pictures share most of their lines, so each line is sent once and has a number."""
    numbers: dict[str, int] = {}
    numbered = {
        name: [numbers.setdefault(line, len(numbers)) for line in picture.splitlines()]
        for name, picture in pictures.items()
    }
    return gzip.compress(json.dumps({"lines": list(numbers), "pictures": numbered}).encode(), 6, mtime=0)

"""Bring the translation files up to date with the source, and compile them: python -m prophet_qt.lab.translations

Translate new entries in Qt Linguist or an editor, then run this again.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

import prophet_qt
from prophet_qt.assets import RESOURCES
from prophet_qt.ui.text.language import LANGUAGES

FOLDER = RESOURCES / "translations"


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(PySide6.__file__).with_name(tool + ".exe" * (sys.platform == "win32"))
    subprocess.run([program, "-silent", *arguments], check=True)


def extract(catalogue: Path) -> None:
    """The console tool speaks English only, and so do the tools for developers."""
    package = Path(prophet_qt.__file__).parent
    sources = sorted(p for p in package.rglob("*.py") if p.relative_to(package).parts[0] not in ("cli", "lab"))
    options = ["-tr-function-alias", "tr+=Message", "-locations", "none", "-no-obsolete"]
    if catalogue.stem.endswith("_en"):  # the source is English, but for its plurals
        options.append("-pluralonly")
    _run("lupdate", *options, *sources, "-ts", catalogue)


def main() -> None:
    for language in LANGUAGES:
        catalogue = FOLDER / f"prophet_{language}.ts"
        extract(catalogue)
        _run("lrelease", catalogue)


if __name__ == "__main__":
    main()

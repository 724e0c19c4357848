"""Renews licences/Qt-third-party.txt from the bills of materials that come with a build of Qt.

usage: python3 packaging/app/qt_notice.py QT/sbom/qtbase-6.*.spdx QT/sbom/qtsvg-6.*.spdx
"""

import re
import sys
from pathlib import Path

_NOTICE = Path(__file__).with_name("licences") / "Qt-third-party.txt"
_NOT_BUNDLED = ("Test", "Platform_")  # Qt Test, and Qt's build scripts
_INTRODUCTION = """\
Code by others in Qt {series}.

This is what Qt's bill of materials lists for the modules and plugins of qtbase, Wayland among them, and for Qt SVG.
Qt-libraries.txt adds the libraries that are compiled into Qt, and Licence-texts.txt has the text of each licence.
"""


def _field(name: str, package: str) -> str:
    found = re.search(rf"^ *{name}: (?:<text>(?s:(.*?))</text>|(.*))", package, re.MULTILINE)
    return (found[1] or found[2]).strip() if found else ""


def entries(bill: str) -> list[str]:
    return [
        f"{_field('Name', package)}\n{_field('PackageCopyrightText', package)}\n"
        f"Licence: {_field('PackageLicenseConcluded', package)}\n"
        for package in re.split(r"\n(?=PackageName:)", bill)
        if "qt-3rdparty-sources" in _field("SPDXID", package)
        and not _field("PackageName", package).startswith(_NOT_BUNDLED)
    ]


def main(bills: list[Path]) -> None:
    series = ".".join(bills[0].stem.partition("-")[2].split(".")[:2])
    found = {entry for bill in bills for entry in entries(bill.read_text(encoding="utf-8"))}
    text = "\n".join([_INTRODUCTION.format(series=series), *sorted(found, key=str.lower)])
    _NOTICE.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]] or sys.exit(__doc__))

"""Assembles SVG documents from the sheets in resources/art.

A sheet is an SVG file whose <defs> hold named parts, with `$name` placeholders for what varies.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from string import Template

from prophet_qt.assets import RESOURCES


def use(part: str, transform: str = "translate(0)") -> str:
    return f'<use xlink:href="#{part}" transform="{transform}"/>'


def document(view_box: str, sheets: Iterable[str], body: str, values: Mapping[str, str]) -> str:
    parts = Template("".join(map(_parts, sheets))).substitute(values)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="{view_box}" stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{parts}</defs>{body}</svg>"
    )


@cache
def _parts(sheet: str) -> str:
    text = (RESOURCES / "art" / f"{sheet}.svg").read_text(encoding="utf-8")
    return text.partition("<defs>")[2].rpartition("</defs>")[0]

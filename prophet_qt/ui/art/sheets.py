"""Assembles SVG documents from the sheets in resources/art.

A sheet is an SVG file whose <defs> hold named parts, with `$name` placeholders for what varies.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from string import Template

from prophet_qt.assets import RESOURCES

_NEXT_PART = re.compile(r"\n(?=  <\w)")  # a part begins two spaces in
_ID, _REFERENCE = re.compile(r' id="([^"]+)"'), re.compile(r'(?:href="|url\()#([^")]+)')


def use(part: str, transform: str = "translate(0)") -> str:
    return f'<use xlink:href="#{part}" transform="{transform}"/>'


def document(view_box: str, sheets: Iterable[str], body: str, values: Mapping[str, str]) -> str:
    parts = _needed(Template("".join(map(_parts, sheets))).substitute(values), body)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="{view_box}" stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{parts}</defs>{body}</svg>"
    )


def _needed(parts: str, body: str) -> str:
    """Parsing is most of the time that a picture takes, and a sheet has parts for many."""
    listed = _NEXT_PART.split(parts)
    places = {name: place for place, part in enumerate(listed) for name in _ID.findall(part)}
    needed, waiting = set[int](), [body]
    while waiting:
        found = {places[name] for name in _REFERENCE.findall(waiting.pop())} - needed
        needed |= found
        waiting += (listed[place] for place in found)
    return "".join(listed[place] for place in sorted(needed))


@cache
def _parts(sheet: str) -> str:
    text = (RESOURCES / "art" / f"{sheet}.svg").read_text(encoding="utf-8")
    return text.partition("<defs>")[2].rpartition("</defs>")[0]

"""German and English. A sentence stands in the code in English, and `resources/translations` has it in the others."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache

from prophet_qt.assets import RESOURCES
from prophet_qt.engine.message import Message, ProphetError

LANGUAGES = {"en": "English", "de": "Deutsch"}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc]")

Catalogue = dict[str, str | list[str]]  # a list holds the singular and the plural


@dataclass(frozen=True)
class Reader:
    """For whom sentences are made. Each phone has a reader of its own."""

    language: str = "en"
    german_suits: bool = False
    decimal_mark: str = ""  # empty for the language's usual one


_usual = Reader()
_just_now: ContextVar[Reader] = ContextVar("reader")


def reader() -> Reader:
    return _just_now.get(_usual)


def set_usual_reader(usual: Reader) -> None:
    """For all threads."""
    global _usual
    _usual = usual


@contextmanager
def speaking_to(other: Reader) -> Iterator[None]:
    """For this thread or task alone."""
    token = _just_now.set(other)
    try:
        yield
    finally:
        _just_now.reset(token)


def tr(text: str, meaning: str | None = None, count: int = -1, /, **values: object) -> str:
    """Translate a template and fill it in. `meaning` tells equal texts apart, and `count` fills in `%n`."""
    found = catalogue(reader().language).get(entry_name(text, meaning)) or text
    template = found if isinstance(found, str) else found[count != 1]
    return template.replace("%n", str(count)).format(**{key: isolated(value) for key, value in values.items()})


def entry_name(text: str, meaning: str | None) -> str:
    return f"{text} | {meaning}" if meaning else text


def isolated(value: object) -> object:
    """Keep a right-to-left name from reordering the sentence round it."""
    return f"\u2068{value}\u2069" if isinstance(value, str) and _RIGHT_TO_LEFT.search(value) else value


@cache
def catalogue(language: str) -> Catalogue:
    """It has a file for each room of the code. The English one holds only plurals."""
    folder, entries = RESOURCES / "translations" / language, Catalogue()
    try:
        for path in folder.iterdir():
            if path.suffix == ".json":
                entries |= json.loads(path.read_bytes())
    except (OSError, ValueError):
        raise ProphetError(Message("{path} is missing or damaged. Install Prophet again.", path=str(folder))) from None
    return entries

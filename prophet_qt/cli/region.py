"""The user's language and list separator, found without Qt."""

import locale
import os
from contextlib import suppress


def _named(category: str) -> str:
    return next((value for key in ("LC_ALL", category, "LANG") if (value := os.environ.get(key))), "")


def language() -> str:
    name = os.environ.get("LANGUAGE") or _named("LC_MESSAGES")
    with suppress(ValueError):
        name = name or locale.getlocale()[0] or ""
    spoken = (each for each in name.lower().split(":") if each.startswith(("en", "de", "german")))
    return "en" if next(spoken, "en").startswith("en") else "de"


def separator() -> str:
    """Where the comma is the decimal mark, spreadsheets expect semicolons."""
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, "")
        return ";" if locale.localeconv()["decimal_point"] == "," else ","
    except locale.Error:  # named, but not installed
        return ";" if _named("LC_NUMERIC").startswith("de") else ","
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)

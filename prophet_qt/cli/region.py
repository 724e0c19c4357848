"""The user's language and list separator, found without Qt."""

import locale
import os

from prophet_qt.storage.formats import spreadsheet


def _locale(category: str) -> tuple[str, str]:
    """The name of a category's locale, and its decimal mark. The locale may be named without being installed."""
    named = os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG") or ""
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        installed = locale.setlocale(locale.LC_NUMERIC, "")
        return named or installed, str(locale.localeconv()["decimal_point"])
    except locale.Error:
        return named, "," if named.startswith("de") else "."
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)


def language() -> str:
    wishes = (os.environ.get("LANGUAGE") or _locale("LC_MESSAGES")[0]).lower().split(":")
    spoken = (each for each in wishes if each.startswith(("en", "de", "german")))
    return "en" if next(spoken, "en").startswith("en") else "de"


def separator() -> str:
    return spreadsheet.usual_separator(*_locale("LC_NUMERIC"))

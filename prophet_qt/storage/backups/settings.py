"""The settings that travel in a backup."""

from contextlib import suppress
from typing import Any

from prophet_qt.engine.message import ProphetError
from prophet_qt.storage import folders, preferences
from prophet_qt.storage.preferences import Document
from prophet_qt.storage.settingsfile import SettingsFile

_OF_THIS_SCREEN = ("geometry", "sheet_width")


def chosen() -> Document:
    """Those that somebody has set on this computer."""
    try:
        return portable(SettingsFile(folders.config() / "settings.json", lambda _: None).read())
    except ProphetError:  # the start has said so, and the games matter more
        return {}


def portable(document: Document) -> Document:
    kept = {}
    for key in preferences.KEYS:
        with suppress(KeyError, ProphetError):
            preferences.read_value(key, document[key])
            if key not in _OF_THIS_SCREEN:
                kept[key] = document[key]
    return kept


def as_values(document: Document) -> dict[str, Any]:
    """For `SettingsStore.update`, with the defaults for what `document` leaves out."""
    return {key: value for key, value in vars(preferences.read(document)).items() if key not in _OF_THIS_SCREEN}

"""The saved game, `*.prophet`. Loading replays every move through the rules."""

from prophet_qt.storage.formats.house_rules import read_rules
from prophet_qt.storage.gamefile.decoding import decode, from_json, load
from prophet_qt.storage.gamefile.encoding import TooLargeError, encode
from prophet_qt.storage.gamefile.remarks import remarks
from prophet_qt.storage.gamefile.saved import SavedGame, now

SUFFIX = ".prophet"

__all__ = [
    "SUFFIX",
    "SavedGame",
    "TooLargeError",
    "decode",
    "encode",
    "from_json",
    "load",
    "now",
    "read_rules",
    "remarks",
]

"""The small parts of the screens round a game. A button is its text and the message that it sends."""

from prophet_qt.engine.players import Player
from prophet_qt.phones.screens import Json


def offer(text: str, kind: str, **fields: object) -> Json:
    return {"text": text, "send": {"type": kind, **fields}}


def grave(text: str, question: str, kind: str, **fields: object) -> Json:
    """The page asks once more before it sends this."""
    return offer(text, kind, **fields) | {"sure": question}


def face(player: Player, detail: str = "") -> Json:
    return {"name": player.name, "avatar": player.avatar or 0, "computer": not player.is_person, "detail": detail}

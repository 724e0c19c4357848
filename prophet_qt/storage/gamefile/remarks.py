"""Tell the user about the keys of a game that have no effect, since one may be a misspelling."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from prophet_qt.engine.message import Message, excerpt
from prophet_qt.engine.pad import Pad
from prophet_qt.storage import reading
from prophet_qt.storage.gamefile import keys
from prophet_qt.storage.gamefile.saved import Keys, SavedGame, Unknown

_MOST_REMARKS = 5  # the keys after these share one
_MOST_KEYS = 50


class _Stray(NamedTuple):
    key: str
    level: keys.Level
    place: Message | None  # where it first stands; None is the top level


def remarks(saved: SavedGame) -> list[Message]:
    """Each key is named once, however many rounds or players have it. Likely mistakes come first."""
    strays = _strays(saved.foreign, saved.unknown, isinstance(saved.game, Pad))
    strays.sort(key=lambda stray: not _meant(stray))
    found = [
        Message("{cause} It is kept, but has no effect.", cause=_describe(each)) for each in strays[:_MOST_REMARKS]
    ]
    if rest := strays[_MOST_REMARKS:]:
        listed = ", ".join(excerpt(stray.key) for stray in rest) + (", …" if len(strays) == _MOST_KEYS else "")
        found.append(Message("These keys are kept too, but have no effect: {keys}.", keys=listed))
    return found


def likely_cause(foreign: Keys, unknown: Unknown, of_players: list[Keys], is_pad: bool) -> Message | None:
    """A key that may be why a game does not load. Its players may be what could not be read."""
    strays = _strays(foreign, unknown, is_pad)
    for number, others in enumerate(of_players, start=1):
        strays += [
            _Stray(key, keys.PLAYER, Message("Player {name}", name=number)) for key in islice(others, _MOST_KEYS)
        ]
    return next((_describe(stray) for stray in strays if _meant(stray)), None)


def _strays(foreign: Keys, unknown: Unknown, is_pad: bool) -> list[_Stray]:
    first: dict[str, _Stray] = {}
    for others, level, place in _places(foreign, unknown, is_pad):
        for key in others:
            if key != keys.UNREAD:
                first.setdefault(key, _Stray(key, level, place))
    return list(islice(first.values(), _MOST_KEYS))


def _places(foreign: Keys, unknown: Unknown, is_pad: bool) -> Iterator[tuple[Keys, keys.Level, Message | None]]:
    yield foreign, keys.TOP, None
    yield unknown.rules, keys.RULES, Message("In the rules")
    yield unknown.scoring, keys.SCORING, Message("In the scoring")
    for player, others in unknown.players:
        yield others, keys.PLAYER, Message("Player {name}", name=excerpt(player.name))
    for index, others in sorted(unknown.rounds.items()):
        yield others, keys.PAD_ROUND if is_pad else keys.PLAYED_ROUND, Message("Round {number}", number=index + 1)


def _meant(stray: _Stray) -> str | None:
    return reading.likely_spelling(stray.key, stray.level.names)


def _describe(stray: _Stray) -> Message:
    key, meant = excerpt(stray.key), _meant(stray)
    if (since := stray.level.since(stray.key.lower())) > 1:
        cause = Message("The key {key} is read only in a game of version {version} or later.", key=key, version=since)
    elif stray.key.lower() in stray.level.names:
        cause = Message("Prophet cannot use the value of the key {key}.", key=key)
    elif meant:
        cause = Message("Prophet does not know the key {key}. Did you mean {meant}?", key=key, meant=excerpt(meant))
    else:
        cause = Message("Prophet does not know the key {key}.", key=key)
    return Message("{place}: {cause}", place=stray.place, cause=cause) if stray.place else cause

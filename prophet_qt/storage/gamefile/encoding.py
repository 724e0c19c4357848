"""From a SavedGame to bytes."""

import json
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.scoring import spelled_out
from prophet_qt.storage.gamefile import keys, rounds
from prophet_qt.storage.gamefile.lineup import write_lineup
from prophet_qt.storage.gamefile.saved import Keys, SavedGame
from prophet_qt.storage.reading import LARGEST_FILE

_OVERRIDING = ("seed", "started")  # where these are in another program's style, they stay so


class TooLargeError(ProphetError):
    """With its unknown keys, the game would be too large to open again."""


def encode(saved: SavedGame) -> bytes:
    game, unknown = saved.game, saved.unknown
    if isinstance(game, Pad):
        level, entries = keys.PAD_ROUND, list(map(rounds.write_tally, game.rounds, game.sittings))
    else:
        level, entries = keys.PLAYED_ROUND, list(rounds.write_played(game))
    head = _head(saved)
    if unknown.scoring:
        head["rules"]["scoring"] = keys.SCORING.joined(
            spelled_out(game.lineup.rules.scoring).as_mapping(), unknown.scoring
        )
    head["rules"] |= unknown.rules
    for seat, (_, others) in enumerate(unknown.players):
        head["players"][seat] = keys.PLAYER.joined(head["players"][seat], others)
    for index, others in unknown.rounds.items():
        if index < len(entries):
            entries[index] = level.joined(entries[index], others)
        else:
            head.setdefault("undone_rounds", {})[str(index + 1)] = others
    overriding = {key: value for key, value in saved.foreign.items() if key in _OVERRIDING}
    if "kind" in saved.foreign and "kind" not in head:
        overriding["kind"] = saved.foreign["kind"]
    foreign = {key: value for key, value in saved.foreign.items() if key not in overriding}
    return _within_the_limit(keys.TOP.joined(head, foreign) | overriding, entries)


def _head(saved: SavedGame) -> Keys:
    game = saved.game
    head: Keys = {"format": keys.FORMAT, "version": keys.VERSION}
    if saved.id:
        head["id"] = saved.id
    head |= write_lineup(game.lineup)
    head |= {"kind": "pad"} if isinstance(game, Pad) else {"seed": game.seed}
    if saved.started:
        head["started"] = saved.started
    head |= {key: getattr(saved, key) for key in keys.FLAGS}
    head |= {key: value for key in (*keys.MARKS, "daily") if (value := getattr(saved, key))}
    if saved.hinted:
        head["hinted"] = [[index + 1, count] for index, count in sorted(saved.hinted)]
    if saved.sharing != "curtain":
        head["sharing"] = saved.sharing
    if game.ended:
        head["ended"] = True
    return head


def _within_the_limit(head: Keys, entries: list[Keys]) -> bytes:
    # A line for each field and each round keeps the file pleasant in an editor.
    fields = "".join(f" {_json(key)}: {_json(value)},\n" for key, value in head.items())
    lines = ",\n".join(f"  {_json(each)}" for each in entries)
    data = f'{{\n{fields} "rounds": [\n{lines}\n ]\n}}\n'.encode(errors="backslashreplace")
    if len(data) > LARGEST_FILE:
        data = _json(head | {"rounds": entries}, separators=(",", ":")).encode(errors="backslashreplace")
    if len(data) > LARGEST_FILE:
        raise TooLargeError(
            Message("With the keys that Prophet does not know, the game would exceed the limit of 1 MB.")
        )
    return data


def _json(value: Any, separators: tuple[str, str] | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, separators=separators)

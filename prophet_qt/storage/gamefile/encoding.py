"""From a SavedGame to bytes, in the oldest version of the format that holds it."""

import json
from typing import Any

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.rules import SEATS
from prophet_qt.storage.gamefile import keys, rounds
from prophet_qt.storage.gamefile.lineup import fits_version_1, write_lineup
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
    version = head["version"] = 2 if _needs_version_2(saved, head["players"], entries, level) else 1

    if unknown.scoring:
        head["rules"]["scoring"] = game.lineup.rules.formula.as_mapping() | unknown.scoring
    head["rules"] |= unknown.rules
    for seat, (_, others) in enumerate(unknown.players):
        head["players"][seat] = keys.PLAYER.joined(head["players"][seat], others, version)
    for index, others in unknown.rounds.items():
        if index < len(entries):
            entries[index] = level.joined(entries[index], others, version)
        else:
            head.setdefault("undone_rounds", {})[str(index + 1)] = others
    overriding = {key: value for key, value in saved.foreign.items() if key in _OVERRIDING}
    if "kind" in saved.foreign and "kind" not in head:
        overriding["kind"] = saved.foreign["kind"]
    foreign = {key: value for key, value in saved.foreign.items() if key not in overriding}
    return _within_the_limit(keys.TOP.joined(head, foreign, version) | overriding, entries)


def _head(saved: SavedGame) -> Keys:
    game = saved.game
    head = {"format": keys.FORMAT, "version": 1, **write_lineup(game.lineup)}
    head |= {"kind": "pad"} if isinstance(game, Pad) else {"seed": game.seed}
    if saved.started:
        head["started"] = saved.started
    head |= {key: getattr(saved, key) for key in keys.FLAGS}
    head |= {key: value for key in (*keys.MARKS, "daily") if (value := getattr(saved, key))}
    if game.ended:
        head["ended"] = True
    return head


def _needs_version_2(saved: SavedGame, players: list[Keys], entries: list[Keys], level: keys.Level) -> bool:
    """Whether a program that knows only version 1 would refuse the game, or take it for another."""
    game = saved.game
    return (
        game.ended
        or game.lineup.seats not in SEATS
        or not fits_version_1(game.lineup.rules)
        or bool(saved.unknown.rules or saved.unknown.scoring)
        or any(key in player for player in players for key in keys.PLAYER.second)
        or any(key in entry for entry in entries for key in level.second)
        or (isinstance(game, Pad) and _has_bid_out_of_turn(game))
    )


def _has_bid_out_of_turn(pad: Pad) -> bool:
    if not pad.rounds:
        return False
    waiting = [pad.rounds[-1].bids[seat] is None for seat in pad.lineup.order(len(pad.rounds) - 1)]
    return waiting != sorted(waiting)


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

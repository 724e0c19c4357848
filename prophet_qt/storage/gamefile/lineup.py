"""Rules and players as JSON."""

from dataclasses import asdict
from typing import Any

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.players import Player, Predecessor
from prophet_qt.engine.rules import MOST_ROUNDS
from prophet_qt.storage import reading
from prophet_qt.storage.formats.house_rules import read_rules
from prophet_qt.storage.gamefile import keys
from prophet_qt.storage.gamefile.saved import Keys

_LONGEST_ID = 100
_PREDECESSOR_KEYS = {"name", "level", "style", "avatar", "id", "until"}
_PLAIN_PLAYER = asdict(Player("A")) | {"name": None}


def read_lineup(document: Keys) -> Lineup:
    return Lineup(
        read_rules(document.get("rules", {})),
        read_players(document.get("players")),
        reading.number(document.get("first_dealer", 0), "first_dealer"),
    )


def write_lineup(lineup: Lineup) -> Keys:
    players = write_players(lineup.players)
    return {"rules": lineup.rules.as_mapping(), "players": players, "first_dealer": lineup.first_dealer}


def read_id(value: Any) -> str:
    found = "" if value is None else reading.text(value, "id")
    if len(found) > _LONGEST_ID or not found.isprintable():
        raise reading.wrong(value, "id", Message("plain text of at most {limit} characters", limit=_LONGEST_ID))
    return found


def read_players(value: Any) -> tuple[Player, ...]:
    entries = reading.objects(value, "players")
    return tuple(_read_player(reading.in_any_case(entry, keys.PLAYER.names)) for entry in entries)


def _read_player(entry: Keys) -> Player:
    given = {key: value for key, value in entry.items() if value is not None}
    details: Keys = {
        key: reading.text(given[key], key).lower() for key in ("level", "style", "stand_in", "start") if key in given
    }
    if "avatar" in given:
        details["avatar"] = reading.number_in(given["avatar"], "avatar", keys.AVATARS)
    if "away" in given:
        details["away"] = reading.flag(given["away"], "away")
    if "before" in given:
        details["before"] = _read_predecessors(given["before"])
    return Player(reading.text(entry.get("name"), "name"), id=read_id(entry.get("id")), **details)


def _read_predecessors(value: Any) -> tuple[Predecessor, ...]:
    found: list[Predecessor] = []
    for entry in map(reading.in_lower_case, reading.objects(value, "before")):
        if stray := entry.keys() - _PREDECESSOR_KEYS:
            raise ProphetError(Message("Prophet does not know the key {key}.", key=excerpt(min(stray))))
        later = range(found[-1].until + 1 if found else 1, MOST_ROUNDS + 1)
        found.append(Predecessor(_read_player(entry), reading.number_in(entry.get("until"), "until", later)))
    return tuple(found)


def write_players(players: tuple[Player, ...]) -> list[Keys]:
    return list(map(_write_player, players))


def _write_player(player: Player) -> Keys:
    entry = {key: value for key, value in vars(player).items() if value != _PLAIN_PLAYER[key]}
    if player.before:
        entry["before"] = [_write_player(each.player) | {"until": each.until} for each in player.before]
    return entry

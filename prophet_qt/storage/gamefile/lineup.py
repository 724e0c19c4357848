"""Rules and players as JSON, in saved games, the settings and the history's index."""

from dataclasses import asdict
from typing import Any

from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.storage import reading
from prophet_qt.storage.gamefile import keys
from prophet_qt.storage.gamefile.saved import Keys

_LONGEST_ID = 100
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


def read_rules(value: Any) -> Rules:
    return Rules.from_mapping(reading.in_any_case(reading.mapping(value, "rules"), keys.RULES.names))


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
    return Player(reading.text(entry.get("name"), "name"), id=read_id(entry.get("id")), **details)


def write_players(players: tuple[Player, ...]) -> list[Keys]:
    return [{key: value for key, value in vars(each).items() if value != _PLAIN_PLAYER[key]} for each in players]

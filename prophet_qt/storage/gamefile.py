"""The saved game, `*.prophet`. Loading replays every move through the rules."""

import json
import zlib
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from prophet_qt.engine.board import bids_in_order
from prophet_qt.engine.cards import Move
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.storage import reading

SUFFIX = ".prophet"
FORMAT, VERSION = "prophet-game", 1
_FLAGS = ("aids", "used_undo", "used_hints", "practice")
_CARD_FIELDS = ("hands", "turned", "plays")
_FIELDS = {
    "format",
    "version",
    "kind",
    "rules",
    "players",
    "first_dealer",
    "rounds",
    "seed",
    "started",
    *_FLAGS,
}


@dataclass(frozen=True)
class SavedGame:
    game: Game | Pad
    started: str = ""  # ISO 8601, local time
    aids: bool = True  # whether hints, tutor and card memory are allowed
    used_undo: bool = False
    used_hints: bool = False
    practice: bool = False
    foreign: dict[str, Any] = field(default_factory=dict)  # other programs' fields, kept as they are


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def load(path: Path) -> SavedGame:
    with reading.within(str(path)):
        return decode(reading.read_bytes(path))


def decode(data: bytes) -> SavedGame:
    document = reading.in_any_case(reading.check_format(reading.parse(data), FORMAT, VERSION), _FIELDS)
    lineup = read_lineup(document)
    rounds = _read_entries(document.get("rounds"), "rounds", (*_CARD_FIELDS, "bids", "tricks"))
    if len(rounds) > (most := len(lineup.hand_sizes)):
        raise ProphetError(Message("It has {found} rounds, but these rules make {most}.", found=len(rounds), most=most))
    has_cards = any(key in entry for entry in rounds for key in _CARD_FIELDS)
    is_pad = not has_cards if rounds else document.get("kind") == "pad"
    seed, started = _read_seed(document.get("seed")), _read_date(document.get("started"))
    game = _read_pad(lineup, rounds) if is_pad else _read_game(lineup, rounds, seed)
    flags = {"aids": len(lineup.people) == 1}
    flags |= {key: reading.flag(document[key], key) for key in _FLAGS if document.get(key) is not None}
    foreign = {key: value for key, value in document.items() if key not in _FIELDS}
    # A seed or date in another program's style is no reason to refuse a game, nor ours to erase.
    for key, understood in (("seed", seed), ("started", started)):
        if understood is None and document.get(key):
            foreign[key] = document[key]
    return SavedGame(game, started or "", **flags, foreign=foreign)


def read_lineup(document: dict[str, Any]) -> Lineup:
    return Lineup(
        read_rules(document.get("rules", {})),
        read_players(document.get("players")),
        reading.number(document.get("first_dealer", 0), "first_dealer"),
    )


def read_rules(value: Any) -> Rules:
    return Rules.from_mapping(reading.mapping(value, "rules"))


def read_players(value: Any) -> tuple[Player, ...]:
    return tuple(
        Player(
            reading.text(entry.get("name"), "name"),
            None if entry.get("level") is None else reading.text(entry["level"], "level").lower(),
        )
        for entry in _read_entries(value, "players", ("name", "level"))
    )


def _read_entries(value: Any, field: str, known: tuple[str, ...]) -> list[dict[str, Any]]:
    entries = []
    for number, entry in enumerate(reading.items(value, field), start=1):
        if not isinstance(entry, dict):
            raise ProphetError(
                Message("Entry {number} of “{field}” must be an object in curly brackets.", number=number, field=field)
            )
        entries.append(reading.in_any_case(entry, known))
    return entries


def _read_seed(value: Any) -> int | None:
    try:
        return reading.number(value, "seed")
    except ProphetError:
        return None


def _read_date(value: Any) -> str | None:
    try:
        return datetime.fromisoformat(value.strip()).isoformat(timespec="seconds")
    except (AttributeError, ValueError):
        return None


def _read_pad(lineup: Lineup, rounds: list[dict[str, Any]]) -> Pad:
    pad = Pad(lineup)
    for index, entry in enumerate(rounds):
        with reading.within(Message("Round {number}", number=index + 1)):
            tricks = entry.get("tricks")
            if tricks in (None, [], [None] * lineup.seats):
                tricks = None
            else:
                tricks = tuple(reading.number(t, "tricks") for t in reading.items(tricks, "tricks", lineup.seats))
            pad = pad.with_round(index, Tally(reading.bids(entry.get("bids"), lineup.seats), tricks))
    return pad


def _read_game(lineup: Lineup, entries: list[dict[str, Any]], seed: int | None) -> Game:
    rounds = []
    for index, entry in enumerate(entries):
        with reading.within(Message("Round {number}", number=index + 1)):
            rounds.append(_read_round(lineup, index, entry))
            if index < len(entries) - 1 and not rounds[-1].board.finished:
                raise ProphetError(Message("Only the last round may be unfinished."))
    if seed is None:  # any number will do for the deals to come, if it is the same at each load
        seed = zlib.crc32(repr([lineup, *(each.dealt for each in rounds)]).encode())
    game = Game(lineup, seed, tuple(rounds))
    return game if rounds else game.dealt()


def _read_round(lineup: Lineup, index: int, entry: dict[str, Any]) -> Round:
    size = lineup.hand_sizes[index]
    hands = [reading.cards(hand, "hands", size) for hand in reading.items(entry.get("hands"), "hands", lineup.seats)]
    turned = reading.optional_card(entry.get("turned"))
    state = Round.from_deal(lineup.rules, index, lineup.dealer(index), hands, turned)
    bids = bids_in_order(lineup.order(index), reading.bids(entry.get("bids"), lineup.seats))
    moves: list[Move] = [*bids, *reading.cards(entry.get("plays"), "plays")]
    for move in moves:
        try:
            state = state.after(move)
        except ProphetError as error:
            name = lineup.names[state.board.turn]
            raise ProphetError(
                Message("{name} cannot make the move {move}. {cause}", name=name, move=move, cause=error.message)
            ) from None
    return state


def write_players(players: tuple[Player, ...]) -> list[dict[str, str]]:
    return [{"name": p.name} | ({"level": p.level} if p.level else {}) for p in players]


def write_lineup(lineup: Lineup) -> dict[str, Any]:
    players = write_players(lineup.players)
    return {"rules": lineup.rules.as_mapping(), "players": players, "first_dealer": lineup.first_dealer}


def encode(saved: SavedGame) -> bytes:
    game = saved.game
    head = {"format": FORMAT, "version": VERSION, **write_lineup(game.lineup)}
    if isinstance(game, Pad):
        head["kind"] = "pad"
        rounds = [tally._asdict() for tally in game.rounds]
    else:
        head["seed"] = game.seed
        rounds = [_write_round(each) for each in game.rounds]
    if saved.started:
        head["started"] = saved.started
    head |= {key: getattr(saved, key) for key in _FLAGS} | saved.foreign
    # A line for each field and each round keeps the file pleasant in an editor.
    fields = "".join(f" {_json(key)}: {_json(value)},\n" for key, value in head.items())
    lines = ",\n".join(f"  {_json(each)}" for each in rounds)
    return f'{{\n{fields} "rounds": [\n{lines}\n ]\n}}\n'.encode(errors="backslashreplace")


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _write_round(state: Round) -> dict[str, Any]:
    board = state.board
    return {
        "hands": [[str(card) for card in hand] for hand in state.dealt],
        "turned": str(board.turned) if board.turned else None,
        "bids": board.bids,
        "plays": [str(card) for _, card in board.plays],
    }

"""From bytes to a SavedGame."""

import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.round import Round
from prophet_qt.storage import reading
from prophet_qt.storage.formats import spreadsheet
from prophet_qt.storage.gamefile import keys, rounds
from prophet_qt.storage.gamefile.lineup import read_id, read_lineup
from prophet_qt.storage.gamefile.remarks import likely_cause
from prophet_qt.storage.gamefile.saved import Keys, SavedGame, Unknown
from prophet_qt.storage.preferences import SHARINGS

_SEEDING_RULES = ("deck", "max_cards", "schedule", "opener", "must_trump", "hook", "forehead", "trump", "scoring")


def load(path: Path) -> SavedGame:
    with reading.within(str(path)):
        return decode(reading.read_bytes(path))


def decode(data: bytes) -> SavedGame:
    return from_json(_parse(data))


def from_json(parsed: Any) -> SavedGame:
    """For JSON that Prophet has written itself, so that no encoding has to be guessed."""
    document = reading.check_format(parsed, keys.FORMAT, keys.VERSION)
    version = reading.number(document["version"], "version")
    document, foreign = keys.TOP.split(document, version)
    is_pad = _is_pad(document)
    document, unknown, odd_players = _without_unknown(
        document, version, keys.PAD_ROUND if is_pad else keys.PLAYED_ROUND
    )
    seed, started = _read_seed(document.get("seed")), _read_date(document.get("started"))
    try:
        lineup = read_lineup(document)
        if any(odd_players):
            unknown = replace(unknown, players=tuple(zip(lineup.players, odd_players, strict=True)))
        game = _read_game(document, lineup, is_pad, seed, version)
    except ProphetError as error:
        if hint := likely_cause(foreign, unknown, odd_players, is_pad):
            raise ProphetError(Message("{cause} {hint}", cause=error.message, hint=hint)) from None
        raise
    # A seed or date in another program's style is no reason to refuse a game, nor ours to erase.
    understood = {
        "seed": seed is not None and not is_pad,
        "started": started is not None,
        "kind": (_kind(document) == "pad") == is_pad and _kind(document) in ("pad", "game"),
    }
    foreign |= {key: document[key] for key in understood if document.get(key) and not understood[key]}
    marks: Keys = {"aids": len(game.lineup.people) == 1} | _read_marks(document)
    return SavedGame(game, started or "", foreign=foreign, unknown=unknown, id=read_id(document.get("id")), **marks)


def _parse(data: bytes) -> Any:
    try:
        return reading.parse(data)
    except ProphetError:
        if spreadsheet.is_export(data):
            cause = Message(
                "It is a scoresheet exported as CSV, for a spreadsheet program. A saved game ends in .prophet."
            )
        elif data.startswith(b"%PDF"):
            cause = Message("It is a PDF, for reading and printing. A saved game ends in .prophet.")
        else:
            raise
    raise ProphetError(cause)


def _kind(document: Keys) -> str:
    return str(document.get("kind")).strip().lower()


def _is_pad(document: Keys) -> bool:
    entries = document.get("rounds")
    if not entries or not isinstance(entries, list):
        return _kind(document) == "pad"
    return not any(key.lower() in keys.CARDS for entry in entries if isinstance(entry, dict) for key in entry)


def _without_unknown(document: Keys, version: int, round_level: keys.Level) -> tuple[Keys, Unknown, list[Keys]]:
    rules, odd_rules = keys.RULES.split(reading.mapping(document.get("rules", {}), "rules"), version)
    odd_scoring: Keys = {}
    if isinstance(rules.get("scoring"), dict):
        # Without one of the nine numbers it can only mean a formula, whatever version its writer has put.
        has_numbers = any(key.lower() in keys.SCORING.first for key in rules["scoring"])
        rules["scoring"], odd_scoring = keys.SCORING.split(rules["scoring"], version if has_numbers else keys.VERSION)
    known: Keys = document | {"rules": rules}
    odd_players = _split_each(known, "players", keys.PLAYER, version)
    odd_rounds = _read_undone(document.get("undone_rounds") or {})
    for index, others in enumerate(_split_each(known, "rounds", round_level, version)):
        if others:
            odd_rounds[index] = odd_rounds.get(index, {}) | others
    return known, Unknown(odd_rules, odd_scoring, (), odd_rounds), odd_players


def _split_each(document: Keys, field: str, level: keys.Level, version: int) -> list[Keys]:
    """Leave the known keys in the document's list, and return the others."""
    if document.get(field) is None:
        return []
    entries = [level.split(entry, version) for entry in reading.objects(document[field], field)]
    document[field] = [known for known, _ in entries]
    return [others for _, others in entries]


def _read_undone(value: Any) -> dict[int, Keys]:
    if not keys.is_by_round(value):
        raise reading.wrong(value, "undone_rounds", Message("an object with an object for each round number"))
    return {int(number) - 1: others for number, others in value.items() if others}


def _read_marks(document: Keys) -> Keys:
    marks: Keys = {
        key: reading.flag(document[key], key) for key in (*keys.FLAGS, *keys.MARKS) if document.get(key) is not None
    }
    if day := document.get("daily"):
        if not keys.is_day(day):
            raise ProphetError(Message("“daily” must be a date such as 2026-12-24, not {value}.", value=excerpt(day)))
        marks["daily"] = day.strip()
    if hinted := document.get("hinted"):
        marks["hinted"] = frozenset(map(_read_hinted, reading.items(hinted, "hinted")))
    if (sharing := document.get("sharing")) is not None:
        marks["sharing"] = str(sharing).strip().lower()
        if marks["sharing"] not in SHARINGS:
            choices = ", ".join(SHARINGS)
            raise ProphetError(
                Message("“sharing” cannot be {value}. It takes: {choices}.", value=excerpt(sharing), choices=choices)
            )
    return marks


def _read_hinted(value: Any) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2:
        raise reading.wrong(value, "hinted", Message("a list of pairs, each a round and a move"))
    return reading.number(value[0], "hinted") - 1, reading.number(value[1], "hinted")


def _read_seed(value: Any) -> int | None:
    try:
        return reading.number(value, "seed")
    except ProphetError:
        return None


def _read_date(value: Any) -> str | None:
    try:
        return reading.moment(value, "started")
    except ProphetError:
        return None


def _read_game(document: Keys, lineup: Lineup, is_pad: bool, seed: int | None, version: int) -> Game | Pad:
    entries = reading.items(document.get("rounds"), "rounds")
    if len(entries) > (most := len(lineup.hand_sizes)):
        raise ProphetError(
            Message("It has {found} rounds, but these rules make {most}.", found=len(entries), most=most)
        )
    game: Game | Pad
    if is_pad:
        game = rounds.read_pad(lineup, entries, version)
    else:
        played = rounds.read_played(lineup, entries)
        game = Game(lineup, _derived_seed(lineup, played) if seed is None else seed, played)
    if document.get("ended") is not None and reading.flag(document["ended"], "ended"):
        if not entries:
            raise ProphetError(Message("It is marked as ended, but has no round."))
        return replace(game, ended=True)
    game = _able_to_go_on(game)
    return game.dealt() if isinstance(game, Game) and not entries else game


def _able_to_go_on(game: Game | Pad) -> Game | Pad:
    """A file need not say who is away. If not everybody can play on, those who sat out last stay out."""
    try:
        game.check_coming()
    except ProphetError:
        if game.rounds and not game.lineup.away:
            out = game.scoresheet().sittings[len(game.rounds) - 1].out
            players = tuple(replace(each, away=seat in out) for seat, each in enumerate(game.lineup.players))
            smaller = replace(game, lineup=replace(game.lineup, players=players))
            with suppress(ProphetError):
                smaller.check_coming()
                return smaller
        raise
    return game


def _derived_seed(lineup: Lineup, played: tuple[Round, ...]) -> int:
    """Any number would do for the deals to come, but it must never change: this text is part of the format."""
    values = lineup.rules.as_mapping()
    rules = ", ".join(f"{key}={values[key]!r}" for key in _SEEDING_RULES)
    players = ", ".join(f"Player(name={each.name!r}, level={each.level!r})" for each in lineup.players)
    table = f"Lineup(rules=Rules({rules}), players=({players}), first_dealer={lineup.first_dealer})"
    return zlib.crc32(f"[{', '.join([table, *(repr(each.dealt) for each in played)])}]".encode())

"""The rounds of a played game and of a score pad, as JSON."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from prophet_qt.engine.board import bids_in_order
from prophet_qt.engine.cards import Move, Suit
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.roster import Sitting, next_dealer, tidy_reason
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import LARGEST_PAD_HAND
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.storage import reading
from prophet_qt.storage.gamefile.saved import Keys

_POINTS = range(-(10**9), 10**9 + 1)
_NO_TRUMP = "none"


def read_played(lineup: Lineup, entries: list[Keys]) -> tuple[Round, ...]:
    rounds: list[Round] = []
    for index, entry in enumerate(entries):
        with reading.within(Message("Round {number}", number=index + 1)):
            dealt = _read_deal(lineup, index, entry, rounds[-1].board.dealer if rounds else None)
            rounds.append(_replayed(lineup, dealt, entry))
            if index < len(entries) - 1 and not rounds[-1].board.finished:
                raise ProphetError(Message("Only the last round may be unfinished."))
    return tuple(rounds)


def _read_deal(lineup: Lineup, index: int, entry: Keys, last_dealer: int | None) -> Round:
    sitting, size = _read_sitting(entry, lineup.seats), lineup.hand_sizes[index]
    lineup.rules.check_round(lineup.seats - len(sitting.out), size)
    given = reading.items(entry.get("hands"), "hands", lineup.seats)
    bids = reading.bids(entry.get("bids"), lineup.seats)
    if any(given[seat] or bids[seat] is not None for seat in sitting.out):
        raise ProphetError(Message("A player who sits out has no cards and no bid."))
    hands = [[] if seat in sitting.out else reading.cards(hand, "hands", size) for seat, hand in enumerate(given)]
    dealer = next_dealer(lineup, last_dealer, sitting.out) if sitting.dealer is None else sitting.dealer
    state = Round.from_deal(lineup.rules, index, dealer, hands, reading.optional_card(entry.get("turned")))
    return replace(state, board=replace(state.board, circle=sitting.circle), adjust=sitting.adjust)


def _replayed(lineup: Lineup, state: Round, entry: Keys) -> Round:
    bids = bids_in_order(state.board.order, reading.bids(entry.get("bids"), lineup.seats))
    moves: list[Move] = [*bids, *reading.cards(entry.get("plays"), "plays")]
    for move in moves:
        try:
            state = state.after(move)
        except ProphetError as error:
            name = lineup.names[state.board.turn]
            raise ProphetError(
                Message("{name} cannot make the move {move}. {cause}", name=name, move=move, cause=error.message)
            ) from None
    return replace(state, stand_in_moves=_read_set(entry, "stand_in_moves", range(len(moves))))


def write_played(game: Game) -> Iterator[Keys]:
    last_dealer = None
    for state in game.rounds:
        board = state.board
        is_usual = board.dealer == next_dealer(game.lineup, last_dealer, board.out)
        entry = _write_sitting(
            Sitting(board.out, None if is_usual else board.dealer, state.adjust, circle=board.circle)
        )
        entry["hands"] = [[str(card) for card in hand] or None for hand in state.dealt]
        entry["turned"] = str(board.turned) if board.turned else None
        entry["bids"] = board.bids
        entry["plays"] = [str(card) for _, card in board.plays]
        if state.stand_in_moves:
            entry["stand_in_moves"] = sorted(state.stand_in_moves)
        yield entry
        last_dealer = board.dealer


def read_pad(lineup: Lineup, entries: list[Keys], version: int) -> Pad:
    pad = Pad(lineup)
    for index, entry in enumerate(entries):
        with reading.within(Message("Round {number}", number=index + 1)):
            tally, sitting = read_tally(entry, lineup.seats)
            if sitting.void and version < 3:  # its points did not count then, and the result must stand
                sitting = replace(sitting, adjust=())
            pad = pad.with_round(index, tally, sitting)
    return pad


def read_tally(entry: Keys, seats: int) -> tuple[Tally, Sitting]:
    sitting, blank = _read_sitting(entry, seats), [None] * seats
    bids, tricks = entry.get("bids"), entry.get("tricks")
    if bids is None and sitting != Sitting():
        bids = blank
    if tricks in (None, [], blank):
        return Tally(reading.bids(bids, seats)), sitting
    taken = tuple(
        0 if count is None and seat in sitting.out else reading.number(count, "tricks")
        for seat, count in enumerate(reading.items(tricks, "tricks", seats))
    )
    return Tally(reading.bids(bids, seats), taken), sitting


def write_tally(tally: Tally, sitting: Sitting) -> Keys:
    entry = _write_sitting(sitting)
    if not sitting.void or tally.tricks or set(tally.bids) != {None}:
        entry["bids"] = tally.bids
        entry["tricks"] = tally.tricks and [
            None if seat in sitting.out else count for seat, count in enumerate(tally.tricks)
        ]
    if sitting.counted:
        entry["counted"] = sitting.counted
    return entry


def _read_sitting(entry: Keys, seats: int) -> Sitting:
    given = {key: value for key, value in entry.items() if value is not None}
    adjust = tuple(points or 0 for points in _read_by_seat(given, "adjust", seats, _POINTS))
    trump = given.get("trump", _NO_TRUMP)
    return Sitting(
        out=_read_set(given, "out", range(seats)),
        dealer=reading.number_in(given["dealer"], "dealer", range(seats)) if "dealer" in given else None,
        adjust=adjust if any(adjust) else (),
        void=reading.flag(given.get("void", False), "void"),
        trump_noted="trump" in given,
        trump=None if str(trump).strip().lower() == _NO_TRUMP else Suit.parse(trump),
        counted=_read_by_seat(given, "counted", seats, range(LARGEST_PAD_HAND + 1)),
        reasons=_read_reasons(given, seats),
        as_played=reading.flag(given.get("as_played", False), "as_played"),
        circle=_read_circle(given, seats),
    )


def _read_reasons(given: Keys, seats: int) -> tuple[str, ...]:
    listed = reading.items(given["reasons"], "reasons", seats) if given.get("reasons", []) != [] else []
    reasons = tuple("" if each is None else tidy_reason(reading.text(each, "reasons")) for each in listed)
    return reasons if any(reasons) else ()


def _read_circle(given: Keys, seats: int) -> tuple[int, ...]:
    listed = _read_by_seat(given, "circle", seats, range(seats))
    circle = tuple(seat for seat in listed if seat is not None)
    if listed and len(set(circle)) < seats:
        raise ProphetError(Message("An order of the seats names each of them once."))
    return circle


def _write_sitting(sitting: Sitting) -> Keys:
    entry: Keys = {}
    if sitting.void:
        entry["void"] = True
    if sitting.out:
        entry["out"] = sorted(sitting.out)
    if sitting.dealer is not None:
        entry["dealer"] = sitting.dealer
    if sitting.trump_noted:
        entry["trump"] = sitting.trump.value if sitting.trump else _NO_TRUMP
    if any(sitting.adjust):
        entry["adjust"] = sitting.adjust
    if sitting.reasons:
        entry["reasons"] = [reason or None for reason in sitting.reasons]
    if sitting.as_played:
        entry["as_played"] = True
    if sitting.circle:
        entry["circle"] = sitting.circle
    return entry


def _read_set(entry: Keys, key: str, allowed: range) -> frozenset[int]:
    listed: Any = [] if entry.get(key) is None else entry[key]
    return frozenset(reading.number_in(each, key, allowed) for each in reading.items(listed, key))


def _read_by_seat(given: Keys, key: str, seats: int, allowed: range) -> tuple[int | None, ...]:
    if given.get(key, []) == []:
        return ()
    values = reading.items(given[key], key, seats)
    return tuple(None if each is None else reading.number_in(each, key, allowed) for each in values)

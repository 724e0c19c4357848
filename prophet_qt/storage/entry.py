"""What the history knows about a finished game without replaying it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.game import Game
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.scoresheet import Scoresheet, Tally
from prophet_qt.storage import archive, folders
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.gamefile.lineup import read_lineup, write_lineup
from prophet_qt.storage.gamefile.rounds import read_tally, write_tally
from prophet_qt.storage.people import Family

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Finisher(NamedTuple):
    """How a player did in one game."""

    seat: int
    name: str
    level: str | None
    avatar: int
    place: int
    total: int
    rounds: int  # that they sat in
    own_bids: int  # of those, the rounds in which they bid themselves
    own_rounds: str  # hand size, bid and tricks as a digit each, for the rounds that no stand-in decided

    def results(self) -> Iterator[tuple[int, int, int]]:
        numbers = map(_DIGITS.index, self.own_rounds)
        return zip(numbers, numbers, numbers, strict=True)


class Entry(NamedTuple):
    file: str
    stamp: str  # tells whether the file has changed
    started: str  # empty if the game does not say
    date: str  # that, or else the file's
    identity: str
    finishers: tuple[Finisher, ...]  # the winner first
    rounds: int
    is_pad: bool
    ended: bool
    assisted: tuple[str, ...]  # of "undo", "hints" and "memory"
    practice: bool
    daily: str
    typed_deal: bool
    sheet: str  # as JSON, which is read only for an export
    repeat: bool = False  # another ending of a game that the history has already

    @property
    def path(self) -> Path:
        return folders.history() / self.file

    @property
    def counts(self) -> bool:
        """Whether it belongs in the statistics and in the export of all games."""
        return not (self.practice or self.repeat)

    def scoresheet(self, family: Family | None = None) -> Scoresheet:
        """With a `family`, those who have been renamed since have today's names."""
        document = json.loads(self.sheet)
        lineup = read_lineup(document)
        if family:
            lineup = replace(lineup, players=family.as_called_today(lineup.players, self.started))
        rounds = [read_tally(each, lineup.seats) for each in document["rounds"]]
        tallies, sittings = [tally for tally, _ in rounds], [sitting for _, sitting in rounds]
        if self.is_pad:
            return Scoresheet.of(lineup, tallies, sittings=sittings, ended=self.ended)
        trumps = [each.trump for each in sittings]
        plain = [replace(each, trump_noted=False, trump=None) for each in sittings]
        return Scoresheet.of(lineup, tallies, trumps, plain, self.ended)


def stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_mtime_ns}/{status.st_size}"


def summarise(path: Path, saved: SavedGame) -> Entry:
    game, sheet = saved.game, saved.game.scoresheet()
    aids = {"undo": saved.used_undo, "hints": saved.used_hints, "memory": saved.used_memory}
    return Entry(
        file=path.name,
        stamp=stamp(path),
        started=saved.started,
        date=saved.started or datetime.fromtimestamp(path.stat().st_mtime).isoformat(timespec="seconds"),
        identity=archive.identity(saved),
        finishers=tuple(_finisher(game, sheet, each.seat, each.place, each.total) for each in sheet.standings()),
        rounds=len(sheet.finished_lines),
        is_pad=isinstance(game, Pad),
        ended=game.ended,
        assisted=tuple(aid for aid, used in aids.items() if used),
        practice=saved.practice,
        daily=saved.daily,
        typed_deal=saved.typed_deal,
        sheet=_write_sheet(game, sheet),
    )


def _finisher(game: Game | Pad, sheet: Scoresheet, seat: int, place: int, total: int) -> Finisher:
    rounds, own_bids, own_rounds = 0, 0, ""
    for line in sheet.finished_lines:
        if score := line.scores[seat]:
            by_stand_in = _stand_in_moves(game, line.number - 1, seat)
            rounds += 1
            own_bids += not any(isinstance(move, int) for move in by_stand_in)
            if not by_stand_in:
                own_rounds += _DIGITS[line.cards] + _DIGITS[score.bid] + _DIGITS[score.tricks]
    player, avatar = game.lineup.players[seat], game.lineup.avatar(seat)
    return Finisher(seat, player.name, player.level, avatar, place, total, rounds, own_bids, own_rounds)


def _stand_in_moves(game: Game | Pad, index: int, seat: int) -> list[object]:
    """Without those that only played out a round whose points were settled."""
    if isinstance(game, Pad) or not (state := game.rounds[index]).stand_in_moves:
        return []
    moves = state.board.moves
    counts = sorted(count for count in state.stand_in_moves if moves[count][0] == seat)
    if counts and is_settled(state.rewound(counts[0]).view(seat)):
        return []
    return [moves[count][1] for count in counts]


def _write_sheet(game: Game | Pad, sheet: Scoresheet) -> str:
    """A played game is written like a pad on which every trump was noted."""
    rounds = []
    for line in sheet.lines:
        sitting = sheet.sitting(line)
        if isinstance(game, Game):
            sitting = replace(sitting, trump_noted=True, trump=line.trump)
        tricks = tuple(score.tricks if score else 0 for score in line.scores)
        rounds.append(write_tally(Tally(line.bids, tricks or None), sitting))
    return json.dumps(write_lineup(sheet.lineup) | {"rounds": rounds}, separators=(",", ":"))

"""One round of a score pad as its form shows it, gaps and all."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from prophet_qt.engine.message import Message
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.roster import Sitting
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Tally

BID, TRICKS = range(2)


class Cell(NamedTuple):
    seat: int
    column: int  # BID or TRICKS


@dataclass(frozen=True)
class Entry:
    cards: int
    bids: tuple[int | None, ...]  # by seat
    tricks: tuple[int | None, ...]
    sitting: Sitting
    insisted: frozenset[int] = frozenset()  # the columns that stand as played, although the pad has objected

    @classmethod
    def of(cls, pad: Pad, index: int) -> "Entry":
        (bids, tricks), sitting = pad.tally(index), pad.sitting(index)
        taken = tricks or sitting.counted or (None,) * len(bids)
        shown = tuple(None if seat in sitting.out else count for seat, count in enumerate(taken))
        entry = cls(pad.lineup.hand_sizes[index], bids, shown, replace(sitting, counted=(), as_played=False))
        if not sitting.as_played:
            return entry
        objections = entry.objections(pad.lineup.rules)
        return replace(entry, insisted=objections if tricks else objections - {TRICKS})

    def column(self, column: int) -> tuple[int | None, ...]:
        return self.bids if column == BID else self.tricks

    def at(self, cell: Cell) -> int | None:
        return self.column(cell.column)[cell.seat]

    def with_number(self, cell: Cell, number: int | None) -> "Entry":
        if number == self.at(cell):
            return self
        numbers = tuple(number if seat == cell.seat else old for seat, old in enumerate(self.column(cell.column)))
        entry = replace(self, bids=numbers) if cell.column == BID else replace(self, tricks=numbers)
        return replace(entry, insisted=self.insisted - {cell.column})

    def with_zeros(self) -> "Entry":
        """Once every trick has its taker, the others took none."""
        if self.sum(TRICKS) != self.cards:
            return self
        tricks = tuple(None if seat in self.sitting.out else count or 0 for seat, count in enumerate(self.tricks))
        return replace(self, tricks=tricks)

    def objections(self, rules: Rules) -> frozenset[int]:
        """The full columns that the rules forbid, and on which the table has not insisted."""
        hooked = rules.hooks(self.cards) and self.sum(BID) == self.cards
        forbidden = {BID: hooked, TRICKS: self.sum(TRICKS) != self.cards and self.is_full(BID)}
        return frozenset(column for column in forbidden if forbidden[column] and self.is_full(column)) - self.insisted

    def insisting(self, rules: Rules) -> "Entry":
        return replace(self, insisted=self.insisted | self.objections(rules))

    def sum(self, column: int) -> int:
        return sum(number or 0 for number in self.column(column))

    def is_full(self, column: int) -> bool:
        return self.column(column).count(None) == len(self.sitting.out)

    @property
    def is_complete(self) -> bool:
        return self.is_full(BID) and self.is_full(TRICKS) and self._adds_up

    @property
    def _adds_up(self) -> bool:
        return self.sum(TRICKS) == self.cards or TRICKS in self.insisted

    @property
    def is_over(self) -> bool:
        return self.is_complete or self.sitting.void

    @property
    def miscount(self) -> Message | None:
        total = self.sum(TRICKS)
        if self.sitting.void or self._adds_up or (total < self.cards and not self.is_full(TRICKS)):
            return None
        return Message("The tricks add up to {total}, but the round has {cards}.", total=total, cards=self.cards)

    def written(self, pad: Pad, index: int) -> Pad:
        """Raises ProphetError if the rules forbid it."""
        if self.is_complete:
            tally, counted = Tally(self.bids, tuple(count or 0 for count in self.tricks)), False
        else:
            tally, counted = Tally(self.bids), any(count is not None for count in self.tricks)
        sitting = replace(self.sitting, counted=self.tricks if counted else (), as_played=bool(self.insisted))
        return pad.with_round(index, tally, sitting, self.cards)

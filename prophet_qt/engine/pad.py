"""A game played with real cards, of which only the bids and tricks are known."""

from dataclasses import dataclass, replace

from prophet_qt.engine.board import bids_in_order, check_bid
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.engine.scoresheet import Scoresheet, Tally


@dataclass(frozen=True)
class Pad:
    lineup: Lineup
    rounds: tuple[Tally, ...] = ()

    @property
    def current(self) -> int:
        """The index of the first round that is not over."""
        return sum(tally.tricks is not None for tally in self.rounds)

    @property
    def finished(self) -> bool:
        return self.current == len(self.lineup.hand_sizes)

    def tally(self, index: int) -> Tally:
        return self.rounds[index] if index < len(self.rounds) else Tally((None,) * self.lineup.seats)

    def with_round(self, index: int, tally: Tally) -> "Pad":
        """Write the current round, or correct an earlier one."""
        if index > self.current or (index < len(self.rounds) - 1 and tally.tricks is None):
            raise IllegalMoveError(Message("Only the last round may be unfinished."))
        self.check_bids(index, tally.bids)
        if tally.tricks is not None:
            cards = self.lineup.hand_sizes[index]
            if None in tally.bids:
                raise IllegalMoveError(Message("Tricks are counted only after everybody has bid."))
            if min(tally.tricks) < 0:
                raise IllegalMoveError(Message("Nobody can take fewer than 0 tricks."))
            if sum(tally.tricks) != cards:
                raise IllegalMoveError(
                    Message(
                        "The tricks add up to {total}, but the round has {cards}.",
                        total=sum(tally.tricks),
                        cards=cards,
                    )
                )
        return replace(self, rounds=(*self.rounds[:index], tally, *self.rounds[index + 1 :]))

    def check_bids(self, index: int, bids: tuple[int | None, ...]) -> None:
        order = self.lineup.order(index)
        made: list[int | None] = [None] * self.lineup.seats
        for seat, bid in zip(order, bids_in_order(order, bids), strict=False):
            check_bid(self.lineup.rules, self.lineup.hand_sizes[index], made, bid)
            made[seat] = bid

    def scoresheet(self) -> Scoresheet:
        return Scoresheet.of(self.lineup, self.rounds)

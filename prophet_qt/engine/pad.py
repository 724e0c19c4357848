"""A game played with real cards, of which only the bids and tricks are known."""

from dataclasses import dataclass, replace
from functools import cached_property

from prophet_qt.engine.board import check_bid
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import IllegalMoveError, Message, ProphetError
from prophet_qt.engine.roster import Sitting, check_dealer
from prophet_qt.engine.rules import PAD_SEATS
from prophet_qt.engine.scoresheet import Scoresheet, Tally


@dataclass(frozen=True)
class Pad:
    lineup: Lineup
    rounds: tuple[Tally, ...] = ()
    sittings: tuple[Sitting, ...] = ()  # one for each of `rounds`; plain ones are filled in
    ended: bool = False  # early, after its last finished round

    def __post_init__(self) -> None:
        plain = (Sitting(),) * len(self.rounds)
        object.__setattr__(self, "sittings", (*self.sittings, *plain)[: len(self.rounds)])

    @property
    def current(self) -> int:
        """The index of the first round that is not over."""
        return sum(_is_over(*each) for each in zip(self.rounds, self.sittings, strict=True))

    @property
    def finished(self) -> bool:
        return self.ended or self.current == len(self.lineup.hand_sizes)

    def tally(self, index: int) -> Tally:
        return self.rounds[index] if index < len(self.rounds) else Tally((None,) * self.lineup.seats)

    def sitting(self, index: int) -> Sitting:
        return self.sittings[index] if index < len(self.rounds) else self._whole_sheet.next_sitting(index)

    def order(self, index: int) -> tuple[int, ...]:
        """The seats that play a round, in the order of their bids."""
        dealer, sitting = self._whole_sheet.lines[index].dealer, self.sitting(index)
        return self.lineup.rules.bidding_order(dealer, self.lineup.seats, sitting.out, sitting.circle)

    def with_round(self, index: int, tally: Tally, sitting: Sitting | None = None, cards: int | None = None) -> "Pad":
        """Write the current round, or correct an earlier one. It keeps its `sitting` and `cards` unless they are given.

        Hands that the pack cannot supply show that the table uses a larger one: the pad then takes any pack.
        """
        if index not in range(len(self.lineup.hand_sizes)):
            raise IllegalMoveError(Message("There is no round {number}.", number=index + 1))
        sitting = sitting or self.sitting(index)
        if index > self.current or (index < len(self.rounds) - 1 and not _is_over(tally, sitting)):
            raise IllegalMoveError(Message("Only the last round may be unfinished."))
        if self.ended and index == self.current:
            raise IllegalMoveError(Message("The game has been ended."))
        pad = replace(
            self,
            lineup=self.lineup if cards is None else self._with_hand(index, cards, sitting.out),
            rounds=(*self.rounds[:index], tally, *self.rounds[index + 1 :]),
            sittings=(*self.sittings[:index], sitting, *self.sittings[index + 1 :]),
        )
        pad.check_round(index)
        return pad._keeping_dealer(index + 1, self)

    def seating(self, index: int, sitting: Sitting, seat: int, out: bool) -> Sitting:
        """That round's `sitting` with a seat out or in. A latecomer's start comes and goes with them."""
        if out == (seat in sitting.out):
            return sitting
        start = self._whole_sheet.start_due(seat, index) if index == self.current else 0
        return sitting.seating(sitting.out ^ {seat}).added(seat, -start if out else start, self.lineup.seats)

    def begun(self, index: int) -> bool:
        """Whether a round has a bid or a trick written down, or is void."""
        if index >= len(self.rounds):
            return False
        sitting = self.sittings[index]
        return sitting.void or any(number is not None for number in (*self.rounds[index].bids, *sitting.counted))

    def _with_hand(self, index: int, cards: int, out: frozenset[int]) -> Lineup:
        rules, sizes = self.lineup.rules, self.lineup.hand_sizes
        if cards == sizes[index]:
            return self.lineup
        fits = cards <= rules.hand_limit(max(1, self.lineup.seats - len(out)))
        rules = replace(rules, hands=(*sizes[:index], cards, *sizes[index + 1 :]), deck=rules.deck if fits else None)
        return replace(self.lineup, rules=rules)

    def _keeping_dealer(self, index: int, before: "Pad") -> "Pad":
        """Correcting one round's dealer must not rewrite who dealt the rounds after it."""
        if not self.begun(index):
            return self
        dealer = before._whole_sheet.lines[index].dealer
        if dealer == self._whole_sheet.lines[index].dealer:
            return self
        sitting = replace(self.sittings[index], dealer=dealer)
        return replace(self, sittings=(*self.sittings[:index], sitting, *self.sittings[index + 1 :]))

    def check_coming(self) -> None:
        """Raises ProphetError unless those who are not away can play the rounds that are not written yet."""
        for cards in self.lineup.hand_sizes[len(self.rounds) :]:
            self._check_table(self.lineup.away, cards)

    def check_round(self, index: int) -> None:
        (bids, tricks), sitting = self.rounds[index], self.sittings[index]
        cards, seats = self.lineup.hand_sizes[index], self.lineup.seats
        for by_seat in (bids, tricks or bids, sitting.adjust or bids, sitting.counted or bids, sitting.reasons or bids):
            if len(by_seat) != seats:
                raise IllegalMoveError(
                    Message("A round needs {seats} entries, not {found}.", seats=seats, found=len(by_seat))
                )
        if sitting.dealer is not None:
            check_dealer(sitting.dealer, seats, sitting.out)
        if sitting.void:
            return
        self._check_table(sitting.out, cards)
        taken = tricks or sitting.counted or (None,) * seats
        if any(bids[seat] is not None or taken[seat] for seat in sitting.out):
            raise IllegalMoveError(Message("A player who sits out has no bid and no tricks."))
        if any(count < 0 for count in taken if count):
            raise IllegalMoveError(Message("Nobody can take fewer than 0 tricks."))
        if (most := max(count or 0 for count in taken)) > cards:
            raise IllegalMoveError(Message("{number} is more than the cards in this round.", number=most))
        self._check_bids(index, bids)
        if tricks is not None and bids.count(None) > len(sitting.out):
            raise IllegalMoveError(Message("Tricks are counted only after everybody has bid."))
        if tricks is not None and sum(tricks) != cards and not sitting.as_played:
            raise IllegalMoveError(
                Message("The tricks add up to {total}, but the round has {cards}.", total=sum(tricks), cards=cards)
            )

    def _check_bids(self, index: int, bids: tuple[int | None, ...]) -> None:
        """They may be written down in any order. The hook is held against the last bidder's."""
        rules, cards = self.lineup.rules, self.lineup.hand_sizes[index]
        for bid in bids:  # first, since the order comes from a sheet that looks their points up
            if bid is not None:
                check_bid(rules, cards, [None, None], bid)
        if rules.hooks(cards) and not self.sittings[index].as_played:
            *others, last = (bids[seat] for seat in self.order(index))
            if last is not None:
                check_bid(rules, cards, [*others, None], last)

    def _check_table(self, out: frozenset[int], cards: int) -> None:
        players = self.lineup.seats - len(out)
        if players not in PAD_SEATS:
            raise ProphetError(Message("A score pad seats 2 to 12 players, not {players}.", players=players))
        self.lineup.rules.check_hand(players, cards)

    @cached_property
    def _whole_sheet(self) -> Scoresheet:
        return Scoresheet.of(self.lineup, self.rounds, sittings=self.sittings)

    def scoresheet(self) -> Scoresheet:
        if self.ended:
            return Scoresheet.of(self.lineup, self.rounds, sittings=self.sittings, ended=True)
        return self._whole_sheet


def _is_over(tally: Tally, sitting: Sitting) -> bool:
    return tally.tricks is not None or sitting.void

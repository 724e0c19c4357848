"""Filling in a score pad, one number at a time. Each step returns the next session."""

from dataclasses import dataclass, replace
from functools import cached_property

from prophet_qt.engine import changes
from prophet_qt.engine.cards import Suit
from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.roster import Sitting, next_dealer, tidy_reason
from prophet_qt.engine.rules import PAD_SEATS
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.engine.scoring import LARGEST_POINTS
from prophet_qt.play.padentry import BID, TRICKS, Cell, Entry

_SKIPPED = Message("This round is skipped, so it takes no numbers.")


@dataclass(frozen=True)
class PadSession:
    """The current round goes into the pad with every number, however incomplete.

    A correction of an earlier round goes in once it adds up. Until then the pad keeps that round as it was.
    """

    pad: Pad
    round: int  # the index of the one on the form
    entry: Entry
    cursor: Cell
    first_digit: int | None = None  # of a number that may get a second
    problem: Message | None = None  # why the last step was refused
    at_standings: bool = False
    objected: Entry | None = None  # what the hook has just refused, in case the table insists

    @classmethod
    def open(cls, pad: Pad, index: int | None = None) -> "PadSession":
        """At this round. Past the last one lies the current round, or the standings of a finished game."""
        last = max(0, pad.current - 1) if pad.finished else pad.current
        shown = last if index is None else max(0, min(index, last))
        session = cls(pad, shown, Entry.of(pad, shown), Cell(0, BID), at_standings=pad.finished and index != shown)
        empty = (cell for cell in session.cells if session.entry.at(cell) is None)
        return replace(session, cursor=next(empty, session.cells[0]))

    @property
    def correcting(self) -> bool:
        return self.round < self.pad.current

    @property
    def playing(self) -> "PadSession":
        """At the round that is being played, also while this one corrects an earlier round."""
        return PadSession.open(self.pad) if self.correcting else self

    @property
    def unsaved(self) -> bool:
        return self.entry != Entry.of(self.pad, self.round)

    @property
    def sheet(self) -> Scoresheet:
        return self.pad.scoresheet()

    @property
    def dealer(self) -> int:
        return self._usual_dealer if self.entry.sitting.dealer is None else self.entry.sitting.dealer

    @property
    def _usual_dealer(self) -> int:
        last = self.sheet.lines[self.round - 1].dealer if self.round else None
        return next_dealer(self.pad.lineup, last, self.entry.sitting.out)

    @property
    def order(self) -> tuple[int, ...]:
        """Never empty or too long, although a void round in a file need not say who would have played."""
        lineup, sitting = self.pad.lineup, self.entry.sitting
        order = lineup.rules.bidding_order(self.dealer, lineup.seats, sitting.out, sitting.circle)
        return order[: PAD_SEATS[-1]] or (self.dealer,)

    @cached_property
    def cells(self) -> list[Cell]:
        """The bids and then the tricks, both in bidding order."""
        return [Cell(seat, column) for column in (BID, TRICKS) for seat in self.order]

    @property
    def forbidden_bid(self) -> int | None:
        """Under the hook, for the cell at the cursor when all other bids are in."""
        others = self.entry.with_number(self.cursor, 0)
        if self.cursor.column != BID or not self.pad.lineup.rules.hooks(others.cards) or not others.is_full(BID):
            return None
        return others.cards - others.sum(BID) if others.sum(BID) <= others.cards else None

    # Moving about

    def turned_to(self, index: int) -> "PadSession":
        session = PadSession.open(self.pad, index)
        if session.round == self.round and not session.at_standings:
            return replace(self, at_standings=False)
        return session._after_leaving(self)

    def turned(self, rounds: int) -> "PadSession":
        return self.turned_to(self.round + rounds + (1 if self.at_standings else 0))

    def selected(self, index: int, cell: Cell) -> "PadSession":
        if index > self.pad.current:
            return self._refused(Message("Round {number} has not begun yet.", number=index + 1))
        session = self.turned_to(index)
        if cell not in session.cells:
            name = self.pad.lineup.names[cell.seat]
            return session._refused(Message("{name} sits this round out.", name=name))
        return replace(session, cursor=cell)

    def moved(self, down: int, right: int = 0) -> "PadSession":
        """Below the last bid come the tricks."""
        if right:
            return replace(self, cursor=Cell(self.cursor.seat, TRICKS if right > 0 else BID))
        place = self.cells.index(self.cursor) + down
        return replace(self, cursor=self.cells[max(0, min(place, len(self.cells) - 1))])

    def following(self, pad: Pad) -> "PadSession":
        """The table has been changed."""
        names, before = pad.lineup.names, self.pad.lineup.names
        reseated = len(names) != len(before) or (names != before and set(names) == set(before))
        if reseated or pad.finished != self.pad.finished:
            return PadSession.open(pad)._after_leaving(self)
        session = PadSession.open(pad, None if self.at_standings else self.round)
        if session.entry != Entry.of(self.pad, self.round) or session.round != self.round:
            return session._after_leaving(self)
        return replace(self, pad=pad)

    def _after_leaving(self, left: "PadSession") -> "PadSession":
        if not left.unsaved:
            return self
        dropped = Message("Round {number} stays as it was: the correction was not valid.", number=left.round + 1)
        return replace(self, problem=dropped, at_standings=False)

    # Numbers

    def typed(self, digit: int) -> "PadSession":
        """A digit counts at once, unless it may begin a number of two. One that cannot be the second moves on."""
        if self.first_digit is None:
            if digit and 10 * digit <= self._largest and not self.at_standings:
                return replace(self, first_digit=digit)
            return self.entered(digit)
        if (number := 10 * self.first_digit + digit) <= self._largest:
            return replace(self, first_digit=None).entered(number)
        session = self.confirmed()
        return session if session.problem else session.typed(digit)

    @property
    def _largest(self) -> int:
        """The largest number to expect: a new count of tricks cannot exceed what the others have left."""
        if self.cursor.column == TRICKS and self.entry.at(self.cursor) is None:
            return self.entry.cards - self.entry.sum(TRICKS)
        return self.entry.cards

    def confirmed(self) -> "PadSession":
        """A waiting digit is the whole number."""
        return self if self.first_digit is None else replace(self, first_digit=None).entered(self.first_digit)

    def entered(self, number: int) -> "PadSession":
        if self.at_standings:
            return self
        if self.entry.sitting.void:
            return self._refused(_SKIPPED)
        if number > self.entry.cards:
            return self._refused(Message("{number} is more than the cards in this round.", number=number))
        entry = self.entry.with_number(self.cursor, number)
        return self._written(entry.with_zeros() if self.cursor.column == TRICKS else entry)

    @cached_property
    def can_insist(self) -> bool:
        """Whether the round would count as it stands, but for the hook or the sum of its tricks."""
        entry, rules = self.objected or self.entry, self.pad.lineup.rules
        if self.at_standings or entry.sitting.void or not entry.objections(rules):
            return False
        try:
            entry.insisting(rules).written(self.pad, self.round)
        except ProphetError:
            return False
        return True

    def insisted(self) -> "PadSession":
        """It is what happened at the table. The round counts, and the sheet marks it."""
        if not self.can_insist:
            return self
        return self._written((self.objected or self.entry).insisting(self.pad.lineup.rules))

    def with_number(self, seat: int, column: int, number: int | None, insisting: bool = False) -> "PadSession":
        """A cell of the current round, written or cleared from elsewhere. The form stays where it is if it can."""
        if self.pad.finished:
            return self._refused(Message("The game is over."))
        cell = Cell(seat, column)
        start = self.playing.selected(self.pad.current, cell)
        if start.problem:
            return self._refused(start.problem)
        start = replace(start, objected=None)
        done = start._with(start.entry.with_number(cell, None)) if number is None else start.entered(number)
        if insisting and done.can_insist:
            done = replace(done, problem=None).insisted()
        if self.correcting:
            return replace(self, pad=done.pad, problem=done.problem)
        stays = (
            done.round == self.round
            and self.cursor != cell
            and done.entry.at(self.cursor) == self.entry.at(self.cursor)
        )
        return replace(done, cursor=self.cursor) if stays else done

    def _written(self, entry: Entry) -> "PadSession":
        session, number = self._with(entry), entry.at(self.cursor)
        if session.round != self.round or session.at_standings or number is None or session.entry != entry:
            return session
        return session._onward()

    def _onward(self) -> "PadSession":
        """To the next gap, in the same column if it has one. Without a gap, to the next cell."""
        place = self.cells.index(self.cursor)
        gaps = [cell for cell in self.cells[place:] + self.cells[:place] if self.entry.at(cell) is None]
        in_column = [cell for cell in gaps if cell.column == self.cursor.column]
        return replace(self, cursor=(in_column or gaps)[0]) if gaps else self.moved(1)

    def erased(self) -> "PadSession":
        """Clear the chosen cell or, if it is empty, the one before. From the first, step back a round."""
        if self.first_digit is not None or self.at_standings:
            return replace(self, first_digit=None)
        filled = self.entry.at(self.cursor) is not None
        if not self.entry.sitting.void and (filled or self.cursor != self.cells[0]):
            session = self if filled else self.moved(-1)
            return session._with(self.entry.with_number(session.cursor, None))
        if self.round == 0:
            return self
        earlier = self.turned(-1)
        return replace(earlier, cursor=earlier.cells[-1])

    def without_last_entry(self) -> "PadSession":
        """Undo for a pad that was opened anew, whose order of entries is unknown: take off what stands last."""
        pad = self.pad
        if pad.ended or not pad.rounds:
            return PadSession.open(replace(pad, ended=False))
        index = len(pad.rounds) - 1
        if not pad.begun(index):
            return PadSession.open(replace(pad, rounds=pad.rounds[:index]))
        session = PadSession.open(pad, index)
        entry = session.entry
        if entry.sitting.void:
            entry = replace(entry, sitting=replace(entry.sitting, void=False))
        else:
            entry = entry.with_number([cell for cell in session.cells if entry.at(cell) is not None][-1], None)
        return PadSession.open(_tidy(entry.written(pad, index)))

    # The rest of a round

    def with_cards(self, cards: int) -> "PadSession":
        if self.entry.sitting.void:
            return self._refused(_SKIPPED)
        return self._with(replace(self.entry, cards=cards, insisted=frozenset()))

    def with_dealer(self, seat: int) -> "PadSession":
        session = self._noting(replace(self.entry.sitting, dealer=None if seat == self._usual_dealer else seat))
        return session if session.pad.begun(self.round) else replace(session, cursor=session.cells[0])

    def with_trump(self, trump: Suit | None, noted: bool = True) -> "PadSession":
        return self._noting(replace(self.entry.sitting, trump=trump, trump_noted=noted))

    def with_void(self, void: bool) -> "PadSession":
        """The round's numbers are kept, in case it is to count after all."""
        entry = Entry.of(self.pad, self.round) if void else self.entry  # not a correction that is still invalid
        entry = replace(entry, sitting=replace(entry.sitting, void=void))
        reopens = not entry.is_over and self.round == len(self.pad.rounds) - 1 and not self.pad.ended
        return PadSession.open(_tidy(entry.written(self.pad, self.round))) if reopens else self._with(entry)

    def dealt_again(self) -> "PadSession":
        return self if self.correcting else PadSession.open(_tidy(changes.redealt(self.pad)))

    def with_points(self, seat: int, points: int, reason: str = "") -> "PadSession":
        """Add them to what the seat already has on or off in this round."""
        total = self.entry.sitting.adjustment(seat) + points
        if abs(total) > LARGEST_POINTS and abs(total) > abs(total - points):
            return self._refused(Message("A round can add or take off {limit} points at most.", limit=LARGEST_POINTS))
        sitting = self.entry.sitting.added(seat, points, self.pad.lineup.seats, tidy_reason(reason))
        tidy_reason(sitting.reason(seat))  # with the earlier ones it may be too long
        return self._noting(sitting)

    def with_out(self, seat: int, out: bool) -> "PadSession":
        """For this round alone."""
        sitting = self.pad.seating(self.round, self.entry.sitting, seat, out)
        if len(sitting.out) > self.pad.lineup.seats - 2:
            return self._refused(Message("At least two must go on playing. You can end the game instead."))
        cleared = self.entry.with_number(Cell(seat, BID), None).with_number(Cell(seat, TRICKS), None)
        return self._with(replace(cleared if out else self.entry, sitting=sitting, insisted=frozenset()))

    def _noting(self, sitting: Sitting) -> "PadSession":
        return self._with(replace(self.entry, sitting=sitting))

    def _with(self, entry: Entry) -> "PadSession":
        if self.correcting and not entry.is_over:
            return self._showing(entry)
        try:
            pad = _tidy(entry.written(self.pad, self.round))
        except ProphetError as error:
            session = self._showing(entry) if self.correcting else replace(self, objected=entry)
            return session._refused(error.message)
        if entry.is_over and not self.correcting:
            return PadSession.open(pad)
        return replace(self, pad=pad)._showing(entry)

    def _showing(self, entry: Entry) -> "PadSession":
        """The cursor leaves a player who is no longer in the round."""
        session = replace(self, entry=entry)
        return session if session.cursor in session.cells else replace(session, cursor=session.cells[0])

    def _refused(self, problem: Message) -> "PadSession":
        return replace(self, problem=problem)


def _tidy(pad: Pad) -> Pad:
    """Without a last round that says nothing, so that it is seated afresh if the table changes."""
    last = len(pad.rounds) - 1
    shorter = replace(pad, rounds=pad.rounds[:last])
    return shorter if not pad.begun(last) and pad.sittings[last] == shorter.sitting(last) else pad

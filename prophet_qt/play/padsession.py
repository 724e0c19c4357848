"""Filling in a score pad, one number at a time."""

from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.scoresheet import Tally
from prophet_qt.play.autosave import Autosave


class PadSession:
    """A round has a cell for each bid and then for each count of tricks, both in bidding order.

    Whatever the rules accept is saved at once. Tricks that do not add up yet stay a draft, and so does a round
    with a gap in it. Meanwhile the pad keeps the round as it was.
    """

    def __init__(self, autosave: Autosave) -> None:
        self.autosave = autosave
        self.problem: Message | None = None
        self._draft: list[int | None] = []  # the current round's cells, while an earlier one is open
        self._open(self.pad.current)

    @property
    def pad(self) -> Pad:
        pad = self.autosave.saved.game
        assert isinstance(pad, Pad)
        return pad

    @property
    def cards(self) -> int:
        return self.pad.lineup.hand_sizes[self.round]

    @property
    def order(self) -> tuple[int, ...]:
        return self.pad.lineup.order(self.round)

    @property
    def correcting(self) -> bool:
        return self.round < self.pad.current

    def go_to(self, index: int) -> None:
        left, dropped = self.round, self.correcting and self._unsaved
        if not self.correcting:
            self._draft = self.cells
        self._open(index)
        if not self.correcting and self._unsaved:
            self._store()  # names again what is wrong with the draft
        if dropped:
            self.problem = Message("Round {number} stays as it was: the correction was not valid.", number=left + 1)

    def _open(self, index: int) -> None:
        self.round = max(0, min(index, self.pad.current, len(self.pad.lineup.hand_sizes) - 1))
        self.cells: list[int | None] = self._saved_cells()
        if self._draft and not self.correcting:
            self.cells, self._draft = self._draft, []
        self.problem = None
        self.cursor = self._first_empty() or 0

    @property
    def _unsaved(self) -> bool:
        return self.cells != self._saved_cells()

    def _saved_cells(self) -> list[int | None]:
        bids, tricks = self.pad.tally(self.round)
        return [*(bids[seat] for seat in self.order), *(tricks[seat] if tricks else None for seat in self.order)]

    def select(self, cell: int) -> None:
        """Cells are filled in order, so the cursor stops at the first empty one."""
        empty = self._first_empty()
        self.cursor = max(0, min(cell, len(self.cells) - 1 if empty is None else empty))

    def enter(self, number: int) -> None:
        if number > self.cards:
            self.problem = Message("{number} is more than the cards in this round.", number=number)
            return
        before, self.cells[self.cursor] = self.cells[self.cursor], number
        was_correcting = self.correcting
        self._store()
        if self.problem and not was_correcting and self.cursor < len(self.order) and before is None:
            self.cells[self.cursor] = None  # a forbidden bid is not taken
        elif not self.problem and not was_correcting and None not in self.cells and not self.pad.finished:
            self._open(self.pad.current)
        else:
            self.select(self.cursor + 1)

    def erase(self) -> None:
        """Clear the chosen cell or, if it is empty, the one before. From the first, step back a round."""
        if self.cursor or self.cells[0] is not None:
            self.cursor -= self.cells[self.cursor] is None
            self.cells[self.cursor] = None
            self._store()
        elif self.round:
            self.go_to(self.round - 1)
            self.cursor = len(self.cells) - 1

    def _first_empty(self) -> int | None:
        return self.cells.index(None) if None in self.cells else None

    def _store(self) -> None:
        seats, empty = len(self.order), self._first_empty()
        if empty is not None and (self.correcting or any(cell is not None for cell in self.cells[empty:])):
            self.problem = None
            return
        places = [self.order.index(seat) for seat in range(seats)]
        bids = tuple(self.cells[place] for place in places)
        tricks = None if None in self.cells else tuple(self.cells[seats + place] or 0 for place in places)
        try:
            self.autosave.change(game=self.pad.with_round(self.round, Tally(bids, tricks)))
        except IllegalMoveError as error:
            self.problem = error.message
        else:
            self.problem = None

"""One screen for several people: whose hand it may show, and what lifts the curtain."""

from time import monotonic

from prophet_qt.play import turns
from prophet_qt.play.snapshot import Moment, Snapshot

QUIET = 1.0  # seconds without any input before a press counts as deliberate


class HotSeat:
    def __init__(self) -> None:
        self._lifted_for: int | None = None  # the revision; a hand is hidden again as soon as the game goes on
        # The others have handed their cards to computers, and the one who plays on has lifted the curtain since.
        self._left_alone = False
        self._last_input = monotonic()
        self._last_press_was_deliberate = False

    def snapshot(self, moment: Moment) -> Snapshot:
        """What the screen may show."""
        game = moment.game
        holding = [seat for seat in game.lineup.people if seat not in game.round.board.out]
        playing = turns.people_at_table(game) or game.lineup.people
        if len(playing) != 1 or moment.phones:
            self._left_alone = False
        elif self._left_alone or set(holding) <= set(playing):
            return moment.snapshot(playing[0])
        return moment.snapshot(self._asked_here(moment) if self._lifted_for == moment.revision else None)

    def waits_for(self, moment: Moment) -> int | None:
        """The seat that must lift the curtain, if it is down."""
        seat = self._asked_here(moment)
        return None if self.snapshot(moment).view.seat == seat else seat

    def stir(self) -> None:
        """Input that asks for nothing, such as a held key; also a new call, which nobody has read yet."""
        self._last_input, self._last_press_was_deliberate = monotonic(), False

    def press(self) -> None:
        """A key or a mouse button has gone down."""
        self._last_press_was_deliberate = self.seconds_to_wait == 0
        self._last_input = monotonic()

    @property
    def seconds_to_wait(self) -> float:
        return max(0.0, self._last_input + QUIET - monotonic())

    @property
    def deliberate(self) -> bool:
        """Whether the press being handled came out of a quiet second. A screen reader's comes with no input at all."""
        return self._last_press_was_deliberate or self.seconds_to_wait == 0

    def lift(self, moment: Moment) -> bool:
        if lifts := self.deliberate and self.waits_for(moment) is not None:
            self._lifted_for, self._left_alone = moment.revision, not turns.is_shared(moment.game)
        return lifts

    def drop(self) -> None:
        self._lifted_for = None

    def _asked_here(self, moment: Moment) -> int | None:
        seat = moment.snapshot(None).asked
        return None if seat in moment.phones else seat

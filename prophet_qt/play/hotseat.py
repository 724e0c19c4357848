"""One screen for several people: whose hand it may show, and what lifts the curtain."""

from time import monotonic

from prophet_qt.play.snapshot import Snapshot

QUIET = 1.0  # seconds without any input before a press counts as deliberate


class HotSeat:
    def __init__(self) -> None:
        self._lifted_for: int | None = None  # the revision; a hand is hidden again as soon as the game goes on
        # The others have handed their cards to computers, and the one who plays on has lifted the curtain since.
        self._left_alone = False
        self._last_input = monotonic()
        self._last_press_was_deliberate = False
        self.met_impatience = False  # since the last call, a press has come too early

    def shown(self, latest: Snapshot) -> Snapshot:
        """The screen's snapshot, without its cards while the curtain is down."""
        holding = [seat for seat in latest.lineup.people if seat not in latest.view.board.out]
        playing = latest.people or latest.lineup.people
        if latest.open_hands:
            return latest
        if len(playing) != 1 or latest.phones:
            self._left_alone = False
        elif self._left_alone or set(holding) <= set(playing):
            return latest
        return latest if self._lifted_for == latest.revision else latest.for_onlookers()

    def waits_for(self, latest: Snapshot) -> int | None:
        """The seat that must lift the curtain, if it is down."""
        return latest.seat if latest.seat == latest.asked and self.shown(latest).seat is None else None

    def is_lifted(self, latest: Snapshot) -> bool:
        """Whether a hand is on show that `drop` would hide."""
        return self._lifted_for == latest.revision and not self._left_alone

    def call(self) -> None:
        """Somebody is called to the screen, and has not read that yet."""
        self.met_impatience = False
        self.stir()

    def stir(self) -> None:
        """Input that asks for nothing, such as a held key."""
        self._last_input, self._last_press_was_deliberate = monotonic(), False

    def press(self) -> None:
        """A key or a mouse button has gone down."""
        self._last_press_was_deliberate = self.seconds_to_wait == 0
        self.met_impatience |= not self._last_press_was_deliberate
        self._last_input = monotonic()

    @property
    def seconds_to_wait(self) -> float:
        return max(0.0, self._last_input + QUIET - monotonic())

    @property
    def deliberate(self) -> bool:
        """Whether the press being handled came out of a quiet second. A screen reader's comes with no input at all."""
        return self._last_press_was_deliberate or self.seconds_to_wait == 0

    def lift(self, latest: Snapshot) -> bool:
        if lifts := self.deliberate and self.waits_for(latest) is not None:
            self._lifted_for, self._left_alone = latest.revision, len(latest.people) < 2
        return lifts

    def drop(self) -> None:
        self._lifted_for = None

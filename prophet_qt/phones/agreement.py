"""Going on together: past a trick that waits, past "Everybody look", and to the next round."""

import time

from prophet_qt.play.snapshot import Snapshot, Step

GRACE = 8.0  # seconds of looking for those who have no phone in their hand to say so


def is_wanted(snapshot: Snapshot) -> bool:
    return snapshot.step in (Step.TRICK, Step.LOOK, Step.ROUND_OVER) and snapshot.pause is None


def asked(snapshot: Snapshot) -> list[int]:
    """Somebody who plays only from the next round has no say in this one, unless nobody else is there to go on."""
    playing = [seat for seat in snapshot.people if seat not in snapshot.view.board.out]
    return playing if playing and snapshot.step is not Step.ROUND_OVER else list(snapshot.people)


class Agreement:
    """Who has said "go on" during one wait."""

    def __init__(self) -> None:
        self.ready: set[str] = set()  # players' ids
        self._began = time.monotonic()

    def missing(self, snapshot: Snapshot) -> list[int]:
        """The seats whose word is waited for."""
        return [seat for seat in self._silent(snapshot) if snapshot.phones.get(seat)]

    def seconds_left(self, snapshot: Snapshot) -> float | None:
        """Until the game may go on. None while it waits for a phone."""
        if not is_wanted(snapshot) or not self.ready or self.missing(snapshot):
            return None
        return max(0.0, self._began + GRACE - time.monotonic()) if self._silent(snapshot) else 0.0

    def _silent(self, snapshot: Snapshot) -> list[int]:
        return [seat for seat in asked(snapshot) if snapshot.lineup.players[seat].id not in self.ready]

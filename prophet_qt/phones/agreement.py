"""Going on together: past a trick that waits, past "Everybody look", and to the next round."""

import time
from collections.abc import Collection

from prophet_qt.play import turns
from prophet_qt.play.snapshot import Moment, Step

GRACE = 8.0  # seconds of looking for those who have no phone in their hand to say so


def is_wanted(moment: Moment) -> bool:
    return moment.step in (Step.TRICK, Step.LOOK, Step.ROUND_OVER) and moment.pause is None


class Agreement:
    """Who has said "go on" during one wait."""

    def __init__(self) -> None:
        self.tickets: set[int] = set()
        self._began = time.monotonic()

    def missing(self, moment: Moment, connected: Collection[int]) -> list[int]:
        """The seats whose word is waited for. `connected` are tickets."""
        return [seat for seat in self._silent(moment) if moment.tickets[seat] in connected]

    def seconds_left(self, moment: Moment, connected: Collection[int]) -> float | None:
        """Until the game may go on. None while it waits for a phone."""
        if not is_wanted(moment) or not self.tickets or self.missing(moment, connected):
            return None
        return max(0.0, self._began + GRACE - time.monotonic()) if self._silent(moment) else 0.0

    def _silent(self, moment: Moment) -> list[int]:
        return [seat for seat in turns.people_at_table(moment.game) if moment.tickets[seat] not in self.tickets]

"""Who takes part in a round. A seat is a place in the Lineup, and keeps its number while its player sits out."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message, ProphetError

LONGEST_REASON = 200


@dataclass(frozen=True)
class Sitting:
    """All that is written down about a round besides its bids and tricks."""

    out: frozenset[int] = frozenset()
    dealer: int | None = None  # None is whoever is next
    adjust: tuple[int, ...] = ()  # points by seat that are added to the round's; empty if there are none
    void: bool = False  # skipped: it needs no bids and scores nothing
    trump_noted: bool = False  # on a score pad
    trump: Suit | None = None
    counted: tuple[int | None, ...] = ()  # on a score pad, the tricks entered so far while they do not yet add up
    reasons: tuple[str, ...] = ()  # by seat, for `adjust`; empty if none is given
    as_played: bool = False  # on a score pad: it counts although it breaks the hook or its tricks do not add up
    circle: tuple[int, ...] = ()  # the seats clockwise, if the table has been reordered since

    def adjustment(self, seat: int) -> int:
        return self.adjust[seat] if self.adjust else 0

    def reason(self, seat: int) -> str:
        return self.reasons[seat] if self.reasons else ""

    def adjusted(self, seat: int, points: int, seats: int, reason: str = "") -> "Sitting":
        """With these points and this reason in place of that seat's."""
        adjust = tuple(points if each == seat else self.adjustment(each) for each in range(seats))
        reasons = tuple(self.reason(each) if each != seat else reason if points else "" for each in range(seats))
        return replace(self, adjust=adjust if any(adjust) else (), reasons=reasons if any(reasons) else ())

    def added(self, seat: int, points: int, seats: int, reason: str = "") -> "Sitting":
        """With these points and this reason on top of that seat's."""
        reasons = "; ".join(filter(None, (self.reason(seat), reason)))
        return self.adjusted(seat, self.adjustment(seat) + points, seats, reasons)

    def seating(self, out: frozenset[int]) -> "Sitting":
        """With these seats out. If its dealer is among them, the deal passes on."""
        return replace(self, out=out, dealer=None if self.dealer in out else self.dealer)

    def reseated(self, seating: Sequence[int | None]) -> "Sitting":
        """`seating` gives each new seat's old number, or None for a newcomer."""
        return replace(
            self,
            out=frozenset(new for new, old in enumerate(seating) if old is None or old in self.out),
            dealer=None if self.dealer is None else seating.index(self.dealer),
            adjust=self.adjust and tuple(0 if old is None else self.adjust[old] for old in seating),
            counted=self.counted and tuple(None if old is None else self.counted[old] for old in seating),
            reasons=self.reasons and tuple("" if old is None else self.reasons[old] for old in seating),
            circle=reseated_circle(self.circle, seating),
        )


def reseated_circle(circle: tuple[int, ...], seating: Sequence[int | None]) -> tuple[int, ...]:
    """The same neighbours under their new numbers. It is empty if they go round in the order of those numbers."""
    before = circle or sorted(old for old in seating if old is not None)
    moved = [seating.index(old) for old in before if old in seating]
    first = moved.index(min(moved))
    if moved[first:] + moved[:first] == sorted(moved):
        return ()
    return (*moved, *(new for new, old in enumerate(seating) if old is None))


def tidy_reason(text: str) -> str:
    """As one line."""
    reason = " ".join(text.split())
    if len(reason) > LONGEST_REASON:
        raise ProphetError(Message("A reason may have at most {limit} characters.", limit=LONGEST_REASON))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in reason):
        raise ProphetError(Message("The reason has a control character."))
    return reason


def next_dealer(lineup: Lineup, last_dealer: int | None, out: frozenset[int]) -> int:
    """`last_dealer` is None before the first round."""
    first = lineup.first_dealer if last_dealer is None else last_dealer + 1
    clockwise = ((first + step) % lineup.seats for step in range(lineup.seats))
    return next((seat for seat in clockwise if seat not in out), first % lineup.seats)


def check_dealer(dealer: int, seats: int, out: frozenset[int]) -> None:
    if dealer not in range(seats):
        raise ProphetError(Message("The dealer must be a seat from 0 to {last}.", last=seats - 1))
    if dealer in out:
        raise ProphetError(Message("The dealer cannot sit the round out."))

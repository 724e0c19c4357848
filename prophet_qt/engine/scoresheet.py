"""The sheet of bids, tricks and points. Points are always derived, never stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.roster import Sitting, next_dealer


class Tally(NamedTuple):
    """What is written down for a round, by seat."""

    bids: tuple[int | None, ...]
    tricks: tuple[int, ...] | None = None  # None until the round is over; 0 for a seat that is out


class Score(NamedTuple):
    bid: int
    tricks: int
    points: int
    total: int

    @property
    def hit(self) -> bool:
        return self.bid == self.tricks


class Line(NamedTuple):
    number: int  # from 1
    cards: int
    dealer: int
    trump: Suit | None
    trump_known: bool  # False before the deal, and on a score pad when a card is turned
    bids: tuple[int | None, ...]
    scores: tuple[Score | None, ...]  # empty until the round is over, and if it is void; None for a seat that is out


class Standing(NamedTuple):
    place: int  # shared in a tie
    seat: int
    total: int


@dataclass(frozen=True)
class Scoresheet:
    lineup: Lineup
    lines: tuple[Line, ...]  # one for every round, those to come included unless the game was ended early
    sittings: tuple[Sitting, ...] = ()  # one for each line
    ended: bool = False

    @classmethod
    def of(
        cls,
        lineup: Lineup,
        tallies: Sequence[Tally] = (),
        trumps: Sequence[Suit | None] = (),
        sittings: Sequence[Sitting] = (),
        ended: bool = False,
    ) -> "Scoresheet":
        """Rounds beyond `sittings` seat everybody who is not away. The first of them has the latecomers' starts."""
        if ended:
            tallies, sittings = _up_to_the_end(lineup, tallies, sittings)
        rules, totals = lineup.rules, (0,) * lineup.seats
        lines: list[Line] = []
        seated: list[Sitting] = []
        for index, cards in enumerate(lineup.hand_sizes):
            bids, tricks = tallies[index] if index < len(tallies) else Tally((None,) * lineup.seats)
            sitting = sittings[index] if index < len(sittings) else Sitting(out=lineup.away)
            if index == max(len(tallies), len(sittings)):
                if ended:
                    break
                sitting = cls(lineup, tuple(lines), tuple(seated)).next_sitting(index)
            scores: list[Score | None] = []
            for seat, taken in enumerate(() if sitting.void else tricks or ()):
                bid = bids[seat] or 0
                points = sitting.adjustment(seat) + rules.points(bid, taken, cards)
                scores.append(None if seat in sitting.out else Score(bid, taken, points, totals[seat] + points))
            totals = _totals_with(totals, scores, sitting)
            dealer = sitting.dealer
            if dealer is None:
                dealer = next_dealer(lineup, lines[-1].dealer if lines else None, sitting.out)
            if index < len(trumps):
                trump, known = trumps[index], True
            elif sitting.trump_noted:
                trump, known = sitting.trump, True
            else:
                trump = rules.rotating_trump(index)
                known = not rules.turns_a_card(lineup.seats - len(sitting.out), cards)
            lines.append(Line(index + 1, cards, dealer, trump, known, bids, tuple(scores)))
            seated.append(sitting)
        return cls(lineup, tuple(lines), tuple(seated), ended)

    @property
    def finished_lines(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.scores)

    def sitting(self, line: Line) -> Sitting:
        return self.sittings[line.number - 1] if self.sittings else Sitting()

    def totals_after(self, rounds: int) -> tuple[int, ...]:
        """Of the first so many rounds. Points added or taken off count at once, whatever becomes of their round."""
        return self._running_totals[min(rounds, len(self.lines))]

    @cached_property
    def _running_totals(self) -> list[tuple[int, ...]]:
        running = [(0,) * self.lineup.seats]
        for line in self.lines:
            running.append(_totals_with(running[-1], line.scores, self.sitting(line)))
        return running

    @property
    def totals(self) -> tuple[int, ...]:
        return self.totals_after(len(self.lines))

    def next_sitting(self, index: int) -> Sitting:
        """How the round of this index begins: without those who are away, and with each latecomer's start."""
        away = self.lineup.away
        adjust = tuple(0 if seat in away else self.start_due(seat, index) for seat in range(self.lineup.seats))
        return Sitting(out=away, adjust=adjust if any(adjust) else ())

    def start_due(self, seat: int, index: int) -> int:
        """The points that a latecomer gets on sitting down to this round. 0 for all who have started."""
        start, earlier = self.lineup.players[seat].start, self.lines[:index]
        if start == "zero":
            return 0
        played = {each for line in earlier for each, score in enumerate(line.scores) if score}
        sat_in = [each for each in self.sittings[:index] if seat not in each.out]
        if not played or any(not each.void or each.adjustment(seat) for each in sat_in):
            return 0
        rivals = [self.totals_after(index)[each] for each in played - self.lineup.away or played]
        return min(rivals) if start == "lowest" else round(sum(rivals) / len(rivals))

    def owner(self, seat: int) -> Player:
        """Whose place and total these are: of those who have had the seat, the first who played most of its rounds."""
        holder = self.lineup.players[seat]
        if not holder.before:
            return holder
        by_round = [holder.in_round(line.number - 1) for line in self.finished_lines if line.scores[seat]]
        rounds = Counter(each.id or each.name for each in by_round)
        return max(by_round, key=lambda each: rounds[each.id or each.name], default=holder)

    def credited(self) -> "Scoresheet":
        """For the final result: each seat bears the name and face of its owner."""
        players = tuple(replace(self.owner(seat), id="", before=()) for seat in range(self.lineup.seats))
        return replace(self, lineup=replace(self.lineup, players=players)) if self.handovers() else self

    def handovers(self) -> list[tuple[int, Player, Player]]:
        """The number of the round from which a seat was somebody else's, who left it, and who took it."""
        return sorted(
            (
                (each.until + 1, each.player, successor)
                for holder in self.lineup.players
                for each, successor in zip(holder.before, holder.holders[1:], strict=True)
            ),
            key=lambda handover: handover[0],
        )

    def standings(self) -> list[Standing]:
        """Of all who have played a round or are about to."""
        everybody, totals = set(range(self.lineup.seats)), self.totals
        seated = (everybody - self.sitting(line).out for line in self.lines if not self.sitting(line).void)
        seats = sorted(set().union(*seated) or everybody)
        return [Standing(place, seats[at], total) for place, at, total in standings([totals[seat] for seat in seats])]


def _totals_with(totals: tuple[int, ...], scores: Sequence[Score | None], sitting: Sitting) -> tuple[int, ...]:
    by_seat = enumerate(zip(totals, scores or [None] * len(totals), strict=True))
    return tuple(score.total if score else total + sitting.adjustment(seat) for seat, (total, score) in by_seat)


def _up_to_the_end(
    lineup: Lineup, tallies: Sequence[Tally], sittings: Sequence[Sitting]
) -> tuple[list[Tally], list[Sitting]]:
    """Without the unfinished round. Its points on or off go to the round before, but for a latecomer's start."""
    kept, seated = list(tallies), [*sittings, *[Sitting(out=lineup.away)] * (len(tallies) - len(sittings))]
    if not kept or kept[-1].tricks is not None or seated[-1].void:
        return kept, seated
    kept.pop()
    dropped = seated.pop()
    for seat in range(lineup.seats if kept else 0):
        has_started = any(seat not in each.out for each in seated)
        if dropped.adjustment(seat) and (has_started or seat in dropped.out):
            seated[-1] = seated[-1].added(seat, dropped.adjustment(seat), lineup.seats, dropped.reason(seat))
    return kept, seated


def standings(totals: Sequence[int]) -> list[Standing]:
    return sorted(
        Standing(1 + sum(other > total for other in totals), seat, total) for seat, total in enumerate(totals)
    )

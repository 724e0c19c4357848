"""The sheet of bids, tricks and points. Points are always derived, never stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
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
        """Rounds beyond `sittings` seat everybody who is not away."""
        rules, totals = lineup.rules, [0] * lineup.seats
        lines: list[Line] = []
        seated: list[Sitting] = []
        for index, cards in enumerate(lineup.hand_sizes):
            bids, tricks = tallies[index] if index < len(tallies) else Tally((None,) * lineup.seats)
            sitting = sittings[index] if index < len(sittings) else Sitting(out=lineup.away)
            if ended and tricks is None and not sitting.void:
                break
            scores: list[Score | None] = []
            for seat, taken in enumerate(() if sitting.void else tricks or ()):
                bid, points = bids[seat] or 0, sitting.adjustment(seat)
                if seat not in sitting.out:
                    points += rules.points(bid, taken, cards)
                totals[seat] += points
                scores.append(None if seat in sitting.out else Score(bid, taken, points, totals[seat]))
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
        """Of the first so many rounds. Points added or taken off count at once, before their round is over."""
        return self._running_totals[min(rounds, len(self.lines))]

    @cached_property
    def _running_totals(self) -> list[tuple[int, ...]]:
        totals = [0] * self.lineup.seats
        running = [tuple(totals)]
        for line in self.lines:
            sitting = self.sitting(line)
            for seat in () if sitting.void else range(self.lineup.seats):
                score = line.scores[seat] if line.scores else None
                totals[seat] += score.points if score else sitting.adjustment(seat)
            running.append(tuple(totals))
        return running

    @property
    def totals(self) -> tuple[int, ...]:
        return self.totals_after(len(self.lines))

    def next_sitting(self, index: int) -> Sitting:
        """How the round of this index begins: without those who are away, and with each latecomer's start."""
        lineup, totals = self.lineup, self.totals_after(index)
        played = {seat for line in self.lines[:index] for seat, score in enumerate(line.scores) if score}
        rivals = [totals[seat] for seat in played - lineup.away or played]
        adjust = [0] * lineup.seats
        for seat, player in enumerate(lineup.players):
            if rivals and seat not in played and not player.away:
                starts = {"zero": 0, "lowest": min(rivals), "average": round(sum(rivals) / len(rivals))}
                adjust[seat] = starts[player.start]
        return Sitting(out=lineup.away, adjust=tuple(adjust) if any(adjust) else ())

    def owner(self, seat: int) -> Player:
        """Whose place and total these are: of those who have had the seat, the first who played most of its rounds."""
        holder = self.lineup.players[seat]
        if not holder.before:
            return holder
        by_round = [holder.in_round(line.number - 1) for line in self.finished_lines if line.scores[seat]]
        rounds = Counter(each.id or each.name for each in by_round)
        return max(by_round, key=lambda each: rounds[each.id or each.name], default=holder)

    def standings(self) -> list[Standing]:
        """Whoever has played no round has no place, once others have."""
        played = sorted({seat for line in self.lines for seat, score in enumerate(line.scores) if score})
        seats, totals = played or range(self.lineup.seats), self.totals
        return [Standing(place, seats[at], total) for place, at, total in standings([totals[seat] for seat in seats])]


def standings(totals: Sequence[int]) -> list[Standing]:
    return sorted(
        Standing(1 + sum(other > total for other in totals), seat, total) for seat, total in enumerate(totals)
    )

"""The sheet of bids, tricks and points. Points are always derived, never stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from prophet_qt.engine.cards import Suit
from prophet_qt.engine.lineup import Lineup


class Tally(NamedTuple):
    """What is written down for a round, by seat."""

    bids: tuple[int | None, ...]
    tricks: tuple[int, ...] | None = None  # None until the round is over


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
    scores: tuple[Score, ...]  # empty until the round is over


class Standing(NamedTuple):
    place: int  # shared in a tie
    seat: int
    total: int


@dataclass(frozen=True)
class Scoresheet:
    lineup: Lineup
    lines: tuple[Line, ...]  # one for every round, those to come included

    @classmethod
    def of(cls, lineup: Lineup, tallies: Sequence[Tally] = (), trumps: Sequence[Suit | None] = ()) -> "Scoresheet":
        rules, lines = lineup.rules, []
        totals = [0] * lineup.seats
        for index, cards in enumerate(lineup.hand_sizes):
            bids, tricks = tallies[index] if index < len(tallies) else Tally((None,) * lineup.seats)
            scores = []
            for seat, taken in enumerate(tricks or ()):
                bid = bids[seat] or 0
                points = rules.points(bid, taken)
                totals[seat] += points
                scores.append(Score(bid, taken, points, totals[seat]))
            trump = trumps[index] if index < len(trumps) else rules.rotating_trump(index)
            known = index < len(trumps) or not rules.turns_a_card(lineup.seats, cards)
            lines.append(Line(index + 1, cards, lineup.dealer(index), trump, known, bids, tuple(scores)))
        return cls(lineup, tuple(lines))

    @property
    def finished_lines(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.scores)

    @property
    def totals(self) -> tuple[int, ...]:
        lines = self.finished_lines
        return tuple(score.total for score in lines[-1].scores) if lines else (0,) * self.lineup.seats

    def standings(self) -> list[Standing]:
        return standings(self.totals)


def standings(totals: Sequence[int]) -> list[Standing]:
    return sorted(
        Standing(1 + sum(other > total for other in totals), seat, total) for seat, total in enumerate(totals)
    )

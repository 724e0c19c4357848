"""What happens after a move in the simulated deals, as events that can be counted."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, Flag, auto
from statistics import fmean

from prophet_qt.bots.imagined import Playout
from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.view import View


class End(Enum):
    SHORT = -1
    MADE = 0
    OVER = 1


class Fate(Flag):
    """Of a card, in the trick that it is played to."""

    WINS_ON_LEAD = auto()
    WINS_IN_SUIT = auto()
    WINS_BY_TRUMPING = auto()
    TRUMPED = auto()  # it was the highest of the suit led
    BEATEN = auto()  # by a higher card of its suit
    WASTED = auto()
    WINS = WINS_ON_LEAD | WINS_IN_SUIT | WINS_BY_TRUMPING
    LOSES = TRUMPED | BEATEN | WASTED


@dataclass(frozen=True)
class Event:
    """A seat's round has this end, and at least `count` of these cards of the coached hand meet this fate."""

    seat: int
    end: End | None = None  # None is any
    cards: tuple[Card, ...] = ()
    fate: Fate = Fate.WINS
    count: int = 1
    taker: int | None = None  # of the card's trick; None is anybody


@dataclass(frozen=True)
class Estimate:
    """How often an event follows a move."""

    move: Move
    event: Event
    share: float
    deals: int  # the first so many of the analysis


@dataclass(frozen=True)
class Run:
    """A playout, cut down to what events ask about."""

    fates: dict[Card, tuple[Fate, int]]  # with the trick's taker
    bids: tuple[int | None, ...]
    won: tuple[int, ...]

    def end(self, seat: int) -> End:
        over = self.won[seat] - (self.bids[seat] or 0)
        return End(max(-1, min(over, 1)))

    def wins(self, card: Card) -> bool:
        return self.fates[card][0] in Fate.WINS

    def shows(self, event: Event) -> bool:
        if event.end and self.end(event.seat) is not event.end:
            return False
        fates = (self.fates[card] for card in event.cards)
        met = sum(fate in event.fate and event.taker in (None, taker) for fate, taker in fates)
        return not event.cards or met >= event.count


class Trial:
    """One move in all the deals."""

    def __init__(self, view: View, move: Move, playouts: list[Playout]) -> None:
        self._board, self._seat, self.move = view.board, view.board.turn, move
        self._counted: dict[Event, Estimate] = {}
        self.runs = [
            Run(dict(_fate(trick, self._seat) for trick in each.tricks), each.bids, each.won) for each in playouts
        ]

    def estimate(self, event: Event) -> Estimate:
        if event not in self._counted:
            share = sum(run.shows(event) for run in self.runs) / len(self.runs)
            self._counted[event] = Estimate(self.move, event, share, len(self.runs))
        return self._counted[event]

    def fares(self, card: Card, fate: Fate, taker: int | None = None) -> Estimate:
        return self.estimate(Event(self._seat, cards=(card,), fate=fate, taker=taker))

    def wins(self, *cards: Card, count: int = 1) -> Estimate:
        return self.estimate(Event(self._seat, cards=cards, count=count))

    def ends(self, end: End, seat: int | None = None) -> Estimate:
        return self.estimate(Event(self._seat if seat is None else seat, end))

    def usual_taker(self, card: Card, fate: Fate = Fate.LOSES) -> int | None:
        """Who most often takes the trick when the card meets this fate."""
        takers = Counter(run.fates[card][1] for run in self.runs if run.fates[card][0] in fate)
        return max(takers, key=takers.__getitem__, default=None)

    def tricks(self, seat: int) -> float:
        return fmean(run.won[seat] for run in self.runs)

    def points(self, seat: int) -> float:
        results = Counter((run.bids[seat] or 0, run.won[seat]) for run in self.runs)
        points = (self._board.rules.points(*result, self._board.cards) * times for result, times in results.items())
        return sum(points) / len(self.runs)


def _fate(trick: Trick, seat: int) -> tuple[Card, tuple[Fate, int]]:
    assert trick.best
    card, (taker, best) = dict(trick.plays)[seat], trick.best
    if taker == seat and trick.plays[0][0] == seat:
        fate = Fate.WINS_ON_LEAD
    elif taker == seat:
        fate = Fate.WINS_IN_SUIT if card.suit == trick.led else Fate.WINS_BY_TRUMPING
    elif best.suit == card.suit:
        fate = Fate.BEATEN
    elif card == max(each for _, each in trick.plays if each.suit == trick.led):
        fate = Fate.TRUMPED
    else:
        fate = Fate.WASTED
    return card, (fate, taker)

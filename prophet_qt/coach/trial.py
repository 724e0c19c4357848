"""What follows a move in the simulated deals, as shares that a sentence can rest on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cached_property

from prophet_qt.bots.analysis import Analysis
from prophet_qt.bots.imagined import Playout
from prophet_qt.engine.board import Trick
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.view import View

_DEALS = 240  # enough to tell "probably" from "hardly"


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
    WASTED = auto()  # thrown on another suit
    WINS = WINS_ON_LEAD | WINS_IN_SUIT | WINS_BY_TRUMPING
    LOSES = TRUMPED | BEATEN | WASTED


@dataclass(frozen=True)
class Run:
    """One deal, played out."""

    playout: Playout
    fates: dict[Card, tuple[Fate, int]]  # of the coached hand in order of play, each with the trick's taker

    @classmethod
    def of(cls, playout: Playout, seat: int) -> "Run":
        return cls(playout, dict(_fate(trick, seat) for trick in playout.tricks))

    def end(self, seat: int) -> End:
        over = self.playout.won[seat] - (self.playout.bids[seat] or 0)
        return End(max(-1, min(over, 1)))

    def wins(self, card: Card) -> bool:
        return self.fates[card][0] in Fate.WINS

    def trick(self, card: Card) -> Trick:
        """The one that the card is played to."""
        return self.playout.tricks[list(self.fates).index(card)]

    def leader(self, card: Card) -> int:
        return self.trick(card).plays[0][0]

    def before(self, card: Card) -> Card:
        """The hand's card in the trick before."""
        order = list(self.fates)
        return order[order.index(card) - 1]


class Trial:
    """One move in all the deals."""

    def __init__(self, view: View, move: Move, playouts: list[Playout]) -> None:
        self._seat, self.move = view.board.turn, move
        self.runs = [Run.of(each, self._seat) for each in playouts]
        self._fates = {card: Counter(run.fates[card] for run in self.runs) for card in view.hand}

    def fares(self, card: Card, fate: Fate, taker: int | None = None) -> float:
        met = (times for (own, by), times in self._fates[card].items() if own in fate and taker in (None, by))
        return sum(met) / len(self.runs)

    def wins(self, card: Card) -> float:
        return self.fares(card, Fate.WINS)

    def bring(self, cards: Iterable[Card]) -> list[float]:
        """How often these cards together take at least one trick, at least two, and so on."""
        cards = list(cards)
        taken = [sum(map(run.wins, cards)) for run in self.runs]
        return [sum(each > fewer for each in taken) / len(taken) for fewer in range(len(cards))]

    def ends(self, end: End, seat: int | None = None) -> float:
        return self._ends[self._seat if seat is None else seat][end] / len(self.runs)

    def usual_taker(self, card: Card, fate: Fate = Fate.LOSES) -> int:
        """Who most often takes the trick when the card meets this fate."""
        return max(range(len(self._ends)), key=lambda seat: self.fares(card, fate, seat))

    @cached_property
    def _ends(self) -> list[Counter[End]]:
        return [Counter(run.end(seat) for run in self.runs) for seat in range(len(self.runs[0].playout.won))]


class Trials(dict[Move, Trial]):
    """By move, all on the same deals. Each is worked out when it is first asked for."""

    def __init__(self, view: View, analysis: Analysis) -> None:
        self._view, self._analysis = view, analysis

    def __missing__(self, move: Move) -> Trial:
        return self.setdefault(move, Trial(self._view, move, self._analysis.playouts(move, _DEALS)))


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
        fate = Fate.BEATEN if card.suit == trick.led else Fate.WASTED
    return card, (fate, taker)

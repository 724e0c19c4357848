"""What a claim is held against: the true deal, every way that it can go on, and a recount of the simulated deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from prophet_qt.bots.analysis import Analysis, Prospect
from prophet_qt.bots.imagined import Playout
from prophet_qt.coach._facts.trial import Estimate, Event, Fate
from prophet_qt.engine.board import Board, Trick
from prophet_qt.engine.cards import Card, Move, Suit
from prophet_qt.engine.round import Round
from prophet_qt.engine.view import View

_ALL_ENDINGS_UP_TO = 9  # cards still to be played
_SAMPLED_ENDINGS = 6


@dataclass(frozen=True)
class Remembering(Analysis):
    """Builds each move's playouts once, for the coach and for the recount."""

    _built: dict[tuple[Move, int | None], list[Playout]] = field(default_factory=dict)

    @classmethod
    def of(cls, analysis: Analysis) -> "Remembering":
        return cls(**vars(analysis))

    def playouts(self, move: Move, limit: int | None = None) -> list[Playout]:
        if (move, limit) not in self._built:
            built = super().playouts(move, limit)
            self._built[move, limit] = self._built[move, len(built)] = built
        return self._built[move, limit]


@dataclass(frozen=True)
class Evidence:
    view: View
    state: Round  # the true deal, before the move
    analysis: Analysis
    chosen: Prospect
    rejected: Prospect | None

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def seat(self) -> int:
        return self.view.board.turn

    @property
    def other(self) -> Prospect:
        assert self.rejected
        return self.rejected

    def own(self, suit: Suit | None) -> list[Card]:
        return [card for card in self.view.hand if card.suit == suit]

    def unseen(self, suit: Suit | None) -> list[Card]:
        return [card for card in self.view.unseen() if card.suit == suit]

    def lacks(self, seat: int, suit: Suit) -> bool:
        """Truly, and for all to see."""
        return suit in self.board.voids(seat) and all(card.suit != suit for card in self.state.hand(seat))

    def heads_trick(self, card: Card) -> bool:
        return self.board.trick.add(self.seat, card, self.board.trump).winner == self.seat

    def endings(self, *moves: Move) -> Iterator[Board]:
        """After these moves, or after any: all ends of the true deal if they are few, and otherwise some at random."""
        for move in moves or self.state.legal_moves():
            state = self.state.after(move)
            if len(self.board.playing) * self.board.cards - len(state.board.plays) <= _ALL_ENDINGS_UP_TO:
                yield from _all_endings(state)
            else:
                yield from (_random_ending(state, Random(seed)) for seed in range(_SAMPLED_ENDINGS))

    def takes_this_trick(self, *cards: Card) -> bool:
        return all(end.tricks[len(self.board.tricks)].winner == self.seat for end in self.endings(*cards))

    def recounted(self, estimate: Estimate) -> float:
        playouts = self.analysis.playouts(estimate.move, estimate.deals)
        return sum(happened(estimate.event, each.tricks, each.bids, each.won) for each in playouts) / len(playouts)

    def mean(self, move: Move, seat: int, points: bool = False) -> float:
        """A seat's tricks or points in the simulated deals."""
        rules, cards, playouts = self.board.rules, self.board.cards, self.analysis.playouts(move)
        results = (
            rules.points(each.bids[seat] or 0, each.won[seat], cards) if points else each.won[seat] for each in playouts
        )
        return sum(results) / len(playouts)


def happened(event: Event, tricks: Sequence[Trick], bids: Sequence[int | None], won: Sequence[int]) -> bool:
    over = won[event.seat] - (bids[event.seat] or 0)
    if event.end and event.end.value != (over > 0) - (over < 0):
        return False
    met = [
        card
        for trick in tricks
        for _, card in trick.plays
        if card in event.cards and event.taker in (None, trick.winner) and _fate(card, trick) in event.fate
    ]
    return not event.cards or len(met) >= event.count


def _fate(card: Card, trick: Trick) -> Fate:
    cards = [each for _, each in trick.plays]
    best = dict(trick.plays)[trick.winner]
    if card == best:
        return (
            Fate.WINS_ON_LEAD
            if card == cards[0]
            else Fate.WINS_IN_SUIT
            if card.suit == trick.led
            else Fate.WINS_BY_TRUMPING
        )
    if card.suit == best.suit:
        return Fate.BEATEN
    would_have_won = card.suit == trick.led and not any(each.beats(card, None) for each in cards)
    return Fate.TRUMPED if would_have_won else Fate.WASTED


def _all_endings(state: Round) -> Iterator[Board]:
    if state.board.finished:
        yield state.board
    else:
        for move in state.legal_moves():
            yield from _all_endings(state.after(move))


def _random_ending(state: Round, rng: Random) -> Board:
    while not state.board.finished:
        state = state.after(rng.choice(state.legal_moves()))
    return state.board

"""A bid that can no longer be made, and what is left to play for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from prophet_qt.bots.analysis import Prospect
from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.fact import Fact, Names, listed
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

HOPELESS = 0.03  # a chance of making the bid
_MOST_NAMED = 2


@dataclass(frozen=True)
class AlreadyOver(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("Your bid is lost: you have too many tricks.")


@dataclass(frozen=True)
class TooFewLeft(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("Your bid is lost: too few tricks are left.")


@dataclass(frozen=True)
class CannotBeat(Fact):
    best: Card

    def sentence(self, names: Names) -> Message:
        return Message("Your bid is lost: you need every trick and cannot beat {best}.", best=self.best)


@dataclass(frozen=True)
class MustWin(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("Your bid is lost: this trick is certain to be yours, whatever you play.")


@dataclass(frozen=True)
class TrumpsTakeTooMany(Fact):
    sure: int
    top: tuple[Card, ...]  # unbeatable, and too many by themselves; empty if it takes the other trumps too

    def sentence(self, names: Names) -> Message:
        if len(self.top) == 1:
            return Message("Your bid is lost: {top} is a sure trick, one too many.", top=self.top[0])
        if self.top:
            return Message("Your bid is lost: {top} are sure tricks, one too many.", top=listed(self.top))
        return Message("Your bid is lost: your trumps are sure to take too many tricks.")


@dataclass(frozen=True)
class AsGoodAsLost(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("Your bid is as good as lost, whatever you play.")


@dataclass(frozen=True)
class TricksNowCount(Fact):
    sign: int  # of what each further trick adds to the points of a missed bid

    def sentence(self, names: Names) -> Message:
        if not self.sign:
            return Message("All that is left is to spoil the others' bids.")
        return (
            Message("Each trick still counts for you.") if self.sign > 0 else Message("Each further trick costs you.")
        )


def lost_bid(view: View, prospects: Sequence[Prospect]) -> Fact | None:
    board = view.board
    need, legal = board.need(board.turn), board.legal_cards(view.hand)
    if need < 0:
        return AlreadyOver()
    if need > len(view.hand):
        return TooFewLeft()
    if need == len(view.hand) and board.trick.best and not any(takes_lead(view, card) for card in legal):
        return CannotBeat(board.trick.best[1])
    if need == 0 and all(reading.is_sure_now(view, card) for card in legal):
        return MustWin()
    if (sure := reading.sure_trump_tricks(view)) > need:
        top = reading.top_trumps(view)[: need + 1]
        return TrumpsTakeTooMany(sure, top if need < len(top) <= _MOST_NAMED else ())
    return AsGoodAsLost() if all(each.chance < HOPELESS for each in prospects) else None


def what_is_left(view: View, too_many: bool) -> TricksNowCount | None:
    """For a bid that is missed on that side. None where more tricks pay at first and cost later."""
    board = view.board
    bid, won = board.bids[board.turn] or 0, board.won(board.turn)
    ends = [tricks for tricks in range(won, won + len(view.hand) + 1) if (tricks > bid if too_many else tricks < bid)]
    points = [board.rules.points(bid, tricks, board.cards) for tricks in ends]
    signs = {(later > sooner) - (later < sooner) for sooner, later in pairwise(points)}
    return TricksNowCount(signs.pop()) if len(signs) == 1 else None

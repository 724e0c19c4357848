"""Find the purpose that sets one card apart from another. The more telling purposes are tried first."""

from collections.abc import Iterator

from prophet_qt.bots.sense import takes_lead
from prophet_qt.coach._facts import purposes, reading
from prophet_qt.coach._facts.contrast import Contrast, Want
from prophet_qt.coach._facts.fact import exceeds, fraction
from prophet_qt.coach._facts.purposes import Purpose
from prophet_qt.coach._facts.trial import Fate
from prophet_qt.engine.cards import Card

LIKELY = 0.6
EXIT = 0.25  # how often, at most, a card wins that is called an exit
_SLIGHT = 0.05


def purpose(contrast: Contrast) -> Purpose | None:
    """The first that could not be claimed for the rejected card just as well."""
    mirrored = {type(each) for each in Finder(contrast, mirrored=True).purposes()}
    return next((each for each in Finder(contrast).purposes() if type(each) not in mirrored), None)


class Finder:
    def __init__(self, contrast: Contrast, mirrored: bool = False) -> None:
        self._want, self._need = contrast.want, contrast.need
        self._taken, self._instead = (
            (contrast.instead, contrast.taken) if mirrored else (contrast.taken, contrast.instead)
        )
        card, other = self._taken.move, self._instead.move
        assert isinstance(card, Card) and isinstance(other, Card)
        self._view, self._board = contrast.view, contrast.board
        self._card, self._other, self._pair = card, other, (card, other)
        self._best = self._board.trick.best[1] if self._board.trick.best else None
        self._ahead, self._other_ahead = takes_lead(self._view, card), takes_lead(self._view, other)
        self._now, self._later = self._taken.wins(card), self._instead.wins(card)
        self._other_now, self._other_later = self._instead.wins(other), self._taken.wins(other)
        self._rest = [each for each in self._view.hand if each not in self._pair]

    def purposes(self) -> Iterator[Purpose]:
        for_more = (
            self._takes_trick,
            self._avoids_void,
            self._draws_trumps,
            self._wins_cheaply,
            self._cashes,
            self._keeps_winner,
            self._holds_better,
            self._voids_to_trump,
            self._drives_out,
            self._keeps_guard,
            self._keeps_higher,
            self._keeps_choice,
            self._steers,
        )
        for_fewer = (
            self._ducks,
            self._uses_void,
            self._sheds_winner,
            self._plays_bare_suit,
            self._gives_up_trick,
            self._keeps_suit,
            self._keeps_exit,
            self._sheds,
            self._keeps_guard,
            self._voids_to_throw,
            self._keeps_choice,
            self._steers,
        )
        finders = {Want.MORE: for_more, Want.FEWER: for_fewer, None: ()}[self._want]
        return filter(None, (find() for find in finders))

    def forces_trump(self, seat: int) -> Purpose | None:
        """How a lead can force a trick on this rival."""
        board = self._board
        if seat in self._shown_void(self._card, self._other) and board.rules.must_trump:
            return purposes.ForcesTrump(*self._pair, seat)
        return None

    def _shown_void(self, card: Card, but_not: Card) -> list[int]:
        """The rivals who are known to lack the suit of one lead and not of the other, and may hold a trump."""
        if self._best or not reading.still_out(self._view, self._board.trump):
            return []
        voids = {seat: self._board.voids(seat) for seat in reading.rivals(self._view)}
        return [
            seat
            for seat, lacks in voids.items()
            if card.suit in lacks and but_not.suit not in lacks and self._board.trump not in lacks
        ]

    # For more tricks

    def _takes_trick(self) -> Purpose | None:
        if not self._best or not self._ahead or self._other_ahead or self._now.share < EXIT:
            return None
        sure = reading.is_sure_now(self._view, self._card)
        return purposes.TakesTrick(*self._pair, self._board.trick.winner, self._best, None if sure else self._now)

    def _avoids_void(self) -> Purpose | None:
        for seat in self._shown_void(self._other, self._card):
            if (trumped := self._instead.fares(self._other, Fate.TRUMPED, seat)).share >= EXIT:
                return purposes.AvoidsVoid(*self._pair, seat, trumped)
        return None

    def _draws_trumps(self) -> Purpose | None:
        trump = self._board.trump
        if self._best or self._card.suit != trump or self._other.suit == trump:
            return None
        for side in sorted((each for each in self._view.hand if each.suit != trump), key=lambda each: -each.rank):
            trumped, otherwise = (trial.fares(side, Fate.TRUMPED) for trial in (self._taken, self._instead))
            if exceeds(otherwise, trumped) and self._taken.wins(side).share > max(self._instead.wins(side).share, 0.4):
                return purposes.DrawsTrumps(*self._pair, trumped, otherwise)
        return None

    def _wins_cheaply(self) -> Purpose | None:
        is_cheaper = self._other.suit == self._card.suit and self._other > self._card
        if self._best and is_cheaper and self._now.share >= LIKELY:
            return purposes.WinsCheaply(*self._pair, self._best, self._now)
        return None

    def _cashes(self) -> Purpose | None:
        gain, others_gain = self._now.share - self._later.share, self._other_now.share - self._other_later.share
        if self._now.share >= LIKELY and exceeds(self._now, self._later) and gain > others_gain:
            return purposes.Cashes(*self._pair, self._now, self._later)
        return None

    def _keeps_winner(self) -> Purpose | None:
        gain, cards_gain = self._other_later.share - self._other_now.share, self._later.share - self._now.share
        worth_saying = 0.12 if fraction(self._other_now)[0] else _SLIGHT
        if exceeds(self._other_later, self._other_now, worth_saying) and gain > cards_gain + _SLIGHT:
            trump = self._board.trump
            draws = not self._best and self._other.suit == trump and self._card.beats(self._other, trump)
            return purposes.KeepsWinner(*self._pair, self._other_now, self._other_later, draws_trumps=draws)
        return None

    def _holds_better(self) -> Purpose | None:
        if not self._other_ahead or self._now.share < 0.4 or not exceeds(self._now, self._other_now):
            return None
        return purposes.HoldsBetter(*self._pair, self._now, self._other_now)

    def _empties_its_suit(self, card: Card, other: Card) -> bool:
        """Whether only the first of the two leaves a side suit empty that may yet be led."""
        alone = [
            len(reading.own(self._view, each.suit)) == 1 and each.suit != self._board.trump for each in (card, other)
        ]
        return alone == [True, False] and len(reading.still_out(self._view, card.suit)) > (self._best is None)

    def _trumping_gain(self) -> tuple[float, Card] | None:
        """The trump that the chosen card most helps or hinders to win by trumping."""
        gains = [
            (
                self._taken.fares(each, Fate.WINS_BY_TRUMPING).share
                - self._instead.fares(each, Fate.WINS_BY_TRUMPING).share,
                each,
            )
            for each in self._rest
            if each.suit == self._board.trump
        ]
        return max(gains, key=lambda each: abs(each[0]), default=None)

    def _voids_to_trump(self) -> Purpose | None:
        if self._empties_its_suit(*self._pair) and (gain := self._trumping_gain()) and gain[0] >= _SLIGHT:
            return purposes.MakesVoid(*self._pair, gain[1], to_trump=True)
        return None

    def _drives_out(self) -> Purpose | None:
        if self._best or self._other.suit == self._card.suit or self._now.share > 1 - LIKELY:
            return None
        for high in reversed(reading.own(self._view, self._card.suit)):
            higher = [each for each in reading.still_out(self._view, high.suit) if each > high]
            wins, otherwise = self._taken.wins(high), self._instead.wins(high)
            if high != self._card and len(higher) == 1 and exceeds(wins, otherwise):
                return purposes.DrivesOut(*self._pair, higher[0], wins, otherwise)
        return None

    def _keeps_higher(self) -> Purpose | None:
        is_lower = self._card.suit == self._other.suit and self._card < self._other
        return (
            purposes.KeepsHigher(*self._pair, self._best) if self._best and is_lower and not self._other_ahead else None
        )

    # For fewer tricks

    def _ducks(self) -> Purpose | None:
        if not self._best or self._ahead or not self._other_ahead or self._other_now.share < EXIT:
            return None
        sure = reading.is_sure_now(self._view, self._other)
        return purposes.Ducks(*self._pair, self._best, None if sure else self._other_now, needs_tricks=self._need > 0)

    def _uses_void(self) -> Purpose | None:
        for seat in self._shown_void(*self._pair):
            if (trumped := self._taken.fares(self._card, Fate.TRUMPED, seat)).share >= 0.4:
                return purposes.UsesVoid(*self._pair, seat, trumped)
        return None

    def _sheds_winner(self) -> Purpose | None:
        return self._sheds() if self._later.share >= EXIT else None

    def _sheds(self) -> Purpose | None:
        gain, others_gain = self._later.share - self._now.share, self._other_later.share - self._other_now.share
        if not exceeds(self._later, self._now) or gain <= others_gain + _SLIGHT or self._now.share > LIKELY:
            return None
        return purposes.Sheds(*self._pair, None if self._ahead else self._best, self._now, self._later)

    def _is_low(self, card: Card) -> bool:
        """Whether most of its suit's unseen cards are higher."""
        out = reading.still_out(self._view, card.suit)
        return sum(each > card for each in out) > 2 * sum(each < card for each in out)

    def _plays_bare_suit(self) -> Purpose | None:
        lowest, exit_card = (reading.own(self._view, each.suit)[0] for each in self._pair)
        out = reading.still_out(self._view, lowest.suit)
        is_high = sum(each < lowest for each in out) > sum(each > lowest for each in out)
        if not self._best and is_high and exit_card != self._other and self._is_low(exit_card):
            return purposes.PlaysBareSuit(*self._pair, exit_card)
        return None

    def _gives_up_trick(self) -> Purpose | None:
        seat = self._taken.usual_taker(self._card)
        if seat is None or not self._ahead or self._now.share > 0.5 or not exceeds(self._other_now, self._now, 0.15):
            return None
        loses = self._taken.fares(self._card, Fate.LOSES)
        return purposes.GivesUpTrick(*self._pair, self._best is None, seat, loses, self._other_now)

    def _keeps_suit(self) -> Purpose | None:
        if not self._board.rules.must_trump or not self._empties_its_suit(self._other, self._card):
            return None
        gain = self._trumping_gain()
        return purposes.KeepsSuit(*self._pair) if gain and gain[0] <= -_SLIGHT else None

    def _keeps_exit(self) -> Purpose | None:
        if self._other.suit == self._card.suit:
            is_safer = self._other < self._card
        else:
            is_exit = self._other.suit != self._board.trump and self._is_low(self._other)
            is_safer = is_exit and self._later.share >= self._other_later.share + _SLIGHT
        if not is_safer or self._other_later.share > EXIT:
            return None
        needed = self._need > 0 and self._now.share >= LIKELY
        if self._now.share >= LIKELY and not needed:
            return None
        return purposes.KeepsExit(*self._pair, needed, self._now, self._other_later)

    def _voids_to_throw(self) -> Purpose | None:
        must_trump = self._board.rules.must_trump and reading.own(self._view, self._board.trump)
        if must_trump or not self._empties_its_suit(*self._pair):
            return None
        kept = [each for each in self._view.hand if each.suit not in (self._card.suit, self._board.trump)]
        gains = {each: self._instead.wins(each).share - self._taken.wins(each).share for each in kept}
        spare = max(gains, key=gains.__getitem__, default=None)
        return purposes.MakesVoid(*self._pair, spare, to_trump=False) if spare and gains[spare] >= _SLIGHT else None

    # For either

    def _helps(self, card: Card) -> float:
        """How much the chosen card moves another's chance of a trick the way that the player wants."""
        gain = self._taken.wins(card).share - self._instead.wins(card).share
        return gain if self._want is Want.MORE else -gain

    def _keeps_guard(self) -> Purpose | None:
        suit = reading.own(self._view, self._other.suit)
        if self._card.suit == self._other.suit or len(suit) != 2 or suit[0] != self._other:
            return None
        out = reading.still_out(self._view, self._other.suit)
        if self._want is Want.MORE:
            matters = any(each > suit[1] for each in out)
        else:
            matters = any(suit[0] < each < suit[1] for each in out)
        if not matters or self._helps(suit[1]) < _SLIGHT:
            return None
        return purposes.KeepsGuard(*self._pair, self._taken.wins(suit[1]), self._instead.wins(suit[1]))

    def _steers(self) -> Purpose | None:
        thirds = [
            each for each in self._rest if not any(reading.are_equals(self._view, each, one) for one in self._pair)
        ]
        third = max(thirds, key=self._helps, default=None)
        if third is None or self._helps(third) <= 0:
            return None
        wins, otherwise = self._taken.wins(third), self._instead.wins(third)
        return (
            purposes.Steers(*self._pair, wins, otherwise)
            if exceeds(wins, otherwise) or exceeds(otherwise, wins)
            else None
        )

    def _keeps_choice(self) -> Purpose | None:
        suit = [each for each in reading.own(self._view, self._other.suit) if each != self._card]
        if len(suit) < 2 or self._other not in (suit[0], suit[-1]) or self._need <= 0:
            return None
        low, high = suit[0], suit[-1]
        is_middle = low < self._card < high or (len(suit) == 2 and self._card.suit != low.suit)
        between = sum(low < each < high for each in reading.still_out(self._view, low.suit))
        if not is_middle or between < 2:
            return None
        return purposes.KeepsChoice(*self._pair, high if self._other == low else low)

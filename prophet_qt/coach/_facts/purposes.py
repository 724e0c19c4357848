"""What a card is played for. `finding` says when each of these holds."""

from dataclasses import dataclass

from prophet_qt.coach._facts.fact import Fact, Names, fraction, often
from prophet_qt.coach._facts.trial import Estimate
from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message

_FAINT_HOPE = 0.15


@dataclass(frozen=True)
class Purpose(Fact):
    card: Card  # the advised one
    other: Card  # the rejected one, of which the same cannot be said


@dataclass(frozen=True)
class Ducks(Purpose):
    best: Card
    other_wins: Estimate | None  # None is for certain
    needs_tricks: bool

    def sentence(self, names: Names) -> Message:
        if self.card.suit == self.best.suit:
            duck = Message("Stay under {best}", best=self.best)
        else:
            duck = Message("Do not trump {best}", best=self.best)
        if self.other_wins is None and self.needs_tricks:
            return Message("{duck}: {other} would win too soon.", duck=duck, other=self.other)
        if self.other_wins is None:
            return Message("{duck}: {other} would take a trick that you do not want.", duck=duck, other=self.other)
        return Message(
            "{duck}: {other} would take this trick {often}.", duck=duck, other=self.other, often=often(self.other_wins)
        )


@dataclass(frozen=True)
class TakesTrick(Purpose):
    seat: int
    best: Card
    wins: Estimate | None  # None is for certain

    def sentence(self, names: Names) -> Message:
        if self.wins is None:
            return Message(
                "{card} is sure to take this trick from {name}; {other} would let it go.",
                card=self.card,
                name=names[self.seat],
                other=self.other,
            )
        return Message(
            "{card} beats {best} and holds {often}; {other} would let the trick go.",
            card=self.card,
            best=self.best,
            often=often(self.wins),
            other=self.other,
        )


@dataclass(frozen=True)
class Sheds(Purpose):
    best: Card | None  # the card that it cannot beat
    wins_now: Estimate
    wins_later: Estimate

    def sentence(self, names: Names) -> Message:
        later = often(self.wins_later)
        if self.best and self.best.suit != self.card.suit:
            return Message(
                "Throw away an unwanted winner: kept, {card} takes a trick {later}.", card=self.card, later=later
            )
        if self.best:
            return Message(
                "Shed an unwanted winner under {best}: kept, {card} takes a trick {later}.",
                best=self.best,
                card=self.card,
                later=later,
            )
        return Message(
            "Be rid of {card} while it can still lose: it wins {now} now, but {later} if you play {other} first.",
            card=self.card,
            now=often(self.wins_now),
            later=later,
            other=self.other,
        )


@dataclass(frozen=True)
class KeepsExit(Purpose):
    takes_needed_trick: bool
    wins_now: Estimate
    other_wins_later: Estimate

    def sentence(self, names: Names) -> Message:
        if self.takes_needed_trick:
            return Message("Win with the high card now, and keep {other} as your exit.", other=self.other)
        return Message("Part with the riskier card, and keep {other} as your exit.", other=self.other)


@dataclass(frozen=True)
class PlaysBareSuit(Purpose):
    exit: Card  # in the other card's suit

    def sentence(self, names: Names) -> Message:
        return Message(
            "Play {suit} first, where you have no low card. In {other_suit} you keep {exit} as your exit.",
            suit=self.card.suit,
            other_suit=self.exit.suit,
            exit=self.exit,
        )


@dataclass(frozen=True)
class KeepsWinner(Purpose):
    other_wins_now: Estimate
    other_wins_later: Estimate
    draws_trumps: bool  # with a higher one than the other card

    def sentence(self, names: Names) -> Message:
        later = often(self.other_wins_later)
        if self.draws_trumps:
            return Message(
                "Draw trumps from the top: {other} then wins {later}, but {now} if you lead it now.",
                other=self.other,
                later=later,
                now=often(self.other_wins_now),
            )
        if self.other_wins_later.share < _FAINT_HOPE:
            return Message("Keep {other}: it may yet take a trick.", other=self.other)
        if not fraction(self.other_wins_now)[0]:
            return Message("Keep {other}: it takes a later trick {later}.", other=self.other, later=later)
        return Message(
            "Save {other}: it wins {later} if you wait, but {now} if you play it now.",
            other=self.other,
            later=later,
            now=often(self.other_wins_now),
        )


@dataclass(frozen=True)
class WinsCheaply(Purpose):
    best: Card
    wins: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "{card} is enough to beat {best}, so save {other}.", card=self.card, best=self.best, other=self.other
        )


@dataclass(frozen=True)
class Cashes(Purpose):
    wins_now: Estimate
    wins_later: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "Cash {card} now: it wins {now}, but {later} if you play {other} first.",
            card=self.card,
            now=often(self.wins_now),
            later=often(self.wins_later),
            other=self.other,
        )


@dataclass(frozen=True)
class HoldsBetter(Purpose):
    wins: Estimate
    other_wins: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "{card} takes this trick {often}; {other} would hold {otherwise}.",
            card=self.card,
            often=often(self.wins),
            other=self.other,
            otherwise=often(self.other_wins),
        )


@dataclass(frozen=True)
class GivesUpTrick(Purpose):
    leads: bool
    seat: int  # who most often takes it
    loses: Estimate
    other_wins: Estimate

    def sentence(self, names: Names) -> Message:
        name, loses = names[self.seat], often(self.loses)
        if self.leads:
            aim = Message("This gives up the lead {often}, most likely to {name}", often=loses, name=name)
        else:
            aim = Message("This is overtaken {often}, most likely by {name}", often=loses, name=name)
        return Message("{aim}; {other} would win {often}.", aim=aim, other=self.other, often=often(self.other_wins))


@dataclass(frozen=True)
class UsesVoid(Purpose):
    seat: int
    trumped: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "{name} has no {suit} left and trumps this {often}, so you are rid of card and lead.",
            name=names[self.seat],
            suit=self.card.suit,
            often=often(self.trumped),
        )


@dataclass(frozen=True)
class ForcesTrump(Purpose):
    seat: int

    def sentence(self, names: Names) -> Message:
        return Message(
            "{name} has no {suit} left, and must trump if possible.", name=names[self.seat], suit=self.card.suit
        )


@dataclass(frozen=True)
class AvoidsVoid(Purpose):
    seat: int
    other_trumped: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "{name} has no {suit} left and would trump {other} {often}.",
            name=names[self.seat],
            suit=self.other.suit,
            other=self.other,
            often=often(self.other_trumped),
        )


@dataclass(frozen=True)
class DrawsTrumps(Purpose):
    trumped: Estimate  # of a side card
    trumped_otherwise: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "Draw trumps first: {side} is then trumped {often}, and otherwise {otherwise}.",
            side=self.trumped.event.cards[0],
            often=often(self.trumped),
            otherwise=often(self.trumped_otherwise),
        )


@dataclass(frozen=True)
class MakesVoid(Purpose):
    then: Card  # to trump with, or to throw away
    to_trump: bool

    def sentence(self, names: Names) -> Message:
        if self.to_trump:
            return Message(
                "With no {suit} left, you can trump that suit with {then}.", suit=self.card.suit, then=self.then
            )
        return Message("With no {suit} left, you can throw {then} on that suit.", suit=self.card.suit, then=self.then)


@dataclass(frozen=True)
class KeepsSuit(Purpose):
    def sentence(self, names: Names) -> Message:
        return Message(
            "Keep {other}: without it, a lead of {suit} would force you to trump.",
            other=self.other,
            suit=self.other.suit,
        )


@dataclass(frozen=True)
class KeepsGuard(Purpose):
    wins: Estimate  # of a higher card in the other card's suit
    wins_otherwise: Estimate

    def sentence(self, names: Names) -> Message:
        high = self.wins.event.cards[0]
        if self.wins.share > self.wins_otherwise.share:
            return Message(
                "Keep {other} as a guard, so that {high} does not fall too soon.", other=self.other, high=high
            )
        return Message("Keep {other} to duck with, or {high} may have to take a trick.", other=self.other, high=high)


@dataclass(frozen=True)
class DrivesOut(Purpose):
    higher: Card
    wins: Estimate  # of the card that it sets up
    wins_otherwise: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "This may drive out {higher}; {high} then wins {often}, and otherwise {otherwise}.",
            higher=self.higher,
            high=self.wins.event.cards[0],
            often=often(self.wins),
            otherwise=often(self.wins_otherwise),
        )


@dataclass(frozen=True)
class Steers(Purpose):
    """A third card's prospects turn on the choice."""

    wins: Estimate
    wins_otherwise: Estimate

    def sentence(self, names: Names) -> Message:
        third, rate = self.wins.event.cards[0], often(self.wins)
        if self.wins.share > self.wins_otherwise.share:
            effect = Message("This sets up {third}, which then wins {often}", third=third, often=rate)
        else:
            effect = Message("This makes {third} safer: it then wins {often}", third=third, often=rate)
        return Message(
            "{effect}; after {other}, {otherwise}.",
            effect=effect,
            other=self.other,
            otherwise=often(self.wins_otherwise),
        )


@dataclass(frozen=True)
class KeepsChoice(Purpose):
    """The hand keeps a high and a low card of a suit, and so may win or duck there."""

    partner: Card

    def sentence(self, names: Names) -> Message:
        return Message(
            "Keeping both {other} and {partner} lets you choose later whether to win or duck in {suit}.",
            other=self.other,
            partner=self.partner,
            suit=self.other.suit,
        )


@dataclass(frozen=True)
class KeepsHigher(Purpose):
    best: Card

    def sentence(self, names: Names) -> Message:
        return Message("Neither card beats {best}, so keep the higher one, {other}.", best=self.best, other=self.other)

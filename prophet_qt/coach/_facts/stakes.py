"""Why a move is advised when the player's own chance does not say so: toss-ups, spoiling and the standings."""

from dataclasses import dataclass

from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, Names, after, listed, named, percent
from prophet_qt.coach._facts.trial import End, Estimate
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message

SPOILS = 0.04  # the least fall in a rival's chance that is worth saying
_MOST_NAMED = 2


@dataclass(frozen=True)
class Equals(Fact):
    cards: tuple[Card, ...]  # beside the advised one

    def sentence(self, names: Names) -> Message:
        return Message("You could just as well play {cards}.", cards=_either(self.cards))


@dataclass(frozen=True)
class NoRealChoice(Fact):
    low: Card
    high: Card

    def sentence(self, names: Names) -> Message:
        return Message(
            "It makes no difference: nobody else holds a card between {low} and {high}.", low=self.low, high=self.high
        )


@dataclass(frozen=True)
class TossUp(Fact):
    others: tuple[Move, ...]

    def sentence(self, names: Names) -> Message:
        if len(self.others) > _MOST_NAMED:
            return Message("It is a toss-up with {other} and others.", other=named(self.others[0]))
        return Message("It is a toss-up with {others}.", others=listed([named(move) for move in self.others]))


@dataclass(frozen=True)
class ScoresMore(Fact):
    other: Move

    def sentence(self, names: Names) -> Message:
        return Message("{after} you are right more often, but score less on average.", after=after(self.other))


@dataclass(frozen=True)
class AtAPrice(Fact):
    """The next fact says what the points buy."""

    other: Move

    def sentence(self, names: Names) -> Message:
        return Message("{after} you would score more yourself.", after=after(self.other))


@dataclass(frozen=True)
class Spoils(Fact):
    seat: int
    way: End  # how the rival then misses
    made: Estimate
    made_otherwise: Estimate
    is_full: bool  # the rival has just the tricks bid

    def sentence(self, names: Names) -> Message:
        name, now, otherwise = names[self.seat], percent(self.made.share), percent(self.made_otherwise.share)
        if not isinstance(self.made.move, Card):
            aim = Message("This bid gets in the way of {name}", name=name)
        elif self.way is End.SHORT:
            aim = Message("This tries to keep {name} from a needed trick", name=name)
        elif self.is_full:
            aim = Message("This tries to force a trick on {name}, who wants no more", name=name)
        else:
            aim = Message("This tries to force a trick too many on {name}", name=name)
        return Message(
            "{aim}: that bid's chance falls from {otherwise}% to {now}%.", aim=aim, otherwise=otherwise, now=now
        )

    def reproach(self, names: Names) -> Message:
        """The same, said of the rejected move."""
        return Message(
            "{after} you let {name} off: that bid is made {otherwise}% of the time, and you could hold it to {now}%.",
            after=after(self.made_otherwise.move),
            name=names[self.seat],
            otherwise=percent(self.made_otherwise.share),
            now=percent(self.made.share),
        )


@dataclass(frozen=True)
class CostsRival(Fact):
    seat: int

    def sentence(self, names: Names) -> Message:
        return Message("This way {name} gives up more points than you do.", name=names[self.seat])


@dataclass(frozen=True)
class Standings(Fact):
    seat: int
    lead: int  # over that seat, before this round

    def sentence(self, names: Names) -> Message:
        name = names[self.seat]
        if self.lead > 0:
            return Message(
                "The standings decide: this best guards your lead of {lead} over {name}.", lead=self.lead, name=name
            )
        if self.lead < 0:
            return Message(
                "The standings decide: {gap} behind {name}, this is your best chance.", gap=-self.lead, name=name
            )
        return Message("The standings decide: level with {name}, this is your best chance.", name=name)


def _either(cards: tuple[Card, ...]) -> object:
    return cards[0] if len(cards) == 1 else Message("{first} or {second}", first=cards[0], second=cards[1])


def spoils(contrast: Contrast) -> Spoils | None:
    if contrast.board.forehead:
        return None
    taken, instead = contrast.taken, contrast.instead
    seat = max(contrast.damage, key=contrast.damage.__getitem__)
    made, otherwise = taken.ends(End.MADE, seat), instead.ends(End.MADE, seat)
    if contrast.damage[seat] <= max(0.0, -contrast.own_gain) or otherwise.share - made.share < SPOILS:
        return None
    way = max((End.OVER, End.SHORT), key=lambda end: taken.ends(end, seat).share - instead.ends(end, seat).share)
    return Spoils(seat, way, made, otherwise, is_full=not contrast.board.bidding and contrast.board.need(seat) == 0)


def beyond_own_points(contrast: Contrast) -> Fact | None:
    """What the chosen move gains apart from its own points."""
    if spoiled := spoils(contrast):
        return spoiled
    view = contrast.view
    if not contrast.board.forehead:
        damage = contrast.damage
        if sum(damage.values()) / len(damage) > max(0.0, -contrast.own_gain):
            return CostsRival(max(damage, key=damage.__getitem__))
    if view.totals is None or view.coming is None:
        return None
    leads = {
        seat: view.totals[contrast.seat] - total for seat, total in enumerate(view.totals) if seat != contrast.seat
    }
    if (contrast.chosen.win_chance or 0) > (contrast.rejected.win_chance or 0):
        seat = min(leads, key=leads.__getitem__)
    else:  # a place is at stake, not the win
        seat = min(reading.rivals(view), key=lambda each: abs(leads[each]))
    return Standings(seat, leads[seat])

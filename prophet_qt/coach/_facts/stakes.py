"""What hangs on a choice: nothing, too little to tell, a rival's bid, or the standings."""

from dataclasses import dataclass

from prophet_qt.bots.analysis import Prospect
from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, Names, after, named, percent
from prophet_qt.coach._facts.trial import End, Estimate
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message

_SPOILS = 0.05  # the least fall in a rival's chance that is worth saying
_MOST_NAMED = 2


@dataclass(frozen=True)
class Forced(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("The rules leave you no other choice.")


@dataclass(frozen=True)
class Figures(Fact):
    """The last resort, for a move that is better for no reason that has a name."""

    chosen: Prospect
    rejected: Prospect

    def sentence(self, names: Names) -> Message:
        return Message(
            "You make your bid {chance}% of the time this way, and {otherwise}% with {other}.",
            chance=percent(self.chosen.chance),
            otherwise=percent(self.rejected.chance),
            other=named(self.rejected.move),
        )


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
    despite: bool = False  # something has just been said against one of them
    by_the_others: bool = False  # the first is far less safe, and makes up for it in the rivals' scores

    def sentence(self, names: Names) -> Message:
        others: object = _either(self.others)
        if len(self.others) > _MOST_NAMED:
            others = Message("{other} or another", other=named(self.others[0]))
        elif not isinstance(self.others[0], Card):
            others = Message("a bid of {bid}", bid=others)
        if self.by_the_others:
            return Message("Counting the others' scores, it is a toss-up with {others}.", others=others)
        if self.despite:
            return Message("Still, it is a toss-up with {others}.", others=others)
        return Message("It is a toss-up with {others}.", others=others)


@dataclass(frozen=True)
class ScoresMore(Fact):
    other: Move

    def sentence(self, names: Names) -> Message:
        return Message("{after} you are right more often, but score less on average.", after=after(self.other))


@dataclass(frozen=True)
class AtAPrice(Fact):
    """The fact before it says what the points buy."""

    other: Move

    def sentence(self, names: Names) -> Message:
        return Message("That outweighs the extra points from {other}.", other=named(self.other))


@dataclass(frozen=True)
class Spoils(Fact):
    seat: int
    way: End  # how the rival then misses
    made: Estimate
    made_otherwise: Estimate
    also: int | None = None  # another rival whom this lead may give a trick beyond the bid
    on_this_trick: bool = False  # the rival is winning it, and only one of the two cards goes higher

    def sentence(self, names: Names) -> Message:
        name, now, otherwise = names[self.seat], percent(self.made.share), percent(self.made_otherwise.share)
        if self.also is not None:
            return Message(
                "This tries to force a trick on {also} or {name}, whose chance falls from {otherwise}% to {now}%.",
                also=names[self.also],
                name=name,
                otherwise=otherwise,
                now=now,
            )
        if not isinstance(self.made.move, Card):
            aim = Message("This bid gets in the way of {name}", name=name)
        elif self.on_this_trick and self.way is End.SHORT:
            aim = Message("Take this trick away from {name}", name=name)
        elif self.on_this_trick:
            aim = Message("Leave this trick to {name}", name=name)
        elif self.way is End.SHORT:
            aim = Message("This tries to keep a needed trick from {name}", name=name)
        else:
            aim = Message("This tries to force a trick too many on {name}", name=name)
        return Message("{aim}, whose chance falls from {otherwise}% to {now}%.", aim=aim, otherwise=otherwise, now=now)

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
        return Message("This way you hold down the score of {name}.", name=names[self.seat])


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


def _either(moves: tuple[Move, ...]) -> object:
    return moves[0] if len(moves) == 1 else Message("{first} or {second}", first=moves[0], second=moves[1])


def spoils(contrast: Contrast, least: float = _SPOILS) -> Spoils | None:
    if contrast.board.forehead:
        return None
    taken, instead = contrast.taken, contrast.instead
    seat = max(contrast.damage, key=contrast.damage.__getitem__)
    made, otherwise = taken.ends(End.MADE, seat), instead.ends(End.MADE, seat)
    if contrast.damage[seat] <= max(0.0, -contrast.own_gain) or otherwise.share - made.share < least:
        return None
    way = max((End.OVER, End.SHORT), key=lambda end: taken.ends(end, seat).share - instead.ends(end, seat).share)
    board, also = contrast.board, None
    if way is End.OVER and not board.bidding and not board.trick.plays:
        full = [each for each in contrast.damage if each != seat and board.need(each) == 0]
        hit = (
            each for each in full if taken.ends(End.OVER, each).share >= instead.ends(End.OVER, each).share + _SPOILS
        )
        also = next(hit, None)
    return Spoils(seat, way, made, otherwise, also, _turns_on_this_trick(contrast, seat, way))


def _turns_on_this_trick(contrast: Contrast, seat: int, way: End) -> bool:
    best, moves = contrast.board.trick.best, (contrast.chosen.move, contrast.rejected.move)
    if not best or best[0] != seat:
        return False
    goes_higher = [isinstance(move, Card) and move.beats(best[1], contrast.board.trump) for move in moves]
    return goes_higher == [way is End.SHORT, way is End.OVER]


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

"""Where a hand's tricks should come from, and which card is the danger."""

from dataclasses import dataclass
from itertools import groupby, takewhile

from prophet_qt.coach._facts import reading
from prophet_qt.coach._facts.contrast import Contrast
from prophet_qt.coach._facts.fact import Fact, Names, listed, often
from prophet_qt.coach._facts.trial import End, Estimate, Event, Fate, Trial
from prophet_qt.engine.cards import JACK, Card
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View

LIKELY = 0.6
RISKY = 0.15
EVEN = 0.5
SAFE = 0.9
_MOST_NAMED = 3


@dataclass(frozen=True)
class SureTrumps(Fact):
    cards: tuple[Card, ...]
    later: bool  # than the card that is being played

    def sentence(self, names: Names) -> Message:
        if len(self.cards) == 1 and self.later:
            return Message("{card} is sure of a later trick.", card=self.cards[0])
        if len(self.cards) == 1:
            return Message("{card} is a sure trick.", card=self.cards[0])
        return Message("Your {count} top trumps are sure, down to {card}.", count=len(self.cards), card=self.cards[-1])


@dataclass(frozen=True)
class TrumpTricks(Fact):
    tricks: Estimate  # of at least so many, by all the hand's trumps

    def sentence(self, names: Names) -> Message:
        event = self.tricks.event
        held, suit = len(event.cards), event.cards[0].suit
        if event.count == held:
            return Message("Your {held} trumps in {suit} should each take a trick.", held=held, suit=suit)
        if event.count == 1:
            return Message("Your {held} trumps in {suit} should take one trick.", held=held, suit=suit)
        return Message(
            "Your {held} trumps in {suit} should take {count} tricks.", held=held, suit=suit, count=event.count
        )


@dataclass(frozen=True)
class LikelyTricks(Fact):
    each: tuple[Estimate, ...]

    def sentence(self, names: Names) -> Message:
        cards = [estimate.event.cards[0] for estimate in self.each]
        if len(cards) == 1 and isinstance(self.each[0].move, Card):
            return Message("Later, {card} wins {often}.", card=cards[0], often=often(self.each[0]))
        if len(cards) == 1:
            return Message("{card} wins {often}.", card=cards[0], often=often(self.each[0]))
        return Message("Count on {cards}.", cards=listed(cards))


@dataclass(frozen=True)
class SomeOf(Fact):
    tricks: Estimate  # of at least so many, by these cards together
    further: bool  # beside tricks that have been counted

    def sentence(self, names: Names) -> Message:
        cards, count, rate = self.tricks.event.cards, self.tricks.event.count, often(self.tricks)
        if count == 1 and len(cards) == 2:
            return Message("{card} or {other} brings a trick {often}.", card=cards[0], other=cards[1], often=rate)
        suits = listed(list(dict.fromkeys(card.suit for card in cards)))
        if count == 1:
            return (
                Message("You find another trick in {suits} {often}.", suits=suits, often=rate)
                if self.further
                else Message("You find a trick in {suits} {often}.", suits=suits, often=rate)
            )
        if self.further:
            return Message("You find {count} more tricks in {suits} {often}.", count=count, suits=suits, often=rate)
        return Message("You find {count} tricks in {suits} {often}.", count=count, suits=suits, often=rate)


@dataclass(frozen=True)
class Threat(Fact):
    """The rival who most often takes a counted card's trick, and has bid more than a fair share."""

    bid: int
    loses: Estimate

    def sentence(self, names: Names) -> Message:
        event = self.loses.event
        assert event.taker is not None
        name, card = names[event.taker], event.cards[0]
        if event.fate is Fate.TRUMPED:
            return Message("{name} bid {bid} and might trump {card}.", name=name, bid=self.bid, card=card)
        return Message("{name} bid {bid} and might beat {card}.", name=name, bid=self.bid, card=card)


@dataclass(frozen=True)
class Danger(Fact):
    too_many: Estimate  # one of these cards of a suit wins, and the bid is exceeded

    def sentence(self, names: Names) -> Message:
        cards, rate = self.too_many.event.cards, often(self.too_many)
        if len(cards) == 1:
            return Message("The danger is a trick too many with {card}, {often}.", card=cards[0], often=rate)
        return Message("The danger is a trick too many in {suit}, {often}.", suit=cards[0].suit, often=rate)


@dataclass(frozen=True)
class Safe(Fact):
    def sentence(self, names: Names) -> Message:
        return Message("Your bid looks safe.")


@dataclass(frozen=True)
class Harmless(Fact):
    """The likeliest winner of a hand that wants no trick."""

    wins: Estimate
    guard: Card | None  # a lower card of its suit
    is_trump: bool

    def sentence(self, names: Names) -> Message:
        card = self.wins.event.cards[0]
        if self.guard:
            return Message("Even {card} should lose, since you can duck with {guard}.", card=card, guard=self.guard)
        if self.is_trump:
            return Message("Even as a trump, {card} should lose.", card=card)
        return Message("Even {card} should lose.", card=card)


@dataclass(frozen=True)
class OneMore(Fact):
    """A higher bid would need this card too."""

    wins: Estimate

    def sentence(self, names: Names) -> Message:
        return Message(
            "For {bid} you would need {card}, which wins {often} if you try.",
            bid=self.wins.move,
            card=self.wins.event.cards[0],
            often=often(self.wins),
        )


@dataclass(frozen=True)
class OutOfReach(Fact):
    """The trick under way."""

    seat: int
    best: Card

    def sentence(self, names: Names) -> Message:
        return Message("Nothing that you may play beats {best} from {name}.", best=self.best, name=names[self.seat])


@dataclass(frozen=True)
class Hooked(Fact):
    forbidden: int

    def sentence(self, names: Names) -> Message:
        return Message("You may not bid {bid}.", bid=self.forbidden)


def _by_promise(view: View, trial: Trial, cards: list[Card]) -> list[Estimate]:
    """The likeliest winner first. Which of two equal cards wins is chance, and a player would name the higher."""

    def promise(card: Card) -> tuple[float, int]:
        return max(trial.wins(each).share for each in cards if reading.are_equals(view, each, card)), card.rank

    return [trial.wins(card) for card in sorted(cards, key=promise, reverse=True)]


def sources(view: View, trial: Trial, need: int) -> tuple[list[Fact], list[Card]]:
    """Where `need` tricks should come from, apart from the move's own card; and the cards that this counts on."""
    hand = [card for card in view.hand if card != trial.move]
    trumps = [card for card in hand if card.suit == view.board.trump]
    facts: list[Fact] = []
    top = tuple(card for card in reading.top_trumps(view) if card in hand)
    counted = list(top[:need])
    if len(trumps) > 1:
        hoped = (trial.wins(*trumps, count=count) for count in range(min(need, len(trumps)), len(counted), -1))
        if tricks := next((each for each in hoped if each.share >= EVEN), None):
            facts, counted = [TrumpTricks(tricks)], trumps[-tricks.event.count :]
    if counted and not facts:
        facts.append(SureTrumps(tuple(counted), later=not view.board.bidding))

    # Which of several trumps wins is a matter of order, so they are counted together or not at all.
    spare = [card for card in hand if card not in counted and (card not in trumps or not counted)]
    rest = _by_promise(view, trial, spare)
    likely = list(takewhile(lambda each: each.share >= LIKELY, rest))[: min(need - len(counted), _MOST_NAMED)]
    if likely:
        facts.append(LikelyTricks(tuple(likely)))
        counted += [each.event.cards[0] for each in likely]
    hopes = [each for each in rest[len(likely) :] if each.share >= RISKY / 2]
    missing = need - len(counted)
    suits = list(dict.fromkeys(each.event.cards[0].suit for each in hopes))[:2]
    cards = [each.event.cards[0] for each in hopes if each.event.cards[0].suit in suits][: 2 * missing]
    if missing == len(cards) == 1:
        facts.append(LikelyTricks((hopes[0],)))
    elif 0 < missing <= len(cards) and (together := trial.wins(*cards, count=missing)).share >= RISKY / 2:
        facts.append(SomeOf(together, further=bool(counted)))
    else:
        cards = []
    return facts, counted + cards


def danger(view: View, trial: Trial, counted: list[Card], need: int) -> Fact | None:
    spare = [card for card in view.hand if card not in counted and card != trial.move]
    if not spare or len(counted) < need:
        return None
    suits = (tuple(cards) for _, cards in groupby(spare, key=lambda card: card.suit))
    risks = (trial.estimate(Event(view.board.turn, End.OVER, cards)) for cards in suits)
    worst = max(risks, key=lambda each: each.share)
    return Danger(worst) if worst.share >= RISKY else None


def harmless(view: View, trial: Trial) -> Fact | None:
    """Of the cards that will hardly win, the one that looks most like a winner."""
    card = max(view.hand, key=lambda each: (each.suit == view.board.trump, each.rank))
    wins, lowest = trial.wins(card), reading.own(view, card.suit)[0]
    is_guarded = any(lowest < each < card for each in reading.still_out(view, card.suit))
    if wins.share > (2 * RISKY if is_guarded else RISKY):
        return None
    return Harmless(wins, lowest if is_guarded else None, card.suit == view.board.trump)


def threat(view: View, trial: Trial, counted: list[Card]) -> Threat | None:
    board = view.board
    for card in reversed([each for each in counted if each.rank >= JACK]):
        for fate in (Fate.TRUMPED, Fate.BEATEN):
            seat = trial.usual_taker(card, fate)
            bid = 0 if seat is None else board.bids[seat] or 0
            if bid > board.cards / len(board.playing) and (loses := trial.fares(card, fate, seat)).share >= RISKY:
                return Threat(bid, loses)
    return None


def one_more(contrast: Contrast, counted: list[Card]) -> OneMore | None:
    """Only if the advised bid's tricks are all accounted for, so that the next card is the very one missing."""
    bid = contrast.chosen.move
    if not isinstance(bid, int) or contrast.rejected.move != bid + 1 or len(counted) != bid:
        return None
    trump = contrast.board.trump
    spare = [card for card in contrast.view.hand if card not in counted]
    best = _by_promise(contrast.view, contrast.instead, spare)[0]
    among_trumps = best.event.cards[0].suit == trump and any(card.suit == trump for card in counted)
    return OneMore(best) if RISKY / 2 <= best.share < EVEN and not among_trumps else None


def hooked(view: View, trial: Trial) -> Hooked | None:
    """If the hook forbids a bid that the hand comes near."""
    board = view.board
    forbidden = board.cards - board.bid_total
    if forbidden < 0 or forbidden in board.legal_bids() or abs(trial.tricks(board.turn) - forbidden) > 1:
        return None
    return Hooked(forbidden)

"""The part of a round that lies open to everybody: trump, bids and the cards played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.message import IllegalMoveError, Message
from prophet_qt.engine.roster import reseated_circle
from prophet_qt.engine.rules import Rules


@dataclass(frozen=True)
class Trick:
    plays: tuple[tuple[int, Card], ...] = ()  # seat and card, in order of play
    best: tuple[int, Card] | None = None  # the play that is winning

    @property
    def led(self) -> Suit | None:
        return self.plays[0][1].suit if self.plays else None

    @property
    def winner(self) -> int:
        assert self.best is not None
        return self.best[0]

    def add(self, seat: int, card: Card, trump: Suit | None) -> "Trick":
        takes = self.best is None or card.beats(self.best[1], trump)
        return Trick((*self.plays, (seat, card)), (seat, card) if takes else self.best)


@dataclass(frozen=True)
class Board:
    rules: Rules
    dealer: int
    cards: int  # the hand size
    trump: Suit | None
    turned: Card | None
    bids: tuple[int | None, ...]
    tricks: tuple[Trick, ...] = ()  # the finished ones
    trick: Trick = Trick()
    out: frozenset[int] = frozenset()  # the seats that sit this round out; their bids stay None
    circle: tuple[int, ...] = ()  # the seats clockwise, if the table has been reordered since

    @classmethod
    def new(cls, rules: Rules, seats: int, dealer: int, cards: int, trump: Suit | None, turned: Card | None) -> "Board":
        return cls(rules, dealer, cards, trump, turned, (None,) * seats)

    def restarted(self) -> "Board":
        return replace(self, bids=(None,) * self.seats, tricks=(), trick=Trick())

    def reseated(self, seating: Sequence[int | None]) -> "Board":
        """The same round at another table: `seating` gives each new seat's old number, or None for a newcomer."""

        def moved(trick: Trick) -> Trick:
            plays = tuple((seating.index(seat), card) for seat, card in trick.plays)
            return Trick(plays, trick.best and (seating.index(trick.best[0]), trick.best[1]))

        return replace(
            self,
            dealer=seating.index(self.dealer),
            bids=tuple(None if old is None else self.bids[old] for old in seating),
            tricks=tuple(map(moved, self.tricks)),
            trick=moved(self.trick),
            out=frozenset(new for new, old in enumerate(seating) if old is None or old in self.out),
            circle=reseated_circle(self.circle, seating),
        )

    @property
    def seats(self) -> int:
        """How many there are, those that sit out included."""
        return len(self.bids)

    @property
    def playing(self) -> tuple[int, ...]:
        """Clockwise."""
        return tuple(seat for seat in self.circle or range(self.seats) if seat not in self.out)

    @property
    def order(self) -> tuple[int, ...]:
        return self.rules.bidding_order(self.dealer, self.seats, self.out, self.circle)

    @property
    def forehead(self) -> bool:
        return self.rules.is_forehead(self.cards)

    @property
    def bidding(self) -> bool:
        return self.bids.count(None) > len(self.out)

    @property
    def finished(self) -> bool:
        return len(self.tricks) == self.cards

    @property
    def turn(self) -> int:
        """The seat to move; after the last trick, its winner."""
        order = self.order
        if self.bidding:
            return next(seat for seat in order if self.bids[seat] is None)
        leader = order.index(self.tricks[-1].winner) if self.tricks else 0
        return order[(leader + len(self.trick.plays)) % len(order)]

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick.plays)

    @property
    def moves(self) -> tuple[tuple[int, int | Card], ...]:
        """Seat and move, for the bids and then the cards."""
        bids = ((seat, self.bids[seat]) for seat in self.order)
        return (*((seat, bid) for seat, bid in bids if bid is not None), *self.plays)

    @property
    def bid_total(self) -> int:
        return sum(bid or 0 for bid in self.bids)

    def won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def need(self, seat: int) -> int:
        """The tricks still missing from a seat's bid; negative once it has too many."""
        return (self.bids[seat] or 0) - self.won(seat)

    def held(self, seat: int) -> int:
        if seat in self.out:
            return 0
        return self.cards - len(self.tricks) - any(player == seat for player, _ in self.trick.plays)

    def voids(self, seat: int) -> frozenset[Suit]:
        """The suits that a seat has shown to lack."""
        return frozenset(
            suit
            for trick in (*self.tricks, self.trick)
            for player, card in trick.plays
            if player == seat
            for suit in self._duties(trick.led, until=card.suit)
        )

    def _duties(self, led: Suit | None, until: Suit | None = None) -> list[Suit]:
        """The suits that must be played if held, most binding first, as far as `until`."""
        duties = [led] if led else []
        if led and self.trump and self.rules.must_trump:
            duties.append(self.trump)
        return duties[: duties.index(until)] if until in duties else duties

    def legal_bids(self) -> tuple[int, ...]:
        return legal_bids(self.rules, self.cards, [self.bids[seat] for seat in self.playing])

    def check_bid(self, bid: int) -> None:
        check_bid(self.rules, self.cards, [self.bids[seat] for seat in self.playing], bid)

    def legal_cards(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        for suit in self._duties(self.trick.led):
            if cards := tuple(card for card in hand if card.suit == suit):
                return cards
        return tuple(hand)

    def check_card(self, card: Card, hand: Sequence[Card]) -> None:
        if self.bidding:
            raise IllegalMoveError(Message("No card may be played until everybody has bid."))
        if card not in hand:
            raise IllegalMoveError(Message("{card} is not in the hand of the player to move.", card=card))
        legal, led = self.legal_cards(hand), self.trick.led
        if card in legal:
            return
        if legal[0].suit == led:
            raise IllegalMoveError(Message("You have {suit}, so you must follow suit.", suit=led))
        raise IllegalMoveError(Message("You have no {suit}, so you must trump.", suit=led))

    def after(self, move: int | Card) -> "Board":
        """Bids are checked here. Cards are checked by whoever knows the hand."""
        if not isinstance(move, Card):
            self.check_bid(move)
            turn = self.turn
            return replace(self, bids=(*self.bids[:turn], move, *self.bids[turn + 1 :]))
        trick = self.trick.add(self.turn, move, self.trump)
        if len(trick.plays) < self.seats - len(self.out):
            return replace(self, trick=trick)
        return replace(self, tricks=(*self.tricks, trick), trick=Trick())


def legal_bids(rules: Rules, cards: int, bids: Sequence[int | None]) -> tuple[int, ...]:
    hooked = rules.hooks(cards) and bids.count(None) == 1
    forbidden = cards - sum(bid or 0 for bid in bids) if hooked else None
    return tuple(bid for bid in range(cards + 1) if bid != forbidden)


def check_bid(rules: Rules, cards: int, bids: Sequence[int | None], bid: int) -> None:
    if None not in bids:
        raise IllegalMoveError(Message("The bidding is over."))
    if type(bid) is not int or not 0 <= bid <= cards:
        raise IllegalMoveError(Message("A bid must be from 0 to {cards}, not {bid}.", cards=cards, bid=bid))
    if bid not in legal_bids(rules, cards, bids):
        raise IllegalMoveError(
            Message("The last bid may not be {bid}: the bids would add up to {cards}.", bid=bid, cards=cards)
        )


def bids_in_order(order: Sequence[int], bids: Sequence[int | None]) -> list[int]:
    """Turn bids by seat into bids as they were made."""
    made = [bids[seat] for seat in order]
    count = made.index(None) if None in made else len(made)
    if any(bid is not None for bid in made[count:]):
        raise IllegalMoveError(Message("Somebody has bid before seat {seat}, out of turn.", seat=order[count]))
    return [bid for bid in made if bid is not None]

"""One round with its secrets: the deal, and the board that has grown from it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card, Move, pack
from prophet_qt.engine.message import IllegalMoveError, Message, ProphetError
from prophet_qt.engine.roster import check_dealer
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Round:
    dealt: tuple[tuple[Card, ...], ...]  # by seat; empty for one that sits out
    board: Board
    adjust: tuple[int, ...] = ()  # points by seat that are added to the round's; empty if there are none
    stand_in_moves: frozenset[int] = frozenset()  # which of `board.moves` a computer made for a person

    @classmethod
    def from_deal(
        cls, rules: Rules, index: int, dealer: int, hands: Sequence[Sequence[Card]], turned: Card | None
    ) -> "Round":
        """A seat with an empty hand sits the round out."""
        out, cards = frozenset(seat for seat, hand in enumerate(hands) if not hand), max(map(len, hands))
        check_turned(rules, len(hands) - len(out), cards, turned)
        check_dealer(dealer, len(hands), out)
        check_cards(rules, [turned, *(card for hand in hands for card in hand)])
        trump = turned.suit if turned else rules.rotating_trump(index)
        board = Board(rules, dealer, cards, trump, turned, bids=(None,) * len(hands), out=out)
        return cls(tuple(map(tuple, hands)), board)

    @classmethod
    def shuffled(
        cls,
        rules: Rules,
        index: int,
        dealer: int,
        seats: int,
        cards: int,
        rng: Random,
        out: frozenset[int] = frozenset(),
    ) -> "Round":
        # Of Random's methods only random() is promised to give the same numbers in every Python.
        order = sorted(pack(rules.pack_size), key=lambda _: rng.random())
        pile = iter(order)
        hands = [[] if seat in out else sorted(islice(pile, cards)) for seat in range(seats)]
        turned = next(pile) if rules.turns_a_card(seats - len(out), cards) else None
        return cls.from_deal(rules, index, dealer, hands, turned)

    def hand(self, seat: int) -> tuple[Card, ...]:
        played = {card for _, card in self.board.plays}
        return tuple(sorted(card for card in self.dealt[seat] if card not in played))

    def undealt(self) -> tuple[Card, ...]:
        gone = {self.board.turned, *(card for hand in self.dealt for card in hand)}
        return tuple(card for card in pack(self.board.rules.pack_size) if card not in gone)

    def view(self, seat: int | None) -> View:
        if seat is None or seat in self.board.out:
            return View(self.board, None)
        if not self.board.forehead:
            return View(self.board, seat, self.hand(seat))
        others = (self.hand(other) if other != seat else () for other in range(self.board.seats))
        return View(self.board, seat, foreheads=tuple(hand[0] if hand else None for hand in others))

    def legal_moves(self) -> tuple[Move, ...]:
        board = self.board
        return board.legal_bids() if board.bidding else board.legal_cards(self.hand(board.turn))

    def after(self, move: Move) -> "Round":
        if self.board.finished:
            raise IllegalMoveError(Message("The round is over."))
        if isinstance(move, Card):
            self.board.check_card(move, self.hand(self.board.turn))
        return replace(self, board=self.board.after(move))

    def rewound(self, moves: int) -> "Round":
        """This round as it stood after its first `moves` moves."""
        board = self.board.restarted()
        for _, move in self.board.moves[:moves]:
            board = board.after(move)
        kept = frozenset(count for count in self.stand_in_moves if count < moves)
        return replace(self, board=board, stand_in_moves=kept)


def check_turned(rules: Rules, seats: int, cards: int, turned: Card | None) -> None:
    if rules.turns_a_card(seats, cards) and turned is None:
        raise ProphetError(Message("The turned card is missing."))
    if not rules.turns_a_card(seats, cards) and turned is not None:
        raise ProphetError(Message("No card is turned under these rules, but {card} is given.", card=turned))


def check_cards(rules: Rules, cards: Iterable[Card | None]) -> None:
    """Refuse cards that one pack cannot hold."""
    for card, count in Counter(card for card in cards if card).items():
        if card not in pack(rules.pack_size):
            raise ProphetError(Message("{card} is not in a pack of {deck}.", card=card, deck=rules.deck))
        if count > 1:
            raise ProphetError(Message("{card} is dealt twice.", card=card))

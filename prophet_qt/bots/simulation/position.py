"""A View translated for the batched engine, with the other hands left empty."""

from collections.abc import Iterable

import numpy as np

from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import SUIT_WIDTH
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.engine.cards import ACE, Card, Move, Suit, pack
from prophet_qt.engine.view import View


class Position:
    """Seats are numbered in bidding order here. The View must be compact: nobody in it sits out."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        board = view.board
        self.suits = sorted(Suit, key=lambda suit: suit != board.trump)
        self.seat = board.order.index(view.seat)
        self.unseen = self.mask(view.unseen())
        self.held = [board.held(seat) for seat in board.order]

        plays = board.plays
        hands = np.array([[self.mask(card for seat, card in plays if seat == each)] for each in board.order])
        hands[self.seat] |= self.mask(view.hand)
        live = self.mask(card for card in pack(board.rules.deck) if card != board.turned)
        self.now = Batch.start(board.rules, board.cards, board.trump is not None, hands, np.array([live]))
        self.past: list[tuple[Batch, int]] = []  # each move, with the state before it
        for _, move in board.moves:
            self.past.append((self.now.copies(1), self.code(move)))
            self.now.play(np.array([self.code(move)]))

    def code(self, move: Move) -> int:
        return self.suits.index(move.suit) * SUIT_WIDTH + ACE - move.rank if isinstance(move, Card) else move

    def card(self, code: int) -> Card:
        suit, rank = divmod(code, SUIT_WIDTH)
        return Card(self.suits[suit], ACE - rank)

    def mask(self, cards: Iterable[Card]) -> np.int64:
        return np.int64(sum(1 << self.code(card) for card in cards))

    def stand_ins(self, moves: Iterable[Move]) -> dict[Move, int]:
        """The code that the simulation plays for each legal move. Cards that are worth the same share one."""
        choices = Choices.of(self.now)
        listed = choices.moves[choices.valid].tolist()
        return {move: max(code for code in listed if code <= self.code(move)) for move in moves}

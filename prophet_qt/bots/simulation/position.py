"""A View translated for the batched engine, with the other hands left empty."""

import numpy as np

from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import RANKS, Ints
from prophet_qt.engine.cards import ACE, Card, Move, Suit, pack
from prophet_qt.engine.view import View


class Position:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        board = view.board
        self.suits = sorted(Suit, key=lambda suit: suit != board.trump)
        self.seat = board.order.index(view.seat)
        self.unseen = self.masks(view.unseen())

        self.played = np.stack(
            [self.masks(tuple(card for seat, card in board.plays if seat == each)) for each in board.order]
        )
        hands = self.played.copy()
        hands[self.seat] |= self.masks(view.hand)
        live = self.masks(tuple(card for card in pack(board.rules.deck) if card != board.turned))
        self.now = Batch.start(board.rules, board.cards, board.trump is not None, hands[None], live[None])
        self.past: list[tuple[Batch, int]] = []  # each move, with the state before it
        for _, move in board.moves:
            self.past.append((self.now.take(np.zeros(1, np.int64)), self.code(move)))
            self.now.play(np.array([self.code(move)]))
        self.held = [board.held(seat) for seat in board.order]

    def code(self, move: Move) -> int:
        return self.suits.index(move.suit) * RANKS + ACE - move.rank if isinstance(move, Card) else move

    def masks(self, cards: tuple[Card, ...]) -> Ints:
        masks = [0] * 4
        for card in cards:
            masks[self.suits.index(card.suit)] |= 1 << ACE - card.rank
        return np.array(masks, np.int64)

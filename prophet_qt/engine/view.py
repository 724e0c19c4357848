"""All that one seat may know. Bots, hints and the table get this and nothing else."""

from dataclasses import dataclass

from prophet_qt.engine.board import Board, check_bid
from prophet_qt.engine.cards import Card, Move, pack


@dataclass(frozen=True)
class View:
    board: Board
    seat: int | None  # None is an onlooker, who sees no hand
    hand: tuple[Card, ...] = ()  # sorted; empty in a forehead round
    foreheads: tuple[Card | None, ...] = ()  # by seat; None for one's own and for cards since played

    @property
    def to_move(self) -> bool:
        return self.seat == self.board.turn and not self.board.finished

    def legal_moves(self) -> tuple[Move, ...]:
        """Empty for a forehead card, which is played unseen."""
        if not self.to_move:
            return ()
        return self.board.legal_bids() if self.board.bidding else self.board.legal_cards(self.hand)

    def check(self, move: Move) -> None:
        """Raises IllegalMoveError, with the reason, for a move that this seat may not make on its turn."""
        if isinstance(move, Card):
            self.board.check_card(move, self.hand)
        else:
            check_bid(self.board.rules, self.board.cards, self.board.bids, move)

    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands or undealt."""
        board = self.board
        seen = {*self.hand, *self.foreheads, board.turned, *(card for _, card in board.plays)}
        return tuple(card for card in pack(board.rules.deck) if card not in seen)

"""All that one seat may know. Bots, hints and the table get this and nothing else."""

from dataclasses import dataclass, field, replace

from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card, Move, pack


@dataclass(frozen=True)
class View:
    board: Board
    seat: int | None  # None is an onlooker, who sees no hand
    hand: tuple[Card, ...] = ()  # sorted; empty in a forehead round
    foreheads: tuple[Card | None, ...] = ()  # by seat; None for one's own and for cards since played
    totals: tuple[int, ...] | None = None  # the points by seat before this round, if they are known
    coming: tuple[int, ...] | None = None  # the hand sizes of the rounds after this one, if they are known
    absent_totals: tuple[int, ...] = ()  # of the rivals that `compact` has left out
    past: tuple[Board, ...] = field(default=(), repr=False)  # the finished rounds, whose every card has been played
    past_seats: tuple[int, ...] = ()  # each seat's number in `past`, if `compact` has changed them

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
            self.board.check_bid(move)

    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands or undealt."""
        board = self.board
        seen = {*self.hand, *self.foreheads, board.turned, *(card for _, card in board.plays)}
        return tuple(card for card in pack(board.rules.pack_size) if card not in seen)

    def compact(self) -> "View":
        """This View without the seats that sit out: seat n is now the one that was `board.playing[n]`."""
        board, playing = self.board, self.board.playing
        if not board.out and not board.circle:
            return self
        return replace(
            self,
            board=board.reseated(playing),
            seat=playing.index(self.seat) if self.seat in playing else None,
            foreheads=self.foreheads and tuple(self.foreheads[seat] for seat in playing),
            totals=self.totals and tuple(self.totals[seat] for seat in playing),
            absent_totals=tuple(self.totals[seat] for seat in sorted(board.out)) if self.totals else (),
            past_seats=playing,
        )

"""Forehead bids: try each card that might be on one's own head against what the others bid on seeing it."""

import numpy as np
from numpy.typing import NDArray

from prophet_qt.bots.simulation.bits import Ints
from prophet_qt.engine.cards import pack
from prophet_qt.engine.view import View

Odds = NDArray[np.float64]
# People sometimes bid against the odds, so no bid rules a card out. Newcomers mostly err by not daring.
_RASH, _TIMID = 0.025, 0.05  # from 0.08 on, the expert no longer trusts two bids of 0 enough to bid 1
_DOUBT = 0.04  # and they misjudge close calls


def chance_to_win(view: View, depth: int) -> float:
    """`depth` 0 ignores the earlier bids, 1 reads them, 2 also allows that those bidders read theirs."""
    assert view.seat is not None
    reader = _Reader(view)
    heads = [view.foreheads[seat] for seat in view.board.order]
    cards = np.array([reader.cards.index(card) if card else 0 for card in heads])
    return float(reader.chance(cards, view.board.order.index(view.seat), depth))


class _Reader:
    """Cards are indices into the pack, seats are in bidding order, and leading axes are suppositions."""

    def __init__(self, view: View) -> None:
        board = view.board
        self.cards = [card for card in pack(board.rules.deck) if card != board.turned]
        self._bids = [board.bids[seat] for seat in board.order]
        self._beats = np.array([[a.beats(b, board.trump) for a in self.cards] for b in self.cards])
        points = board.rules.points
        gain, risk = points(1, 1) - points(0, 1), points(0, 0) - points(1, 0)
        self._threshold = risk / (gain + risk)

    def chance(self, heads: Ints, seat: int, depth: int) -> Odds:
        """How likely `seat` finds it that it wins, seeing the other `heads`."""
        every = np.arange(len(self.cards))
        weights = np.ones((*heads.shape[:-1], len(every)))
        np.put_along_axis(weights, np.delete(heads, seat, axis=-1), 0, axis=-1)
        if depth and seat:
            supposed = np.repeat(heads[..., None, :], len(every), axis=-2)
            supposed[..., seat] = every
            for earlier in range(seat):
                lead = self.chance(supposed, earlier, depth - 1) - self._threshold
                bids_one = _RASH + (1 - _RASH - _TIMID) / (1 + np.exp(-lead / _DOUBT))
                weights *= bids_one if self._bids[earlier] else 1 - bids_one
        odds: Odds = (weights * self._winners(heads, seat)).sum(axis=-1) / weights.sum(axis=-1)
        return odds

    def _winners(self, heads: Ints, seat: int) -> NDArray[np.bool_]:
        """Which cards would take the trick from this seat."""
        winners = np.ones((*heads.shape[:-1], len(self.cards)), bool)
        if seat:
            best = heads[..., 0]
            for other in range(1, seat):
                best = np.where(self._beats[best, heads[..., other]], heads[..., other], best)
            winners = self._beats[best]
        for later in range(seat + 1, heads.shape[-1]):
            winners &= ~self._beats.T[heads[..., later]]
        return winners

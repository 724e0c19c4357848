"""Forehead bids: try each card that might be on one's own head against what the others bid on seeing it."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from prophet_qt.bots.aim import Aim
from prophet_qt.bots.simulation.bits import Ints
from prophet_qt.bots.simulation.payoffs import points_table
from prophet_qt.engine.cards import Card, pack
from prophet_qt.engine.view import View

Odds = NDArray[np.float64]
# People sometimes bid against the odds, so no bid rules a card out. Newcomers mostly err by not daring.
_RASH, _TIMID = 0.025, 0.05  # from 0.08 on, the expert no longer trusts two bids of 0 enough to bid 1
_DOUBT = 0.04  # and they misjudge close calls


@dataclass(frozen=True)
class Outlook:
    bid: int
    points: float
    chance: float  # of making the bid
    worth: float  # by the Aim
    win_chance: float | None  # for the game, if the standings are known
    hopeful: bool  # it is the last round, and this bid can win the game


def own_card_odds(view: View, depth: int = 2) -> dict[Card, float]:
    """The chance of each card to be the one on the seat's own head.

    `depth` 0 ignores the earlier bids, 1 reads them, 2 also allows that those bidders read theirs.
    """
    reader = _Reader(view.compact())
    odds = reader.weights(reader.heads, reader.seat, depth)
    return {card: float(each / odds.sum()) for card, each in zip(reader.cards, odds, strict=True) if each}


def chance_to_win(view: View, depth: int) -> float:
    """Of taking the trick."""
    reader = _Reader(view.compact())
    return float(reader.chance(reader.heads, reader.seat, depth))


def outlooks(view: View, depth: int) -> list[Outlook]:
    """For each legal bid, over every card on the own head and all later bids. The View must be compact."""
    board, reader, aim = view.board, _Reader(view), Aim(view)
    seat, legal = reader.seat, board.legal_bids()
    odds = reader.weights(reader.heads, seat, depth)
    deals = reader.supposed(reader.heads, seat)[odds > 0]
    later = np.array(list(product((0, 1), repeat=board.seats - seat - 1)), np.int64).T

    # The axes are the seat, the own bid, the own card and the later bids.
    bids = np.zeros((board.seats, len(legal), len(deals), later.shape[1]), np.int64)
    bids[:seat] = np.reshape(reader.bids[:seat], (-1, 1, 1, 1))
    bids[seat] = np.reshape(legal, (-1, 1, 1))
    bids[seat + 1 :] = later[:, None, None]
    weights = np.broadcast_to(odds[odds > 0, None] / odds.sum(), bids.shape[1:])
    for other in range(seat + 1, board.seats):
        bids_one = reader.bids_one(deals, other, depth=0)[:, None]
        if board.rules.hooks(1) and other == board.seats - 1:
            total = bids[:other].sum(axis=0)
            bids_one = np.where(total <= 1, total, bids_one)
        weights = weights * np.where(bids[other], bids_one, 1 - bids_one)

    tricks = (reader.taker(deals) == np.arange(board.seats)[:, None])[:, None, :, None].astype(np.int64)
    points = points_table(board.rules, 1)[bids, tricks]
    worth = aim.worth(points, weights)
    return [
        Outlook(
            bid,
            points=float(np.average(points[seat, index], weights=likely)),
            chance=float(np.average(bids[seat, index] == tricks[seat, 0], weights=likely)),
            worth=float(np.average(worth[index], weights=likely)),
            win_chance=float((aim.win_chance(points[:, index]) * likely).sum()) if aim.knows_standings else None,
            hopeful=aim.last_round and bool(aim.wins(points[:, index])[likely > 0].any()),
        )
        for index, (bid, likely) in enumerate(zip(legal, weights, strict=True))
    ]


class _Reader:
    """Cards are indices into the pack, seats are in bidding order, and leading axes are suppositions."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        board = view.board
        self.cards = [card for card in pack(board.rules.pack_size) if card != board.turned]
        self.seat = board.order.index(view.seat)
        self.bids = [board.bids[seat] or 0 for seat in board.order]
        heads = (view.foreheads[seat] for seat in board.order)
        self.heads = np.array([self.cards.index(card) if card else 0 for card in heads])
        self._beats = np.array([[a.beats(b, board.trump) for a in self.cards] for b in self.cards])
        # What bidding 1 gains over bidding 0, without the trick and with it.
        table = points_table(board.rules, 1)
        self._gains = (table[1] - table[0]) / (np.abs(table[1] - table[0]).sum() or 1)

    def supposed(self, heads: Ints, seat: int) -> Ints:
        """The heads with each card in turn on this seat's, along a new last axis but one."""
        supposed = np.repeat(heads[..., None, :], len(self.cards), axis=-2)
        supposed[..., seat] = np.arange(len(self.cards))
        return supposed

    def weights(self, heads: Ints, seat: int, depth: int) -> Odds:
        """How well each card on its own head explains to `seat` what it sees."""
        weights = np.ones((*heads.shape[:-1], len(self.cards)))
        np.put_along_axis(weights, np.delete(heads, seat, axis=-1), 0, axis=-1)
        if depth and seat:
            supposed = self.supposed(heads, seat)
            for earlier in range(seat):
                bids_one = self.bids_one(supposed, earlier, depth - 1)
                weights *= bids_one if self.bids[earlier] else 1 - bids_one
        return weights

    def chance(self, heads: Ints, seat: int, depth: int) -> Odds:
        """How likely `seat` finds it that it wins, seeing the other `heads`."""
        weights = self.weights(heads, seat, depth)
        odds: Odds = (weights * self._winners(heads, seat)).sum(axis=-1) / weights.sum(axis=-1)
        return odds

    def bids_one(self, heads: Ints, seat: int, depth: int) -> Odds:
        wins = self.chance(heads, seat, depth)
        gain = (1 - wins) * self._gains[0] + wins * self._gains[1]
        odds: Odds = _RASH + (1 - _RASH - _TIMID) / (1 + np.exp(-gain / _DOUBT))
        return odds

    def taker(self, heads: Ints) -> Ints:
        best, taker = heads[..., 0], np.zeros(heads.shape[:-1], np.int64)
        for seat in range(1, heads.shape[-1]):
            takes = self._beats[best, heads[..., seat]]
            best, taker = np.where(takes, heads[..., seat], best), np.where(takes, seat, taker)
        return taker

    def _winners(self, heads: Ints, seat: int) -> NDArray[np.bool_]:
        """Which cards would take the trick from this seat."""
        winners = np.ones((*heads.shape[:-1], len(self.cards)), bool)
        if seat:
            taker = self.taker(heads[..., :seat])
            winners = self._beats[np.take_along_axis(heads, taker[..., None], axis=-1)[..., 0]]
        for later in range(seat + 1, heads.shape[-1]):
            winners &= ~self._beats.T[heads[..., later]]
        return winners

"""What the networks are told: the mover's hand and the open facts, in a form that hides nothing but noise.

Trump is the first suit and the suit led comes next; the rest are sorted by the mover's holding. Cards that
are gone are squeezed out of the ranking. Changing anything here means training new weights.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from prophet_qt.bots.simulation.batch import NO_BID, Batch
from prophet_qt.bots.simulation.bits import (
    RANKS,
    SUITS,
    WHOLE_SUIT,
    Floats,
    Ints,
    all_of_suit,
    count,
    higher_than,
    highest,
    in_suit,
    lower_than_all,
    spread_out,
    squeeze,
)
from prophet_qt.bots.simulation.payoffs import outline, stake

Columns = dict[str, np.ndarray]  # by name; the rounds are the last axis of each

_MOST_RIVALS = 7
_WATCHED = 2  # the next rivals clockwise, whose earlier cards the network is told about
_PER_SUIT, _PER_RIVAL, _OWN, _PER_WATCHED_SUIT, _TABLE = 9, 12, 22, 2, 28
_FIRST_RIVAL = 4 * (RANKS + _PER_SUIT) + _OWN
_FIRST_TELL = _FIRST_RIVAL + _MOST_RIVALS * _PER_RIVAL
INPUTS = _FIRST_TELL + 4 * _WATCHED * (_PER_WATCHED_SUIT + RANKS) + _TABLE

_SUITS_OF_VOIDS = np.where(np.arange(16) >> SUITS & 1, all_of_suit(SUITS), 0).sum(axis=0)
_HEIGHT = np.append(0.75 ** np.arange(RANKS), 0).astype(np.float32)  # from the ace down, and 0 for no card


@dataclass
class Features:
    varying: Floats  # column, round: the inputs that `varying_inputs` lists
    table: Floats  # the last inputs, which are the same in every round
    order: Ints  # place, round: the suits in the order that the network sees them
    ranks: int
    seats: int

    @classmethod
    def of(cls, batch: Batch) -> "Features":
        hand, ranked = batch.hand(), batch.ranked()
        order, held = _sorted_suits(batch, in_suit(hand, SUITS), in_suit(ranked, SUITS))
        columns = {"held": spread_out(held, batch.ranks), **_suits(batch, hand, order), **_seats(batch, order)}
        columns |= _tells(batch, hand, ranked, order)
        lines = [column.reshape(-1, len(batch)) for column in columns.values()]
        table = np.array([*_table(batch).values(), *_scoring(batch).values()], np.float32)
        return cls(np.concatenate(lines, dtype=np.float32), table, order, batch.ranks, batch.seats)

    def inputs(self) -> Floats:
        """All INPUTS, by round."""
        inputs = np.zeros((INPUTS, self.varying.shape[1]), np.float32)
        inputs[varying_inputs(self.ranks, self.seats)] = self.varying
        inputs[-_TABLE:] = self.table[:, None]
        return np.ascontiguousarray(inputs.T)


@cache
def varying_inputs(ranks: int, seats: int) -> Ints:
    """Without the ranks and the seats that a table lacks: their inputs are 0, and need no arithmetic."""
    rivals = _FIRST_RIVAL + np.arange(_PER_RIVAL * _MOST_RIVALS).reshape(_PER_RIVAL, _MOST_RIVALS)[:, : seats - 1]
    tells = _FIRST_TELL + np.arange(4 * _WATCHED * (_PER_WATCHED_SUIT + ranks))
    return np.concatenate([np.arange(4 * ranks), np.arange(4 * RANKS, _FIRST_RIVAL), rivals.ravel(), tells])


def _share(amount: np.ndarray, of: float) -> Floats:
    share: Floats = np.multiply(amount, 1 / of, dtype=np.float32)
    return share


def _sorted_suits(batch: Batch, hand: Ints, ranked: Ints) -> tuple[Ints, Ints]:
    """The suits in the network's order, and the squeezed holding in each."""
    # One number holds all that a suit is sorted by, the weightiest first.
    weakness = WHOLE_SUIT - squeeze(hand, ranked)
    keys = count(hand).astype(np.int64) << 20 | weakness << 6 | count(ranked) << 2 | 3 - SUITS
    if batch.following:
        keys |= np.where(batch.led == SUITS, 1 << 26, 0)
    if batch.has_trump:
        keys[0] |= 1 << 27
    for first, second in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):  # far faster than a sort along a short axis
        keys[first], keys[second] = np.maximum(keys[first], keys[second]), np.minimum(keys[first], keys[second])
    return 3 - (keys & 3), WHOLE_SUIT - (keys >> 6 & WHOLE_SUIT)


def _suits(batch: Batch, cards: Ints, order: Ints) -> Columns:
    hand, unseen, beating = (in_suit(each, order) for each in (cards, batch.live & ~cards, batch.beating()))
    unseen_if_held = np.where(hand, unseen, 0)
    return {
        "length": _share(count(hand), 3),
        "void": hand == 0,
        "unseen": _share(count(unseen), 5),
        "none_unseen": unseen == 0,
        "led": (order == batch.led) & batch.following,
        "own_losers": _share(count(hand & ~beating), 2),
        "unseen_winners": _share(count(unseen & beating), 5),
        "unseen_under_own": _share(count(unseen_if_held & lower_than_all(hand)), 4),
        "unseen_over_own": _share(count(unseen_if_held & higher_than(highest(hand))), 4),
    }


def _seats(batch: Batch, order: Ints) -> Columns:
    """The mover first, and then the others clockwise."""
    seats = np.arange(batch.seats)
    clockwise = ((seats[:, None] + seats) % batch.seats).take(batch.turn, axis=1)
    at = batch.at(clockwise)
    bids = batch.bids.take(at).astype(np.int8)
    has_bid = bids != NO_BID
    need = np.where(has_bid, bids - batch.won.take(at).astype(np.int8), 0)
    wants = np.concatenate([[need < 0], (need == np.arange(4, dtype=np.int8)[:, None, None]) & has_bid])
    takes = (clockwise == batch.taker) & batch.following
    each_seat = {
        "wants": wants,  # fewer tricks than it has, or 0 to 3 more
        "need": _share(np.maximum(need, -2), 4),
        "voids": batch.voids.take(at).astype(np.int8) >> order.astype(np.int8)[:, None] & 1,
        "bid": _share(np.maximum(bids, 0), 4),
    }
    spare = batch.tricks_left - np.maximum(need, 0).sum(axis=0, dtype=np.int8)
    return {
        **{f"own_{name}": column[..., 0, :] for name, column in each_seat.items()},
        "needs_all": need[0] == batch.tricks_left,
        "needs_too_many": need[0] > batch.tricks_left,
        "share_needed": _share(need[0], batch.tricks_left),
        "spare_tricks": _share(np.minimum(np.maximum(spare, -6), 9), 3),
        "overbid": spare < 0,
        "evenly_bid": spare == 0,
        "taker_wants": (wants & takes).any(axis=1),
        **{f"rival_{name}": column[..., 1:, :] for name, column in each_seat.items()},
        "rival_takes": takes[1:],
    }


def _tells(batch: Batch, hand: Ints, ranked: Ints, order: Ints) -> Columns:
    """By watched rival and suit: what they have played, and which cards their play leaves likely."""
    at = batch.at((batch.turn + np.minimum(np.arange(1, _WATCHED + 1), batch.seats - 1)[:, None]) % batch.seats)
    played = in_suit(batch.played.take(at)[:, None], order)
    unseen = batch.live & ~hand & ~_SUITS_OF_VOIDS.take(batch.voids.take(at))
    possible = unseen & ~np.stack([batch.denied.take(at), batch.doubted.take(at)])
    undenied, undoubted = squeeze(in_suit(possible[:, :, None], order), in_suit(ranked, order))
    return {
        "played": _share(count(played), 2),
        "highest_played": _HEIGHT.take(count(higher_than(highest(played)) & WHOLE_SUIT)),
        "likely": _share(spread_out(undenied, batch.ranks) + spread_out(undoubted, batch.ranks), 2),
    }


def _table(batch: Batch) -> dict[str, float]:
    left, behind = batch.tricks_left, batch.seats - 1 - batch.position
    held_by_others = left * (batch.seats - 1) - (batch.position if batch.following else 0)
    undealt = 4 * batch.ranks - batch.seats * batch.cards
    return {
        "bidding": batch.bidding,
        "leading": not batch.bidding and not batch.following,
        "last": behind == 0,
        "last_but_one": behind == 1,
        "behind": behind / 3,
        "before": batch.position / 3,
        "tricks_left": left / 5,
        **{f"{tricks}_left": left == tricks for tricks in (2, 3, 4)},
        "cards": batch.cards / 5,
        "unseen_in_hands": 2 * held_by_others / max(held_by_others + undealt, 1),
        "undealt": undealt / 20,
        "seats": batch.seats / 4,
        **{f"{seats}_seats": batch.seats == seats for seats in (2, 3, 4)},
        "large_pack": max(0, batch.ranks - 8) / (RANKS - 8),
        "trump": batch.has_trump,
        "must_trump": batch.must_trump,
        "hook": batch.bidding and batch.rules.hooks(batch.cards),
    }


def _scoring(batch: Batch) -> dict[str, float]:
    """The formula, free of its scale and of what every result scores alike."""
    formula, scale = outline(batch.rules, batch.cards), stake(batch.rules, batch.cards)
    numbers = {
        "bonus": formula.bonus - formula.miss,
        "zero_extra": formula.zero_extra,
        "per_trick": 4 * formula.per_trick,
        "per_trick_squared": 12 * formula.per_trick_squared,
        "miss_per_trick": 6 * formula.miss_per_trick,
        "per_off": 6 * formula.per_off,
        "per_off_squared": 12 * formula.per_off_squared,
    }
    return {name: max(-3, min(3, number / scale)) for name, number in numbers.items()}

"""Look-up tables for a suit held as a bit mask. Bit 0 is the ace, so a lower bit is a higher card."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bools = NDArray[np.bool_]

RANKS = 13
BITS: Bools = (np.arange(1 << RANKS)[:, None] >> np.arange(RANKS) & 1).astype(bool)
COUNT: Ints = BITS.sum(axis=1)
NTH_BIT: NDArray[np.int8] = np.argsort(~BITS, axis=1, kind="stable").astype(np.int8)


def _squeeze_table() -> Ints:
    keep = np.arange(128)[:, None]
    mask = np.arange(128)[None, :]
    table = np.zeros((128, 128), np.int64)
    for bit in range(7):
        table |= ((keep & mask) >> bit & 1) << COUNT[keep & ((1 << bit) - 1)]
    return table.ravel()


_SQUEEZE = _squeeze_table()


def squeeze(mask: Ints, keep: Ints) -> Ints:
    """`mask` with the ranks outside `keep` closed up: once the ace is gone, the king is bit 0."""
    low = keep & 127
    squeezed: Ints = _SQUEEZE[low << 7 | mask & 127] | _SQUEEZE[keep & ~127 | mask >> 7] << COUNT[low]
    return squeezed


def above(mask: Ints, rank: Ints) -> Ints:
    """How many cards of `mask` outrank `rank`."""
    count: Ints = COUNT[mask & ((1 << rank) - 1)]
    return count

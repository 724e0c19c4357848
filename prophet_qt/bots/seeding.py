"""Where a bot's random numbers come from."""

import zlib

import numpy as np

from prophet_qt.engine.view import View


def random_source(view: View, seed: int) -> np.random.Generator:
    """Depends on the View and the seed alone: never on the deal number, or on earlier calls."""
    board = view.board
    known = (view.seat, view.hand, view.foreheads, board.dealer, board.turned, board.moves)
    return np.random.default_rng([seed % 2**64, zlib.crc32(repr(known).encode())])

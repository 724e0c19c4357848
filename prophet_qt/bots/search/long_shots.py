"""In the last round: which moves can still win the game, however unlikely the deal and however odd the play?"""

import numpy as np

from prophet_qt.bots.aim import Aim
from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.choices import Choices, draw
from prophet_qt.bots.simulation.deals import Dealer
from prophet_qt.bots.simulation.payoffs import points_table
from prophet_qt.bots.simulation.position import Position

_EFFORT = 200_000  # cards in hand at each step


def can_win(
    position: Position, aim: Aim, moves: list[int], rng: np.random.Generator, checkpoint: Checkpoint
) -> list[int]:
    """The moves that win in at least one of some thousands of random deals, played at random."""
    now = position.now
    tries = _EFFORT // (now.steps_left * now.seats)
    batch = Dealer(position).deal(tries, rng)
    if not now.bidding:
        tried = np.resize(moves, tries)
        batch.play(tried)
        _play_at_random(batch, rng, checkpoint)
        return sorted(set(tried[aim.wins(batch.points())].tolist()))

    # Random play heeds no bid, so one run serves every bid. Those still to bid may have bid as badly as can be.
    _play_at_random(batch, rng, checkpoint)
    table, points = points_table(now.rules, now.cards), batch.points()
    points[position.seat :] = table.min(axis=0)[batch.won[position.seat :]]
    winners = []
    for bid in moves:
        points[position.seat] = table[bid, batch.won[position.seat]]
        if aim.wins(points).any():
            winners.append(bid)
    return winners


def _play_at_random(batch: Batch, rng: np.random.Generator, checkpoint: Checkpoint) -> None:
    while batch.tricks_left:
        checkpoint()
        choices = Choices.of(batch)
        batch.play(choices.at(draw(choices.valid.astype(np.float32), rng.random(len(batch), np.float32))))

"""Try each move in many imagined deals, and play each to the end with every seat seeing only its own hand."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network import Network
from prophet_qt.bots.search.worlds import Kind, Worlds, imagine
from prophet_qt.bots.simulation.batch import margins
from prophet_qt.bots.simulation.bits import Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances, draw
from prophet_qt.bots.simulation.position import Position

POINTS, MARGIN, MADE = range(3)
_IMPULSIVE = Habit(optimism=0.97, trump_faith=0.7, doubt=0.6, focus=30)
_CAREFUL = Habit(listens=0.15, plans=0.6, doubt=0.7, focus=7)


@dataclass(frozen=True)
class Effort:
    """Counted in moves simulated, not in seconds, so that seeded play is the same on every machine."""

    reading: int  # to weigh deals
    playing: int  # to play them out


class Search:
    def __init__(
        self,
        position: Position,
        network: Network,
        effort: Effort,
        rng: np.random.Generator,
        check: Checkpoint,
    ) -> None:
        self._position, self._rng, self._checkpoint = position, rng, check
        self._kinds = [
            Kind(network, prior=0.3, sharpness=1, stray_share=0.03),  # first, since the searcher plays this way itself
            Kind(network, prior=0.3, sharpness=0.4, stray_share=0.1),
            Kind(_IMPULSIVE, prior=0.25, sharpness=1, stray_share=0.05),
            Kind(_CAREFUL, prior=0.15, sharpness=1, stray_share=0.12),
        ]
        self._policies = list(dict.fromkeys(kind.policy for kind in self._kinds))
        self._policy_of = np.array([self._policies.index(kind.policy) for kind in self._kinds])
        self._sharpness = np.array([kind.sharpness for kind in self._kinds], np.float32)
        now = position.now
        seen = sum(before.turn[0] != position.seat for before, _ in position.past)
        count = int(np.clip(effort.reading // max(seen, 1), 200, 1500))
        self._worlds = imagine(position, self._kinds, count, rng, check)
        self._used = 0
        # Playouts that the effort pays for. The last trick is forced, and costs next to nothing.
        self.playouts = effort.playing // max(now.seats * now.cards - now.step, 4)

    def outcomes(self, moves: Ints, deals: int) -> Floats:
        """POINTS, MARGIN and MADE, by move and deal. All moves meet the same deals and the same luck."""
        seat = self._position.seat
        rows = (self._used + np.arange(deals)) % len(self._worlds.batch)
        self._used += deals
        worlds = self._worlds.take(np.tile(rows, len(moves)))
        batch = worlds.batch
        batch.play(np.repeat(moves, deals))
        while batch.tricks_left:
            self._checkpoint()
            luck = np.tile(self._rng.random(deals, np.float32), len(moves))
            batch.play(self._next_moves(worlds, luck))
        points = batch.points()
        results = [points[:, seat], margins(points)[:, seat], batch.bids[:, seat] == batch.won[:, seat]]
        return np.array(results, np.float32).reshape(3, len(moves), deals)

    def _next_moves(self, worlds: Worlds, luck: Floats) -> Ints:
        batch = worlds.batch
        choices = Choices.of(batch)
        columns = choices.valid.argmax(axis=1)
        kinds = worlds.kinds[np.arange(len(batch)), batch.turn]
        movers = np.where(choices.free(), self._policy_of[kinds], -1)
        for index, policy in enumerate(self._policies):
            if len(rows := np.flatnonzero(movers == index)):
                scores = policy.scores(batch.take(rows), choices.take(rows)) * self._sharpness[kinds[rows], None]
                own = batch.turn[rows] == self._position.seat
                columns[rows] = np.where(own, scores.argmax(axis=1), draw(chances(scores), luck[rows]))
        return choices.at(columns)


def standard_error(samples: Floats) -> Floats:
    error: Floats = samples.std(axis=-1, ddof=1) / np.sqrt(samples.shape[-1])
    return error

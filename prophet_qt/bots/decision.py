"""One decision, as the searching levels and the analysis all see it. That makes them one judge."""

from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.acquaintance.company import Company
from prophet_qt.bots.aim import Aim, Values
from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.network.layers import Question
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.search.endgame import undominated
from prophet_qt.bots.search.long_shots import can_win
from prophet_qt.bots.search.playouts import Playouts, play_out
from prophet_qt.bots.search.worlds import Worlds, imagine
from prophet_qt.bots.seeding import random_source
from prophet_qt.bots.sense import making_pays, undominated_moves
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import Choices, chances
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.view import View

_BLUFF = 0.2  # of the chance of the likeliest bid
_SACRIFICE = 0.25  # the most of its chance to make its own bid that a spoiler gives up out of spite


@dataclass(frozen=True)
class Effort:
    """Counted in moves simulated, not in seconds, so that seeded play is the same on every machine."""

    reading: int  # to weigh deals
    playing: int  # to play them out
    ending: int  # to go through the last tricks
    most_deals: int


class Decision:
    """Moves are the simulation's codes here. The View must be compact."""

    def __init__(self, view: View, effort: Effort, seed: int, checkpoint: Checkpoint) -> None:
        self.position, self.aim, self.rng = Position(view), Aim(view), random_source(view, seed)
        self._effort, self._checkpoint, self._network = effort, checkpoint, shipped_network()
        self._company = Company(view)
        self.codes = self.position.stand_ins(view.legal_moves())
        self.making_pays = making_pays(view)
        self.moves = sorted(set(self.codes.values()))

        now = self.position.now
        # The playouts that the effort pays for. Those of the large pack cost more; the last trick, next to nothing.
        self.playouts = effort.playing * 22 // (14 + now.ranks) // max(now.steps_left - now.seats, 4)

        sound = sorted({self.codes[move] for move in undominated_moves(view)})
        self._winners = []
        if self.aim.last_round and len(self.moves) > 1:
            self._winners = can_win(self.position, self.aim, self.moves, self.rng, checkpoint)
        self.candidates = undominated(self.position, self.aim, sound, effort.ending, self.rng)
        if self._winners and not set(self._winners) & set(self.candidates):
            self.candidates = self._winners

    def instinct(self, moves: Ints) -> Floats:
        """The policy's chance of each of these moves, if it must pick one of them."""
        choices = Choices.of(self.position.now)
        scores = self._network.policy.scores(Question.of(self.position.now, choices))[:, 0]
        return chances(scores[np.searchsorted(choices.moves[:, 0], moves)])

    def imagine(self, deals: int) -> Worlds:
        return imagine(self.position, self._company, self._effort.reading, deals, self.rng, self._checkpoint)

    def deals_for(self, moves: int) -> int:
        """How many deals so many moves can each be tried in."""
        return max(48, min(self.playouts // moves, self._effort.most_deals))

    def play_out(self, worlds: Worlds, moves: Ints) -> Playouts:
        # Self-play has hardly met the formulas that reward a miss. A rule of thumb follows any.
        own_head = Head.SKILLED if self.making_pays else Head.CAREFUL
        return play_out(worlds, moves, self._company, own_head, self.rng, self._checkpoint)

    def worth(self, trial: Playouts, price_of_spite: float = 0) -> Values:
        """In points, by move and deal."""
        seat, points, made = self.aim.seat, trial.points, trial.made
        chance = made[seat].mean(axis=1)
        if self.position.now.bidding and self.making_pays:
            # Imagined rivals believe any bid, however absurd. Real ones do not, so a bluff gets no credit.
            bluffed = (chance < _BLUFF * chance.max())[:, None] & ~made[seat]
            rivals_bluffed = bluffed & (np.arange(len(made)) != seat)[:, None, None]
            points, made = (np.where(rivals_bluffed, each[:, [chance.argmax()]], each) for each in (points, made))
        others_miss = 1 - np.delete(made, seat, axis=0).mean(axis=0)
        others_miss[chance < chance.max() - _SACRIFICE] = others_miss[chance.argmax()]
        worth: Values = self.aim.worth(points) + price_of_spite * self.aim.stake * others_miss
        return worth

    def eligible(self, moves: Ints, points: Floats) -> Bools:
        """The candidates among the moves tried. In the last round, only those that can win, if any can."""
        eligible = np.isin(moves, self.candidates)
        if not self.aim.last_round:
            return eligible
        hopeful: Bools = eligible & (np.isin(moves, self._winners) | self.aim.wins(points).any(axis=-1))
        return hopeful if hopeful.any() else eligible


def standard_error(samples: Floats | Values) -> Values:
    error: Values = samples.std(axis=-1, ddof=1, dtype=np.float64) / np.sqrt(samples.shape[-1])
    return error

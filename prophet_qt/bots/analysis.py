"""What each legal move is worth, judged from one seat's View and by what the expert plays for."""

from dataclasses import dataclass, replace

import numpy as np

from prophet_qt.bots import forehead
from prophet_qt.bots.aim import Values
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.bots.decision import Decision, Effort, standard_error
from prophet_qt.bots.imagined import Imagined, Playout
from prophet_qt.bots.search.endgame import dominated
from prophet_qt.bots.simulation.bits import Bools, Floats
from prophet_qt.engine.cards import Move
from prophet_qt.engine.view import View

_EFFORT = Effort(reading=9_000, playing=36_000, ending=90_000, most_deals=600)
_TOSS_UP = 0.03  # of the stake


@dataclass(frozen=True)
class Prospect:
    move: Move
    points: float  # expected own points for the round
    chance: float  # of making the bid
    loss: float  # the `worth` given up, against the best move
    loss_error: float  # the standard error of `loss`
    worth: float = 0.0  # in points: the expected lead over the table or, given the standings, the prospect in the game
    win_chance: float | None = None  # for the game, if the standings are known and all play equally well


@dataclass(frozen=True)
class Analysis:
    prospects: list[Prospect]  # one for every legal move, the best first
    _imagined: Imagined | None = None

    def playouts(self, move: Move, limit: int | None = None) -> list[Playout]:
        """The imagined deals behind a move's prospect, all equally likely. Every move has the same, in one order.

        A forehead bid has none: see `forehead.own_card_odds`.
        """
        return self._imagined.playouts(move, limit) if self._imagined else []


def analyse(view: View, seed: int = 0, checkpoint: Checkpoint = never_cancelled) -> list[Prospect]:
    """A prospect for every legal move, the best first."""
    return examine(view, seed, checkpoint).prospects


def examine(view: View, seed: int = 0, checkpoint: Checkpoint = never_cancelled) -> Analysis:
    """The prospects, and the deals that they rest on."""
    if view.board.forehead:
        return Analysis(_forehead_prospects(view.compact()))
    decision = Decision(view.compact(), _EFFORT, seed, checkpoint)
    aim, moves = decision.aim, np.array(decision.moves)
    worlds = decision.imagine(max(96, decision.deals_for(len(moves))))
    trial = decision.play_out(worlds, moves)
    worth, points = decision.worth(trial), trial.points[aim.seat]
    best = _best(worth, points, decision.eligible(moves, trial.points), _TOSS_UP * aim.stake)

    def prospect(move: Move, index: int) -> Prospect:
        return Prospect(
            move,
            points=float(points[index].mean()),
            chance=float(trial.made[aim.seat, index].mean()),
            loss=0.0,
            loss_error=float(standard_error(worth[best] - worth[index])),
            worth=float(worth[index].mean()),
            win_chance=float(aim.win_chance(trial.points[:, index]).mean()) if aim.knows_standings else None,
        )

    indices = {move: decision.moves.index(code) for move, code in decision.codes.items()}
    prospects = [prospect(move, index) for move, index in indices.items()]
    first = next(each for each in prospects if indices[each.move] == best)
    return Analysis(_ranked(prospects, first), Imagined(view, decision.position, trial, indices))


def _best(worth: Values, points: Floats, eligible: Bools, toss_up: float) -> int:
    """Of the moves that the sample cannot tell from the worthiest, the one with the most points of its own."""
    gaps = worth[np.where(eligible, worth.mean(axis=1), -np.inf).argmax()] - worth
    tied = np.flatnonzero(eligible & (gaps.mean(axis=1) <= np.maximum(2 * standard_error(gaps), toss_up)))
    return int(max(tied[~dominated(worth[tied])], key=lambda move: (points[move].mean(), worth[move].mean())))


def _forehead_prospects(view: View) -> list[Prospect]:
    """Enumerated, not sampled, so without sampling error."""
    outlooks = sorted(forehead.outlooks(view, depth=2), key=lambda each: (not each.hopeful, -each.worth))
    prospects = [
        Prospect(each.bid, each.points, each.chance, 0.0, 0.0, each.worth, each.win_chance) for each in outlooks
    ]
    return _ranked(prospects, prospects[0])


def _ranked(prospects: list[Prospect], best: Prospect) -> list[Prospect]:
    """A move that was passed over is worth no more than the best, however it fared in the sample."""
    judged = [
        replace(each, worth=min(each.worth, best.worth), loss=max(0.0, best.worth - each.worth)) for each in prospects
    ]
    return sorted(judged, key=lambda each: (each.move != best.move, each.loss))

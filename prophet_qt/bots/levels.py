"""The four levels. Each is a function of a View and a seed, and of nothing else."""

import numpy as np

from prophet_qt.bots.analysis import forehead_prospects
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.bots.habits import Habit
from prophet_qt.bots.network import shipped_network
from prophet_qt.bots.search.playouts import MARGIN, Effort, Search, standard_error
from prophet_qt.bots.search.worlds import Policy
from prophet_qt.bots.seeding import random_source
from prophet_qt.bots.sense import sensible_moves
from prophet_qt.bots.simulation.bits import Floats
from prophet_qt.bots.simulation.choices import Choices, chances
from prophet_qt.bots.simulation.position import Position
from prophet_qt.engine.cards import JACK, Move
from prophet_qt.engine.view import View

# A newcomer overrates good cards, forgets that small trumps win too, and grabs tricks with the best card.
_BEGINNER = Habit(optimism=1.2, trump_faith=0.2, thrift=-0.1, doubt=0.6, focus=8)
_CASUAL = Habit(listens=0.15, plans=0.4, doubt=0.15, focus=60)
# At its sharpest the network is nearly an expert. Wavering among its best moves puts it halfway up from casual.
_WAVERS_AMONG, _SHARPNESS = 3, 0.23
_FOREHEAD_DEPTH = {"casual": 0, "strong": 1, "expert": 2}
_EFFORT = {32: Effort(reading=5_000, playing=24_000), 52: Effort(reading=4_000, playing=18_000)}  # about equal in time
_SHORTLIST = 4
_LONG_SHOT = 0.002  # the expert does not try moves that the network finds less likely than this
_TRUST = 0.006  # of an exact bid's bonus, per unit of the network's log chance: steadies a noisy search


def choose(
    view: View, level: str, seed: int = 0, checkpoint: Checkpoint = never_cancelled, style: str = "balanced"
) -> Move:
    legal = view.legal_moves()
    if len(legal) == 1:
        return legal[0]
    if view.board.forehead:
        if level == "beginner":
            return _hunch(view)
        return forehead_prospects(view, _FOREHEAD_DEPTH[level])[0].move

    rng, position = random_source(view, seed), Position(view)
    policy: Policy = {"beginner": _BEGINNER, "casual": _CASUAL}.get(level) or shipped_network()
    moves, odds = _instinct(position, policy, list(legal) if level == "beginner" else sensible_moves(view))
    if level == "strong":
        odds = odds[:_WAVERS_AMONG] ** _SHARPNESS
        odds /= odds.sum()
    if level != "expert":
        return moves[rng.choice(len(odds), p=odds)]
    count = min(_SHORTLIST, int((odds > _LONG_SHOT).sum()))
    if count == 1:
        return moves[0]
    search = Search(position, shipped_network(), _EFFORT[view.board.rules.deck], rng, checkpoint)
    trust = _TRUST * view.board.rules.points(1, 1) * np.log(odds[:count])
    return moves[_best_in_search(search, [position.code(move) for move in moves[:count]], trust.astype(np.float32))]


def _hunch(view: View) -> int:
    """A beginner bids the trick whenever no trump and no court card is in sight."""
    return int(not any(c and (c.suit == view.board.trump or c.rank > JACK) for c in view.foreheads))


def _instinct(position: Position, policy: Policy, allowed: list[Move]) -> tuple[list[Move], Floats]:
    """The allowed moves that differ in effect, likeliest first, and their chances."""
    choices = Choices.of(position.now)
    scores = policy.scores(position.now, choices)[0]
    by_column = {int(choices.column_of(position.code(move))[0]): move for move in allowed}
    columns = sorted(by_column, key=lambda column: -scores[column])
    return [by_column[column] for column in columns], chances(scores[columns][None])[0]


def _best_in_search(search: Search, codes: list[int], trust: Floats) -> int:
    """Try all moves a little, then spend the rest of the effort on those that are still close."""
    moves = np.array(codes)
    deals = int(np.clip(search.playouts // (3 * len(moves)), 32, 160))
    leads = search.outcomes(moves, deals)[MARGIN] + trust[:, None]
    gaps = leads[leads.mean(axis=1).argmax()] - leads
    close = np.flatnonzero(gaps.mean(axis=1) < 2 * standard_error(gaps))
    close = np.union1d(close, [leads.mean(axis=1).argmax()])
    if len(close) > 1:
        deals = int(np.clip((search.playouts - leads.size) // len(close), 32, 600))
        more = search.outcomes(moves[close], deals)[MARGIN] + trust[close, None]
        close = close[[np.hstack([leads[close], more]).mean(axis=1).argmax()]]
    return int(close[0])

"""With few cards left, go through every way to play them, and rule out the moves that are never the better one."""

from math import prod

import numpy as np

from prophet_qt.bots.aim import Aim, Values
from prophet_qt.bots.simulation.batch import Batch
from prophet_qt.bots.simulation.bits import Bools, Floats, Ints
from prophet_qt.bots.simulation.choices import Choices
from prophet_qt.bots.simulation.deals import Dealer
from prophet_qt.bots.simulation.payoffs import margins
from prophet_qt.bots.simulation.position import Position

_MOST_ENDINGS = 450  # after one move in one deal, if nobody had to follow suit
_FEWEST_DEALS = 24  # too few to judge by, unless they are all that there are
_SAME = 1e-9


def undominated(position: Position, aim: Aim, moves: list[int], effort: int, rng: np.random.Generator) -> list[int]:
    """The moves, without each that another matches in every deal and betters in some.

    It must do so whether the others play against the mover, for the mover or for their own lead. The deals are drawn
    evenly from all that are possible, as many as `effort` pays for. It counts the cards in hand at each step.
    """
    now = position.now
    endings = prod(held // now.seats + 1 for held in range(now.steps_left - 1))
    if now.bidding or len(moves) < 2 or endings > _MOST_ENDINGS:
        return moves
    room = effort // (now.steps_left * now.seats)
    dealer = Dealer(position)
    deals = dealer.deal(min(room // len(moves), 12 * dealer.deals), rng)
    distinct = np.unique(rng.integers(2**62, size=now.seats) @ deals.hands, return_index=True)[1]
    values = _values(deals.take(np.sort(distinct)), np.array(moves), aim, room)
    if values.shape[-1] < min(_FEWEST_DEALS, dealer.deals):
        return moves
    return [move for move, beaten in zip(moves, dominated(values), strict=True) if not beaten]


def dominated(values: Values | Floats) -> Bools:
    """Which moves, along the first axis, are nowhere better than some other move and somewhere worse."""
    cases = values.reshape(len(values), -1)
    better_somewhere = (cases[:, None] > cases + _SAME).any(axis=-1)
    beaten: Bools = (better_somewhere & ~better_somewhere.T).sum(axis=0) > 0
    return beaten


def _values(deals: Batch, moves: Ints, aim: Aim, room: int) -> Values:
    """By move, by how the others play and by deal. Deals are dropped from the end when the lines outgrow `room`."""
    deal_of = np.arange(len(deals)).repeat(len(moves))
    batch = deals.take(deal_of)
    batch.play(np.tile(moves, len(deals)))
    forks: list[tuple[Ints, Ints]] = []  # who moves in each line, and the line that each longer one comes from
    while batch.tricks_left > 1:
        choices = Choices.of(batch)
        parents, places = np.nonzero(choices.valid.T)
        if len(parents) > room:
            whole_deals = max(1, deal_of[parents[room]])
            kept = np.searchsorted(deal_of[parents], whole_deals)
            parents, places = parents[:kept], places[:kept]
        forks.append((batch.turn, parents))
        batch, deal_of = batch.take(parents), deal_of[parents]
        batch.play(choices.moves[places, parents])
    while batch.tricks_left:
        batch.play(Choices.of(batch).moves[0])

    points = batch.points()
    worst = best = value = aim.value(points)
    leads, ending = margins(points), np.arange(len(batch))  # where each line ends if all play for themselves
    for turn, parents in reversed(forks):
        parents = parents[: len(ending)]
        firsts = np.flatnonzero(np.diff(parents, prepend=-1))
        own = turn[: len(firsts)] == aim.seat
        worst = np.where(own, np.maximum.reduceat(worst, firsts), np.minimum.reduceat(worst, firsts))
        best = np.maximum.reduceat(best, firsts)
        # A rival who does not care picks what is worse for the mover.
        liking = np.where(own[parents], value[ending], leads[turn[parents], ending] - 1e-4 * value[ending])
        liked = liking == np.maximum.reduceat(liking, firsts)[parents]
        ending = np.maximum.reduceat(np.where(liked, ending, 0), firsts)
    return np.stack([worst, best, value[ending]]).reshape(3, -1, len(moves)).transpose(2, 0, 1)

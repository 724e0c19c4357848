"""The two upper levels: both try their moves in imagined deals."""

import numpy as np

from prophet_qt.bots.aim import Values
from prophet_qt.bots.checkpoint import Checkpoint
from prophet_qt.bots.decision import Decision, Effort, standard_error
from prophet_qt.bots.search.endgame import dominated
from prophet_qt.bots.sense import sensible_moves
from prophet_qt.bots.simulation.bits import Bools, Ints
from prophet_qt.bots.simulation.payoffs import outline
from prophet_qt.bots.styles import Style
from prophet_qt.engine.cards import Move
from prophet_qt.engine.view import View

_EXPERT = Effort(reading=9_000, playing=38_000, ending=90_000, most_deals=900)
_STRONG = Effort(reading=2_000, playing=10_000, ending=60_000, most_deals=200)
_MOST_BIDS = 4
_UNLIKELY = 0.002  # the policy's chance of a bid that is not worth trying
# As shares of the stake:
_TRUST = 0.01  # per unit of the policy's log chance: steadies a noisy search
_CLOSE = 0.17  # what `strong` takes for no difference


def expert_move(view: View, style: Style, seed: int, checkpoint: Checkpoint) -> Move:
    """Try all moves a little, then spend the rest of the effort on those that are still close."""
    decision = Decision(view, _EXPERT, seed, checkpoint)
    moves, trust = _shortlist(decision, style, view, most_cards=7 if len(view.hand) <= 7 else 5)
    if len(moves) == 1:
        return _as_move(decision, moves[0])
    deals = decision.deals_for(min(len(moves), 2))
    worlds, first = decision.imagine(deals), decision.deals_for(len(moves)) // 3 + 16
    trial = decision.play_out(worlds.take(np.arange(first)), moves)
    worth = decision.worth(trial, style.price_of_spite)
    leaning = trust + _daring(decision, style, moves, worth)
    close = _still_close(worth + leaning[:, None], decision.eligible(moves, trial.points))
    if len(close) == 1:
        return _as_move(decision, moves[close[0]])

    further = np.clip((decision.playouts - first * len(moves)) // len(close), 16, deals - first)
    more = decision.play_out(worlds.take(first + np.arange(further)), moves[close])
    worth = decision.worth(trial.of_moves(close).joined(more), style.price_of_spite)
    merit = np.where(dominated(worth), -np.inf, worth.mean(axis=1) + leaning[close])
    return _as_move(decision, moves[close[merit.argmax()]])


def strong_move(view: View, style: Style, seed: int, checkpoint: Checkpoint) -> Move:
    """Look briefly, and take any sensible move that seems nearly as good as the best."""
    decision = Decision(view, _STRONG, seed, checkpoint)
    moves, trust = _shortlist(decision, style, view, most_cards=4)
    if len(moves) == 1:
        return _as_move(decision, moves[0])
    trial = decision.play_out(decision.imagine(decision.deals_for(len(moves))), moves)
    worth = decision.worth(trial, style.price_of_spite)
    merit = np.where(decision.eligible(moves, trial.points), worth.mean(axis=1), -np.inf)
    merit += _daring(decision, style, moves, worth)
    if np.isfinite(merit[~(beaten := dominated(worth))]).any():
        merit[beaten] = -np.inf
    best = (merit + trust).argmax()
    close = np.isin(moves, [decision.codes[move] for move in sensible_moves(view)])
    close &= merit > merit.max() - _CLOSE * decision.aim.stake
    close[best] = True
    return _as_move(decision, decision.rng.choice(moves[close]))


def _as_move(decision: Decision, code: int) -> Move:
    return int(code) if decision.position.now.bidding else decision.position.card(int(code))


def _shortlist(decision: Decision, style: Style, view: View, most_cards: int) -> tuple[Ints, Values]:
    """The moves worth trying, and the points that the policy's opinion adds to each."""
    moves = np.array(decision.candidates)
    if len(moves) == 1:
        return moves, np.zeros(1)
    board, odds = view.board, decision.instinct(moves)
    place = np.argsort(np.argsort(-odds, kind="stable"))
    # The policy plays for its lead under a family's scoring. Near the end, or under a freak one, it is no guide.
    if (decision.aim.knows_standings and len(view.coming or ()) < 3) or not decision.making_pays:
        kept = np.ones(len(moves), bool)
    elif board.bidding:
        kept = (place < (2 if style == Style() else 3)) | ((place < _MOST_BIDS) & (odds > _UNLIKELY))
        if outline(board.rules, board.cards).zero_extra:  # 0 has a price of its own
            kept |= moves == 0
    else:  # it does not know how the others have played, so even a card that it scorns may be the best
        kept = place < most_cards
    return moves[kept], _TRUST * decision.aim.stake * np.maximum(np.log(odds[kept]), -10)


def _daring(decision: Decision, style: Style, moves: Ints, worth: Values) -> Values:
    """The points that a style adds to a bid above or below the best."""
    now = decision.position.now
    price = style.price_of_daring(now.cards) * decision.aim.stake if now.bidding else 0.0
    daring: Values = price * np.sign(moves - moves[worth.mean(axis=1).argmax()])
    return daring


def _still_close(merit: Values, eligible: Bools) -> Ints:
    leader = np.where(eligible, merit.mean(axis=1), -np.inf).argmax()
    gaps = merit[leader] - merit
    close = eligible & (gaps.mean(axis=1) < 2 * standard_error(gaps))
    close[leader] = True
    return np.flatnonzero(close)

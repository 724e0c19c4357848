"""One deal that shows a slip: the typical way in which it fails, and the better move on the same cards.

The deal is one of those that the player could not rule out. It is not the real one, which may have been kind.
"""

from collections import Counter
from dataclasses import dataclass
from statistics import median_low

from prophet_qt.bots.forehead import own_card_odds
from prophet_qt.bots.imagined import Playout
from prophet_qt.bots.levels import choose
from prophet_qt.coach.reasons.forehead import taker
from prophet_qt.coach.trial import End, Run, Trials
from prophet_qt.engine.board import Board
from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.round import Round
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Example:
    start: Round  # before the move
    failing: tuple[Move, ...]  # from the slip to the last card
    better: tuple[Move, ...]
    culprit: Card | None  # the own card that wins or loses against the plan


def example(view: View, trials: Trials, move: Move, better: Move) -> Example | None:
    """None if no simulated deal tells the two moves apart."""
    if view.board.forehead:
        return _on_foreheads(view, move, better)
    board, seat = view.board, view.board.turn
    pairs = list(zip(trials[move].runs, trials[better].runs, strict=True))
    telling = (
        [(bad, good) for bad, good in pairs if bad.end(seat) is not End.MADE and good.end(seat) is End.MADE]
        if trials[better].ends(End.MADE) > trials[move].ends(End.MADE)
        else [(bad, good) for bad, good in pairs if _lead(board, good.playout) > _lead(board, bad.playout)]
    )
    if not telling:
        return None
    ways = [(bad.end(seat), _culprit(view, trials, better, bad, good)) for bad, good in telling]
    usual = Counter(ways).most_common(1)[0][0]
    alike = [pair for pair, way in zip(telling, ways, strict=True) if way == usual]
    # The fewer tricks change hands between the two lines, the easier they are to compare.
    bad, good = min(alike, key=lambda pair: sum(pair[0].fates[card] != pair[1].fates[card] for card in view.hand))
    played = [[card for player, card in board.plays if player == each] for each in range(board.seats)]
    dealt = tuple(tuple(sorted((*hand, *gone))) for hand, gone in zip(bad.playout.hands, played, strict=True))
    return Example(Round(dealt, board), _moves(board, bad.playout), _moves(board, good.playout), usual[1])


def _culprit(view: View, trials: Trials, better: Move, bad: Run, good: Run) -> Card | None:
    end = bad.end(view.board.turn)
    if end is End.MADE:
        return None
    suspects = [card for card in bad.fates if bad.wins(card) == (end is End.OVER)]
    if view.board.bidding:  # the tricks may be the same, and only the bid wrong
        return (min if end is End.OVER else max)(suspects, key=trials[better].wins, default=None)
    return next((card for card in reversed(suspects) if good.wins(card) != bad.wins(card)), None)


def _lead(board: Board, playout: Playout) -> int:
    points = {
        seat: board.rules.points(playout.bids[seat] or 0, playout.won[seat], board.cards) for seat in board.playing
    }
    return len(points) * points[board.turn] - sum(points.values())


def _moves(board: Board, playout: Playout) -> tuple[Move, ...]:
    bids = [playout.bids[seat] or 0 for seat in board.order if board.bids[seat] is None]
    return (*bids, *[card for trick in playout.tricks for _, card in trick.plays][len(board.trick.plays) :])


def _on_foreheads(view: View, move: Move, better: Move) -> Example | None:
    """With a middling one of the likeliest cards on the own head that make the better bid come true."""
    board, seat, odds = view.board, view.board.turn, own_card_odds(view)

    def deal(own: Card) -> Round:
        hands = (() if each in board.out else (view.foreheads[each] or own,) for each in range(board.seats))
        return Round(tuple(hands), board)

    def line(state: Round, first: Move) -> tuple[Move, ...]:
        moves = [first]
        while not (state := state.after(moves[-1])).board.finished:
            legal = state.legal_moves()
            moves.append(legal[0] if len(legal) == 1 else choose(state.view(state.board.turn), "strong"))
        return tuple(moves)

    fitting = {card: chance for card, chance in odds.items() if (taker(view, card)[0] == seat) == bool(better)}
    if not fitting:
        return None
    own = median_low(card for card, chance in fitting.items() if chance >= max(fitting.values()) / 2)
    return Example(deal(own), line(deal(own), move), line(deal(own), better), own)

"""Hints: the best move, and the reason that a good player would give for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from prophet_qt.bots.analysis import Analysis, Prospect, examine
from prophet_qt.bots.checkpoint import Checkpoint, never_cancelled
from prophet_qt.coach._facts.argument import argue
from prophet_qt.coach._facts.fact import seat_names
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View


@dataclass(frozen=True)
class Hint:
    prospects: Sequence[Prospect]  # the best first
    reason: Message


def hint(view: View, names: Sequence[str] = (), seed: int = 0, checkpoint: Checkpoint = never_cancelled) -> Hint:
    """`names` are by seat. Without them the others are "Seat 0", "Seat 1" and so on."""
    analysis = examine(view, seed, checkpoint)
    return Hint(analysis.prospects, reason(view, analysis.prospects[0], names, analysis))


def reason(view: View, prospect: Prospect, names: Sequence[str] = (), analysis: Analysis | None = None) -> Message:
    """What speaks for the prospect's move. Without the analysis that it came from, the position is analysed again."""
    analysis = analysis or examine(view)
    chosen = next(each for each in analysis.prospects if each.move == prospect.move)
    called = names or seat_names(view.board.seats)
    return argue(view, analysis, chosen, called).message(called)

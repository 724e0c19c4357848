"""The seam to the coach. It runs on workers and loads on first use."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from prophet_qt.engine.cards import Move
from prophet_qt.engine.message import Message
from prophet_qt.engine.view import View
from prophet_qt.ui.common.jobs import Job

if TYPE_CHECKING:
    from prophet_qt.bots.analysis import Prospect


@dataclass(frozen=True)
class Hint:
    prospects: Sequence["Prospect"]  # the best first
    reason: Message


def hint(view: View, names: Sequence[str], job: Job) -> Hint:
    from prophet_qt.coach import reasons

    found = reasons.hint(view, names, checkpoint=job.checkpoint)
    return Hint(found.prospects, found.reason)


def warning(view: View, move: Move, names: Sequence[str], job: Job) -> Message | None:
    """The tutor's line, if the move is a blunder."""
    from prophet_qt.coach.review import Grade, Verdict
    from prophet_qt.coach.slips import explain

    verdict = Verdict.of(view, move, job.checkpoint)
    return explain(verdict, names).line if verdict.grade is Grade.BLUNDER else None

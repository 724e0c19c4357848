"""The seam to the coach. It runs on workers and loads on first use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from prophet_qt.engine.cards import Move
from prophet_qt.engine.view import View
from prophet_qt.text import words
from prophet_qt.ui.common.jobs import Job
from prophet_qt.ui.table.advice import Advice

if TYPE_CHECKING:
    from prophet_qt.coach.hints import Hint
    from prophet_qt.coach.slips import Explanation


def hint(view: View, names: Sequence[str], job: Job) -> "Hint":
    from prophet_qt.coach import hints

    return hints.hint(view, names, checkpoint=job.checkpoint)


def warning(view: View, move: Move, names: Sequence[str], job: Job) -> "Explanation | None":
    """For the tutor, if the move is a blunder."""
    from prophet_qt.coach.review import Grade
    from prophet_qt.coach.slips import Explainer

    explainer = Explainer(view, names, job.checkpoint)
    return explainer.explain(move) if explainer.verdict(move).grade is Grade.BLUNDER else None


def on_the_table(found: "Hint | None") -> Advice:
    if found is None:
        return Advice()
    notes = {seat: words.say(note) for seat, note in found.notes.items()}
    return Advice(frozenset(found.advised), found.marks, notes, found.prospects)
